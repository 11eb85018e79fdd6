"""A best-first search: it grows a tree of moves where the evaluation says that it matters."""

import random
from collections import Counter
from collections.abc import Callable
from itertools import islice
from math import log, tanh
from operator import attrgetter

from forog.computer.network import network
from forog.computer.thumb import rule_of_thumb
from forog.engine import rules
from forog.engine.game import REPETITIONS_TO_DRAW, Game, outcome_after, refuse_if_over
from forog.engine.moves import openings, random_sowing, sowings
from forog.engine.position import Move, Position

Evaluation = Callable[[Position], float]

WIN = 1000.0  # Less one for each ply until the winning move.
PROVEN = 500.0  # No estimate comes near this.

_ROOT_BREADTH, _BREADTH = 600, 100  # How many sowings are tried for each way to begin a move.
_EXPLORATION = 0.1  # A node whose value is lower by this much gets a third of the visits.
_PRIOR_WEIGHT = 0.25  # How much of a move's first evaluation remains once its replies are known.
_VISIT_BONUS = 0.03  # At the root, a value backed by more visits is trusted more.
# To the network one draw is as good as another, so alone it would drift and let a lead go. At the
# root, the rule of thumb gives it a plan. It weighs too little to be preferred to a better verdict.
_PLAN = 0.7
_VALUE, _PRIORITY = attrgetter("value"), attrgetter("priority")
_SETTLED = -2 * WIN


def never() -> bool:
    return False


class Node:
    """A move, its value for the side that plays it, and the replies that have been looked at."""

    __slots__ = (
        "all_replies",
        "appeal",
        "move",
        "position",
        "prior",
        "priority",
        "replies",
        "value",
        "visits",
    )
    position: Position  # Set at the first visit, as most nodes never get one.

    def __init__(self, move: Move, value: float, settled: bool = False) -> None:
        self.move = move
        self.value = self.prior = value
        self.priority = _SETTLED if settled else value  # The highest is looked at next.
        self.visits = 0
        self.appeal = 0.0  # To the rule of thumb. Only the root's moves have any.
        self.replies: list[Node] | None = None
        self.all_replies = True

    @property
    def rating(self) -> float:
        return self.value + _VISIT_BONUS * log(1 + self.visits) + _PLAN * self.appeal

    @property
    def prospects(self) -> float:
        """The chance of a win less that of a loss, with best play from both sides."""
        return (tanh(2 * (self.value - 1)) + tanh(2 * (self.value + 1))) / 2

    @property
    def wins_in(self) -> int | None:
        """Within how many of its side's moves it wins by force, if that is proven."""
        return round(WIN - self.value) // 2 + 1 if self.value > PROVEN else None

    @property
    def loses_in(self) -> int | None:
        """Within how many of the other side's moves it loses by force, if that is proven."""
        return round(WIN + self.value) // 2 + 1 if self.value < -PROVEN else None


class Search:
    """The `nodes` of a game's next move. They are valued better as it grows, until `stop()`."""

    def __init__(
        self,
        game: Game,
        evaluate: Evaluation,
        rng: random.Random,
        stop: Callable[[], bool],
        wide: bool = True,
    ) -> None:
        """If `wide`, more of a large pot's sowings are tried for this move than for later ones."""
        refuse_if_over(game.outcome)
        self._evaluate, self._shuffle, self._stop = evaluate, rng.shuffle, stop
        self._position, self._played = game.position, Counter(game.positions)
        self._path: set[Position] = set()
        self._size = 0
        self.nodes, complete = self._expand(game.position, _BREADTH)
        # A defence to a win in one is looked for however little time there is.
        if not complete and (self.best.loses_in or (wide and not stop())):
            self.nodes, _ = self._expand(game.position, _ROOT_BREADTH)

    @property
    def best(self) -> Node:
        return max(self.nodes, key=attrgetter("rating"))

    def grow(self, budget: int, node: Node | None = None) -> None:
        """Add `budget` nodes where that is most promising, or else all under one `node`."""
        goal, choices = self._size + budget, [node] if node else self.nodes
        while self._size < goal and not _is_settled(choices) and not self._stop():
            self._visit(max(choices, key=_PRIORITY), self._position)

    def node_of(self, move: Move) -> Node:
        """The node of a legal move, however it is spelt, even if it was not among those tried."""
        after = rules.play(self._position, move)
        for node in self.nodes:
            if node.move.pot == move.pot and rules.play(self._position, node.move) == after:
                return node
        self.nodes.append(self._node(move, after))
        return self.nodes[-1]

    def _visit(self, node: Node, before: Position) -> None:
        if not node.replies:
            node.position = rules.play(before, node.move)
        self._path.add(node.position)
        if node.replies:
            self._visit(max(node.replies, key=_PRIORITY), node.position)
        else:
            node.replies, node.all_replies = self._expand(node.position, _BREADTH)
        self._path.remove(node.position)

        value, settled = -max(map(_VALUE, node.replies)), _is_settled(node.replies)
        if value > PROVEN and not node.all_replies:
            node.value = PROVEN / 2  # A sample of the defences proves no win.
        elif abs(value) > PROVEN:
            node.value = value - 1 if value > 0 else value + 1
        elif settled:
            node.value = value
        else:
            node.value = self._discounted(
                value + _PRIOR_WEIGHT * (node.prior - value), node.position
            )
        node.visits += 1
        node.priority = _SETTLED if settled else node.value - _EXPLORATION * log(1 + node.visits)

    def _expand(self, position: Position, breadth: int) -> tuple[list[Node], bool]:
        """The moves, and whether they are all there: a large pot's are only sampled."""
        nodes, complete = [], True
        for pot, scored in openings(position):
            found = list(islice(sowings(position, pot, scored), breadth + 1))
            if len(found) > breadth:
                moves = (
                    random_sowing(position, pot, scored, self._shuffle) for _ in range(breadth)
                )
                results = {rules.play(position, move): move for move in moves}
                found, complete = [(move, after) for after, move in results.items()], False
            nodes += [self._node(move, after) for move, after in found]
        self._size += len(nodes)
        return nodes, complete

    def _node(self, move: Move, after: Position) -> Node:
        node = self._valued(move, after)
        if not self._path:
            node.appeal = -rule_of_thumb(after)
        return node

    def _valued(self, move: Move, after: Position) -> Node:
        # A repeat within the searched line counts as a draw, as either side could repeat again.
        seen = REPETITIONS_TO_DRAW if after in self._path else self._played.get(after, 0) + 1
        if (move.scored or seen > 1) and (outcome := outcome_after(move, after, seen)):
            return Node(move, WIN if outcome.winner else 0, settled=True)
        if rules.can_win(after):
            return Node(move, 1 - WIN, settled=True)
        value = -self._evaluate(after)
        return Node(move, self._discounted(value, after) if seen > 1 else value)

    def _discounted(self, value: float, position: Position) -> float:
        """A position that the game has already had is nearer to a repetition, so worth less."""
        return value / 2 if position in self._played else value


def analyse(game: Game, budget: int, stop: Callable[[], bool]) -> Search:
    """A search at full strength that gives the same answer each time."""
    search = Search(game, network().evaluate, random.Random(0), stop)
    search.grow(budget)
    return search


def _is_settled(nodes: list[Node]) -> bool:
    """Whether one of these is a proven win, or all of their values are final."""
    return bool(max(map(_VALUE, nodes)) > PROVEN or max(map(_PRIORITY, nodes)) == _SETTLED)
