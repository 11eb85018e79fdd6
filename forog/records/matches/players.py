"""Telling who plays a game, whichever side they sit on."""

import unicodedata
from typing import NamedTuple

from forog.engine.position import Side
from forog.records.format.record import Record, level_of


class Player(NamedTuple):
    """A person, or the computer at one level. The order of the fields sorts people first."""

    level: int = 0
    side: str = ""  # All that tells two people apart when they have no names.
    name: str = ""

    def without_case(self) -> "Player":
        # Decomposed, so that É sorts among the Es.
        return Player(self.level, self.side, unicodedata.normalize("NFD", self.name.casefold()))


def player_of(record: Record, side: Side) -> Player:
    """Identify a side's player, with their name as it is spelt."""
    if side == record.computer:
        return Player(level=level_of(record))
    name = unicodedata.normalize("NFC", " ".join(record.names.get(side, "").split()))
    return Player(name=name) if name or record.computer else Player(side=side)


def who_plays(record: Record, side: Side) -> Player:
    """Identify a side's player, so that they are equal on either side and in any case."""
    return player_of(record, side).without_case()


def have_changed_seats(last: Record, new: Record) -> bool:
    """Say whether a player of the last game has gone to the other side, and neither has stayed."""
    last_a, last_b = who_plays(last, "A"), who_plays(last, "B")
    new_a, new_b = who_plays(new, "A"), who_plays(new, "B")
    has_one_moved = new_a == last_b or new_b == last_a
    has_one_stayed = new_a == last_a or new_b == last_b
    return has_one_moved and not has_one_stayed


def are_the_same_pair(last: Record, new: Record) -> bool:
    """Say whether two games have the same players, on whichever sides."""
    last_pair = sorted([who_plays(last, "A"), who_plays(last, "B")])
    return last_pair == sorted([who_plays(new, "A"), who_plays(new, "B")])
