import os
import threading

from forog.records import Record, read_record, write_record
from forog.records.store import disk, folder
from tests.games import NAMES, short_win
from tests.tui.player import playing

GAME = short_win("limit")


def save(count):
    folder.games_folder().mkdir(parents=True)
    for n in range(count):
        path = folder.games_folder() / f"{n}.forog"
        record = Record(GAME, {**NAMES, "B": f"Sam {n}"}, date="2026-01-02")
        path.write_bytes(write_record(record).encode())
        os.utime(path, (n, n))


async def test_a_long_list_shows_the_newest_first():
    save(300)
    async with playing() as player:
        await player.press("o")
        await player.wait_for("▶ Léa – Sam 299")
        await player.wait_for(f" won · {(len(GAME.moves) + 1) // 2} moves · limit")
        assert "games/299.forog" in player.screen.replace("\\", "/")
        await player.press("end", "up", "enter")
        assert (player.scene.names["B"], player.scene.game) == ("Sam 1", GAME)


async def test_a_damaged_game_is_listed_and_says_why_it_does_not_open():
    save(1)
    (folder.games_folder() / "bad.forog").write_text("A1:RRR\nB1:S")
    async with playing() as player:
        await player.press("1", "enter", "o", *"bad")
        await player.wait_for("▶ bad.forog")
        await player.wait_for("cannot be read")
        await player.press("enter")
        await player.wait_for("line 2: B1:S: This move sows 4 marbles from B1, not 1.")
        assert player.moves == ["A1:RRR"]


async def test_a_move_in_the_past_begins_a_side_line_that_can_be_left_and_clicked_again():
    save(1)
    other = next(move for move in ("A1:RRR", "A3:MMM") if move != str(GAME.moves[0]))
    async with playing() as player:
        await player.press("o", "enter", "home")
        await player.click_text(str(GAME.moves[3]))
        assert player.scene.ply == 4
        await player.press("home", *other, "enter")
        await player.wait_for("This is study")
        await player.press("x")
        assert player.scene.game == GAME
        await player.press("home")
        await player.click_text(other)
        assert player.moves == [other]
    (path,) = folder.saved_games()
    assert read_record(path.read_bytes()).game == GAME


async def test_a_disk_that_hangs_holds_up_no_key_and_the_board_says_so(monkeypatch):
    free, real = threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *a, **k: free.wait(60) and real(*a, **k))
    async with playing(animation=False) as player:
        await player.press(*"1", "enter", *"2", "enter", *"1", "enter")
        await player.press(*"gs", "down", "right", "escape", "o", "escape")
        await player.wait_for("Saving…")
        assert (len(player.moves), folder.saved_games()) == (3, [])
        free.set()
        await player.wait_until(lambda: "Saving…" not in player.words)
    assert len(read_record(folder.last_game().read_bytes()).game.moves) == 3


async def test_the_board_says_when_saving_fails_and_saves_unasked_once_it_can():
    obstacle = folder.games_folder()
    obstacle.parent.mkdir(parents=True)
    obstacle.touch()
    async with playing() as player:
        await player.press("1", "enter")
        await player.wait_for("This game is not being saved. A file stands in a folder's place.")
        obstacle.unlink()
        await player.wait_for("The game is saved again.")
        assert "not being saved" not in player.words
        assert len(folder.saved_games()) == 1
