"""Telling when two positions are too alike to be two puzzles."""

from functools import cache

from forog.engine.position import COLOURS, OPPONENT, POTS
from forog.solver.numbering import address_of

LEAST_APART = 3  # So many marbles must be in other pots, for two puzzles to count as different.


def are_twins(one, other):
    """Tell whether, with colours and sides swapped at will, two positions are nearly the same."""
    if stage_of(one) != stage_of(other):
        return False
    pairs = zip(marble_counts(one), marble_counts(other), strict=True)
    # A marble that is in another pot changes two of the counts.
    return sum(abs(x - y) for x, y in pairs) < 2 * LEAST_APART


@cache
def stage_of(position):
    return address_of(position, position.turn).stage


@cache
def marble_counts(position):
    """Count each side's marbles in each pot, as the side to move sees them."""
    first = POTS[position.turn].start
    pots = position.pots[first:] + position.pots[:first]
    sides = position.turn, OPPONENT[position.turn]
    return [sum(map(pot.count, COLOURS[side])) for side in sides for pot in pots]
