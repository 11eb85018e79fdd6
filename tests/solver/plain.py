"""A second opinion, built on the engine's moves alone."""

from contextlib import suppress
from itertools import combinations_with_replacement, product

import forog
from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.position import COLOURS, RING, TRIO, WOOD


def centre_of(stage):
    colours = COLOURS["A"] + COLOURS["B"]
    return "".join(c * n for c, n in zip(colours, stage.a + stage.b, strict=True))


def _position(pots, centre, turn, variants):
    with suppress(forog.NotationError):
        text = f"{'/'.join(pot or '-' for pot in pots)} {centre or '-'} {turn}"
        return forog.parse_position(text, variants)


def _in_the_ring(centre, variants):
    heaps = [c * (TRIO - centre.count(c)) for c in COLOURS["A"] + COLOURS["B"]]
    return [*heaps, WOOD * (variants.wood and bool(centre))]


def every_position(stage, variants):
    centre = centre_of(stage)
    heaps = _in_the_ring(centre, variants)
    for places in product(*(combinations_with_replacement(range(RING), len(h)) for h in heaps)):
        pots = [
            "".join(heap[:1] * where.count(pot) for heap, where in zip(heaps, places, strict=True))
            for pot in range(RING)
        ]
        yield from filter(None, (_position(pots, centre, turn, variants) for turn in "AB"))


def some_position(stage, variants, rng, crowding=0.0):
    """With `crowding`, each marble has that chance of being in one pot of the side to move."""
    while True:
        centre, full, pots = centre_of(stage), rng.randrange(RING), [""] * RING
        for marble in "".join(_in_the_ring(centre, variants)):
            pots[full if rng.random() < crowding else rng.randrange(RING)] += marble
        if position := _position(pots, centre, "AB"[full // 3], variants):
            return position


def retrograde(positions):
    """The value of each position, and of all that can follow, for the side to move."""
    after, waiting = {}, list(positions)
    while waiting:
        if (position := waiting.pop()) not in after:
            after[position] = [each for _, each in successors(position)]
            waiting += after[position]
    values = {position: -1 for position in after if rules.winner(position)}
    while True:
        news = {
            position: 1 if -1 in found else -1
            for position, options in after.items()
            if position not in values
            and (-1 in (found := set(map(values.get, options))) or found == {1})
        }
        if not news:
            return dict.fromkeys(after, 0) | values
        values |= news


def best_of_its_moves(position, tables):
    return max(-tables.value(after) for _, after in successors(position))
