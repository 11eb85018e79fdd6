"""The pieces: sides, marbles, pots, variants, positions and moves.

A marble is its letter, and a heap of marbles is a string in the order of `MARBLES`, so equal
heaps are equal strings. A pot is its index in the ring, from 0 for A1 to 5 for B3.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

Side = Literal["A", "B"]

SIDES: tuple[Side, Side] = ("A", "B")
OPPONENT: dict[Side, Side] = {"A": "B", "B": "A"}
COLOURS: dict[Side, str] = {"A": "RTM", "B": "SEC"}
WOOD = "W"
MARBLES = COLOURS["A"] + COLOURS["B"] + WOOD
TRIO = 3

POT_NAMES = ("A1", "A2", "A3", "B1", "B2", "B3")
POTS: dict[Side, range] = {"A": range(3), "B": range(3, 6)}
RING = len(POT_NAMES)
CENTRE = RING  # The central pot's place comes after the six others.


@lru_cache(maxsize=1 << 15)
def heap(marbles: str) -> str:
    """Put marbles in their standard order.

    >>> heap("CRSR")
    'RRSC'
    """
    return "".join(sorted(marbles, key=MARBLES.index))


def without(marbles: str, taken: str) -> str:
    """What is left of a heap once some marbles are taken from it."""
    for marble in taken:
        marbles = marbles.replace(marble, "", 1)
    return marbles


def kinds(marbles: str) -> str:
    """One marble of each kind in a heap."""
    return "".join(dict.fromkeys(marbles))


def owner(pot: int) -> Side:
    return "A" if pot in POTS["A"] else "B"


class Variants(NamedTuple):
    """Which of the rule sheet's two variants are in force."""

    limit: bool = False
    wood: bool = False

    @property
    def names(self) -> list[str]:
        return [name for name, on in zip(self._fields, self, strict=True) if on]

    def __str__(self) -> str:
        return ",".join(self.names) or "none"


RULE_SETS = [Variants(limit, wood) for wood in (False, True) for limit in (False, True)]


class Position(NamedTuple):
    """Where every marble is, and who is to move. Make one with `parse_position`."""

    pots: tuple[str, ...]
    centre: str
    turn: Side
    variants: Variants = Variants()

    def __str__(self) -> str:
        ring = "/".join(pot or "-" for pot in self.pots)
        return f"{ring} {self.centre or '-'} {self.turn}"


class Move(NamedTuple):
    """The pot lifted, the marbles sown in the order of their fall, and the one scored, if any."""

    pot: int
    sown: str
    scored: str = ""

    def __str__(self) -> str:
        return f"{POT_NAMES[self.pot]}:{self.scored}{'+' if self.scored else ''}{self.sown}"


class Handicap(NamedTuple):
    """How many of a side's marbles are scored before the game begins."""

    side: Side
    marbles: int

    def __str__(self) -> str:
        return f"{self.side}{self.marbles}"


# From the most that A can be given, through none, to the most that B can.
HANDICAPS = (
    *(Handicap("A", marbles) for marbles in range(5, 0, -1)),
    None,
    *(Handicap("B", marbles) for marbles in range(1, 6)),
)


def start(
    colours: str = "RTMSEC",
    turn: Side = "A",
    variants: Variants | None = None,
    handicap: Handicap | None = None,
) -> Position:
    """A game's first position, with one of `colours` in each pot from A1 to B3.

    >>> print(start(handicap=Handicap("B", 4)))
    RRR/TTT/MMM/SSS/EE/- ECCC A
    """
    pots, centre, variants = [colour * TRIO for colour in colours], "", variants or Variants()
    if handicap:
        _, second, third = POTS[handicap.side]
        centre = (pots[third] + pots[second])[: handicap.marbles]
        pots[second] = without(pots[second], centre)
        pots[third] = without(pots[third], centre) + WOOD * variants.wood
    return Position(tuple(pots), heap(centre), turn, variants)


class Setup(NamedTuple):
    """The arguments of `start`."""

    colours: str = "RTMSEC"
    turn: Side = "A"
    variants: Variants = Variants()
    handicap: Handicap | None = None


def setup_of(position: Position) -> Setup:
    """How `start` gives this position. If it cannot, the usual colours and no handicap."""
    usual = Setup(turn=position.turn, variants=position.variants)
    colours = "".join(
        kinds("".join(position.pots[pot][:1] for pot in POTS[side][:2]) + COLOURS[side])
        for side in SIDES
    )
    setups = (usual._replace(colours=colours, handicap=handicap) for handicap in HANDICAPS)
    return next((it for it in setups if len(colours) == RING and start(*it) == position), usual)


START = start()
