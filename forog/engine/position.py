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


def start(colours: str = "RTMSEC", turn: Side = "A", variants: Variants | None = None) -> Position:
    """A game's first position, with one of `colours` in each pot from A1 to B3."""
    return Position(tuple(colour * TRIO for colour in colours), "", turn, variants or Variants())


def starting_colours(position: Position) -> str:
    """The `colours` with which `start` would give this position, or else the usual ones."""
    colours = "".join(map(kinds, position.pots))
    at_home = heap(colours[:3]) == COLOURS["A"] and start(colours).pots == position.pots
    return colours if at_home else COLOURS["A"] + COLOURS["B"]


START = start()
