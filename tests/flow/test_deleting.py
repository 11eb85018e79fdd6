import threading
from pathlib import Path

import pytest

from forog import parse_move
from forog.flow.controller import Controller
from forog.flow.core.actions import DeleteGame, Open, Play
from forog.flow.storage.saver import Saver
from forog.records import Record
from forog.records.store import disk, folder, places
from tests.saved import put

REPLY = Play(parse_move("B2:EEE"))


def opened(path):
    controller = Controller(Record(), Saver())
    assert not controller.do(Open(path))
    controller.saver.wait()
    return controller


@pytest.mark.parametrize("is_relative", [False, True])
def test_the_game_on_the_board_goes_for_good_and_no_other_is_resumed(is_relative, monkeypatch):
    path, older = put(0, "A1:RRR"), put(1, "A2:TTT", hours_ago=1)
    monkeypatch.chdir(path.parent)
    controller = opened(Path(path.name) if is_relative else path)
    before = controller.state
    assert not controller.do(DeleteGame(path))
    assert (controller.scene.game.moves, controller.state.file.path) == ((), None)
    controller.saver.save(before.file, before.record)
    assert controller.saver.close() == []
    assert (folder.saved_games(), folder.last_game()) == ([older], None)
    assert (places.user_folder("data") / "last-game").read_bytes() == b""


def test_another_game_leaves_the_board_and_the_last_game_alone():
    path, other = put(0, "A1:RRR"), put(1, "A2:TTT")
    controller = opened(path)
    assert not controller.do(DeleteGame(other))
    assert (controller.state.file.path, folder.last_game()) == (path, path)
    assert folder.saved_games() == [path]


def test_nothing_is_deleted_under_a_write_that_would_bring_it_back(monkeypatch):
    controller = opened(path := put(0, "A1:RRR"))
    free, real = threading.Event(), disk.write
    monkeypatch.setattr(disk, "write", lambda *a, **k: free.wait(60) and real(*a, **k))
    controller.do(REPLY)
    refusal = controller.do(DeleteGame(path))
    free.set()
    assert "still busy saving" in refusal()
    controller.saver.wait()
    assert not controller.do(DeleteGame(path))
    controller.saver.close()
    assert folder.saved_games() == []


def test_moves_that_could_not_be_saved_go_with_their_game(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    controller = opened(path := put(0, "A1:RRR"))
    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", refuse)
        controller.do(REPLY)
        controller.saver.wait()
    assert controller.saver.has_failed
    assert not controller.do(DeleteGame(path))
    assert (controller.scene.save_warning, controller.saver.close()) == ("", [])
    assert folder.saved_games() == []
