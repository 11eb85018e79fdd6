"""A position that is being set up. On the way it need not be valid."""

from forog.engine.notation import parse_position
from forog.engine.position import CENTRE, RING, WOOD, Position, heap, without


def places(position: Position) -> tuple[str, ...]:
    return (*position.pots, position.centre)


def moved(position: Position, marble: str, source: int, target: int) -> Position:
    heaps = list(places(position))
    heaps[source] = without(heaps[source], marble)
    heaps[target] = heap(heaps[target] + marble)
    return with_its_wood(position._replace(pots=tuple(heaps[:RING]), centre=heaps[CENTRE]), source)


def with_its_wood(position: Position, pot: int = 0) -> Position:
    """The wooden marble comes and goes as the rules have it. It comes in `pot`."""
    pots, is_due = list(position.pots), bool(position.variants.wood and position.centre)
    if is_due != any(WOOD in marbles for marbles in pots):
        pots = [
            without(marbles, WOOD) + WOOD * (is_due and n == pot % RING)
            for n, marbles in enumerate(pots)
        ]
    return position._replace(pots=tuple(pots))


def checked(position: Position) -> Position:
    """Raises `NotationError`, which says what is wrong."""
    return parse_position(str(position), position.variants)
