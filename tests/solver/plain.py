"""A second opinion on the solver, built on the engine's moves alone."""

from itertools import combinations_with_replacement, product

import forog
from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.position import COLOURS, RING, SIDES, TRIO, WOOD, owner

_COLOURS = COLOURS["A"] + COLOURS["B"]


def centre_of(stage):
    """Return a central pot that belongs to a stage."""
    counts = stage.a + stage.b
    return "".join(colour * count for colour, count in zip(_COLOURS, counts, strict=True))


def _position(pots, centre, turn, variants):
    """Make a position, or return None if the rules do not allow it."""
    ring = "/".join(pot or "-" for pot in pots)
    try:
        return forog.parse_position(f"{ring} {centre or '-'} {turn}", variants)
    except forog.NotationError:
        return None


def _in_the_ring(centre, variants):
    """List the marbles that are not scored, as a heap of each kind."""
    heaps = [colour * (TRIO - centre.count(colour)) for colour in _COLOURS]
    if variants.wood and centre:
        heaps.append(WOOD)
    return heaps


def every_position(stage, variants):
    """Yield every position of a stage, with each side to move."""
    centre = centre_of(stage)
    heaps = _in_the_ring(centre, variants)
    choices = [combinations_with_replacement(range(RING), len(heap)) for heap in heaps]
    for pots_by_heap in product(*choices):
        pots = [""] * RING
        for heap, chosen_pots in zip(heaps, pots_by_heap, strict=True):
            for marble, pot in zip(heap, chosen_pots, strict=True):
                pots[pot] += marble
        for turn in SIDES:
            position = _position(pots, centre, turn, variants)
            if position:
                yield position


def some_position(stage, variants, rng, crowding=0.0):
    """Return a random position of a stage.

    With `crowding`, each marble has that chance of being in one pot of the side to move.
    """
    centre = centre_of(stage)
    while True:
        crowded_pot = rng.randrange(RING)
        pots = [""] * RING
        for marble in "".join(_in_the_ring(centre, variants)):
            pot = crowded_pot if rng.random() < crowding else rng.randrange(RING)
            pots[pot] += marble
        position = _position(pots, centre, owner(crowded_pot), variants)
        if position:
            return position


def retrograde(positions):
    """Work out the value of each position, and of all that can follow, for the side to move."""
    after = _all_successors(positions)
    values = {position: -1 for position in after if rules.winner(position)}
    while True:
        news = {}
        for position in after.keys() - values.keys():
            options = {values.get(successor) for successor in after[position]}
            if -1 in options:
                news[position] = 1
            elif options == {1}:
                news[position] = -1
        if not news:
            return dict.fromkeys(after, 0) | values  # What is still undecided is drawn.
        values |= news


def _all_successors(positions):
    """Map each position, and each that can follow, to those that its moves lead to."""
    after = {}
    waiting = list(positions)
    while waiting:
        position = waiting.pop()
        if position not in after:
            after[position] = [successor for _, successor in successors(position)]
            waiting += after[position]
    return after


def best_of_its_moves(position, tables):
    """Work out a position's value from the tables' values of those that its moves lead to."""
    return max(-tables.value(after) for _, after in successors(position))
