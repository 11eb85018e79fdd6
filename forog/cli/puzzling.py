"""The `puzzle` command."""

import sys
from argparse import Namespace

from forog.cli import sitting
from forog.cli.common import WRONG_CALL, CommandError, complain, print_json
from forog.cli.playing import new_controller, resume
from forog.computer.puzzles import Puzzle, in_teaching_order
from forog.flow.core import actions as act
from forog.flow.modes import puzzle_loading
from forog.records import Record
from forog.text import usage
from forog.text.puzzle_labels import no_puzzle


def puzzle(options: Namespace) -> int:
    """Open the puzzles or the drills that the options ask for, or else list the puzzles."""
    conflict = _conflict_in(options)
    if conflict:
        complain(conflict)
        return WRONG_CALL
    if options.list:
        _print_list(options)
        return 0
    request = act.OpenPuzzles(options.number, options.theme, options.grade, options.mine)
    _check_that_there_is_one(request)
    is_plain = options.plain or not sitting.has_screen()
    controller = new_controller(Record(), is_plain)
    if sys.stdin.isatty():
        resume(controller)
    controller.do(request)
    return sitting.run(controller, options, is_plain)


def _conflict_in(options: Namespace) -> str | None:
    """Say which of the options cannot go together, if any."""
    is_mine = options.mine is not None
    if options.json and not options.list:
        return usage.JSON_NEEDS_LIST()
    if options.number is not None and (options.theme or options.grade or is_mine):
        return usage.NUMBER_AND_FILTER()
    if is_mine and options.grade:
        return usage.MINE_AND_GRADE()
    if is_mine and options.list:
        return usage.MINE_AND_LIST()
    return None


def _check_that_there_is_one(request: act.OpenPuzzles) -> None:
    """Stop with a sentence, before any board is drawn, if nothing is as the player asks."""
    try:
        if request.mine is None:
            puzzle_loading.puzzles_for(request)
        else:
            puzzle_loading.drills_for(request)
    except act.RefusedError as error:
        raise CommandError(error.notice()) from error


def _print_list(options: Namespace) -> None:
    """Print the puzzles with their solutions, as JSON or as rows of tab-separated values."""
    found = sorted(in_teaching_order(options.theme, options.grade), key=lambda one: one.number)
    if not found:
        complain(no_puzzle(options.theme, options.grade))
    if options.json:
        print_json({"puzzles": [_as_json(one) for one in found]})
        return
    print("number", "position", "variants", "goal", "solutions", sep="\t")
    for one in found:
        solutions = " ".join(_solutions(one))
        print(one.number, one.position, one.position.variants, _goal(one), solutions, sep="\t")


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    return {
        "number": puzzle.number,
        "position": str(puzzle.position),
        "variants": puzzle.position.variants.names,
        "goal": _goal(puzzle),
        "solutions": _solutions(puzzle),
        "theme": puzzle.theme,
        "grade": puzzle.grade,
        "course": puzzle.course,
    }


def _goal(puzzle: Puzzle) -> str:
    return f"win {puzzle.wins_in}" if puzzle.wins_in else "save"


def _solutions(puzzle: Puzzle) -> list[str]:
    return [str(move) for move in puzzle.solutions(puzzle.position)]
