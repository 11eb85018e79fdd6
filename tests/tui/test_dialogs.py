from dataclasses import replace

import pytest

from forog import Ending, Outcome
from forog.records import read_record
from forog.records.format.terms import parse_clock, spell_clock
from tests.games import MIDGAME, WIN_IN_ONE, record_at
from tests.tui.player import playing


async def test_the_new_game_dialog_sets_everything_up_from_keys_typed_ahead():
    async with playing() as player:
        await player.press(*"nZoq", "backspace", "é", "tab", *"Max", "down", "down", "left")
        await player.press(
            "left", "down", "right", "down", "right", "down", "right", "down", "left"
        )
        await player.press("down", "down", "space", "space", "down", "right", "down", "left")
        await player.press("down", "left", "enter", "2")
        assert player.scene.names == {"A": "Zoé", "B": "Max"}
        assert str(player.scene.game.start) == "RRR/MMM/TTT/CCC/EEE/SSW S B"
        assert player.scene.game.start.variants.names == ["wood"]
        await player.wait_for("Max, press Enter to play B2:EEE.")
        first = player.state.record
        assert (first.match, spell_clock(first.clock), first.aids) == (1, "1+2/15+10", "none")
        await player.press("escape", "n", "enter")
        assert player.state.record is not first
        same = {"game": first.game, "identity": first.identity, "started": first.started}
        assert replace(player.state.record, **same) == first
        assert player.scene.game.start == first.game.start._replace(turn="A")


async def test_a_typed_clock_is_checked_before_the_game_starts():
    async with playing() as player:
        await player.press("n", "up", "up", "enter", *["down"] * 4, *"7+x", "enter")
        assert player.state.page
        await player.wait_for("5+3")
        await player.press("backspace", "2", "enter")
        assert spell_clock(player.state.record.clock) == "7+2"


@pytest.mark.parametrize(
    ("keys", "score", "first"),
    [
        ("down down down right", (1, 0), "B"),
        ("down down down down down right", None, "A"),
        ("Z", None, "A"),
    ],
    ids=["another variant", "afresh", "another player"],
)
async def test_a_new_game_keeps_the_score_of_the_same_players(keys, score, first):
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press(*"1+t", "enter", "n", *keys.split(), "enter")
        assert (player.state.record.score, player.scene.game.start.turn) == (score, first)


async def test_points_handicap_time_and_aids_follow_names_that_are_swapped():
    start = "RRR/TTT/MMM/SSS/EEE/C CC A"
    terms = {"clock": parse_clock("5+3/2+0"), "aids": "B", "match": 3, "score": (1, 0.5)}
    async with playing(replace(record_at(start), **terms)) as player:
        await player.press("1", "enter", *"gr", "down", "enter")
        last = player.state.record
        await player.press("n", *"Sam", "tab", *"léa")
        await player.wait_for("2 for Sam")
        await player.press("enter")
        record = player.state.record
    assert (record.names, record.score, record.aids) == ({"A": "Sam", "B": "léa"}, (0.5, 2), "A")
    assert (spell_clock(record.clock), record.previous) == ("2+0/5+3", last.identity)
    assert str(record.game.start) == "RRR/TTT/M/SSS/EEE/CCC MM A"  # Léa started the last game.


async def test_the_terms_follow_a_person_who_changes_sides_with_the_computer():
    record = replace(record_at("RRR/TTT/MM/SSS/EEE/CCC M A", names={}), computer="B", aids="A")
    async with playing(record) as player:
        await player.press("n", "down", "down", "right", "enter")
        record = player.state.record
    assert (record.computer, record.aids, record.game.start.centre) == ("A", "B", "C")


async def test_a_game_that_is_left_for_another_with_its_score_leaves_the_match():
    async with playing(replace(record_at(), match=3, score=(2, 2))) as player:
        await player.press("1", "enter")
        left = player.state.file
        await player.press("n", "enter")
        assert player.state.record.score == (2, 2)
    assert read_record(left.path.read_bytes()).match is None


async def test_a_dialog_can_be_left_with_the_turn_as_it_was():
    async with playing() as player:
        await player.press(*"1nX", "escape", "?", "escape", "g", "escape", "enter")
        assert (player.moves, player.scene.names["A"]) == (["A1:RRR"], "Léa")


async def test_the_new_game_dialog_works_with_the_mouse():
    async with playing() as player:
        for text in ("n New", "Variants", "Start"):
            await player.click_text(text)
        assert player.scene.game.start.variants.names == ["limit"]


async def test_resigning_needs_a_confirmation():
    async with playing() as player:
        await player.press(*"gr")
        await player.wait_for("Léa, do you resign? Sam will win.")
        await player.press("enter")
        assert not player.scene.game.outcome
        await player.press(*"gr", "down", "enter")
        assert player.scene.game.outcome == Outcome("B", Ending.RESIGNATION)
        await player.wait_for("Sam wins: Léa resigned.")


async def test_a_draw_is_agreed_with_the_mouse():
    async with playing() as player:
        for text in ("Menu", "Agree a draw", "Accept the draw"):
            await player.click_text(text)
        await player.wait_for("Draw, by agreement.")


async def test_a_rematch_lets_the_other_player_start_and_keeps_the_score():
    async with playing(record_at(variants="limit")) as player:
        await player.press("1", "enter", *"gr", "down", "enter")
        await player.wait_for("Score: Léa 1 – 0 Sam.")
        await player.press("r")
        assert str(player.scene.game.start) == "RRR/TTT/MMM/SSS/EEE/CCC - B"
        assert player.scene.game.start.variants.limit
        await player.press(*"gd", "down", "enter")
        await player.wait_for("Score: Léa 1½ – ½ Sam.")


async def test_help_opens_on_the_goal_and_this_turns_choices_with_the_rest_a_key_away():
    async with playing(record_at(MIDGAME), (50, 16)) as player:
        await player.press("?")
        await player.wait_for("two trios to the central pot")
        assert "2 Lift A2. With 5 marbles, you may first score" in player.words
        assert "3 Lift A3, and sow its 2 marbles as far as B2." in player.words
        assert "Lift A1" not in player.words
        await player.press("k")
        await player.wait_for("Lift that pot of yours")
        await player.press("r", "end")
        await player.wait_for("written A2:T+RTMS")
        await player.press("escape", "2", "?")
        await player.wait_for("Take back one marble.")


@pytest.mark.parametrize(
    ("keys", "about", "a_key"),
    [
        ("x", "In study you move", "Write or change the comment"),
        ("1 enter v", "The review stops", "Go straight to the next score"),
        ("g p", "In a puzzle", "Name the pot."),
        ("l", "Each lesson", "After a wrong move"),
        ("x z", "Move any marble", "Change whose turn it is."),
    ],
)
async def test_help_tells_about_the_mode_on_show_and_goes_back_to_it(keys, about, a_key):
    async with playing(size=(80, 50), animation=False) as player:
        await player.press(*keys.split(), "?")
        await player.wait_for(about)
        await player.press("k")
        assert (a_key in player.words, "Stop or restart the clock" in player.words) == (True, False)
        mode = type(player.state.mode)
        await player.press("escape")
        assert (a_key in player.words, type(player.state.mode)) == (False, mode)
