"""What a player can see on the board by counting, in the terms that the themes use."""

from functools import cache

from forog.engine import rules
from forog.engine.position import COLOURS, OPPONENT, POTS, TRIO, Move, Position, Side, owner

_WORTH_OF_A_SCORE = 2  # In the count, where a marble in a pot is worth 1.


def is_waiting(move: Move) -> bool:
    """Tell whether a move scores nothing, and keeps all its marbles on its player's side."""
    return not move.scored and _stays_at_home(move.pot, len(move.sown))


def waiting_pots(position: Position, side: Side) -> list[int]:
    """List a side's pots whose marbles would all fall on that side."""
    sizes = {pot: len(position.pots[pot]) for pot in POTS[side]}
    return [pot for pot, size in sizes.items() if size and _stays_at_home(pot, size)]


def is_too_full(position: Position, pot: int) -> bool:
    """Tell whether a pot holds too many marbles to wait with."""
    return not _stays_at_home(pot, len(position.pots[pot]))


def _stays_at_home(pot: int, marbles: int) -> bool:
    return pot + marbles in POTS[owner(pot)]


def ready_pots(position: Position, side: Side) -> list[int]:
    """List the pots from which a side could score."""
    return [pot for pot in POTS[side] if rules.scorable(position, pot)]


def held(position: Position, side: Side) -> str:
    """Give all the marbles in a side's pots."""
    return "".join(position.pots[pot] for pot in POTS[side])


def count_of(position: Position, side: Side) -> int:
    """Give a side's count: the marbles in its pots, and two for each scored toward its two trios.

    >>> from forog import parse_position
    >>> count_of(parse_position("MS/TMEE/C/M/S/C RRRTTSEC A"), "A")
    17
    """
    scored = rules.TRIOS_TO_WIN * TRIO - rules.marbles_to_go(position.centre, side)
    return len(held(position, side)) + _WORTH_OF_A_SCORE * scored


def lead_of(position: Position, side: Side) -> int:
    """Tell by how much a side's count is above the other's."""
    return count_of(position, side) - count_of(position, OPPONENT[side])


def count(marbles: str, colours: str) -> int:
    """Count the marbles that are of some colours."""
    return sum(map(marbles.count, colours))


@cache
def needed_colours(centre: str, side: Side) -> str:
    """Give the two colours of which a side has scored most, with any that ties, the nearest first.

    A finished trio is one of the two, but is left out.

    >>> needed_colours("RTT", "A"), needed_colours("RRRT", "A"), needed_colours("M", "A")
    ('TR', 'T', 'MRT')
    """
    ranked = sorted(COLOURS[side], key=centre.count, reverse=True)
    least = centre.count(ranked[rules.TRIOS_TO_WIN - 1])
    return "".join(colour for colour in ranked if least <= centre.count(colour) < TRIO)


@cache
def nearest_colours(centre: str, side: Side) -> str:
    """Give the colour that a side is nearest to finishing, with any that ties.

    >>> nearest_colours("RTT", "A"), nearest_colours("RRRTM", "A")
    ('T', 'TM')
    """
    needed = needed_colours(centre, side)
    return "".join(colour for colour in needed if centre.count(colour) == centre.count(needed[0]))
