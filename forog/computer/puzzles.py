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


class Judgement(NamedTuple):
    """To a move. `loses_in` is given for a wrong one, in a puzzle that is to be saved."""

    is_right: bool
    reply: Move | None = None
    loses_in: int = 0


class Puzzle(NamedTuple):
    """`book` has each position that right play can reach, but for a win in one. For each of its
    moves, it has the fields of a `Judgement`."""

    position: Position
    wins_in: int  # 0 if the game is to be saved.
    grade: int  # From 0.
    book: dict[str, dict[str, tuple[bool, str, int]]]

    @property
    def name(self) -> str:
        return f"{self.position} {self.position.variants}"

    def judge(self, before: Position, after: Position) -> Judgement:
        for move, (is_right, reply, loses_in) in self.book.get(str(before), {}).items():
            if rules.play(before, parse_move(move)) == after:
                return Judgement(bool(is_right), parse_move(reply) if reply else None, loses_in)
        return Judgement(bool(rules.winner(after)))

    def solutions(self, position: Position) -> list[Move]:
        if entries := self.book.get(str(position)):
            return [parse_move(move) for move, (is_right, *_) in entries.items() if is_right]
        return [move for move, after in successors(position) if rules.winner(after)]


@cache
def puzzles() -> list[Puzzle]:
    """The easiest first. Raises `OSError` if their file is missing or damaged."""
    packed = PUZZLES.read_bytes()
    try:
        rows = json.loads(gzip.decompress(packed))
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise OSError(errno.EILSEQ, "The puzzles are damaged", str(PUZZLES)) from error
    return [
        Puzzle(parse_position(text, parse_variants(names)), *rest) for text, names, *rest in rows
    ]
