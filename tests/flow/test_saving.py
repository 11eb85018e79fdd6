import errno
import os
import subprocess
import sys

import pytest

from forog import parse_move
from forog.flow.table import Table
from forog.records import Record, disk, folder, read_record
from tests.games import short_win

GAME = short_win()


def play(table, *moves):
    for move in moves:
        table.play(parse_move(str(move)))
    table.saver.wait()
    return table


def saved(path):
    return read_record(path.read_bytes())


def opened(path):
    table = Table()
    table.open(path)
    return table


@pytest.fixture
def fill_disk(monkeypatch):
    """Fill the disk. What it returns frees it again."""
    real = os.fsync

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill():
        monkeypatch.setattr(os, "fsync", full)
        return lambda: monkeypatch.setattr(os, "fsync", real)

    return fill


def test_a_game_has_no_file_until_its_first_move_and_then_follows_every_move(home):
    table = Table()
    table.resign()
    table.begin(Record())
    table.saver.wait()
    assert not list(home.iterdir())
    for ply, move in enumerate(GAME.moves[:3], 1):
        play(table, move)
        assert [saved(path).game for path in folder.saved_games()] == [GAME.at(ply)]


def test_a_new_game_leaves_the_old_one():
    table = play(Table(), "A1:RRR")
    table.begin(Record())
    play(table, "A2:TTT")
    assert {str(saved(path).game.moves[0]) for path in folder.saved_games()} == {"A1:RRR", "A2:TTT"}


def test_the_last_game_is_resumed_wherever_it_is_but_only_if_unfinished(tmp_path):
    table = Table()
    table.begin(Record(), tmp_path / "ours.forog")
    play(table, *GAME.moves[:2])
    again = Table()
    again.resume()
    assert (again.game, again.news) == (
        GAME.at(2),
        ["Your last game is resumed, after 2 moves."],
    )
    play(again, *GAME.moves[2:])
    third = Table()
    third.resume()
    assert (third.length, third.news) == (0, [])


def test_a_damaged_last_game_is_reported_and_left_alone():
    path = play(Table(), "A1:RRR").file.path
    path.write_text("A1:RRR B1:")
    table = Table()
    table.resume()
    assert "cannot be opened" in table.news[0]
    play(table, "A2:TTT")
    assert path.read_text() == "A1:RRR B1:"


def test_two_copies_both_keep_their_moves():
    first = play(Table(), "A1:RRR")
    second = opened(first.file.path)
    play(first, "B2:EEE")
    play(second, "B3:CCC")
    assert "changed elsewhere" in second.news[0]
    assert [saved(t.file.path).game for t in (first, second)] == [first.game, second.game]


def test_an_edit_made_meanwhile_is_not_overwritten():
    table = play(Table(), "A1:RRR")
    path = table.file.path
    path.write_text(edited := path.read_text() + "{mine}")
    play(table, "B2:EEE")
    assert (path.read_text(), saved(table.file.path).game) == (edited, table.game)


def test_processes_that_race_for_a_file_lose_no_write(tmp_path):
    path = tmp_path / "count"
    path.write_bytes(b"")
    program = (
        "import sys, pathlib; from forog.records import disk\n"
        "path, done = pathlib.Path(sys.argv[1]), 0\n"
        "while done < 50:\n"
        "    old = disk.read(path)\n"
        "    try: disk.write(path, old + b'.', expecting=old); done += 1\n"
        "    except (disk.ChangedError, BlockingIOError): pass\n"
    )
    racers = [subprocess.Popen([sys.executable, "-c", program, path]) for _ in range(3)]
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    assert path.read_bytes() == b"." * 150


def test_a_full_disk_stops_nothing_and_every_game_is_saved_once_it_can_be(fill_disk):
    table = play(Table(), "A1:RRR")
    path, free = table.file.path, fill_disk()
    play(table, "B2:EEE")
    assert table.trouble == "This game is not being saved. The disk is full."
    assert (len(saved(path).game.moves), list(path.parent.iterdir())) == (1, [path])
    table.begin(Record())
    play(table, "A3:MMM")
    free()
    table.saver.retry()
    table.saver.wait()
    assert (table.trouble, len(saved(path).game.moves)) == ("", 2)
    assert saved(table.file.path).game == table.game


def test_a_read_only_file_is_left_alone_and_the_game_is_rescued_on_leaving(tmp_path, monkeypatch):
    path = tmp_path / "theirs.forog"
    path.write_text("A1:RRR")
    monkeypatch.setattr(os, "access", lambda *_: False)
    table = play(opened(path), "B2:EEE")
    assert "Permission is denied" in table.trouble
    assert table.saver.close() == []
    assert (path.read_text(), saved(folder.saved_games()[0]).game) == ("A1:RRR", table.game)


def test_with_no_home_nothing_is_written_under_the_current_folder(run, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: type(tmp_path)("~/forog"))
    monkeypatch.chdir(tmp_path)
    status, out, err = run("play", typed="A1\nB2\n")
    assert status == 0
    assert "not being saved. There is no home folder." in out
    assert "1. A1:RRR B2:EEE" in err
    assert not (tmp_path / "~").exists()


def test_stepping_and_replaying_never_change_the_file():
    table = play(Table(), *GAME.moves[:6])
    before = table.file.path.read_bytes()
    table.go_to(1)
    play(table, GAME.moves[1])
    assert (table.ply, table.length, table.file.path.read_bytes()) == (2, 6, before)


@pytest.mark.parametrize(
    ("text", "copied"),
    [
        ("A1:RRR B2:EEE", False),
        ("A1:RRR B2:EEE A1:E", True),
        ("A1:RRR 1-0", True),
        ("A1:RRR {a fine move}", True),
    ],
)
def test_a_different_move_keeps_a_copy_if_much_would_be_lost(tmp_path, text, copied):
    path = tmp_path / "game.forog"
    path.write_text(f'Our title\n[Place "here"] {{first}} {text}')
    old, table = saved(path), opened(path)
    table.go_to(0)
    play(table, "A3:MMM")
    assert [saved(copy) for copy in folder.saved_games()] == [old] * copied
    assert len(table.news) == copied
    new = saved(path)
    assert (new.game, new.title, new.tags) == (table.game, old.title, old.tags)
    assert new.comments == {0: ("first",)}


def test_the_old_game_is_not_overwritten_until_its_copy_is_safe(tmp_path, monkeypatch):
    path = tmp_path / "game.forog"
    path.write_text("A1:RRR 1-0")
    table = opened(path)
    monkeypatch.setattr(folder, "games_folder", lambda: path / "impossible")
    table.go_to(0)
    play(table, "A3:MMM")
    assert table.trouble
    assert path.read_text() == "A1:RRR 1-0"


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX")
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o600)
    link.symlink_to(real)
    disk.write(link, b"new", expecting=b"old")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


@pytest.mark.skipif(sys.platform == "win32", reason="named pipes are POSIX")
def test_what_is_not_a_file_is_never_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(PermissionError):
        disk.write(pipe, b"new", expecting=b"")
    assert pipe.is_fifo()


def test_a_result_with_no_move_is_not_kept_as_a_copy(run):
    run("play", typed="resign\nundo\nA1")
    assert len(folder.saved_games()) == 1


def test_moves_are_printed_when_comments_make_a_record_too_large_to_write(run, tmp_path):
    (path := tmp_path / "game.forog").write_bytes(b"{" + b"\xe9" * 600_000 + b"} A1:RRR")
    status, _, err = run("play", path, typed="B2")
    assert (status, "1. A1:RRR B2:EEE" in err) == (0, True)
