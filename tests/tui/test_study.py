"""Study, the editor, the review and puzzles, on the board."""

import re
from dataclasses import replace

import pytest
from textual import events

from forog.coach_codes import Theme
from forog.computer import GoodMove, Review
from forog.computer.coach.explanation import Explanation
from forog.computer.puzzles import in_teaching_order
from forog.flow.core.actions import Follow, GoTo
from forog.records import read_record
from forog.text import strategy
from tests.games import BLUNDER, MIDGAME, WIN_IN_ONE, record_at, short_win, wrong_move
from tests.tui.player import playing
from tests.tui.test_computer import is_thinking

WIN_IN_TWO = "-/TS/MMSE/-/-/S RRRTTMEECCC A"


async def test_the_best_line_is_followed_with_one_key_or_a_click():
    async with playing(record_at(WIN_IN_TWO)) as player:
        await player.press("x")
        await player.wait_for("it wins in 2 moves")
        await player.click_spot(Follow(0))
        await player.press("f", "f")
        await player.wait_for("Léa wins with two trios!")
        await player.wait_until(lambda: not is_thinking())
        await player.press("x")
        assert (player.moves, len(player.state.record.side_lines)) == ([], 1)


@pytest.mark.slow
async def test_thinking_stops_once_it_has_settled(monkeypatch):
    monkeypatch.setattr("forog.computer.coach.analysis._STEPS", (50, 100))
    async with playing() as player:
        await player.press("x")
        await player.wait_for("Best moves")
        assert (player.app.controller.job, "~draw" in player.words) == (None, True)


async def test_notes_are_written_and_a_side_line_is_deleted_after_asking():
    async with playing() as player:
        await player.press(*"x1", "enter", "!", "!", ";", *"quiet}", "enter", "backspace", "enter")
        line = player.scene.line
        assert (line.marks, line.comments) == ({1: "?"}, {1: ("quiet",)})
        await player.press("delete", "enter")
        assert player.state.record.side_lines
        await player.press("delete", "down", "enter")
        assert not player.state.record.side_lines


async def test_playing_on_makes_the_line_the_game_or_a_new_one():
    async with playing() as player:
        await player.press(*"x1", "enter", "j", "enter")
        assert (player.moves, player.scene.badge) == (["A1:RRR"], "")
        await player.press("x", "j", "down", "enter")
        assert (player.moves, player.state.record.computer) == ([], "A")


async def test_a_position_is_set_up_with_keys_or_the_mouse_and_must_be_valid():
    async with playing() as player:
        await player.press(*"xz1r41r41r4", *"2t42t42t4", *"3m43m43m4", "enter")
        await player.wait_for("-/-/-/RRRTTTMMMSSS/EEE/CCC - A")
        assert player.app.screen.fault in player.words
        await player.press("tab")
        await player.click_spot((5, "C"))
        await player.click_spot(0)
        await player.press("v", "v", *"5e0y", "enter")
        position = "C/-/-/RRRTTTMMMSSS/EEW/CC E B"
        assert (str(player.scene.game.start), player.app.clipboard) == (position, position)
        assert player.scene.badge


async def test_a_position_is_pasted_or_its_fault_is_named():
    async with playing() as player:
        await player.press(*"xz")
        player.app.post_message(events.Paste("RR/TTT/MMM/SSS/EEE/CCC - A"))
        await player.wait_for("three ruby marbles (R), not 2")
        await player.press(*"4r")
        await player.wait_for("RR/TTT/MMM/RSSS/EEE/CCC - A")
        assert "three" not in player.words
        player.app.post_message(events.Paste("RRRR/TTT/MMM/SSS/EEE/CCC - A"))
        await player.wait_for("three ruby marbles (R), not 4")
        await player.press("1", "backspace")
        await player.wait_for("RRR/TTT/MMM/SSS/EEE/CCC - A")
        player.app.post_message(events.Paste("Buy marbles"))
        await player.wait_for("is not a position")
        player.app.post_message(events.Paste(f'"{MIDGAME}"\n'))
        await player.wait_until(lambda: "is not a position" not in player.words)
        await player.press("enter")
        assert str(player.scene.game.start) == MIDGAME


