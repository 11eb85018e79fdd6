import os

from forog.records import Record, disk, folder, write_record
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


async def test_a_long_list_shows_the_newest_first_and_reads_only_what_is_near(monkeypatch):
    save(300)
    read, real = [], disk.read
    monkeypatch.setattr(disk, "read", lambda path: read.append(path) or real(path))
    async with playing() as player:
        await player.press("o")
        await player.wait_for(
            f"Léa – Sam 299 2026-01-02 · limit · {(len(GAME.moves) + 1) // 2} moves · "
        )
        assert "games/299.forog" in player.screen.replace("\\", "/")
        assert len(read) < 50
        await player.press("end", "up", "enter")
        assert (player.view.names["B"], player.view.game) == ("Sam 1", GAME)


async def test_a_damaged_game_is_listed_and_says_why_it_does_not_open():
    save(1)
    (folder.games_folder() / "bad.forog").write_text("A1:RRR\nB1:S")
    async with playing() as player:
        await player.press("1", "enter", "o", "down")
        await player.wait_for("bad.forog cannot be read")
        await player.press("enter")
        await player.wait_for("line 2: B1:S: This move sows 4 marbles from B1, not 1.")
        assert player.moves == ["A1:RRR"]


async def test_a_click_in_the_list_jumps_there_and_a_new_move_keeps_a_copy():
    save(1)
    async with playing() as player:
        await player.press("o", "enter", "home")
        await player.click_text(str(GAME.moves[3]))
        assert player.view.history.ply == 4
        other = next(key for key in "123" if int(key) - 1 != GAME.moves[0].pot)
        await player.press("home", other, "enter")
        await player.wait_for("The old game is kept as a copy")
        assert len(folder.saved_games()) == 2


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
