"""The puzzles and their course, as a player meets them."""

import json
import re
import zlib
from itertools import groupby

import pytest

import forog
from forog.coach_codes import Theme
from forog.computer.coach.themes import themes_for
from forog.computer.puzzles import in_teaching_order, puzzles
from forog.engine.moves import successors
from forog.engine.position import POT_NAMES
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.storage.saver import Saver
from forog.records import Record
from forog.records.store.progress import load_progress, progress_file
from forog.solver import exact_value
from forog.text import reasons, strategy
from tests.flow.evening import think
from tests.games import wrong_move


def at_a_puzzle(saver=None, **request):
    controller = Controller(Record(), saver)
    controller.do(act.OpenPuzzles(**request))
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
    assert status == 0
    assert "That does not win" in out
    assert "try again" in out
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
    assert {row[3] for row in rows} == {"save", "win 1", "win 2", "win 3", "win 4", "win 5"}
    number, _, _, _, solutions = next(row for row in rows if row[3] == "save")
    assert "Solved!" in run("puzzle", number, typed=solutions.split()[-1].lower())[1]
    assert [run("puzzle", number)[0] for number in (0, 9999, "x")] == [1, 1, 2]


def listed(run, *options):
    return json.loads(run("puzzle", "--list", "--json", *options)[1])["puzzles"]


def said(controller):
    return " ".join(sentence.text for sentence in controller.scene.sentences)


def test_the_first_310_keep_their_numbers_positions_and_solutions(run):
    rows = run("puzzle", "--list")[1].splitlines()[:311]
    assert zlib.crc32("\n".join(rows).encode()) == 2547120422


def test_a_theme_tells_each_solution_from_every_wrong_move():
    for puzzle in puzzles():
        position = puzzle.position
        right = puzzle.solutions(position)
        wrong = {forog.parse_move(move) for move in puzzle.book[str(position)]} - set(right)
        assert puzzle.theme or puzzle.number <= 310
        if puzzle.theme in ("patience", "colour"):  # These speak only of moves that score.
            wrong = {move for move in wrong if move.scored}
        if puzzle.theme:
            assert all(puzzle.theme in themes_for(position, x, y) for x in right for y in wrong)
            assert {puzzle.explain_right(move).theme for move in right} == {puzzle.theme}


def test_the_course_takes_each_theme_in_turn_and_a_third_of_the_puzzles_come_early():
    course = [puzzle for puzzle in in_teaching_order() if puzzle.course]
    assert [puzzle.course for puzzle in in_teaching_order()[:40]] == [*range(1, 41)]
    assert sorted(theme for theme, _ in groupby(puzzle.theme for puzzle in course)) == sorted(
        set(Theme) - {Theme.COUNT}
    )
    for some in (course, puzzles()):
        assert 3 * sum(len(puzzle.position.centre) < 8 for puzzle in some) >= len(some)
    assert len({puzzle.name for puzzle in puzzles()}) == len(puzzles())


def test_each_puzzle_of_the_course_has_its_advice_before_and_its_reason_after():
    controller = at_a_puzzle()
    for place in range(1, 41):
        puzzle = controller.state.mode.puzzle
        position, names = puzzle.position, controller.scene.names
        assert f"puzzle {place} of 40" in controller.scene.heading
        assert strategy.advice(puzzle.theme) in said(controller)
        solve(controller, min)
        move = controller.scene.game.moves[0]
        reason = reasons.why_right(puzzle.explain_right(move), position, move, names)
        assert reason and f"That makes {place} of 40. " in said(controller)
        assert reason in said(controller)
        controller.do(act.GoOn())
    assert "course" not in controller.scene.heading


def test_a_wrong_move_early_in_the_game_is_told_why():
    puzzle = next(p for p in in_teaching_order(theme="fill") if len(p.position.centre) < 5)
    controller = at_a_puzzle(number=puzzle.number)
    controller.do(act.Play(wrong_move(puzzle)))
    think(controller)
    assert "is lost against best play" in said(controller)
    assert " ready" in said(controller)


