"""Looking positions up in the tables. This needs only the standard library.

The tables hold only A's wins. So to ask whether a side wins, a position is placed with it as A.
"""

from functools import lru_cache
from pathlib import Path
from typing import Literal

from forog.engine import rules
from forog.engine.position import OPPONENT, Position, Side, Variants
from forog.solver.numbering import Stage, address_of
from forog.solver.storage import (
    WIN_LAYER,
    WIN_LAYERS,
    BadTableError,
    StageFile,
    path_of,
    tables_folder,
)

Verdict = Literal["win", "draw", "loss"]

VERDICTS: dict[int, Verdict] = {1: "win", 0: "draw", -1: "loss"}

# Which of a file's layers answer each question.
_WINNER_TO_MOVE = slice(WIN_LAYER["A"], WIN_LAYER["A"] + 1)
_LOSER_TO_MOVE = slice(WIN_LAYER["B"], WIN_LAYER["B"] + 1)
_DISTANCE = slice(WIN_LAYERS, None)

damaged: set[Path] = set()  # The files that have been found wrong, and so were not believed.


def exact_value(position: Position) -> Verdict | None:
    """Return the verdict for the side to move, or None if no table holds the position."""
    value = Tables(position.variants).value(position)
    return None if value is None else VERDICTS[value]


class Tables:
    """The tables of one set of rules, by default those in the user's folder.

    Each method returns None if a table that it needs is missing or damaged. An instance looks for
    each file only once.
    """

    def __init__(self, variants: Variants, folder: Path | None = None) -> None:
        self._variants = variants
        self._folder = folder
        self._files: dict[Stage, StageFile | None] = {}

    def value(self, position: Position) -> int | None:
        """Return 1, 0 or -1 for the side to move. Earlier repetitions play no part."""
        if rules.winner(position):
            return -1
        wins = self._read(position, position.turn, _WINNER_TO_MOVE)
        if wins:
            return 1
        loses = self.loses(position)
        if wins is None or loses is None:
            return None
        return -1 if loses else 0

    def loses(self, position: Position) -> bool | None:
        """Tell whether the side to move loses against best play."""
        bit = self._read(position, OPPONENT[position.turn], _LOSER_TO_MOVE)
        return None if bit is None else bool(bit)

    def distance(self, position: Position) -> int | None:
        """Return within how many of the winner's moves a marble will be scored.

        The side to move must be the one that loses. After any reply, the winner can score and
        still win, or else make this number less.
        """
        rounds = self._read(position, OPPONENT[position.turn], _DISTANCE)
        return None if rounds is None else rounds + 1

    def _read(self, position: Position, winner: Side, layers: slice) -> int | None:
        """Read a position's bits in some layers as a binary number, with `winner` as A."""
        address = address_of(position, winner)
        if address.stage not in self._files:
            self._files[address.stage] = self._find(address.stage)
        file = self._files[address.stage]
        if file is None:
            return None
        number = 0
        try:
            for digit, layer in enumerate(range(file.layers)[layers]):
                number |= file.bit(layer, address.row, address.column) << digit
        except OSError:
            damaged.add(file.path)
            self._files[address.stage] = None
            return None
        return number

    def _find(self, stage: Stage) -> StageFile | None:
        """Return a stage's file, ready to be read, or None if it is missing or damaged."""
        try:
            folder = self._folder or tables_folder(self._variants)
            status = path_of(folder, stage).stat()
            stamp = (status.st_mtime_ns, status.st_size)
            return _indexed_file(folder, self._variants, stage, stamp)
        except OSError:
            return None


@lru_cache(maxsize=32)
def _indexed_file(
    folder: Path, variants: Variants, stage: Stage, stamp: tuple[int, int]
) -> StageFile:
    """Read a file's index, once for all `Tables`.

    `stamp` serves only in the cache's key, to tell a file from one that has replaced it.
    """
    file = StageFile(folder, variants, stage)
    try:
        file.read_index()
    except BadTableError:
        damaged.add(file.path)
        raise
    return file
