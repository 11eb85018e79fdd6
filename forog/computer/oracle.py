"""The oracle: what the exact tables say of a game's next move."""

import random
from collections.abc import Iterator
from functools import cache, cached_property

from forog.computer.search import Node, Search
from forog.engine import rules
from forog.engine.game import Game, outcome_after
from forog.engine.moves import openings, random_sowing, sowings
from forog.engine.position import Move
from forog.solver.tables import Tables

_LARGEST_LISTED = 10  # A pot with more marbles than this has too many sowings to go through,
_SAMPLES = 5000  # so this many are tried at random for each way to begin a move from it.
_NO_PROGRESS = 1000  # The distance of a move that does not win. Any real one is less.
_SURE_WIN = 2  # A longer proof need not be the shortest, so following it could go round.


class Oracle:
    """The exact values of a game's position and moves: 1, 0 or -1, or None without the tables."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._tables = Tables(game.position.variants)
        self.value = self._tables.value(game.position)  # For the side to move.
        self.value_of = cache(self._value_of)

    def _value_of(self, move: Move) -> int | None:
        """Give a move's value for its player.

        A move that draws by repetition is a draw, whatever the tables say.
        """
        if self.value is None:
            return None
        after = rules.play(self._game.position, move)
        times_seen = self._game.positions.count(after) + 1
        outcome = outcome_after(move, after, times_seen)
        if outcome:
            return 1 if outcome.winner else 0
        value = self._tables.value(after)
        return None if value is None else -value

    def nodes_that_hold(self, search: Search) -> list[Node]:
        """List the search's moves that keep the best value there is, or all if that is not known.

        If the search has sampled none that keeps the position's value, one is added to it.
        """
        values = {self.value_of(node.move) for node in search.nodes}
        if self.value is None or None in values:
            return search.nodes
        best = max(value for value in values if value is not None)
        if best < self.value:
            for move in self._moves():
                if self._value_of(move) == self.value:
                    return [search.node_of(move)]
        return [node for node in search.nodes if self.value_of(node.move) == best]

    def nodes_that_progress(self, search: Search) -> list[Node]:
        """List the moves that hold and, in a won game, are also sure to bring the win nearer."""
        nodes = self.nodes_that_hold(search)
        if self.value != 1 or self.value_of(nodes[0].move) != 1:
            return nodes
        quick_wins = [node for node in nodes if node.wins_in and node.wins_in <= _SURE_WIN]
        if quick_wins:
            return quick_wins
        least = min(self._distance(node.move) for node in nodes)
        if least > 0 and self._distance(self._nearest_move) < least:
            return [search.node_of(self._nearest_move)]
        return [node for node in nodes if self._distance(node.move) == least]

    @cached_property
    def _nearest_move(self) -> Move:
        """The winning move that leads soonest to a score, whether or not a search has it."""
        return min(self._moves(), key=self._distance)

    def _distance(self, move: Move) -> int:
        """Tell how many more moves the winner needs, after this one, until a marble is scored."""
        after = rules.play(self._game.position, move)
        # Most moves fail the first test, which costs less than the second.
        opponent_loses = rules.winner(after) or self._tables.loses(after)
        if not opponent_loses or self._value_of(move) != 1:
            return _NO_PROGRESS
        if move.scored:
            return 0
        return self._tables.distance(after) or _NO_PROGRESS

    def _moves(self) -> Iterator[Move]:
        """Go through every move, except that a large pot's are only sampled."""
        position = self._game.position
        rng = random.Random(0)
        for pot, scored in openings(position):
            if len(position.pots[pot]) <= _LARGEST_LISTED:
                for move, _ in sowings(position, pot, scored):
                    yield move
            else:
                for _ in range(_SAMPLES):
                    yield random_sowing(position, pot, scored, rng.shuffle)
