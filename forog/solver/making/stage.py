"""Solving one stage: the positions that A wins by force, and how far each is from a score.

It starts from the scoring moves, which lead to stages already solved. Then two steps alternate.
With A to move, A wins if some move leads to a win. With B to move, A wins if none leads elsewhere.
"""

from itertools import count

import numpy as np

from forog.engine.position import POTS, RING, SIDES
from forog.solver.making.halves import Half
from forog.solver.making.scoring import Scoring
from forog.solver.making.sowing import MOST_MARBLES, Sower, hands
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import ONES, Words, fill, matrix
from forog.solver.numbering import Stage
from forog.solver.storage import TILE

_ONE_LAP = 2 * RING - 1


def solve_stage(stage: Stage, scoring: Scoring, threads: Threads) -> list[Words]:
    """The layers of its file. A distance is the number of the round that found the win."""
    a, b = scoring.halves(stage)
    won, safe = (scoring.moves(stage, side) for side in SIDES)
    # No legal move leaves the next player with nothing to lift, so neither side may aim there.
    fill(won, a.is_empty("A"), b.is_empty("A"))
    fill(safe, a.is_empty("B"), b.is_empty("B"))
    _fill_margins(safe, a, b)
    lost, escapes = matrix(a.size, b.size), matrix(a.size, b.size)
    distances: list[Words] = []
    sower, is_thorough = Sower(a, b, threads), True
    for distance in count():
        # Pots of two laps are rare and costly, so they wait until nothing else changes.
        kinds = hands(
            1, min(MOST_MARBLES - stage.scored, MOST_MARBLES if is_thorough else _ONE_LAP)
        )
        for pot in POTS["A"] if distance else ():
            sower.add(lost, pot, kinds, won)
        threads.map(np.copyto, escapes, safe)
        for pot in POTS["B"]:
            sower.add(won, pot, kinds, escapes, avoids=True)
        if distance >> len(distances):
            distances.append(matrix(a.size, b.size))
        digits = [layer for digit, layer in enumerate(distances) if distance >> digit & 1]
        has_news = any(threads.map(_add_losses, escapes, lost, *digits))
        if is_thorough and not has_news:
            break
        is_thorough = not has_news
    fill(won, a.is_empty("A"), b.is_empty("A"), bit=False)
    return [won, lost, *distances]


def _fill_margins(bits: Words, a: Half, b: Half) -> None:
    """The last tiles reach past the last row and column."""
    bits[:, a.size :] = ONES
    fill(bits, np.ones(a.size, bool), np.arange(len(bits) * TILE) >= b.size)


def _add_losses(escapes: Words, lost: Words, *digits: Words) -> bool:
    """Add the positions from which B has no escape. Gives whether any is new."""
    new = np.invert(np.bitwise_or(escapes, lost, out=escapes), out=escapes)
    if not new.any():
        return False
    for band in (lost, *digits):
        band |= new
    return True