async def test_leaving_a_position_that_was_set_up_goes_back_to_the_game():
    async with playing() as player:
        await player.press("1", "enter", *"xz", "tab", "enter")
        assert (player.moves, player.scene.game.position.turn) == ([], "A")
        await player.press("x")
        assert (player.moves, player.scene.badge) == (["A1:RRR"], "")


async def test_a_win_that_stands_is_played_on_as_a_new_game():
    async with playing(replace(record_at(WIN_IN_ONE), aids="none", match=3)) as player:
        await player.press(*"1+t", "enter")
        won = player.state.file
        await player.press(*"uxj")
        await player.wait_for("Sam may not take back")
        await player.press("enter")
        assert (player.state.file is won, player.state.record.match) == (False, None)
    assert read_record(won.path.read_bytes()).game.outcome.winner == "A"


async def test_the_review_is_on_the_board_and_its_graph_goes_to_a_mistake():
    async with playing(read_record(BLUNDER), animation=False) as player:
        record = player.state.record
        await player.press("v")
        await player.wait_for("find a better move for Léa.")
        assert "A3:REC??" in player.words
        await player.press("f")
        await player.wait_for("Straight after the move")
        await player.press("enter")
        await player.click_spot(GoTo(0, ()))
        await player.wait_for("find a better move")
        await player.press("o", "o")
        await player.wait_for("Sam made no mistake")
        assert "B ahead" in player.words
        await player.press("escape")
        assert (player.scene.badge, player.state.record) == ("", record)


def finds(monkeypatch, **facts):
    found = Review((0,) * len(short_win().moves), is_finished=True, **facts)
    monkeypatch.setattr("forog.flow.modes.review_jobs.review", lambda *_, **__: found)


async def test_marks_that_would_touch_on_the_graph_do_not_read_as_one(monkeypatch):
    finds(monkeypatch, marks=((3, "??"), (4, "?"), (12, "?")))
    async with playing(replace(record_at(), game=short_win()), (50, 16)) as player:
        await player.press("v")
        await player.wait_for("Nobody made a mistake")
        axis = next(row for row in player.screen.splitlines() if "──" in row)
        assert re.findall(r"\?+", axis) == ["??", "?"]


async def test_a_good_moves_tip_has_room_on_the_smallest_board(monkeypatch):
    first, *_ = short_win().moves
    squeeze = Explanation(Theme.SQUEEZE, "pot", (0,), boards=short_win().positions[:2])
    finds(monkeypatch, good_moves=(GoodMove(1, first, first, squeeze),))
    async with playing(replace(record_at(), game=short_win()), (50, 16)) as player:
        await player.press("v")
        await player.wait_for(strategy.advice(Theme.SQUEEZE))
        assert "Tempting" in player.words


async def test_leaving_a_review_stops_it():
    async with playing(replace(record_at(), game=short_win())) as player:
        await player.press("v")
        await player.wait_until(is_thinking)
        await player.press("escape")
        await player.wait_until(lambda: not is_thinking())
        assert not player.scene.graph


async def test_a_puzzle_is_tried_twice_from_the_menu_and_leaves_the_game_alone():
    index, puzzle = next(pair for pair in enumerate(in_teaching_order()) if pair[1].wins_in == 2)
    async with playing(record_at(WIN_IN_ONE), (50, 16), animation=False) as player:
        await player.press(*"gp", *"n" * index, *str(wrong_move(puzzle)), "enter")
        await player.wait_for("Press Enter to try again.")
        await player.press("enter", *str(puzzle.solutions(puzzle.position)[0]), "enter")
        await player.wait_for("Right!")
        await player.press("h", "h", "enter")
        await player.wait_for("will come back later.")
        await player.press("g")
        assert (str(player.scene.game.position), player.state.page) == (WIN_IN_ONE, None)


async def test_the_editors_places_have_the_keys_of_a_french_keyboard_too():
    async with playing() as player:
        await player.press(*"xz")
        for place, key in enumerate("&é\"'(-à"):
            await player.press(key)
            assert player.app.screen.place == place
