"""Puzzles and drills, as a player meets them."""

import json

import pytest

import forog
from forog.computer.puzzles import in_teaching_order, puzzles
from forog.engine.moves import successors
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.storage.saver import Saver
from forog.records import Record
from forog.records.progress import load_progress, progress_file
from forog.solver import exact_value
from tests.flow.evening import think
from tests.games import wrong_move


def at_a_puzzle(saver=None):
    controller = Controller(Record(), saver)
    controller.do(act.OpenPuzzles())
    think(controller)
    return controller


def solve(controller, choose):
    while controller.why_not(act.GoOn()):
        solutions = controller.state.mode.puzzle.solutions(controller.scene.game.position)
        assert not controller.do(act.Play(choose(solutions)))
        think(controller)
    if controller.saver:
        controller.saver.wait()


@pytest.mark.slow
def test_every_puzzle_is_solved_by_any_of_its_right_moves_within_its_goal():
    controller = at_a_puzzle()
    for puzzle in in_teaching_order():
        assert controller.state.mode.puzzle is puzzle
        solve(controller, lambda moves: moves[len(str(moves)) % len(moves)])
        game = controller.scene.game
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
            judgement = puzzle.judge(position, after)
            if judgement.is_right:
                assert exact_value(after) == ("loss" if puzzle.wins_in else "draw")
            elif not puzzle.wins_in:
                assert exact_value(forog.play(after, judgement.reply)) == "loss"
            checked += 1
    assert checked > 20


def test_a_wrong_move_is_refuted_and_the_puzzle_comes_back(run):
    first = in_teaching_order()[0]
    status, out, _ = run("puzzle", "--plain", typed=f"{wrong_move(first)}\n\nhint\nhint\nok")
    assert (status, f"After {wrong_move(first)}" in out, "try again" in out) == (0, True, True)
    assert out.index("Look at ") < out.index("The move is ")
    assert list(load_progress().missed) == [first.name]
    numbers, controller = [], at_a_puzzle(Saver())
    for _ in range(7):
        numbers.append(controller.state.mode.practice.index)
        solve(controller, min)
        controller.do(act.GoOn())
    assert numbers == [1, 2, 3, 4, 5, 0, 6]
    assert (
        len(load_progress().solved),
        load_progress().missed,
        at_a_puzzle().state.mode.practice.index,
    ) == (7, {}, 7)


def test_progress_of_the_first_format_opens_and_keeps_what_it_does_not_know():
    stored = {
        "format": 1,
        "solved": [in_teaching_order()[0].name, "gone"],
        "missed": {},
        "later": 1,
    }
    progress_file().parent.mkdir(parents=True)
    progress_file().write_text(json.dumps(stored))
    solve(controller := at_a_puzzle(Saver()), min)
    stored["solved"] = sorted([*stored["solved"], in_teaching_order()[1].name])
    assert (controller.state.mode.practice.index, json.loads(progress_file().read_text())) == (
        1,
        stored,
    )


@pytest.mark.parametrize(
    "data", [b"", b"\xff", b"[]", b'{"format": 2}', b'{"format":1,"solved":[[]],"missed":{}}']
)
def test_damaged_progress_is_reported_and_left_alone(run, data):
    progress_file().parent.mkdir(parents=True)
    progress_file().write_bytes(data)
    status, out, _ = run("puzzle", typed=str(wrong_move(in_teaching_order()[0])))
    assert (status, "cannot be read" in out, progress_file().read_bytes()) == (0, True, data)


def test_the_list_has_a_row_for_each_puzzle_and_a_number_opens_it(run):
    header, *rows = (line.split("\t") for line in run("puzzle", "--list")[1].splitlines())
    assert header == ["number", "position", "variants", "goal", "solutions"]
    assert {row[3] for row in rows} == {"save", "win 2", "win 3", "win 4", "win 5"}
    number, _, _, _, solutions = next(row for row in rows if row[3] == "save")
    assert "Solved!" in run("puzzle", number, typed=solutions.split()[-1].lower())[1]
    assert [run("puzzle", number)[0] for number in (0, 9999, "x")] == [1, 1, 2]
