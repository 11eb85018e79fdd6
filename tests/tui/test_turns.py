from itertools import chain

import pytest

from forog import parse_move
from forog.engine.position import CENTRE
from forog.flow.core.actions import Drop, EndTurn, Lift, Score
from forog.tui.widgets.ring import Ring
from tests.games import (
    CIRCLE,
    CIRCLE_START,
    FULL_POT,
    MIDGAME,
    WIN_IN_ONE,
    keys_of,
    record_at,
    short_win,
)
from tests.tui.player import playing


@pytest.mark.parametrize("variants", ["none", "limit,wood"])
async def test_a_whole_game_typed_ahead_is_played_in_order(variants):
    game = short_win(variants)
    async with playing(record_at(variants=variants)) as player:
        await player.press(*(key for move in game.moves for key in (*keys_of(move), "enter")))
        assert player.scene.game == game
        await player.wait_for(f"{player.scene.names[game.outcome.winner]} wins with two trios!")


def steps_of(move):
    """The buttons for a move. Marbles that leave no choice have none."""
    yield Lift(move.pot)
    if move.scored:
        yield Score(move.scored)
    yield from map(Drop, move.sown.rstrip(move.sown[-1:]))
    yield EndTurn()


@pytest.mark.slow
async def test_a_whole_game_with_only_the_arrows_and_space():
    game = short_win()
    async with playing() as player:
        controls = player.app.screen.controls
        for step in (step for move in game.moves for step in steps_of(move)):
            await player.press(*["right"] * controls.cursor.choices.index(step), "space")
        assert player.scene.game == game


async def test_a_whole_game_with_only_the_mouse():
    game = short_win()
    async with playing(animation=False) as player:
        for step in (step for move in game.moves for step in steps_of(move)):
            await player.click_spot(step)
        assert player.scene.game == game


@pytest.mark.parametrize(
    ("position", "keys", "move"),
    [
        (MIDGAME, "2+trtms", "A2:T+RTMS"),
        (MIDGAME, "é=TRTMS", "A2:T+RTMS"),
        (MIDGAME, "2+rsm", "A2:R+SMTT"),
        (MIDGAME, '2"c', "A3:CM"),
        (WIN_IN_ONE, "&+t", "A1:T+"),
        (FULL_POT, "2cccrrrtttmmmsss", "A2:CCCRRRTTTMMMSSSEEE"),
    ],
)
async def test_only_enter_ends_a_turn(position, keys, move):
    async with playing(record_at(position)) as player:
        await player.press(*keys)
        assert player.moves == []
        await player.wait_for(f"press Enter to play {move}")
        await player.press("enter")
        assert player.moves == [move]


@pytest.mark.parametrize(
    ("position", "variants", "keys", "reason"),
    [
        (MIDGAME, "none", "1", "A1 is empty"),
        (MIDGAME, "none", "3+", "A3 holds 2 marbles: you need 5 to score"),
        (MIDGAME, "none", "2+s", "The sapphire marble is not yours"),
        (MIDGAME, "none", "2e", "no emerald marble (E) left to take from A2"),
        (MIDGAME, "none", "2rt+", "only before you sow"),
        (MIDGAME, "none", "2r3", "press Escape to put the hand back"),
        (MIDGAME, "none", ["2", "enter"], "still a choice of marble for A3."),
        (MIDGAME, "none", "r", "Lift one of your pots first"),
        ("T/RTTMSSEECC/MM/-/-/- RRSEC A", "none", "1", "Sam has no marbles: you must feed them,"),
        ("RTTMSECW/-/MC/SE/TEC/MS RR A", "wood", "1+", "A1 holds the wooden marble"),
    ],
)
async def test_a_refusal_says_why(position, variants, keys, reason):
    async with playing(record_at(position, variants)) as player:
        await player.press(*keys)
        await player.wait_for(reason)
        assert player.moves == []


async def test_marbles_are_taken_back_one_by_one_or_all_at_once():
    async with playing(record_at(MIDGAME)) as player:
        await player.press(*"2+tr", "backspace")
        await player.wait_for("which marble goes in A3?")
        await player.press("backspace")
        await player.wait_for("You may score first")
        await player.press(*"rs", "escape")
        await player.wait_for("Léa, lift one of your pots. You can score from A2.")


