"""The `puzzle` command."""

import sys
from argparse import Namespace

from forog.cli import sitting
from forog.cli.common import CommandError
from forog.cli.playing import new_controller, resume
from forog.flow.core import actions as act
from forog.records import Record
from forog.text.puzzles import NO_SUCH_PUZZLE


def puzzle(options: Namespace) -> int:
    from forog.computer.puzzles import puzzles

    if options.list:
        list_puzzles()
        return 0
    total = len(puzzles())
    if options.number is not None and not 1 <= options.number <= total:
        raise CommandError(NO_SUCH_PUZZLE(number=options.number, total=total))
    is_plain = options.plain or not sitting.has_screen()
    controller = new_controller(Record(), is_plain)
    if sys.stdin.isatty():
        resume(controller)
    controller.do(act.OpenPuzzles(options.number))
    return sitting.run(controller, options, is_plain)


def list_puzzles() -> None:
    """Print every puzzle with its solutions, as rows of tab-separated values."""
    from forog.computer.puzzles import puzzles

    print("number", "position", "variants", "goal", "solutions", sep="\t")
    for number, puzzle in enumerate(puzzles(), 1):
        position = puzzle.position
        goal = f"win {puzzle.wins_in}" if puzzle.wins_in else "save"
        solutions = " ".join(str(move) for move in puzzle.solutions(position))
        print(number, position, position.variants, goal, solutions, sep="\t")
