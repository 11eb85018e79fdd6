"""The puzzles, with their answers. `tests/tools/puzzles.py` makes them from the exact tables."""

import errno
import gzip
import json
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import Move, Position

PUZZLES = Path(__file__).with_name("puzzles.json.gz")

# By a position and then a move, both as text: the fields of the move's `Judgement`.
Book = dict[str, dict[str, tuple[bool, str, int]]]


class Judgement(NamedTuple):
    """What a puzzle makes of a player's move."""

    is_right: bool
    reply: Move | None = None  # The opponent's next move, if the puzzle goes on.
    loses_in: int = 0  # Given for a wrong move, in a puzzle that is to be saved.


class Puzzle(NamedTuple):
    """A position to be won in so many moves, or to be saved."""

    position: Position
    wins_in: int  # 0 if the game is to be saved.
    grade: int  # From 0, the easiest.
    book: Book  # It has each position that right play can reach, except those won in one move.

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


@cache
def puzzles() -> list[Puzzle]:
    """Read the puzzles, the easiest first. Raises `OSError` if their file is missing or damaged."""
    packed = PUZZLES.read_bytes()
    try:
        rows = json.loads(gzip.decompress(packed))
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise OSError(errno.EILSEQ, "The puzzles are damaged", str(PUZZLES)) from error
    return [
        Puzzle(parse_position(position, parse_variants(variants)), wins_in, grade, book)
        for position, variants, wins_in, grade, book in rows
    ]
