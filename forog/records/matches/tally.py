"""The wins, draws and losses of each pair of players, added up from their games."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from forog.engine.position import Position, Side, setup_of, start
from forog.records.format.record import Record
from forog.records.matches.copies import copy_that_counts
from forog.records.matches.identity import GameKey, key_of
from forog.records.matches.players import Player, player_of
from forog.records.matches.summary import Summary

Pair = tuple[Player, Player]
_TallyKey = tuple[Pair, bool]


@dataclass(eq=False)
class Tally:
    """A pair's results, from the first player's point of view."""

    pair: Pair
    is_uneven: bool  # Against the computer, with a handicap or from a position that was set up.
    wins: int = 0
    draws: int = 0
    losses: int = 0


class _Seating(NamedTuple):
    """A game's players, in an order that does not depend on their sides."""

    pair: Pair
    key: _TallyKey  # The same, whatever the case of their names.
    first_side: Side


class Tallies:
    """The tally of each pair that has finished a game. A game in several files counts once."""

    def __init__(self) -> None:
        self._by_pair: dict[_TallyKey, Tally] = {}
        self._copies: dict[GameKey, dict[str, Summary]] = defaultdict(dict)  # Each by its file.
        self._in_order: list[Tally] | None = None  # Sorted when it is next asked for.

    @property
    def in_order(self) -> list[Tally]:
        """Every tally, by its players' names."""
        if self._in_order is None:
            self._in_order = [self._by_pair[key] for key in sorted(self._by_pair)]
        return self._in_order

    def of(self, game: Summary) -> Tally | None:
        """Find the tally of a game's players."""
        return self._by_pair.get(_seating(game.header).key)

    def add(self, file: str, game: Summary) -> None:
        if game.outcome:
            copies = self._copies[key_of(game.header)]
            self._count(copies, -1)
            copies[file] = game
            self._count(copies, +1)

    def take_away(self, file: str, game: Summary) -> None:
        if game.outcome:
            copies = self._copies[key_of(game.header)]
            self._count(copies, -1)
            del copies[file]
            self._count(copies, +1)

    def _count(self, copies: dict[str, Summary], change: int) -> None:
        if not copies:
            return
        game = copies[copy_that_counts(copies)]
        assert game.outcome
        seating = _seating(game.header)
        tally = self._by_pair.get(seating.key)
        if not tally:
            tally = self._by_pair[seating.key] = Tally(seating.pair, is_uneven=seating.key[1])
            self._in_order = None
        tally.pair = min(tally.pair, seating.pair)  # One spelling, in whatever order games come.
        if not game.outcome.winner:
            tally.draws += change
        elif game.outcome.winner == seating.first_side:
            tally.wins += change
        else:
            tally.losses += change
        if not (tally.wins or tally.draws or tally.losses):
            del self._by_pair[seating.key]
            self._in_order = None


def _seating(record: Record) -> _Seating:
    a, b = player_of(record, "A"), player_of(record, "B")
    key_a, key_b = a.without_case(), b.without_case()
    is_uneven = bool(record.computer) and not _is_a_usual_start(record.game.start)
    if key_a <= key_b:
        return _Seating((a, b), ((key_a, key_b), is_uneven), "A")
    return _Seating((b, a), ((key_b, key_a), is_uneven), "B")


def _is_a_usual_start(position: Position) -> bool:
    return position == start(*setup_of(position)._replace(handicap=None))
