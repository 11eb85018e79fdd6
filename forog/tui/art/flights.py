"""Marbles in the air. They are only a picture: the game has already moved on."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine import rules
from forog.engine.position import CENTRE, Move
from forog.engine.turn import Turn
from forog.tui.art.bowls import Placed
from forog.tui.art.marbles import Slot

# Both are measured in flights. However many marbles a move sows, it is soon over.
_LONGEST_GAP = 0.6  # Between two take-offs.
_TIME_FOR_TAKE_OFFS = 4  # For all those of a move.


class Flight(NamedTuple):
    """A marble's way from one pot to another, and the times at which it leaves and lands."""

    marble: str
    source: int
    target: int
    take_off: float
    landing: float


def flights_of(move: Move, shown: Turn | None, now: float, seconds: float) -> list[Flight]:
    """Plan a flight, of so many seconds, for each marble that `move` adds to the part `shown`."""
    already_sown = len(shown.sown) if shown else 0
    already_scored = bool(shown and shown.scored)
    trips = rules.drops(move.pot, move.sown)[already_sown:]
    if move.scored and not already_scored:
        trips.insert(0, (move.scored, CENTRE))
    if not trips:
        return []
    gap = seconds * min(_LONGEST_GAP, _TIME_FOR_TAKE_OFFS / len(trips))
    flights = []
    for index, (marble, target) in enumerate(trips):
        start = now + index * gap
        flights.append(Flight(marble, move.pot, target, take_off=start, landing=start + seconds))
    return flights


def take_off(flight: Flight, source: Region, lying: list[Placed], now: float) -> list[Placed]:
    """Take a flight's marble out of those `lying` in its target, and place it in the air.

    A hollow is left where it will land. If the pot shows no such marble, nothing is placed.
    """
    for index in reversed(range(len(lying))):
        landed = lying[index]
        if landed.slot == Slot(flight.marble, "fresh"):
            lying[index] = landed._replace(slot=Slot("·", "hollow"))
            middle_x, middle_y = source.center
            origin = Offset(int(middle_x), int(middle_y))
            return [landed._replace(at=origin.blend(landed.at, _share_flown(flight, now)))]
    return []


def _share_flown(flight: Flight, now: float) -> float:
    """Say how much of its way a marble has come, from 0 to 1. It slows down as it lands."""
    time_share = (now - flight.take_off) / (flight.landing - flight.take_off)
    time_share = min(max(time_share, 0), 1)
    return time_share * (2 - time_share)
