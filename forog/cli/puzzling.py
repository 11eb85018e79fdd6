"""The `puzzle` command."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from forog.cli import sitting
from forog.cli.common import WRONG_CALL, CommandError, complain, print_json
from forog.cli.playing import new_controller, resume
from forog.computer.puzzles import Puzzle, in_teaching_order
from forog.flow.core import actions as act
from forog.flow.modes import puzzle_loading
from forog.flow.shared.practice import Practice, Task
from forog.records import Record, RecordError
from forog.records.store.kept_mistakes import KeptMistake
from forog.records.store.progress import Progress, load_progress, progress_file
from forog.text import sheet_labels, storage, usage
from forog.text.puzzle_labels import PROGRESS_DAMAGED, no_puzzle

_ON_A_WORKSHEET = 12


def puzzle(options: Namespace) -> int:
    """Open the puzzles or the drills that the options ask for, or else print them."""
    conflict = _conflict_in(options)
    if conflict:
        complain(conflict)
        return WRONG_CALL
    if options.list:
        _print_list(options)
        return 0
    request = act.OpenPuzzles(options.number, options.theme, options.grade, options.mine)
    tasks = _tasks_for(request)
    if options.html:
        _print_worksheet(tasks, options.number)
        return 0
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
    if options.html and options.list:
        return sheet_labels.HTML_AND_LIST()
    if options.number is not None and (options.theme or options.grade or is_mine):
        return usage.NUMBER_AND_FILTER()
    if is_mine and options.grade:
        return usage.MINE_AND_GRADE()
    if is_mine and options.list:
        return usage.MINE_AND_LIST()
    return None


def _tasks_for(request: act.OpenPuzzles) -> Sequence[Puzzle | KeptMistake]:
    """List what the player asks for. If there is none, say so before any board is drawn."""
    try:
        if request.mine is None:
            return puzzle_loading.puzzles_for(request)
        return puzzle_loading.drills_for(request)
    except act.RefusedError as error:
        raise CommandError(error.notice()) from error


def _print_worksheet(tasks: Sequence[Puzzle | KeptMistake], number: int | None) -> None:
    """Print the tasks that are due next, or else the puzzles from a number on."""
    from forog.pages import sheets

    chosen = _next_due(tasks) if number is None else tasks[number - 1 :][:_ON_A_WORKSHEET]
    sys.stdout.write(sheets.worksheet(chosen))


def _next_due(tasks: Sequence[Task]) -> list[Task]:
    """Pick enough tasks for a worksheet, the most urgent first."""
    try:
        progress = load_progress()
    except (OSError, RecordError) as error:
        complain(storage.damaged(PROGRESS_DAMAGED, progress_file(), error)())
        progress = Progress()
    waiting = list(tasks)
    chosen: list[Task] = []
    while waiting and len(chosen) < _ON_A_WORKSHEET:
        chosen.append(waiting.pop(Practice(waiting, progress).at_first_due().index))
    return chosen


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
