import errno
import os
import subprocess
import sys
import threading

import pytest

from forog import parse_move
from forog.cli.playing import resume
from forog.flow.actions import Begin, GoTo, Open, Play, Resign
from forog.flow.controller import Controller
from forog.flow.saver import Saver
from forog.records import Record, disk, folder, read_record
from tests.games import short_win

GAME = short_win()


def fresh():
    return Controller(Record(), Saver())


def play(controller, *moves):
    for move in moves:
        assert not controller.do(Play(parse_move(str(move))))
    controller.saver.wait()
    controller.tell()
    return controller


def saved(path):
    return read_record(path.read_bytes())


def opened(path):
    controller = fresh()
    assert not controller.do(Open(path))
    return controller


def news(controller):
    return [notice() for notice in controller.view.news]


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
    controller = fresh()
    controller.do(Resign())
    controller.do(Begin(Record()))
    controller.saver.wait()
    assert not list(home.iterdir())
    for ply, move in enumerate(GAME.moves[:3], 1):
        play(controller, move)
        assert [saved(path).game for path in folder.saved_games()] == [GAME.at(ply)]


def test_a_new_game_leaves_the_old_one():
    controller = play(fresh(), "A1:RRR")
    controller.do(Begin(Record()))
    play(controller, "A2:TTT")
    assert {str(saved(path).game.moves[0]) for path in folder.saved_games()} == {"A1:RRR", "A2:TTT"}


def test_the_last_game_is_resumed_wherever_it_is_but_only_if_unfinished(tmp_path):
    controller = fresh()
    controller.do(Begin(Record(), tmp_path / "ours.forog"))
    play(controller, *GAME.moves[:2])
    again = fresh()
    resume(again)
    assert (again.view.game, news(again)) == (
        GAME.at(2),
        ["Your last game is resumed, at move 2."],
    )
    play(again, *GAME.moves[2:])
    third = fresh()
    resume(third)
    assert (third.view.history.length, news(third)) == (0, [])


def test_a_damaged_last_game_is_reported_and_left_alone():
    path = play(fresh(), "A1:RRR").view.file.path
    path.write_text("A1:RRR B1:")
    controller = fresh()
    resume(controller)
    assert "cannot be opened" in news(controller)[0]
    play(controller, "A2:TTT")
    assert path.read_text() == "A1:RRR B1:"


def test_two_copies_both_keep_their_moves():
    first = play(fresh(), "A1:RRR")
    second = opened(first.view.file.path)
    play(first, "B2:EEE")
    play(second, "B3:CCC")
    assert "changed elsewhere" in news(second)[0]
    assert [saved(t.view.file.path).game for t in (first, second)] == [
        first.view.game,
        second.view.game,
    ]


def test_an_edit_made_meanwhile_is_not_overwritten():
    controller = play(fresh(), "A1:RRR")
    path = controller.view.file.path
    path.write_text(edited := path.read_text() + "{mine}")
    play(controller, "B2:EEE")
    assert (path.read_text(), saved(controller.view.file.path).game) == (
        edited,
        controller.view.game,
    )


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
    controller = play(fresh(), "A1:RRR")
    path, free = controller.view.file.path, fill_disk()
    play(controller, "B2:EEE")
    assert controller.view.trouble() == "This game is not being saved. The disk is full."
    assert (len(saved(path).game.moves), list(path.parent.iterdir())) == (1, [path])
    controller.do(Begin(Record()))
    play(controller, "A3:MMM")
    free()
    controller.saver.retry()
    play(controller)
    assert (controller.view.trouble(), len(saved(path).game.moves)) == ("", 2)
    assert saved(controller.view.file.path).game == controller.view.game


def test_a_read_only_file_is_left_alone_and_the_game_is_rescued_on_leaving(tmp_path, monkeypatch):
    path = tmp_path / "theirs.forog"
    path.write_text("A1:RRR")
    monkeypatch.setattr(os, "access", lambda *_: False)
    controller = play(opened(path), "B2:EEE")
    assert "Permission is denied" in controller.view.trouble()
    assert controller.saver.close() == []
    assert (path.read_text(), saved(folder.saved_games()[0]).game) == (
        "A1:RRR",
        controller.view.game,
    )


def test_with_no_home_nothing_is_written_under_the_current_folder(run, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: type(tmp_path)("~/forog"))
    monkeypatch.chdir(tmp_path)
    status, out, err = run("play", typed="A1\nB2\n")
    assert status == 0
    assert "not being saved. There is no home folder." in out
    assert "1. A1:RRR B2:EEE" in err
    assert not (tmp_path / "~").exists()


def test_stepping_and_replaying_never_change_the_file():
    controller = play(fresh(), *GAME.moves[:6])
    before = controller.view.file.path.read_bytes()
    controller.do(GoTo(1))
    play(controller, GAME.moves[1])
    assert (
        controller.view.history.ply,
        controller.view.history.length,
        controller.view.file.path.read_bytes(),
    ) == (2, 6, before)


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
    old, controller = saved(path), opened(path)
    controller.do(GoTo(0))
    play(controller, "A3:MMM")
    assert [saved(copy) for copy in folder.saved_games()] == [old] * copied
    assert len(news(controller)) == copied
    new = saved(path)
    assert (new.game, new.title, new.tags) == (controller.view.game, old.title, old.tags)
    assert new.comments == {0: ("first",)}


def test_the_old_game_is_not_overwritten_until_its_copy_is_safe(tmp_path, monkeypatch):
    path = tmp_path / "game.forog"
    path.write_text("A1:RRR 1-0")
    controller = opened(path)
    monkeypatch.setattr(folder, "games_folder", lambda: path / "impossible")
    controller.do(GoTo(0))
    play(controller, "A3:MMM")
    assert controller.view.trouble()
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


def test_a_save_waits_for_whatever_has_the_file_open_for_a_moment(tmp_path):
    (path := tmp_path / "game.forog").write_bytes(b"old")
    with path.open("rb") as reader:
        (closing := threading.Timer(0.1, reader.close)).start()
        disk.write(path, b"new", expecting=b"old")
        closing.join()
    assert path.read_bytes() == b"new"


def test_a_lock_that_is_held_is_named(monkeypatch):
    monkeypatch.setattr(disk, "_PATIENCE", 0)
    folder.games_folder().mkdir(parents=True)
    with disk._locked(folder.games_folder()):
        assert "Another copy of Forog" in play(fresh(), "A1:RRR").view.trouble()
