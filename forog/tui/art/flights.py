"""Marbles in the air. They are only a picture: the game has already moved on."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine import rules
from forog.engine.position import CENTRE, Move
from forog.engine.turn import Turn
from forog.tui.art.bowls import Placed
from forog.tui.art.marbles import Slot


class Flight(NamedTuple):
    marble: str
    source: int
    target: int
    take_off: float
    landing: float


def flights_of(move: Move, shown: Turn | None, now: float, seconds: float) -> list[Flight]:
    """One flight, of so many seconds, for each marble that `move` adds to the part `shown`."""
    trips = rules.drops(move.pot, move.sown)[len(shown.sown) if shown else 0 :]
    if move.scored and not (shown and shown.scored):
        trips.insert(0, (move.scored, CENTRE))
    gap = seconds * min(0.6, 4 / (len(trips) or 1))
    return [
        Flight(marble, move.pot, target, now + n * gap, now + n * gap + seconds)
        for n, (marble, target) in enumerate(trips)
    ]


def take_off(flight: Flight, source: Region, lying: list[Placed], now: float) -> list[Placed]:
    """Take a marble out of those `lying` in its target, and say where in the air it is."""
    for n, (at, size, slot) in reversed(list(enumerate(lying))):
        if slot == Slot(flight.marble, "fresh"):
            lying[n] = Placed(at, size, Slot("·", "hollow"))
            done = min(max((now - flight.take_off) / (flight.landing - flight.take_off), 0), 1)
            origin = Offset(*map(int, source.center))
            return [Placed(origin.blend(at, done * (2 - done)), size, slot)]
    return []
