"""One side's arrangements as arrays, and what moving one marble does to their numbers."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forog.engine.position import POTS, RING, TRIO, Side
from forog.solver.making.tiles import Numbers, tiles_for
from forog.solver.numbering import SPREADS, Score, arrangements
from forog.solver.storage import TILE

NONE = -1

_SPREADS = [spread for spreads in SPREADS for spread in spreads]
_KIND = np.zeros(4**RING, int)  # A spread's place in that list.
_KIND[_SPREADS] = range(len(_SPREADS))


class Levels(NamedTuple):
    """The arrangements, sorted by how many marbles they have in one pot: their level.

    Each level begins a tile. A place is a number in that order.
    """

    starts: Numbers  # The first place of each level, and then the end of the last.
    sizes: Numbers
    numbers: Numbers  # The arrangement at each place.
    places: Numbers  # The place of each arrangement.
    # By the distance less one, and by place: where dropping one marble leads, as places counted
    # from the start of the level below. There is one for each kind of marble, and then repeats.
    drops: Numbers


class Half:
    def __init__(self, score: Score, wood: bool) -> None:
        spreads = np.array(list(arrangements(score)))
        self.run = len(spreads)  # So many numbers for each pot that the wood can be in.
        self._spreads = spreads
        self._numbers = np.full((len(_SPREADS),) * 3, NONE, np.int32)
        for order in permutations(_KIND[spreads].T):
            self._numbers[order] = np.arange(self.run)
        self.size = self.run * (RING if wood else 1)
        self.wood = np.arange(self.size) // self.run if wood else np.full(self.size, NONE)
        # For each pot, how many of each colour it holds, and how many marbles in all.
        self.colours = [
            self._in_each_run(spreads >> 2 * pot & TRIO).astype(np.int8) for pot in range(RING)
        ]
        self.counts = [self.colours[pot].sum(1) + (self.wood == pot) for pot in range(RING)]
        self.scored = TRIO - sum(self.colours)
        self.levels = [self._levels(pot) for pot in range(RING)]

    def _in_each_run(self, rows: Numbers) -> Numbers:
        return np.tile(rows, (self.size // self.run, 1))

    def is_empty(self, side: Side) -> NDArray[np.bool_]:
        """Whether none of these marbles is in that side's pots."""
        return np.asarray(sum(self.counts[pot] for pot in POTS[side]) == 0)

    def after_scoring(self, pot: int, had: int, fuller: "Half") -> Numbers:
        """For each colour with `had` marbles scored, where scoring one more from `pot` leads."""
        can = (self.scored == had) & (self.wood != pot)[:, None]
        return packed(np.where(can, self._after_moving(pot, 0, fuller), NONE))

    def _after_dropping(self, pot: int, to: int) -> Numbers:
        found = self._after_moving(pot, 4**to, self)
        if self.size > self.run:
            moved = np.arange(self.size) + (to - pot) * self.run
            found = np.column_stack([found, np.where(self.wood == pot, moved, NONE)])
        return packed(found)

    def _after_moving(self, pot: int, digit: int, after: "Half") -> Numbers:
        """For each colour, the number once a marble has left `pot` for that digit of its spread."""
        changes = (digit - 4**pot) * np.eye(3, dtype=int)
        each = [after._numbers[*_KIND.take(self._spreads + by, mode="clip").T] for by in changes]
        numbers = self._in_each_run(np.stack(each, 1)) + after.run * self.wood.clip(min=0)[:, None]
        return np.where(self.colours[pot] > 0, numbers, NONE).astype(np.int32)

    def _levels(self, pot: int) -> Levels:
        counts = self.counts[pot]
        sizes = np.bincount(counts)
        starts = np.cumsum([0, *(tiles_for(size) * TILE for size in sizes)])
        places = np.empty(self.size, np.int32)
        for level, size in enumerate(sizes):
            places[counts == level] = starts[level] + np.arange(size)
        numbers = np.zeros(starts[-1], np.int32)
        numbers[places] = np.arange(self.size)
        after = [self._after_dropping(pot, (pot + n) % RING) for n in range(1, RING)]
        drops = (places - starts[counts])[np.stack(after)[:, numbers]]
        return Levels(
            *(
                np.ascontiguousarray(each, np.int32)
                for each in (starts, sizes, numbers, places, drops)
            )
        )


half = cache(Half)


def packed(choices: Numbers) -> Numbers:
    """With the real ones first in each row. The rest repeat the first, which changes no union."""
    choices = -np.sort(-choices, axis=1)
    return np.where(choices == NONE, choices[:, :1], choices)
