"""The file is the game: a copy that has fallen behind follows it, and changes nothing."""

import threading

import pytest

import forog
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.storage.saver import Saver
from forog.plain.reader import LineMode
from forog.records import Record, read_record
from forog.records.store import disk, folder
from tests.flow.evening import Evening


def two_copies(terms="", steps="A1:RRR"):
    one = Evening(terms)
    one.play(steps)
    return one, Evening.opening(one.state.file.path)


def files():
    return {path: path.read_bytes() for path in folder.saved_games()}


@pytest.mark.parametrize("late", ["B3:CCC", "resign", "draw", "study comment"])
def test_what_comes_late_is_refused_and_the_game_is_shown_as_it_stands(late):
    one, other = two_copies('[Aids "B"]')
    one.play("B2:EEE")
    before = files()
    assert "too late" in other.play(late)
    assert files() == before
    assert other.scene.game == one.scene.game
    assert "moved on elsewhere" in other.said


def test_the_copy_that_has_caught_up_plays_on_in_the_same_file():
    one, other = two_copies()
    one.play("B2:EEE")
    other.play("B3:CCC")
    assert not other.play("A3:MMMR")
    assert [len(read_record(content).game.moves) for content in files().values()] == [3]


def test_no_flag_falls_in_a_copy_that_was_left_running():
    one, other = two_copies('[Clock "1"]')
    other.play("resume")
    one.play("B2:EEE resign")
    before = files()
    other.play("999")
    assert files() == before
    assert other.scene.game.outcome == ("B", "resignation")


def test_a_key_that_finds_the_time_up_is_not_obeyed_in_the_newer_game():
    one, other = two_copies('[Clock "1"]')
    other.play("resume")
    one.play("B2:EEE")
    other.now += 999
    assert "too late" in other.play("resign")
    assert not other.scene.game.outcome


def test_a_loss_on_time_stands_against_a_late_move():
    one, other = two_copies('[Clock "1"] [Aids "none"]')
    one.play("999")
    other.play("B2:EEE")
    assert other.scene.game.outcome == ("A", "time")


def test_a_copy_that_has_caught_up_waits_for_a_key_before_its_clock_runs():
    one, other = two_copies('[Clock "1"]')
    one.play("B2:EEE")
    other.play("B3:CCC")
    assert other.scene.awaits_key
    assert not other.controller.running_clock


def test_nor_does_the_computer_play_in_it_unasked():
    one, other = two_copies('[Computer "B"]', "A1:RRR think")
    move = forog.random_move(one.scene.game.position)
    one.play(str(move))
    assert "too late" in other.play(str(move))
    assert other.controller.job is None


def test_quitting_a_copy_whose_clock_was_running_changes_nothing():
    one, other = two_copies('[Clock "1"]')
    other.play("resume 5")
    one.play("B2:EEE")
    before = files()
    assert not other.play("quit")
    assert files() == before


def test_a_rematch_in_one_copy_makes_the_result_stand_in_the_other():
    one, other = two_copies(steps="A1:RRR resign")
    one.play("r")
    assert "too late" in other.play("u B2:EEE")
    assert other.scene.game.outcome == ("A", "resignation")


def test_a_rematch_in_the_second_copy_goes_to_the_one_that_has_begun():
    one, other = two_copies(steps="A1:RRR resign")
    one.play("r")
    other.play("r")
    assert other.state.file.path == one.state.file.path


def test_no_rematch_begins_from_a_result_that_was_withdrawn_elsewhere():
    one, other = two_copies(steps="A1:RRR resign")
    one.play("u B2:EEE")
    assert "too late" in other.play("r")
    assert len(files()) == 1


def test_an_editors_move_and_comment_are_followed(tmp_path):
    path = tmp_path / "game.forog"
    path.write_text("A1:RRR")
    evening = Evening.opening(path)
    path.write_text("A1:RRR B2:EEE {mine}")
    assert "too late" in evening.play("B3:CCC")
    assert evening.scene.comments == ["mine"]


def test_a_file_written_by_hand_is_one_game_to_both_copies(tmp_path):
    path = tmp_path / "game.forog"
    path.write_text("A1:RRR")
    one, other = Evening.opening(path), Evening.opening(path)
    one.play("B2:EEE")
    assert "too late" in other.play("B3:CCC")


@pytest.mark.parametrize("text", ['[A "Ana"] A2:TTT', "A2:TTT", "A1:nonsense"])
def test_if_the_file_holds_no_such_game_it_is_left_and_the_game_gets_another(text):
    evening = Evening()
    evening.play("A1:RRR")
    path = evening.state.file.path
    path.write_text(text)
    assert not evening.play("B2:EEE")
    assert path.read_text() == text
    assert read_record(evening.state.file.path.read_bytes()).game == evening.scene.game


def test_on_a_disk_too_slow_to_ask_play_goes_on_and_neither_move_is_lost(monkeypatch):
    one = Evening()
    one.play("A1:RRR")
    other = Controller(Record(), Saver())
    other.do(act.Open(one.state.file.path))
    one.play("B2:EEE")
    has_moved, read = threading.Event(), disk.read
    monkeypatch.setattr(disk, "read", lambda path: has_moved.wait(60) and read(path))
    assert not other.do(act.Play(forog.parse_move("B3:CCC")))
    has_moved.set()
    other.saver.wait()
    replies = {str(read_record(content).game.moves[1]) for content in files().values()}
    assert replies == {"B2:EEE", "B3:CCC"}


def test_piped_input_stops_at_a_move_that_comes_too_late(capsys, tmp_path):
    one, other = two_copies()
    one.play("B2:EEE")
    script = tmp_path / "script"
    script.write_text("B3:CCC\nA3:MMMR\n")
    with script.open() as typed:
        assert LineMode(other.controller).run(typed, interactive=False) == 1
    printed = capsys.readouterr()
    assert "B2:EEE" in printed.out
    assert "too late" in printed.err
