"""The moves that leave a stage: each scores a marble, and then sows in a fuller one.

Such a move sows three marbles or more, so it always feeds.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from forog.engine import rules
from forog.engine.position import OPPONENT, POTS, TRIO, Side, Variants
from forog.solver.making.halves import NONE, Half, half
from forog.solver.making.sowing import Sower, hand_groups, marbles_in_ring
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import Flags, Numbers, Words, gather_more, matrix, set_bits
from forog.solver.numbering import Score, Stage, has_wood


class Scoring:
    """The finder of good scoring moves, which it judges by the stages already solved.

    `read_wins` returns A's wins in such a stage, with a given side to move.
    """

    def __init__(
        self, variants: Variants, read_wins: Callable[[Stage, Side], Words], threads: Threads
    ) -> None:
        self._variants = variants
        self._read_wins = read_wins
        self._threads = threads

    def halves(self, stage: Stage) -> tuple[Half, Half]:
        """Return a stage's rows and its columns."""
        rows = half(stage.a, wood=has_wood(stage, self._variants.wood))
        columns = half(stage.b, wood=False)
        return rows, columns

    def good_scores(self, stage: Stage, side: Side) -> Words:
        """Find where scoring gets `side` what it wants: A a win, and B anything but A's win."""
        rows, columns = self.halves(stage)
        found = matrix(rows.size, columns.size)
        score = stage.score_of(side)
        # Colours that had as many marbles in the centre lead to the same stage.
        for had in set(score) - {TRIO}:
            new_score = _one_more(score, had)
            if new_score.count(TRIO) == rules.TRIOS_TO_WIN:
                _add_winning_scores(found, rows, columns, side, _threshold(score))
            else:
                self._add_scores(found, stage, stage.with_score(side, new_score), side, had)
        return found

    def _add_scores(self, found: Words, stage: Stage, fuller: Stage, side: Side, had: int) -> None:
        """Add the good scores that lead to `fuller`: of a colour that `had` so many in the centre.

        The move is undone in two steps: first the sowing, within `fuller`, and then the score.
        """
        rows, columns = self.halves(stage)
        fuller_rows, fuller_columns = self.halves(fuller)
        # After the first score, the wood arrives in the pot, but only once the sowing is over.
        brings_wood = self._variants.wood and stage.scored == 0
        if brings_wood:
            fuller_rows = half(fuller.a, wood=False)

        wins = self._read_wins(fuller, OPPONENT[side])
        smallest_hand = _threshold(stage.score_of(side)) - 1
        groups = hand_groups(smallest_hand, marbles_in_ring(fuller), self._variants.limit)
        sower = Sower(fuller_rows, fuller_columns, self._threads)
        empty_row = fuller_rows.size  # A spare one, which stands for a row that cannot score.

        for pot in POTS[side]:
            target = _run_of(wins, pot, fuller_rows.run_length) if brings_wood else wins
            sown = matrix(empty_row + 1, columns.size)  # The fuller stage's rows, by our columns.
            if side == "A":  # Its score changes the row.
                sower.add(target, pot, groups, sown)
                rows_after = rows.after_scoring(pot, had, fuller_rows)
            else:  # Its score changes the column, and the row only forbids it by holding the wood.
                columns_after = columns.after_scoring(pot, had, fuller_columns)
                sower.add(target, pot, groups, sown, avoids=True, column_choices=columns_after)
                same_rows = np.where(rows.wood_pot == pot, NONE, np.arange(rows.size))
                rows_after = same_rows[:, np.newaxis]
            rows_after = np.where(rows_after == NONE, empty_row, rows_after).astype(np.int32)
            self._threads.map(partial(_add_rows, rows_after), sown, found)


def _threshold(score: Score) -> int:
    """Return how many marbles a pot must hold for a side with this score to score from it."""
    return rules.THRESHOLD_AFTER_TRIO if TRIO in score else rules.THRESHOLD


def _one_more(score: Score, had: int) -> Score:
    """Return a score once a colour that `had` so many marbles in the centre has one more."""
    counts = list(score)
    counts[score.index(had)] += 1
    return tuple(sorted(counts))


def _run_of(bits: Words, wood_pot: int, run_length: int) -> Words:
    """Copy the rows of a matrix in which the wood is in that pot."""
    first_row = wood_pot * run_length
    return bits[:, first_row : first_row + run_length].copy()


def _add_rows(choices: Numbers, source_band: Words, band: Words) -> None:
    """Add to each row of a band the rows of another that `choices` lists for it."""
    gather_more(source_band, choices, choices.shape[1], band, 0)


def _add_winning_scores(
    found: Words, rows: Half, columns: Half, side: Side, threshold: int
) -> None:
    """Add the positions in which `side` can score the last marble of its second trio."""
    for pot in POTS[side]:
        row_allows = rows.wood_pot != pot
        column_allows = np.ones(columns.size, bool)
        if side == "A":
            row_allows &= _holds_last_marble(rows, pot)
        else:
            column_allows &= _holds_last_marble(columns, pot)
        # The pot's size depends on both halves, so the rows are taken a level at a time.
        for level in range(len(rows.levels[pot].sizes)):
            is_at_level = rows.marbles_in[pot] == level
            is_enough = level + columns.marbles_in[pot] >= threshold
            set_bits(found, row_allows & is_at_level, column_allows & is_enough)


def _holds_last_marble(own: Half, pot: int) -> Flags:
    """Tell, for each arrangement, whether the pot holds a marble that would complete a trio."""
    by_colour = (own.colours_in[pot] > 0) & (own.scored == TRIO - 1)
    return np.asarray(by_colour.any(axis=1))
