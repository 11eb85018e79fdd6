from dataclasses import replace

import pytest

from forog import Ending, Outcome
from forog.records.terms import spell_clock
from tests.games import WIN_IN_ONE, record_at
from tests.tui.player import playing


async def test_the_new_game_dialog_sets_everything_up_from_keys_typed_ahead():
    async with playing() as player:
        await player.press(*"nZoq", "backspace", "é", "tab", *"Max", "down", "down", "left")
        await player.press(
            "left", "down", "right", "down", "right", "down", "right", "down", "left"
        )
        await player.press("down", "space", "space", "down", "right", "down", "left")
        await player.press("down", "left", "enter", "2")
        assert player.view.names == {"A": "Zoé", "B": "Max"}
        assert str(player.view.game.start) == "RRR/MMM/TTT/CCC/EEE/SSW S B"
        assert player.view.game.start.variants.names == ["wood"]
        await player.wait_for("Max, press Enter to play B2:EEE.")
        first = player.view.record
        assert (first.match, spell_clock(first.clock), first.aids) == (1, "1+2/15+10", "none")
        await player.press("escape", "n", "enter")
        assert player.view.record is not first
        assert replace(player.view.record, game=first.game) == first
        assert player.view.game.start == first.game.start._replace(turn="A")


async def test_a_typed_clock_is_checked_before_the_game_starts():
    async with playing() as player:
        await player.press("n", "up", "up", "enter", *["down"] * 4, *"7+x", "enter")
        assert player.view.page
        await player.wait_for("5+3")
        await player.press("backspace", "2", "enter")
        assert spell_clock(player.view.record.clock) == "7+2"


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
        assert (player.view.record.score, player.view.game.start.turn) == (score, first)


async def test_a_dialog_can_be_left_with_the_turn_as_it_was():
    async with playing() as player:
        await player.press(*"1nX", "escape", "?", "escape", "g", "escape", "enter")
        assert (player.moves, player.view.names["A"]) == (["A1:RRR"], "Léa")


async def test_the_new_game_dialog_works_with_the_mouse():
    async with playing() as player:
        for text in ("n New", "Variants", "Start"):
            await player.click_text(text)
        assert player.view.game.start.variants.names == ["limit"]


async def test_resigning_needs_a_confirmation():
    async with playing() as player:
        await player.press(*"gr")
        await player.wait_for("Léa, do you resign? Sam will win.")
        await player.press("enter")
        assert not player.view.game.outcome
        await player.press(*"gr", "down", "enter")
        assert player.view.game.outcome == Outcome("B", Ending.RESIGNATION)
        await player.wait_for("Sam wins: Léa resigned.")


async def test_a_draw_is_agreed_with_the_mouse():
    async with playing() as player:
        for text in ("Menu", "Agree a draw", "Accept the draw"):
            await player.click_text(text)
        await player.wait_for("Draw, by agreement.")


async def test_a_rematch_lets_the_other_player_start_and_keeps_the_score():
    async with playing(record_at(WIN_IN_ONE, "limit")) as player:
        await player.press(*"1+t", "enter")
        await player.wait_for("Score: Léa 1 – 0 Sam.")
        await player.press("r")
        assert str(player.view.game.start) == "RRR/TTT/MMM/SSS/EEE/CCC - B"
        assert player.view.game.start.variants.limit
        await player.press(*"gd", "down", "enter")
        await player.wait_for("Score: Léa 1½ – ½ Sam.")


async def test_help_gives_the_keys_and_scrolls_to_the_end_of_the_rules():
    async with playing() as player:
        await player.press("?")
        await player.wait_for("Take back one marble.")
        await player.press("end")
        await player.wait_for("written A2:T+RTMS")
