import errno
import os
import subprocess
import sys
import threading

import pytest

from forog import parse_move
from forog.cli.playing import resume
from forog.flow.controller import Controller
from forog.flow.core.actions import Begin, GoTo, Open, Play
from forog.flow.storage.saver import Saver
from forog.records import Record, read_record
from forog.records.store import disk, folder, locks, places
from tests.games import random_game, short_win

GAME = short_win()


def fresh():
    return Controller(Record(), Saver())


def play(controller, *moves):
    for move in moves:
        assert not controller.do(Play(parse_move(str(move))))
    controller.saver.wait()
    controller.notify()
    return controller


def saved(path):
    return read_record(path.read_bytes())


def opened(path):
    controller = fresh()
    assert not controller.do(Open(path))
    controller.saver.wait()
    return controller


def notices(controller):
    return [notice() for notice in controller.state.notices]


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


def test_the_last_game_is_resumed_wherever_it_is_and_even_when_it_is_over(tmp_path):
    controller = fresh()
    controller.do(Begin(Record(), tmp_path / "ours.forog"))
    play(controller, *GAME.moves[:2])
    again = fresh()
    resume(again)
    assert (again.scene.game, notices(again)) == (
        GAME.at(2),
        ["Your last game is resumed, at move 2."],
    )
    play(again, *GAME.moves[2:])
    third = fresh()
    resume(third)
    assert (third.scene.game, notices(third)) == (GAME, ["This was your last game."])


def test_a_damaged_last_game_is_reported_and_left_alone():
    path = play(fresh(), "A1:RRR").state.file.path
    path.write_text("A1:RRR B1:")
    controller = fresh()
    resume(controller)
    assert "cannot be opened" in notices(controller)[0]
    play(controller, "A2:TTT")
    assert path.read_text() == "A1:RRR B1:"


def test_processes_that_race_for_a_file_lose_no_write(tmp_path):
    path = tmp_path / "count"
    path.write_bytes(b"")
    program = (
        "import sys, pathlib; from forog.records.store import disk\n"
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
    path, free = controller.state.file.path, fill_disk()
    play(controller, "B2:EEE")
    assert controller.scene.save_warning == "This game is not being saved. The disk is full."
    assert (len(saved(path).game.moves), list(path.parent.iterdir())) == (1, [path])
    controller.do(Begin(Record()))
    play(controller, "A3:MMM")
    free()
    controller.saver.retry()
    play(controller)
    assert (controller.scene.save_warning, len(saved(path).game.moves)) == ("", 2)
    assert saved(controller.state.file.path).game == controller.scene.game


def test_a_game_whose_file_is_read_only_is_in_the_data_folder_at_once(tmp_path, monkeypatch):
    path = tmp_path / "theirs.forog"
    path.write_text("A1:RRR")
    monkeypatch.setattr(os, "access", lambda file, _: file.name != path.name)
    controller = play(opened(path), "B2:EEE")
    (rescued,) = folder.saved_games()
    assert rescued.name in notices(controller)[0]
    assert "Permission is denied" in notices(controller)[0]
    play(controller, "A1:E")
    assert (path.read_text(), saved(folder.last_game()).game) == ("A1:RRR", controller.scene.game)
    assert folder.saved_games() == [rescued]


def test_a_name_of_the_longest_kind_takes_its_moves(tmp_path):
    path = tmp_path / ("界" * (5 if sys.platform == "win32" else 83) + ".forog")
    path.write_text("A1:RRR")
    play(opened(path), "B2:EEE")
    assert len(saved(path).game.moves) == 2


def test_a_move_that_its_file_could_not_take_is_refused_and_nothing_is_lost(tmp_path, monkeypatch):
    game, path = random_game(2, longest=40), tmp_path / "long.forog"
    path.write_text(" ".join(map(str, game.moves[:37])))
    controller = play(opened(path), game.moves[37])
    monkeypatch.setattr("forog.flow.files.LARGEST_FILE", path.stat().st_size + 200)
    assert "past 1 MB" in controller.do(Play(game.moves[38]))()
    assert (controller.saver.close(), saved(path).game) == ([], game.at(38))
    assert controller.scene.game == game.at(38)


def test_the_old_bytes_are_kept_when_a_guessed_encoding_is_rewritten(tmp_path):
    (path := tmp_path / "game.forog").write_bytes(old := '[A "林小舟"] A1:RRR'.encode("gbk"))
    controller = opened(path)
    assert "read as Windows-1252" in notices(controller)[0]
    assert "Its old bytes are kept" in notices(play(controller, "B2:EEE"))[0]
    play(controller, "A1:E")
    assert [kept.read_bytes() for kept in places.user_folder("data").glob("originals/*")] == [old]


def test_with_no_home_nothing_is_written_under_the_current_folder(run, tmp_path, monkeypatch):
    monkeypatch.setattr(places, "_IS_MACOS", False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: type(tmp_path)("~/forog"))
    monkeypatch.chdir(tmp_path)
    status, out, err = run("play", typed="A1\nB2\n")
    assert status == 1
    assert "not being saved. There is no home folder." in out
    assert "1. A1:RRR B2:EEE" in err
    assert not (tmp_path / "~").exists()


def test_stepping_and_replaying_never_change_the_file():
    controller = play(fresh(), *GAME.moves[:6])
    before = controller.state.file.path.read_bytes()
    controller.do(GoTo(1))
    play(controller, GAME.moves[1])
    assert (
        controller.scene.ply,
        len(controller.state.record.game.moves),
        controller.state.file.path.read_bytes(),
    ) == (2, 6, before)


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


def test_a_game_whose_comments_outgrow_its_file_is_left_whole_and_can_go_on_as_another(
    run, tmp_path
):
    (path := tmp_path / "game.forog").write_bytes(old := b"{" + b"\xe9" * 600_000 + b"} A1:RRR")
    status, _, err = run("play", path, typed="B2")
    assert (status, "past 1 MB" in err, path.read_bytes()) == (1, True, old)
    assert run("play", path, typed="study\ncomputer 1\nB2")[0] == 0
    assert [len(saved(each).game.moves) for each in folder.saved_games()] == [2]


def test_the_last_game_is_the_one_last_played_in_either_copy():
    first = play(fresh(), "A1:RRR")
    second = play(fresh(), "A2:TTT")
    assert folder.last_game() == second.state.file.path
    play(first, "B2:EEE")
    assert folder.last_game() == first.state.file.path


def test_a_save_waits_for_whatever_has_the_file_open_for_a_moment(tmp_path):
    (path := tmp_path / "game.forog").write_bytes(b"old")
    with path.open("rb") as reader:
        (closing := threading.Timer(0.1, reader.close)).start()
        disk.write(path, b"new", expecting=b"old")
        closing.join()
    assert path.read_bytes() == b"new"


def test_a_lock_that_is_held_is_named(monkeypatch):
    monkeypatch.setattr(locks, "_PATIENCE", 0)
    folder.games_folder().mkdir(parents=True)
    with locks.locked(folder.games_folder()):
        assert "Another copy of Forog" in play(fresh(), "A1:RRR").scene.save_warning
