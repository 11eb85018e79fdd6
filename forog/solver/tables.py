"""Looking positions up. It needs only the standard library."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from forog.engine import rules
from forog.engine.position import OPPONENT, Position, Side, Variants
from forog.solver.numbering import Stage, place_of
from forog.solver.storage import WIN_LAYERS, BadTableError, StageFile, path_of, tables_folder

VERDICTS: dict[int, Literal["win", "draw", "loss"]] = {1: "win", 0: "draw", -1: "loss"}

damaged: set[Path] = set()  # The files that have been found wrong, and so were not believed.


def exact_value(position: Position) -> Literal["win", "draw", "loss"] | None:
    """For the side to move, or None if `forog solve` has not made a table that holds it."""
    value = Tables(position.variants).value(position)
    return None if value is None else VERDICTS[value]


class Tables:
    """Those of one set of rules. It looks for each file only once."""

    def __init__(self, variants: Variants, folder: Path | None = None) -> None:
        self._variants, self._folder = variants, folder
        self._files: dict[Stage, StageFile | None] = {}

    def value(self, position: Position) -> int | None:
        """1, 0 or -1 for the side to move. Earlier repetitions play no part."""
        if rules.winner(position):
            return -1
        wins = self._bits(position, position.turn, slice(1))
        loses = not wins and self.loses(position)
        return None if wins is None or loses is None else wins - loses

    def loses(self, position: Position) -> bool | None:
        bit = self._bits(position, OPPONENT[position.turn], slice(1, WIN_LAYERS))
        return None if bit is None else bool(bit)

    def distance(self, position: Position) -> int | None:
        """Where the side to move loses: within how many of the winner's moves a marble will be
        scored. After any reply, the winner can score and still win, or else make this less."""
        rounds = self._bits(position, OPPONENT[position.turn], slice(WIN_LAYERS, None))
        return None if rounds is None else rounds + 1

    def _bits(self, position: Position, winner: Side, layers: slice) -> int | None:
        stage, row, column = place_of(position, winner)
        if stage not in self._files:
            self._files[stage] = self._open(stage)
        if not (file := self._files[stage]):
            return None
        try:
            numbers = range(file.layers)[layers]
            return sum(file.bit(layer, row, column) << n for n, layer in enumerate(numbers))
        except OSError:
            damaged.add(file.path)
            self._files[stage] = None
            return None

    def _open(self, stage: Stage) -> StageFile | None:
        with suppress(OSError):
            folder = self._folder or tables_folder(self._variants)
            facts = path_of(folder, stage).stat()
            return _opened(folder, self._variants, stage, facts.st_mtime_ns, facts.st_size)
        return None


@lru_cache(maxsize=32)
def _opened(folder: Path, variants: Variants, stage: Stage, *_: int) -> StageFile:
    """The last arguments tell a file from one that has replaced it."""
    file = StageFile(folder, variants, stage)
    try:
        file.open()
    except BadTableError:
        damaged.add(file.path)
        raise
    return file
