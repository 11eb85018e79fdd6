"""Finding, counting and deleting in the list of saved games."""

import errno
import threading
from pathlib import Path

import pytest

from forog.flow.core.actions import Open, Page
from forog.records.store import disk, folder
from forog.text import games
from forog.tui.dialogs.saved_games import SavedGamesDialog
from forog.tui.kit.long_list import Pick
from tests.saved import game, put, put_a_family
from tests.tui.player import playing


async def read_through(player):
    await player.press("o")
    await player.wait_until(lambda: "Find a name" in player.words and "reading" not in player.words)


def put_many(count):
    """Newest first, which is also the order in which they are read."""
    return [
        put(count - n, game("Léa", f"Sam {n}", "A1:RRR 1-0"), hours_ago=n) for n in range(count)
    ]


@pytest.mark.parametrize(
    ("typed", "found"), [("LEA", 5), ("quéN", 3), ("sam lé", 5), ("comp", 3), ("4.f", 1), ("z", 0)]
)
async def test_typing_finds_names_in_any_case_without_accents(typed, found):
    put_a_family()
    async with playing() as player:
        await read_through(player)
        await player.press(*typed)
        await player.wait_for(f"Games: {found} of 9")
        assert ("No player has that name." in player.words) == (not found)
        await player.press("escape")
        await player.wait_for("9 saved games")
        await player.press("escape")
        assert player.state.page is None


async def test_a_found_game_opens_by_key_and_by_mouse():
    paths = put_a_family()
    async with playing() as player:
        await read_through(player)
        await player.press(*"qx", "backspace", "down", "down", "enter")
        assert player.state.file.path == paths[8]
        await read_through(player)
        await player.click_text("first to 3")
        assert player.state.file.path == paths[1]


async def test_the_results_are_under_the_chosen_game_and_all_behind_tab():
    put_a_family()
    async with playing() as player:
        await read_through(player)
        await player.wait_for("Léa against Sam: 2 wins, 1 draw, 1 loss")
        await player.click_text("Results")
        await player.wait_for("Léa against Sam 2 wins, 1 draw, 1 loss")
        await player.press(*"quen", "enter", "delete")
        await player.wait_for("Quentin against the computer at level 1 2 wins, 0 draws, 0 losses")
        assert "Léa against" not in player.words


async def test_deleting_asks_first_and_the_tallies_follow():
    paths = put_a_family()
    async with playing() as player:
        await read_through(player)
        await player.press("delete", "enter", "delete", "down", "escape", "delete", "enter")
        assert (folder.saved_games(), player.state.page) == (paths, Page.SAVED_GAMES)
        await player.press("delete", "down", "enter")
        await player.wait_for("The game is deleted. Léa against Sam: 1 win, 1 draw, 1 loss")
        await player.click_spot(Pick(2, "delete"))
        await player.click_text("Delete it")
        await player.wait_for("7 saved games")
        assert folder.saved_games() == paths[1:3] + paths[4:]
        await player.press("tab")
        await player.wait_for("at level 1")
        assert "level 3" not in player.words


async def test_a_double_click_on_a_cross_deletes_nothing():
    paths = put_a_family()
    async with playing() as player:
        await read_through(player)
        x = (await player.find(" x "))[0] + 1
        await player.press("delete")
        await player.click(x, (await player.find("Delete it"))[1])
        assert folder.saved_games() == paths


async def test_deleting_the_game_on_the_board_warns_and_clears_it():
    async with playing(animation=False) as player:
        await player.press("1", "enter")
        await player.wait_until(lambda: player.state.file.path)
        await read_through(player)
        await player.press("delete")
        await player.wait_for("It is on the board, which will be cleared.")
        await player.press("down", "enter")
        await player.wait_for("0 saved games")
        assert "A1:RRR" not in player.screen
        await player.press("delete", "enter", "escape")
        await player.wait_for("The game is deleted.")
    assert folder.saved_games() == []


async def test_a_failure_to_delete_is_said_and_changes_nothing(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "")

    path = put(0, "A1:RRR")
    async with playing() as player:
        await player.press("o", "enter")
        player.app.controller.saver.wait()
        monkeypatch.setattr(Path, "unlink", refuse)
        await player.press("o", "delete", "down", "enter")
        await player.wait_for("The game is not deleted. The disk is read-only.")
        assert "1 saved game" in player.words
        assert player.state.file.path == path


async def test_the_game_in_play_is_listed_once_wherever_its_file_is(home, monkeypatch):
    inside = put(0, "A1:RRR")
    (outside := home / "ours.forog").write_text("A2:TTT")
    monkeypatch.chdir(inside.parent)
    async with playing() as player:
        for path, heading in (Path(inside.name), "1 saved game"), (outside, "2 saved games"):
            player.app.controller.do(Open(path))
            await player.press("o")
            await player.wait_for(heading)
            await player.press("escape")


async def test_the_first_games_show_and_keys_are_answered_during_the_reading(monkeypatch):
    paths, real, gate = put_many(100), disk.read, threading.Event()
    monkeypatch.setattr(disk, "read", lambda p: (Path(p) != paths[30] or gate.wait(60)) and real(p))
    async with playing() as player:
        await player.press("o")
        await player.wait_for("Still reading: 30 of 100")
        assert "▶ Léa – Sam 0" in player.words
        await player.press("end")
        await player.wait_for("▶ 1.forog")
        await player.press(*"sam 55")
        await player.wait_for("Games: 0 of 100")
        assert "No player" not in player.words
        gate.set()
        await player.wait_for("▶ Léa – Sam 55")


async def test_a_key_describes_only_the_games_in_sight_and_then_all_is_idle(monkeypatch):
    put_many(300)
    described, real = set(), games.facts
    monkeypatch.setattr(games, "facts", lambda it: described.add(id(it)) or real(it))
    async with playing() as player:
        await read_through(player)
        await player.press("pagedown", "l", "end")
        assert 0 < len(described) < 30
        dialog = player.app.screen
        assert isinstance(dialog, SavedGamesDialog)
        await player.wait_until(lambda: not dialog._timer._task)


async def test_closing_the_list_stops_the_reading(monkeypatch):
    paths, real, free, read = put_many(30), disk.read, threading.Event(), []
    monkeypatch.setattr(disk, "read", lambda p: read.append(Path(p)) or (free.wait(60) and real(p)))
    async with playing() as player:
        await player.press("o")
        await player.wait_until(lambda: read)
        await player.press("escape")
    free.set()
    for thread in threading.enumerate():
        if thread.name == "forog-list":
            thread.join()
    assert read == paths[:1]


async def test_the_last_played_comes_first_whatever_its_file_is_called():
    put("z", game("Léa", "Sam", "A1:RRR"), hours_ago=48)
    newest = put("a", game("Léa", "Quentin", "A1:RRR"))
    async with playing() as player:
        await read_through(player)
        await player.press("enter")
        assert player.state.file.path == newest
