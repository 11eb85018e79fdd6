"""Make the puzzles from the exact tables: python -m tests.tools.puzzles [--all]

It is seeded, and its positions come from games with careless moves. The first set is read back as
it was released, since players know those puzzles by their numbers; `--all` makes it again too.
Every puzzle is then given its theme, so run this whenever a theme's test has changed.
"""

import gzip
import json
import sys

from forog.computer.puzzles import PUZZLES, puzzles
from tests.tools.puzzle_making import first_set
from tests.tools.puzzle_making.books import Candidate, Entry
from tests.tools.puzzle_making.course import course_among
from tests.tools.puzzle_making.grades import graded_like
from tests.tools.puzzle_making.themed_set import tagged, themed_set


def read_back(puzzle):
    """Turn a stored puzzle into a candidate again, without its theme."""
    book = {
        position: {move: Entry(*entry) for move, entry in entries.items()}
        for position, entries in puzzle.book.items()
    }
    return Candidate(puzzle.position, puzzle.wins_in, book, grade=puzzle.grade)


def store(every_puzzle, course):
    """Write the puzzles, each as the fields of a `Puzzle`."""
    places = {puzzle.position: place for place, puzzle in enumerate(course, 1)}
    rows = [
        [
            str(puzzle.position),
            str(puzzle.position.variants),
            puzzle.goal,
            puzzle.grade,
            puzzle.book,
            puzzle.theme,
            places.get(puzzle.position),
        ]
        for puzzle in every_puzzle
    ]
    PUZZLES.write_bytes(gzip.compress(json.dumps(rows, separators=",:").encode(), mtime=0))


def main():
    if "--all" in sys.argv:
        first = first_set.first_set()
    else:
        first = [read_back(puzzle) for puzzle in puzzles()[: first_set.SIZE]]
    first = [tagged(puzzle) for puzzle in first]
    every_puzzle = first + graded_like(first, themed_set(first))
    store(every_puzzle, course_among(every_puzzle))


if __name__ == "__main__":
    main()
