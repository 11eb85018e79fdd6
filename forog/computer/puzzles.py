"""The puzzles, with their answers. `tests/tools/puzzles.py` makes them from the exact tables."""

import errno
import gzip
import json
import zlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from forog.coach_codes import Theme
from forog.computer.coach.explanation import Explanation, explain, speaks_of, theme_of
from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import Move, Position

PUZZLES = Path(__file__).with_name("puzzles.json.gz")
ABOUT_SCORES = (Theme.PATIENCE, Theme.COLOUR)

# By a position and then a move, both as text: the fields of the move's `Judgement`.
Book = dict[str, dict[str, tuple[bool, str, int]]]


class Judgement(NamedTuple):
    """What a puzzle makes of a player's move."""

    is_right: bool
    reply: Move | None = None  # The opponent's next move, if the puzzle goes on.
    loses_in: int = 0  # For a wrong move where the game is to be saved, if the loss is quick.


class Puzzle(NamedTuple):
    """A position to be won in so many moves, or to be saved."""

    number: int  # From 1. It never changes.
    position: Position
    wins_in: int  # 0 if the game is to be saved.
    grade: int  # From 1, the easiest, to 5.
    book: Book  # It has each position that right play can reach, except those won in one move.
    theme: Theme | None  # It tells each solution from its `rivals`. None is pure calculation.
    course: int | None  # Its place in the course, from 1.

    @property
    def name(self) -> str:
        """What a player's progress knows it by, wherever it comes in the list."""
        return f"{self.position} {self.position.variants}"

    def judge(self, before: Position, after: Position) -> Judgement:
        """Judge the move that led from one position to another, however it was spelt."""
        entries = self.book.get(str(before), {})
        for move, (is_right, reply, loses_in) in entries.items():
            if rules.play(before, parse_move(move)) == after:
                return Judgement(bool(is_right), parse_move(reply) if reply else None, loses_in)
        return Judgement(is_right=bool(rules.winner(after)))

    def solutions(self, position: Position) -> list[Move]:
        """List the right moves in a position that right play has reached."""
        entries = self.book.get(str(position))
        if entries:
            return [parse_move(move) for move, (is_right, _, _) in entries.items() if is_right]
        return [move for move, after in successors(position) if rules.winner(after)]

    def explain_right(self, solution: Move) -> Explanation | None:
        """Tell what a right first move does that the wrong ones do not, if there is a theme."""
        if not self.theme:
            return None
        entries = self.book[str(self.position)]
        wrong = [parse_move(move) for move, (is_right, _, _) in entries.items() if not is_right]
        return theme_of(self.position, solution, rivals(self.theme, wrong), self.theme)

    def explain_wrong(self, position: Position, move: Move) -> Explanation | None:
        """Tell why a first move is wrong: by the puzzle's theme, unless that would not mend it."""
        if not self.theme or position != self.position:
            return None
        solution = self.solutions(position)[0]
        found = theme_of(position, solution, [move], self.theme)
        if found and speaks_of(self.theme, found.decision):
            return found
        return explain(position, move, solution)


def rivals(theme: Theme, wrong: list[Move]) -> list[Move]:
    """Pick the wrong moves from which a theme must tell a solution.

    That is all of them, unless the theme speaks only of moves that score. A pot that can score can
    also be sown without scoring, so such a theme could never cover every wrong move.
    """
    return [move for move in wrong if move.scored or theme not in ABOUT_SCORES]


@cache
def puzzles() -> list[Puzzle]:
    """Read the puzzles, by their numbers. Raises `OSError` if their file is missing or damaged."""
    packed = PUZZLES.read_bytes()
    try:
        rows = json.loads(gzip.decompress(packed))
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise OSError(errno.EILSEQ, "The puzzles are damaged", str(PUZZLES)) from error
    return [_puzzle_of(number, row) for number, row in enumerate(rows, 1)]


def _puzzle_of(number: int, row: list[Any]) -> Puzzle:
    text, variants, wins_in, grade, book, code, course = row
    position = parse_position(text, parse_variants(variants))
    return Puzzle(number, position, wins_in, grade, book, Theme(code) if code else None, course)


def in_teaching_order(theme: str | None = None, grade: int | None = None) -> list[Puzzle]:
    """List the puzzles, or those of a theme or a grade: the course, and then the rest by grade."""
    found = [
        puzzle
        for puzzle in puzzles()
        if theme in (None, puzzle.theme) and grade in (None, puzzle.grade)
    ]
    return sorted(found, key=_place)


def _place(puzzle: Puzzle) -> tuple[int, int]:
    """Give a key to sort by. A checksum shuffles each grade, or like puzzles would come in runs."""
    if puzzle.course:
        return 0, puzzle.course
    return puzzle.grade, zlib.crc32(puzzle.name.encode())
