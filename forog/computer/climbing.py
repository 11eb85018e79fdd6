"""The top level's search, which climbs to a large pot's best sowings instead of sampling them.

Often only a few of a large pot's sowings keep a win, or stop one. A random sample misses them, and
spends on bad sowings the time that should go on looking ahead.
"""

from collections.abc import Callable
from itertools import combinations, islice
from math import inf

from forog.computer.search import PROVEN, Node, Search
from forog.engine import rules
from forog.engine.moves import random_sowing, sowings
from forog.engine.position import Move, Position, without

_BREADTH_OF_A_CLIMB = 100  # A wider search makes more climbs, as one can end on a lesser peak.
_LISTED_FOR_A_CLIMB = 60  # A climb tries about so many sowings, so fewer are simply listed.
_MOST_LISTED = 120  # However many climbs there would be.
_STARTS = 15  # A climb begins from the best of so many random sowings.


class ClimbingSearch(Search):
    """A search that improves a large pot's sowings by swapping their marbles, two at a time."""

    _prior_weight = 0.15  # Its replies are nearer to the best, so it trusts them more.

    def _nodes_of_opening(
        self, position: Position, pot: int, scored: str, breadth: int
    ) -> tuple[list[Node], bool]:
        most_listed = min(breadth // _BREADTH_OF_A_CLIMB * _LISTED_FOR_A_CLIMB, _MOST_LISTED)
        options = list(islice(sowings(position, pot, scored), most_listed + 1))
        if len(options) <= most_listed:
            return [self._new_node(move, after) for move, after in options], True
        nodes = self._climbed_nodes(position, pot, scored, breadth)
        if all(node.value < -PROVEN for node in nodes):
            # Sowings that all lose show no way up. Only trying more of them can find a defence.
            return super()._nodes_of_opening(position, pot, scored, breadth)
        return nodes, False

    def _climbed_nodes(self, position: Position, pot: int, scored: str, breadth: int) -> list[Node]:
        """Make a node for each sowing that is met on the climbs, up to `breadth` of them."""
        by_result: dict[Position, Node] = {}

        def value_of(move: Move) -> float:
            after = rules.play(position, move)
            if after not in by_result:
                if len(by_result) == breadth:
                    return -inf
                by_result[after] = self._new_node(move, after)
            return by_result[after].value

        hand = without(position.pots[pot], scored)
        for _ in range(breadth // _BREADTH_OF_A_CLIMB):
            starts = [random_sowing(position, pot, scored, self._shuffle) for _ in range(_STARTS)]
            _climb(max(starts, key=value_of), hand, value_of)
        return list(by_result.values())


def _climb(move: Move, hand: str, value_of: Callable[[Move], float]) -> None:
    """Swap two of a move's marbles whenever that raises its value, until no swap does."""
    order = move.sown + without(hand, move.sown)  # With `limit`, some marbles may stay in the pot.
    best = value_of(move)
    has_risen = True
    while has_risen:
        has_risen = False
        for first, second in combinations(range(len(order)), 2):
            if order[first] == order[second]:
                continue
            swapped = _swapped(order, first, second)
            value = value_of(Move(move.pot, swapped[: len(move.sown)], move.scored))
            if value > best:
                order = swapped
                best = value
                has_risen = True


def _swapped(marbles: str, first: int, second: int) -> str:
    swapped = list(marbles)
    swapped[first], swapped[second] = swapped[second], swapped[first]
    return "".join(swapped)
