"""Changing a position that is being set up. On the way, it need not be valid.

A place is a pot's number, or `CENTRE`, or `SPARE` for the marbles that are not on the board.
"""

from forog.engine.errors import NotationError
from forog.engine.notation import check_position, parse_unchecked_position
from forog.engine.position import (
    CENTRE,
    MARBLES,
    RING,
    TRIO,
    WOOD,
    Position,
    heap,
    without,
)
from forog.text.refusals import explain

SPARE = CENTRE + 1

_WHOLE_SET = heap(MARBLES.replace(WOOD, "") * TRIO)
_MOST_PASTED = 2 * len(_WHOLE_SET)  # More marbles than this are no slip of the hand.


def marbles_in(position: Position, place: int) -> str:
    if place == SPARE:
        return without(_WHOLE_SET, "".join(position.pots) + position.centre)
    return position.centre if place == CENTRE else position.pots[place]


def moved(position: Position, marble: str, source: int, target: int) -> Position:
    heaps = [marbles_in(position, place) for place in range(SPARE + 1)]
    heaps[source] = without(heaps[source], marble)
    heaps[target] = heap(heaps[target] + marble)
    position = position._replace(pots=tuple(heaps[:RING]), centre=heaps[CENTRE])
    return with_its_wood(position, pot=source if source < RING else 0)


def emptied(position: Position) -> Position:
    return position._replace(pots=("",) * RING, centre="")


def with_its_wood(position: Position, pot: int = 0) -> Position:
    """Add the wooden marble to a pot, or take it away, as the rules have it."""
    is_due = position.variants.wood and bool(position.centre)
    is_there = any(WOOD in marbles for marbles in position.pots)
    if is_due == is_there:
        return position
    pots = [marbles.replace(WOOD, "") for marbles in position.pots]
    if is_due:
        pots[pot] += WOOD
    return position._replace(pots=tuple(pots))


def pasted(text: str, old: Position) -> Position:
    """Read a pasted position, valid or not. Once a marble is scored, it shows whether wood is on.

    Raises `NotationError` if the text is no position at all.
    """
    position = parse_unchecked_position(text.strip().strip("\"'"), old.variants)
    marbles = "".join(position.pots) + position.centre
    if len(marbles) > _MOST_PASTED:
        check_position(position)
    if position.centre:
        return position._replace(variants=old.variants._replace(wood=WOOD in marbles))
    return position


def fault_in(position: Position) -> str:
    """Say what keeps a position from being valid, if anything does."""
    try:
        check_position(position)
    except NotationError as error:
        return explain(error)
    return ""
