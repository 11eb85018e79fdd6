"""The clocks on the board. Time is moved by hand, and the board's own timer must notice."""

from dataclasses import replace
from unittest import mock

import pytest

from forog.flow.core.actions import Open, Pause, Resume
from forog.flow.modes.playing import PlayingMode
from forog.records import read_record, write_record
from forog.records.format.terms import parse_clock
from forog.records.store import folder
from forog.tui.kit.widget import CanvasWidget
from forog.tui.widgets.clocks import Clocks
from tests.games import record_at
from tests.tui.player import playing

TIMED = replace(record_at(), clock=parse_clock("1"))


async def test_a_tick_repaints_only_the_clocks_and_stops_with_them():
    async with playing(TIMED, (50, 16), animation=False) as player:
        assert not player.app.screen._next_tick
        await player.press("1", "enter")
        await player.wait_until(lambda: not player.app.controller.saver.is_busy)
        await player.settle()
        with mock.patch.object(
            CanvasWidget, "redraw", autospec=True, side_effect=CanvasWidget.redraw
        ) as redraw:
            player.now += 45
            await player.wait_for("▶B 0:15 !")
        assert all(isinstance(call.args[0], Clocks) for call in redraw.call_args_list)
        await player.click_text("0:15")
        await player.wait_for("The clock is stopped.")
        assert not player.app.screen._next_tick


async def test_a_ruby_typed_as_time_runs_out_starts_no_rematch():
    async with playing(TIMED) as player:
        await player.press("1", "enter", "1")
        player.now += 60
        await player.press("r", "s", "enter")
        await player.wait_for("Léa wins: Sam ran out of time.")


async def test_any_key_restarts_the_clock_of_a_game_that_has_been_opened():
    path = folder.add_game(write_record(replace(TIMED, game=read_record("A1:RRR").game)).encode())
    async with playing() as player:
        player.app.screen.do(Open(path))
        await player.wait_for("Any key restarts it.")
        await player.press("z")
        player.now += 60
        await player.wait_for("ran out of time")


async def test_the_clocks_follow_the_key_that_the_table_gives_the_pause(monkeypatch):
    rows = [
        replace(row, keys={"j": row.action}) if row.keys.get("p") in (Pause(), Resume()) else row
        for row in PlayingMode.commands
    ]
    monkeypatch.setattr(PlayingMode, "commands", rows)
    path = folder.add_game(write_record(replace(TIMED, game=read_record("A1:RRR").game)).encode())
    async with playing(size=(50, 16)) as player:
        player.app.screen.do(Open(path))
        await player.press("j")
        assert player.app.controller.running_clock == "B"
        await player.click_text("1:00")
        assert player.app.controller.is_paused


async def test_resume_is_offered_only_during_a_pause():
    async with playing(TIMED, animation=False) as player:
        await player.press("1", "enter", "p")
        assert player.words.count("Resume") == 2  # The button, and the footer.
        await player.press("p")
        assert "Resume" not in player.words


@pytest.mark.parametrize("key", ["p", "g"])
async def test_no_marble_is_drawn_while_a_player_without_aids_has_the_clock_stopped(key):
    async with playing(replace(TIMED, aids="none"), animation=False) as player:
        board = player.app.screen
        await player.press("1", "enter", "1", key)
        ring = "".join(map("".join, board.ring.canvas.glyphs)).replace("Central pot", "")
        assert not set(ring) & set("RTMSEC045")
        assert "In hand" not in player.screen
        await player.press(key)
        await player.wait_for("which marble goes in B2?")


@pytest.mark.parametrize(("bell", "rings"), [(True, 1), (False, 0)])
async def test_a_clock_that_gets_low_rings_once_unless_the_bell_is_off(bell, rings):
    async with playing(TIMED, (50, 16), animation=False, bell=bell) as player:
        with mock.patch.object(player.app, "bell") as ring:
            await player.press("1", "enter")
            for seconds, face in ((40.9, "0:20 !"), (1, "0:19 !")):
                player.now += seconds
                player.app.screen._tick()
                await player.wait_for(face)
        assert ring.call_count == rings