async def test_undo_and_redo_go_all_the_way_and_mid_turn_only_put_the_hand_back():
    async with playing() as player:
        await player.press("1", "enter", *"1rsss", "enter", *"2tu")
        assert player.moves == ["A1:RRR", "B1:RSSS"]
        await player.press(*"uuu")
        await player.wait_for("This is the start of the game.")
        await player.press("y")
        assert player.moves == ["A1:RRR"]
        await player.press("end")
        assert len(player.moves) == 2
        await player.press("home", "3", "enter", "y")
        assert player.moves == ["A3:MMM"]


async def test_the_board_shows_where_marbles_will_fall_and_where_they_fell():
    async with playing(animation=False) as player:
        assert "2: A2" in player.screen
        await player.press("right")
        await player.wait_until(lambda: hollows(player) == 3)
        await player.press("space", "enter")
        await player.wait_for("Léa sowed the underlined marbles from A2.")
        assert all(f"{pot} 4" in player.words for pot in ("A3", "B1", "B2"))
        ring = player.app.screen.ring.canvas
        cells = zip(chain(*ring.glyphs), chain(*ring.inks), strict=True)
        assert [glyph for glyph, ink in cells if ink.underline] == list(" T ") * 3


def hollows(player):
    ring = player.app.screen.query_one(Ring).canvas
    cells = zip(chain(*ring.glyphs), chain(*ring.inks), strict=True)
    return sum(glyph == "t" and ink == player.app.palette.hollow for glyph, ink in cells)


async def test_marbles_fly_and_then_the_board_is_at_rest():
    async with playing() as player:
        ring = player.app.screen.query_one(Ring)
        for key in ("1", "enter"):
            player.app.press(key)
        assert [flight.target for flight in ring.flights] == [1, 2, 3]
        await player.wait_until(lambda: not ring._timer)
        assert not ring.flights


async def test_a_repetition_is_announced_before_it_draws():
    keys = [key for move in CIRCLE * 2 for key in (*keys_of(parse_move(move)), "enter")]
    async with playing(record_at(CIRCLE_START)) as player:
        await player.press(*keys[:-5])
        await player.wait_for("B2:MTC would draw")
        await player.press(*keys[-5:])
        await player.wait_for("Draw: the same position stands for the third time.")


async def test_a_child_sows_and_scores_by_clicking_on_the_pots():
    async with playing(record_at(MIDGAME), animation=False) as player:
        for pot in (1, CENTRE, 2, 5):
            await player.click_pot(pot)
        await player.wait_for("The next marble falls in B1.")
        await player.hover("▐S▌ ", row=-4)
        for pot in (3, 4, 5):
            await player.click_pot(pot)
        await player.click_text("▶Play")
        assert player.moves == ["A2:R+TSTM"]


async def test_a_click_on_the_centre_asks_which_if_the_chosen_marble_is_the_other_sides():
    async with playing(record_at("R/RTM/MM/RTSEE/TSS/ECCC - B")) as player:
        for pot in (3, CENTRE):
            await player.click_pot(pot)
        await player.wait_for("which marble goes to the central pot?")
        await player.click_pot(CENTRE)
        assert player.scene.turn.scored == "S"


@pytest.mark.parametrize(
    ("position", "variants", "move", "sentence"),
    [
        (MIDGAME, "none", "A2:R+TTMS", "Léa has a trio: ruby! Now 4 in a pot will do"),
        ("RTMSE/RR/TT/MMSS/EE/CCC - A", "wood", "A1:R+TMSE", "The wooden marble arrives in A1"),
    ],
)
async def test_what_changes_the_rules_gets_a_sentence(run, position, variants, move, sentence):
    async with playing(record_at(position, variants)) as player:
        await player.press(*move, "enter")
        await player.wait_for(sentence)
        await player.press("u")
        assert sentence not in player.words
    arguments = "--position", position, "--variant", variants, "--names", "Léa", "Sam"
    assert sentence in run(*arguments, typed=move)[1].replace("\n", " ")