def test_a_puzzle_with_no_theme_is_called_pure_calculation(run):
    number = next(puzzle["number"] for puzzle in listed(run) if puzzle["theme"] is None)
    out = run("puzzle", number, typed="skip")[1]
    assert out.index("pure calculation") < out.index(f"Puzzle {number + 1} of")


def test_a_theme_and_a_grade_narrow_both_the_list_and_the_play(run):
    some = listed(run, "--theme", "GIFT", "--grade", "2")
    assert some == [one for one in listed(run) if (one["theme"], one["grade"]) == ("gift", 2)]
    keys = ["number", "position", "variants", "goal", "solutions", "theme", "grade", "course"]
    assert list(some[0]) == keys
    assert {one["grade"] for one in listed(run)} == {1, 2, 3, 4, 5}
    assert {tuple(one["variants"]) for one in listed(run, "--theme", "wood")} <= {
        ("wood",),
        ("limit", "wood"),
    }
    controller, numbers = at_a_puzzle(theme="gift", grade=2), []
    for _ in some:
        numbers.append(controller.state.mode.puzzle.number)
        solve(controller, min)
        controller.do(act.GoOn())
    assert sorted(numbers) == [one["number"] for one in some]
    assert "All are done" in said(controller)


def test_the_menu_opens_the_course_again_after_one_theme():
    controller = at_a_puzzle(theme="gift")
    controller.do(act.Leave())
    controller.do(act.OpenPuzzles())
    think(controller)
    assert controller.state.mode.puzzle.course == 1


def test_a_filter_that_matches_nothing_says_so(run):
    status, out, err = run("puzzle", "--theme", "win", "--grade", "5")
    assert (status, out, 'No puzzle of grade 5 has the theme "win"' in err) == (1, "", True)
    assert listed(run, "--theme", "win", "--grade", "5") == []
    assert "No puzzle of grade 5" in at_a_puzzle(theme="win", grade=5).state.notices[0]()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--theme fork", "The themes are: win, "),
        ("--grade 0", "is not a grade"),
        ("--grade 6", "is not a grade"),
        ("--json", "Add --list"),
        ("3 --theme wait", "A number opens one puzzle"),
        ("3 --mine", "A number opens one puzzle"),
        ("--mine --grade 1", "have no grade"),
        ("--mine --list", "cannot be listed"),
    ],
)
def test_a_wrong_call_gets_a_sentence(run, options, complaint):
    status, out, err = run("puzzle", *options.split())
    assert (status, out, complaint in err) == (2, "", True)


def test_the_pots_of_a_reason_are_marked_for_as_long_as_it_is_given():
    controller = at_a_puzzle(theme="fill")
    puzzle = controller.state.mode.puzzle
    wrong = wrong_move(puzzle)
    controller.do(act.Play(wrong))
    assert not controller.scene.marked
    think(controller)
    (pot,) = controller.scene.marked
    assert f"It makes {POT_NAMES[pot]} ready" in said(controller)
    controller.do(act.TryAgain())
    assert not controller.scene.marked
    solve(controller, min)
    (pot,) = controller.scene.marked
    assert f"from scoring with {POT_NAMES[pot]}" in said(controller)
    controller.do(act.GoOn())
    assert not controller.scene.marked


@pytest.mark.parametrize(
    ("number", "ending"),
    [
        (82, r"They then sent you \d marbles?, and you won from A\d\."),
        (379, r"The danger: after B2, they .* from A\d and go on to win\."),
    ],
)
def test_a_solved_puzzle_says_why_it_wins_or_what_it_saves_from(number, ending):
    controller = at_a_puzzle(number=number)
    solve(controller, min)
    assert re.search(ending, said(controller))


def test_the_solver_is_you_throughout(run):
    controller = at_a_puzzle(number=5)
    solve(controller, min)
    moves = "\n".join(map(str, controller.scene.game.moves[::2]))
    out = run("puzzle", "5", typed=moves)[1]
    assert "You win!" in out
    assert "Player A" not in out
