"""What the exact tables say of a game's next move. Without them, it knows nothing."""

import random
from collections.abc import Iterator
from functools import cache, cached_property

from forog.computer.search import Node, Search
from forog.engine import rules
from forog.engine.game import Game, outcome_after
from forog.engine.moves import openings, random_sowing, sowings
from forog.engine.position import Move
from forog.solver.tables import Tables

_LARGEST_LISTED, _SAMPLES = 10, 5000  # A fuller pot's sowings are only sampled.
_NO_PROGRESS = 1000
_SURE_WIN = 2  # A longer proof need not be the shortest, so following it could go round.


class Oracle:
    def __init__(self, game: Game) -> None:
        self._game, self._tables = game, Tables(game.position.variants)
        self.value = self._tables.value(game.position)  # 1, 0, -1, or None if it is not known.
        self.value_of = cache(self._value_of)

    def _value_of(self, move: Move) -> int | None:
        """For its player. A move that draws by repetition is a draw, whatever the tables say."""
        if self.value is None:
            return None
        after = rules.play(self._game.position, move)
        if outcome := outcome_after(move, after, self._game.positions.count(after) + 1):
            return int(bool(outcome.winner))
        value = self._tables.value(after)
        return None if value is None else -value

    def holding(self, search: Search) -> list[Node]:
        """The nodes that keep the best value there is. If the search has none, it is given one."""
        values = {self.value_of(node.move) for node in search.nodes}
        if self.value is None or None in values:
            return search.nodes
        best = max(value or 0 for value in values)
        for move in self._moves() if best < self.value else ():
            if self._value_of(move) == self.value:
                return [search.node_of(move)]
        return [node for node in search.nodes if self.value_of(node.move) == best]

    def progressing(self, search: Search) -> list[Node]:
        """Of those, in a won game, the ones that are sure to bring the win nearer."""
        nodes = self.holding(search)
        if self.value != 1 or self.value_of(nodes[0].move) != 1:
            return nodes
        if quick := [node for node in nodes if node.wins_in and node.wins_in <= _SURE_WIN]:
            return quick
        least = min(self._distance(node.move) for node in nodes)
        if least and self._distance(self._nearest) < least:
            return [search.node_of(self._nearest)]
        return [node for node in nodes if self._distance(node.move) == least]

    @cached_property
    def _nearest(self) -> Move:
        return min(self._moves(), key=self._distance)

    def _distance(self, move: Move) -> int:
        after = rules.play(self._game.position, move)
        if not (rules.winner(after) or self._tables.loses(after)) or self._value_of(move) != 1:
            return _NO_PROGRESS
        return 0 if move.scored else self._tables.distance(after) or _NO_PROGRESS

    def _moves(self) -> Iterator[Move]:
        position, shuffle = self._game.position, random.Random(0).shuffle
        for pot, scored in openings(position):
            if len(position.pots[pot]) <= _LARGEST_LISTED:
                yield from (move for move, _ in sowings(position, pot, scored))
            else:
                yield from (random_sowing(position, pot, scored, shuffle) for _ in range(_SAMPLES))
