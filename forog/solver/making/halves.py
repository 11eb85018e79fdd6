"""One side's arrangements as arrays, and what moving one marble does to their numbers."""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from forog.engine.position import POTS, RING, TRIO, Side
from forog.solver.making.tiles import Flags, Numbers
from forog.solver.numbering import (
    ALL_SPREADS,
    COLOURS_A_SIDE,
    ONE_IN_POT,
    Score,
    arrangements,
    in_pot,
)
from forog.solver.storage import TILE, tiles_for

NONE = -1  # In an array of numbers, it stands for no arrangement, or no pot.

_IN_CENTRE = 0  # What a scored marble adds to its spread.

# A spread's rank is its index in `ALL_SPREADS`. Ranks are few, so three can index an array.
_RANK = np.zeros(max(ALL_SPREADS) + 1, int)
_RANK[ALL_SPREADS] = range(len(ALL_SPREADS))
# By rank, and by pot: how many marbles a spread has there.
_IN_POT = np.array([[in_pot(spread, pot) for pot in range(RING)] for spread in ALL_SPREADS])


class Levels(NamedTuple):
    """A half's arrangements, sorted by their *level*: how many marbles they have in one pot.

    A *slot* is an index in that order. Each level begins a tile, so some slots are unused.
    """

    starts: Numbers  # The first slot of each level, and then the end of the last.
    sizes: Numbers  # How many arrangements each level has.
    numbers: Numbers  # The arrangement in each slot.
    slots: Numbers  # The slot of each arrangement.
    # `drops[step, slot]` lists where it leads to drop one marble `step + 1` pots further on, as
    # slots counted from the start of the level below. It has one for each kind of marble that the
    # pot holds, and then repeats.
    drops: Numbers


class Half:
    """Every way in which one side's marbles can lie: the rows of a stage, or its columns.

    Each array has an entry for each arrangement, by its number. With `wood`, the arrangements are
    repeated in a run for each pot that the wooden marble can be in. Get one from `half`.
    """

    def __init__(self, score: Score, wood: bool) -> None:
        self._has_wood = wood
        self._spreads = np.array(list(arrangements(score)))  # By number within a run, and colour.
        ranks = _RANK[self._spreads]
        self._number_by_ranks = _numbers_by_ranks(ranks)

        self.run_length = len(self._spreads)
        self._runs = RING if wood else 1
        self.size = self._runs * self.run_length
        if wood:
            self.wood_pot = np.arange(self.size) // self.run_length
        else:
            self.wood_pot = np.full(self.size, NONE)

        # For each pot: how many marbles of each colour it holds, and how many in all.
        self.colours_in = [
            self._in_each_run(_IN_POT[ranks, pot]).astype(np.int8) for pot in range(RING)
        ]
        self.marbles_in = [self._count_marbles(pot) for pot in range(RING)]
        self.scored = TRIO - sum(self.colours_in)  # How many of each colour are in the centre.
        self.levels = [self._levels(pot) for pot in range(RING)]

    def has_none_with(self, side: Side) -> Flags:
        """Tell, for each arrangement, whether it has no marble in that side's pots."""
        return np.asarray(sum(self.marbles_in[pot] for pot in POTS[side]) == 0)

    def after_scoring(self, pot: int, had: int, fuller: "Half") -> Numbers:
        """List, for each arrangement, those of `fuller` that scoring from `pot` can lead to.

        Only the colours that `had` so many marbles in the centre are scored.
        """
        is_free_of_wood = self.wood_pot != pot
        can_score = (self.scored == had) & is_free_of_wood[:, np.newaxis]
        after = self._after_moving(pot, _IN_CENTRE, fuller)
        return _without_gaps(np.where(can_score, after, NONE))

    def _in_each_run(self, one_run: Numbers) -> Numbers:
        return np.tile(one_run, (self._runs, 1))

    def _count_marbles(self, pot: int) -> Numbers:
        counts: Numbers = self.colours_in[pot].sum(axis=1)
        counts[self.wood_pot == pot] += 1
        return counts

    def _after_dropping(self, pot: int, to_pot: int) -> Numbers:
        """List, for each arrangement, those that moving one marble between two pots can lead to."""
        after = self._after_moving(pot, ONE_IN_POT[to_pot], self)
        if self._has_wood:
            in_other_run = np.arange(self.size) + (to_pot - pot) * self.run_length
            after_wood = np.where(self.wood_pot == pot, in_other_run, NONE)
            after = np.column_stack([after, after_wood])
        return _without_gaps(after)

    def _after_moving(self, pot: int, destination: int, new_half: "Half") -> Numbers:
        """Give, by arrangement and colour, the number in `new_half` once a marble has left `pot`.

        `destination` is what the marble then adds to its spread. The number is NONE where the pot
        has no marble of that colour.
        """
        by_colour = []
        for colour in range(COLOURS_A_SIDE):
            spreads = self._spreads.copy()
            spreads[:, colour] += destination - ONE_IN_POT[pot]
            # Where there was no such marble, the spread is nonsense. It is masked below.
            ranks = _RANK.take(spreads, mode="clip")
            by_colour.append(new_half._number_by_ranks[tuple(ranks.T)])
        numbers = self._in_each_run(np.stack(by_colour, axis=1))
        if self._has_wood:  # It stays in its pot, so the run is the same.
            numbers = numbers + new_half.run_length * self.wood_pot[:, np.newaxis]
        return np.where(self.colours_in[pot] > 0, numbers, NONE).astype(np.int32)

    def _levels(self, pot: int) -> Levels:
        """Sort the arrangements by how many marbles they have in a pot."""
        level_of = self.marbles_in[pot]
        sizes = np.bincount(level_of)
        starts = np.cumsum([0, *(tiles_for(size) * TILE for size in sizes)])
        slots = np.empty(self.size, np.int32)
        for level, size in enumerate(sizes):
            slots[level_of == level] = starts[level] + np.arange(size)
        numbers = np.zeros(starts[-1], np.int32)
        numbers[slots] = np.arange(self.size)

        other_pots = [(pot + distance) % RING for distance in range(1, RING)]
        after_drop = np.stack([self._after_dropping(pot, to_pot) for to_pot in other_pots])
        slot_within_level = slots - starts[level_of]
        drops = slot_within_level[after_drop[:, numbers]]
        return Levels(
            starts=_for_numba(starts),
            sizes=_for_numba(sizes),
            numbers=_for_numba(numbers),
            slots=_for_numba(slots),
            drops=_for_numba(drops),
        )


@cache
def half(score: Score, *, wood: bool) -> Half:
    """Return the `Half` of a score. Many stages share each, so it is made only once."""
    return Half(score, wood)


def _numbers_by_ranks(ranks: Numbers) -> Numbers:
    """Make an array that gives an arrangement's number from its spreads' ranks, in any order."""
    numbers = np.full([len(ALL_SPREADS)] * COLOURS_A_SIDE, NONE, np.int32)
    for reordered in permutations(ranks.T):
        numbers[reordered] = np.arange(len(ranks))
    return numbers


def _without_gaps(choices: Numbers) -> Numbers:
    """Put each row's real choices first, and repeat the first in place of each NONE.

    A repeat changes no union. A row with no real choice stays all NONE.
    """
    descending = -np.sort(-choices, axis=1)
    return np.where(descending == NONE, descending[:, :1], descending)


def _for_numba(numbers: ArrayLike) -> Numbers:
    """Give an array the one type and layout for which the loops are compiled."""
    return np.ascontiguousarray(numbers, np.int32)
