"""The wins, draws and losses of each pair of players, added up from their games."""

import unicodedata
from bisect import insort
from dataclasses import dataclass
from typing import NamedTuple

from forog.engine.position import SIDES, Side
from forog.records.record import Record, level_of
from forog.records.summary import Summary


class Player(NamedTuple):
    """People sort before the computer, which is another player at each level."""

    level: int = 0
    side: str = ""  # All that tells two people apart when they have no names.
    name: str = ""


Pair = tuple[Player, Player]


@dataclass(eq=False)
class Tally:
    """From the first player's point of view."""

    pair: Pair
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Tallies:
    def __init__(self) -> None:
        self.in_order: list[Tally] = []
        self._by_pair: dict[Pair, Tally] = {}

    def of(self, game: Summary) -> Tally | None:
        """The tally of a game's players, if they have finished any."""
        return self._by_pair.get(_caseless(_seated(game.opening)[0]))

    def count(self, game: Summary, times: int = 1) -> None:
        """Add a game, or take it away with -1. An unfinished one counts for nothing."""
        if not game.outcome:
            return
        pair, first_side = _seated(game.opening)
        if not (tally := self._by_pair.get(_caseless(pair))):
            tally = self._by_pair[_caseless(pair)] = Tally(pair)
            insort(self.in_order, tally, key=lambda each: _caseless(each.pair))
        tally.pair = min(tally.pair, pair)  # One spelling, in whatever order the games come.
        if not game.outcome.winner:
            tally.draws += times
        elif game.outcome.winner == first_side:
            tally.wins += times
        else:
            tally.losses += times
        if not (tally.wins or tally.draws or tally.losses):
            self.in_order.remove(self._by_pair.pop(_caseless(pair)))


def _seated(record: Record) -> tuple[Pair, Side]:
    """The players in an order that does not depend on their sides, and the side of the first."""
    first, second = sorted(SIDES, key=lambda side: _without_case(_player(record, side)))
    return (_player(record, first), _player(record, second)), first


def _player(record: Record, side: Side) -> Player:
    if side == record.computer:
        return Player(level=level_of(record))
    name = unicodedata.normalize("NFC", " ".join(record.names.get(side, "").split()))
    return Player(name=name) if name or record.computer else Player(side=side)


def _without_case(player: Player) -> Player:
    """Decomposed, so that É sorts among the Es."""
    return player._replace(name=unicodedata.normalize("NFD", player.name.casefold()))


def _caseless(pair: Pair) -> Pair:
    return _without_case(pair[0]), _without_case(pair[1])
