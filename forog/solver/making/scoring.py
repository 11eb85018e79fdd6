"""The moves that leave a stage: each scores a marble, and then sows in a fuller one.

Such a move sows three marbles or more, so it always feeds.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from forog.engine import rules
from forog.engine.position import OPPONENT, POTS, SIDES, TRIO, Side, Variants
from forog.solver.making.halves import NONE, Half, half
from forog.solver.making.sowing import MOST_MARBLES, Sower, hands
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import Numbers, Words, fill, gather_more, matrix
from forog.solver.numbering import Stage, has_wood


class Scoring:
    def __init__(
        self, variants: Variants, wins: Callable[[Stage, Side], Words], threads: Threads
    ) -> None:
        """`wins` gives A's wins in a stage that has been solved, with that side to move."""
        self._variants, self._wins, self._threads = variants, wins, threads

    def halves(self, stage: Stage) -> tuple[Half, Half]:
        return half(stage.a, has_wood(stage, self._variants.wood)), half(stage.b, False)

    def moves(self, stage: Stage, side: Side) -> Words:
        """Where scoring gets `side` what it wants: A a win, and B anything else."""
        a, b = self.halves(stage)
        found, score = matrix(a.size, b.size), stage[SIDES.index(side)]
        threshold = rules.THRESHOLD_AFTER_TRIO if TRIO in score else rules.THRESHOLD
        for had in set(score) - {TRIO}:
            at = score.index(had)
            raised = tuple(sorted((*score[:at], had + 1, *score[at + 1 :])))
            if raised.count(TRIO) == rules.TRIOS_TO_WIN:
                _add_winning_scores(found, a, b, side, threshold)
            else:
                fuller = stage._replace(a=raised) if side == "A" else stage._replace(b=raised)
                self._add_scores(found, stage, fuller, side, had, threshold)
        return found

    def _add_scores(
        self, found: Words, stage: Stage, fuller: Stage, side: Side, had: int, threshold: int
    ) -> None:
        """Those of a colour that `had` so many marbles in the centre."""
        (a, b), (rows, columns) = self.halves(stage), self.halves(fuller)
        wins = self._wins(fuller, OPPONENT[side])
        # After the first score, the wood arrives in the pot only once the sowing is over.
        brings_wood = self._variants.wood and not stage.scored
        rows = half(fuller.a, False) if brings_wood else rows
        kinds = hands(threshold - 1, MOST_MARBLES - fuller.scored, self._variants.limit)
        sower = Sower(rows, columns, self._threads)
        for pot in POTS[side]:
            ends = wins[:, pot * rows.run : (pot + 1) * rows.run].copy() if brings_wood else wins
            sown = matrix(rows.size + 1, b.size)  # Its last row stays empty.
            if side == "A":
                sower.add(ends, pot, kinds, sown)
                picks = a.after_scoring(pot, had, rows)
            else:
                sower.add(ends, pot, kinds, sown, True, b.after_scoring(pot, had, columns))
                picks = np.where(a.wood == pot, NONE, np.arange(a.size))[:, None]
            picks = np.where(picks == NONE, rows.size, picks).astype(np.int32)
            self._threads.map(partial(_add_rows, picks), sown, found)


def _add_rows(picks: Numbers, source: Words, band: Words) -> None:
    gather_more(source, picks, picks.shape[1], band, 0)


def _add_winning_scores(found: Words, a: Half, b: Half, side: Side, threshold: int) -> None:
    own = a if side == "A" else b
    for pot in POTS[side]:
        completes = ((own.colours[pot] > 0) & (own.scored == TRIO - 1)).any(1)
        rows, columns = (completes, True) if side == "A" else (True, completes)
        for level in range(len(a.levels[pot].sizes)):
            is_enough = b.counts[pot] + level >= threshold
            fill(found, rows & (a.counts[pot] == level) & (a.wood != pot), columns & is_enough)
