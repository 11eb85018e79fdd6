"""Solving one stage: the positions that A wins by force, and how far each is from a score.

It starts from the scoring moves, which lead to stages already solved. Then two steps alternate.
With A to move, A wins if some move leads to a win. With B to move, A wins if none leads elsewhere.
"""

from itertools import count

import numpy as np

from forog.engine.position import POTS, RING
from forog.solver.making.halves import Half
from forog.solver.making.scoring import Scoring
from forog.solver.making.sowing import Sower, hand_groups, marbles_in_ring
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import ONES, Words, clear_bits, matrix, set_bits
from forog.solver.numbering import Stage
from forog.solver.storage import TILE

_UNDER_TWO_LAPS = 2 * RING - 1  # The largest hand that does not go twice round the ring.


def solve_stage(stage: Stage, scoring: Scoring, threads: Threads) -> list[Words]:
    """Solve a stage, and return the layers of its file.

    A distance is the number of the round that found the win. Pots of two laps are rare and costly,
    so most rounds leave them out. A thorough round takes them in when nothing else changes, and
    the stage is solved once such a round finds nothing new.
    """
    rounds = _Rounds(stage, scoring, threads)
    is_thorough = True
    for distance in count():
        largest_hand = marbles_in_ring(stage)
        if not is_thorough:
            largest_hand = min(largest_hand, _UNDER_TWO_LAPS)
        has_news = rounds.run(distance, largest_hand)
        if is_thorough and not has_news:
            break
        is_thorough = not has_news
    return rounds.finish()


class _Rounds:
    """What is known so far of a stage, as matrices of bits, and the round that adds to it."""

    def __init__(self, stage: Stage, scoring: Scoring, threads: Threads) -> None:
        rows, columns = scoring.halves(stage)
        self._rows = rows
        self._columns = columns
        self._threads = threads

        self._a_wins = scoring.good_scores(stage, "A")  # With A to move.
        self._b_is_safe = scoring.good_scores(stage, "B")  # With B to move, whatever is found.
        # No legal move leaves the next player with nothing to lift. Calling such positions good
        # for that player keeps the other from aiming there.
        set_bits(self._a_wins, rows.has_none_with("A"), columns.has_none_with("A"))
        set_bits(self._b_is_safe, rows.has_none_with("B"), columns.has_none_with("B"))
        _set_margins(self._b_is_safe, rows, columns)

        self._b_loses = matrix(rows.size, columns.size)  # With B to move.
        self._b_escapes = matrix(rows.size, columns.size)  # Worked out anew in each round.
        self._distance_digits: list[Words] = []
        self._sower = Sower(rows, columns, threads)

    def run(self, distance: int, largest_hand: int) -> bool:
        """Look one move of each side further, and tell whether that finds a new loss for B."""
        groups = hand_groups(1, largest_hand)
        if distance > 0:  # Before that, B has no loss for A to aim at.
            for pot in POTS["A"]:
                self._sower.add(self._b_loses, pot, groups, self._a_wins)

        self._threads.map(np.copyto, self._b_escapes, self._b_is_safe)
        for pot in POTS["B"]:
            self._sower.add(self._a_wins, pot, groups, self._b_escapes, avoids=True)

        digits = self._digits_set_in(distance)
        return any(self._threads.map(_add_losses, self._b_escapes, self._b_loses, *digits))

    def _digits_set_in(self, distance: int) -> list[Words]:
        """Return the layers of the binary digits that are 1 in a distance, adding one if needed."""
        if distance.bit_length() > len(self._distance_digits):
            self._distance_digits.append(matrix(self._rows.size, self._columns.size))
        return [
            layer for digit, layer in enumerate(self._distance_digits) if (distance >> digit) & 1
        ]

    def finish(self) -> list[Words]:
        """Take out the false wins in which A has nothing to lift, and return the file's layers."""
        clear_bits(self._a_wins, self._rows.has_none_with("A"), self._columns.has_none_with("A"))
        return [self._a_wins, self._b_loses, *self._distance_digits]


def _set_margins(bits: Words, rows: Half, columns: Half) -> None:
    """Set the bits past the last row and the last column, which only fill the last tiles up."""
    bits[:, rows.size :] = ONES
    every_row = np.ones(rows.size, bool)
    spare_columns = np.arange(len(bits) * TILE) >= columns.size
    set_bits(bits, every_row, spare_columns)


def _add_losses(escapes: Words, losses: Words, *digits: Words) -> bool:
    """Add the positions with no escape to B's losses, and tell whether any is new.

    Each argument is one band of a matrix. The new losses are set in each of the `digits` too.
    """
    new = escapes  # Its memory is reused, as a band is large.
    new |= losses
    np.invert(new, out=new)
    if not new.any():
        return False
    losses |= new
    for digit in digits:
        digit |= new
    return True
