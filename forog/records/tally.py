"""The wins, draws and losses of each pair of players, added up from their games."""

from bisect import insort
from dataclasses import dataclass

from forog.engine.position import SIDES, Side
from forog.records.players import Player, player_of, who_plays
from forog.records.record import Record
from forog.records.summary import Summary

Pair = tuple[Player, Player]


@dataclass(eq=False)
class Tally:
    """A pair's results, from the first player's point of view."""

    pair: Pair
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Tallies:
    """The tally of each pair that has finished a game."""

    def __init__(self) -> None:
        self.in_order: list[Tally] = []
        self._by_pair: dict[Pair, Tally] = {}

    def of(self, game: Summary) -> Tally | None:
        """Find the tally of a game's players."""
        pair, _ = _seated(game.opening)
        return self._by_pair.get(_pair_without_case(pair))

    def add(self, game: Summary) -> None:
        self._count(game, +1)

    def take_away(self, game: Summary) -> None:
        self._count(game, -1)

    def _count(self, game: Summary, change: int) -> None:
        if not game.outcome:
            return
        pair, first_side = _seated(game.opening)
        key = _pair_without_case(pair)
        if key not in self._by_pair:
            self._by_pair[key] = Tally(pair)
            insort(
                self.in_order, self._by_pair[key], key=lambda each: _pair_without_case(each.pair)
            )
        tally = self._by_pair[key]
        tally.pair = min(tally.pair, pair)  # One spelling, in whatever order the games come.
        if not game.outcome.winner:
            tally.draws += change
        elif game.outcome.winner == first_side:
            tally.wins += change
        else:
            tally.losses += change
        if not (tally.wins or tally.draws or tally.losses):
            self.in_order.remove(tally)
            del self._by_pair[key]


def _seated(record: Record) -> tuple[Pair, Side]:
    """Order the players whatever their sides, and name the side of the first."""
    first, second = sorted(SIDES, key=lambda side: who_plays(record, side))
    return (player_of(record, first), player_of(record, second)), first


def _pair_without_case(pair: Pair) -> Pair:
    return pair[0].without_case(), pair[1].without_case()
