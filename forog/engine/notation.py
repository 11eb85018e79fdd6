"""Reading positions, moves and variants. Writing them is `str(...)`."""

import re

from forog.engine import rules
from forog.engine.errors import NotationError, Reason
from forog.engine.position import (
    MARBLES,
    OPPONENT,
    POT_NAMES,
    RING,
    SIDES,
    TRIO,
    WOOD,
    Move,
    Position,
    Side,
    Variants,
    heap,
)

_DASHES = str.maketrans(dict.fromkeys("‐‑–—−", "-"))
_MOVE = re.compile(r"(?P<pot>\w+):(?:(?P<scored>\w)\+)?(?P<sown>\w*)")


def parse_variants(text: str) -> Variants:
    """Read "limit", "wood", "limit,wood" or "none".

    >>> parse_variants("wood")
    Variants(limit=False, wood=True)
    """
    names = text.lower().replace(",", " ").split()
    if names == ["none"]:
        return Variants()
    for name in names:
        if name not in Variants._fields:
            raise NotationError(Reason.UNKNOWN_VARIANT, text=name)
    return Variants(**dict.fromkeys(names, True))


def parse_pot(text: str) -> int:
    if text.upper() not in POT_NAMES:
        raise NotationError(Reason.UNKNOWN_POT, text=text)
    return POT_NAMES.index(text.upper())


def parse_side(text: str) -> Side:
    for side in SIDES:
        if text.upper() == side:
            return side
    raise NotationError(Reason.BAD_SIDE, text=text)


def parse_move(text: str) -> Move:
    """Read a move, in either case, with or without spaces. Only `play` says if it is legal.

    >>> parse_move("a2 : t + rtms")
    Move(pot=1, sown='RTMS', scored='T')
    """
    match = _MOVE.fullmatch("".join(text.split()))
    if not match or not (match["scored"] or match["sown"]):
        raise NotationError(Reason.BAD_MOVE, text=text)
    return Move(parse_pot(match["pot"]), _marbles(match["sown"]), _marbles(match["scored"] or ""))


def parse_position(text: str, variants: Variants | None = None) -> Position:
    """Read a position, and check that it is valid under these variants.

    >>> parse_position("-/smttr/MC/SE/TEEC/MSC RR b").pots
    ('', 'RTTMS', 'MC', 'SE', 'TEEC', 'MSC')
    """
    position = parse_unchecked_position(text, variants)
    check_position(position)
    return position


def parse_unchecked_position(text: str, variants: Variants | None = None) -> Position:
    """Read what is spelt like a position, whether or not a game could have it."""
    fields = re.sub(" ?/ ?", "/", " ".join(text.split())).translate(_DASHES).split()
    if len(fields) != 3:
        raise NotationError(Reason.BAD_POSITION, text=text.strip())
    ring, centre, side = fields
    pots = [pot for pot in ring.split("/") if pot]
    if len(pots) != RING:
        raise NotationError(Reason.POT_COUNT, count=len(pots))
    if ring.count("/") != RING - 1:
        raise NotationError(Reason.BAD_POSITION, text=text.strip())
    return Position(
        tuple(map(_heap, pots)), _heap(centre), parse_side(side), variants or Variants()
    )


def check_position(position: Position) -> None:
    """Raise `NotationError`, which says what is wrong, unless a position is valid."""
    _check_marbles(position)
    _check_turn(position)


def _marbles(text: str) -> str:
    for letter in text:
        if letter not in MARBLES + MARBLES.lower():
            raise NotationError(Reason.UNKNOWN_MARBLE, text=letter)
    return text.upper()


def _heap(text: str) -> str:
    return "" if text == "-" else heap(_marbles(text))


def _check_marbles(position: Position) -> None:
    marbles = "".join(position.pots) + position.centre
    for colour in MARBLES.replace(WOOD, ""):
        if marbles.count(colour) != TRIO:
            raise NotationError(Reason.COLOUR_COUNT, marble=colour, count=marbles.count(colour))
    if WOOD in position.centre:
        raise NotationError(Reason.WOOD_IN_CENTRE)
    expected = 1 if position.variants.wood and position.centre else 0
    if marbles.count(WOOD) < expected:
        raise NotationError(Reason.WOOD_MISSING)
    if marbles.count(WOOD) > expected:
        raise NotationError(Reason.WOOD_UNEXPECTED)


def _check_turn(position: Position) -> None:
    side, other = position.turn, OPPONENT[position.turn]
    if rules.trios(position.centre, side) >= rules.TRIOS_TO_WIN:
        raise NotationError(Reason.WINNER_TO_MOVE, side=side)
    if rules.trios(position.centre, other) > rules.TRIOS_TO_WIN:
        raise NotationError(Reason.THREE_TRIOS, side=other)
    if not rules.winner(position) and not rules.has_marbles(position, side):
        raise NotationError(Reason.NOTHING_TO_LIFT, side=side)
