"""Study, the review and puzzles, as a player meets them in line mode."""

import json
import random

import pytest

import forog
from forog.computer.puzzles import puzzles
from forog.engine.moves import successors
from forog.flow import actions as act
from forog.flow.boards import Boards
from forog.flow.controller import Controller
from forog.flow.jobs import Job
from forog.flow.puzzles import Puzzles
from forog.records import Record, folder, read_record
from forog.records.progress import load_progress, progress_file
from forog.solver import exact_value
from forog.tui.commands import COMMANDS
from tests.games import STOP_THE_WIN, short_win
from tests.solver.sampling import sample

BLUNDER = '[Start "T/RT/REC/T/-/MME RMSSSECC A"] [A "Léa"] [B "Sam"] A3:REC 0-1'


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
    assert read_record(game_file.read_bytes()) == read_record(BLUNDER)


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
    assert "Léa lost the game at move 1." in run("review", game_file)[1]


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


def solve(controller, choose):
    while controller.why_not(act.GoOn()):
        assert not controller.do(
            act.Play(choose(controller.puzzle.solutions(controller.view.game.position)))
        )
        if job := controller.job:
            controller.answer(job, job.known)


def test_every_puzzle_is_solved_by_any_of_its_right_moves_within_its_goal(monkeypatch):
    monkeypatch.setattr("forog.flow.puzzles.save_result", lambda *_: None)
    controller = Puzzles()
    for puzzle in puzzles():
        assert controller.puzzle is puzzle
        solve(controller, lambda moves: moves[len(str(moves)) % len(moves)])
        game = controller.view.game
        assert len(game.moves) == max(2 * puzzle.wins_in - 1, 1)
        assert not puzzle.wins_in or game.outcome.winner == puzzle.position.turn
        controller.do(act.GoOn())
    assert len(puzzles()) >= 300


def test_each_book_has_every_move_and_agrees_with_the_tables(late_tables):
    checked = 0
    for puzzle in puzzles():
        position = puzzle.position
        assert len(puzzle.book[str(position)]) == len([*successors(position)])
        for _, after in successors(position) if exact_value(position) else ():
            is_right, reply, _ = puzzle.judge(position, after)
            if is_right:
                assert exact_value(after) == ("loss" if puzzle.wins_in else "draw")
            elif not puzzle.wins_in:
                assert exact_value(forog.play(after, reply)) == "loss"
            checked += 1
    assert checked > 20


def wrong_move(puzzle):
    options = successors(puzzle.position)
    return next(move for move, after in options if not puzzle.judge(puzzle.position, after)[0])


def test_a_wrong_move_is_refuted_and_the_puzzle_comes_back(run):
    first = puzzles()[0]
    status, out, _ = run("puzzle", "--plain", typed=f"{wrong_move(first)}\n\nhint\nhint\nok")
    assert (status, f"After {wrong_move(first)}" in out, "try again" in out) == (0, True, True)
    assert out.index("Look at ") < out.index("The move is ")
    assert list(load_progress().missed) == [first.name]
    numbers, controller = [], Puzzles()
    for _ in range(7):
        numbers.append(controller.number)
        solve(controller, min)
        controller.do(act.GoOn())
    assert numbers == [1, 2, 3, 4, 5, 0, 6]
    assert (len(load_progress().solved), load_progress().missed, Puzzles().number) == (7, {}, 7)


def test_progress_of_the_first_format_opens_and_keeps_what_it_does_not_know():
    stored = {"format": 1, "solved": [puzzles()[0].name, "gone"], "missed": {}, "later": 1}
    progress_file().parent.mkdir(parents=True)
    progress_file().write_text(json.dumps(stored))
    solve(controller := Puzzles(), min)
    stored["solved"] = sorted([*stored["solved"], puzzles()[1].name])
    assert (controller.number, json.loads(progress_file().read_text())) == (1, stored)


@pytest.mark.parametrize(
    "data", [b"", b"\xff", b"[]", b'{"format": 2}', b'{"format":1,"solved":[[]],"missed":{}}']
)
def test_damaged_progress_is_reported_and_left_alone(run, data):
    progress_file().parent.mkdir(parents=True)
    progress_file().write_bytes(data)
    status, out, _ = run("puzzle", typed=str(wrong_move(puzzles()[0])))
    assert (status, "cannot be read" in out, progress_file().read_bytes()) == (0, True, data)


def test_the_list_has_a_row_for_each_puzzle_and_a_number_opens_it(run):
    header, *rows = (line.split("\t") for line in run("puzzle", "--list")[1].splitlines())
    assert header == ["number", "position", "variants", "goal", "solutions"]
    assert {row[3] for row in rows} == {"save", "win 2", "win 3", "win 4", "win 5"}
    number, _, _, _, solutions = next(row for row in rows if row[3] == "save")
    assert "Solved!" in run("puzzle", number, typed=solutions.split()[-1].lower())[1]
    assert [run("puzzle", number)[0] for number in (0, 9999, "x")] == [1, 1, 2]


@pytest.mark.parametrize("page", [act.Page.REVIEW, act.Page.PUZZLES])
def test_any_actions_leave_a_review_or_a_puzzle_in_order(page, monkeypatch):
    monkeypatch.setattr("forog.computer.advice._HINT_BUDGET", 20)
    monkeypatch.setattr("forog.computer.game_review._CLOSER_LOOKS", ())
    monkeypatch.setattr("forog.flow.jobs.Job.run", cached_by_game(Job.run))
    whole, rng = short_win(), random.Random(0)
    game = Controller(Record(forog.Game(whole.positions[-9]).play_all(whole.moves[-8:])))
    game.do(act.Show(page))
    controller, seen = Boards().covering(game), set()
    actions = [action for command in COMMANDS for action in command.keys.values()]
    for _ in range(800):
        view, job = controller.view, controller.job
        moves = [] if view.game.outcome else [forog.random_move(view.game.position, rng)]
        action = rng.choice([*actions, act.Show(None), act.GoTo(3, ()), *map(act.Play, moves * 6)])
        if job and rng.random() < 0.5:
            controller.answer(job, job.run())
        elif refusal := controller.why_not(action):
            assert (controller.do(action)(), controller.view) == (refusal(), view)
        else:
            assert not controller.do(action)
            seen.add(type(action))
        assert controller.sentences()[0].text
        assert (
            not controller.view.turn
            or controller.view.turn.position == controller.view.game.position
        )
    assert seen >= {act.Play, act.Jump, act.Hint, act.LiftOwn}


def cached_by_game(run):
    answers = {}

    def cached(job):
        key = job.task, job.game, job.only
        return answers[key] if key in answers else answers.setdefault(key, run(job))

    return cached
