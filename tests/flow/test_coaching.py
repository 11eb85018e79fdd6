"""Study and the review, as a player meets them in line mode."""

from dataclasses import replace

import pytest

from forog.engine.moves import successors
from forog.records import folder, read_record
from forog.solver import exact_value
from tests.games import BLUNDER, STOP_THE_WIN
from tests.solver.sampling import sample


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
    assert "longest defence" in run("study", "--position", STOP_THE_WIN, typed="analyse\nA3:ME")[1]
    assert (folder.last_game(), len(folder.saved_games())) == (game, 2)
    assert run("study", typed="B2\ncomputer 1")[0] == 0
    assert read_record(game.read_bytes()).side_lines


def test_one_can_play_on_against_the_computer(run):
    run("study", "--position", STOP_THE_WIN, typed="computer 1\nA3:ME")
    record = read_record(folder.last_game().read_bytes())
    assert (str(record.game.start), record.computer, record.level) == (STOP_THE_WIN, "B", 1)
    assert len(record.game.moves) == 2


def test_a_review_lets_the_player_try_and_then_shows_the_punishment(run, game_file):
    status, out, _ = run(game_file, typed="review\nA3:REC\nA3:CER\nhint\nshow\n\n\n\ngame")
    said = ["Léa played 1. A3:REC here", "that was played", "Not A3:CER either. It lets Sam win"]
    said += [
        "Look at A",
        "was the move to find",
        "In the game: 1. A3:REC.",
        "What it allows, 1 of 1",
        "Better: 1. A",
    ]
    assert (status, sorted(map(out.index, said))) == (0, [*map(out.index, said)])
    assert "Better:" not in out[: out.index("In the game")]
    assert "Sam scores an emerald, and wins." in out or "Sam scores a cyan, and wins." in out
    assert game_file.read_text("utf-8") == BLUNDER
    assert "Léa seems to have lost the game at move 1." in run("review", game_file)[1]


@pytest.mark.slow
def test_a_review_accepts_every_move_that_holds_and_no_other(run, game_file, late_tables):
    def holds(option):
        return exact_value(option[1]) == "draw"

    position = next(
        p
        for p in sample(80, "draw")
        if 1 < sum(map(holds, successors(p))) < 4 < len([*successors(p)])
    )
    options = sorted(successors(position), key=holds)
    game_file.write_text(f'[Start "{position}"] {options[0][0]}')
    for option in options[-4:]:
        assert ("★ Yes" in run(game_file, typed=f"review\n{option[0]}")[1]) == holds(option)
