"""Study, as a player meets it in line mode."""

from dataclasses import replace

import pytest

from forog.records import read_record
from forog.records.store import folder
from tests.games import BLUNDER, STOP_THE_WIN


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "game.forog"
    path.write_text(BLUNDER, "utf-8")
    return path


def test_study_keeps_notes_and_lines_and_never_changes_the_game(run, game_file):
    typed = "undo\nfollow\nmark !?\ncomment [b]ien\nfollow\ngame"
    status, out, _ = run("study", game_file, typed=typed)
    record = read_record(game_file.read_bytes())
    (line,) = record.side_lines
    assert (status, record.game) == (0, read_record(BLUNDER).game)
    assert (line.marks, line.comments, len(line.moves) > 2) == ({1: "!?"}, {1: ("[b]ien",)}, True)
    assert f"Last move: {line.moves[1]}, by Sam." in out
    assert "}" in run("study", game_file, typed="comment a}b")[2]
    assert run("study", game_file, typed="side\nredo\ndelete")[0] == 0
    assert replace(read_record(game_file.read_bytes()), identity="") == read_record(BLUNDER)


def test_studying_a_position_leaves_the_game_in_progress_as_the_last(run):
    run(typed="A1")
    game = folder.last_game()
    assert (
        "can then win by force"
        in run("study", "--position", STOP_THE_WIN, typed="analyse\nA3:ME")[1]
    )
    assert (folder.last_game(), len(folder.saved_games())) == (game, 2)
    assert run("study", typed="B2\ncomputer 1")[0] == 0
    assert read_record(game.read_bytes()).side_lines


def test_one_can_play_on_against_the_computer(run):
    run("study", "--position", STOP_THE_WIN, typed="computer 1\nA3:ME")
    record = read_record(folder.last_game().read_bytes())
    assert (str(record.game.start), record.computer, record.level) == (STOP_THE_WIN, "B", 1)
    assert len(record.game.moves) == 2
