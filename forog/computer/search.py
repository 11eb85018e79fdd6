"""A best-first search: it grows a tree of moves where the evaluation says that it matters.

A value above 1 is a likely win and below -1 a likely loss. Proven results lie far beyond those.
"""

import random
from collections import Counter
from collections.abc import Callable
from itertools import islice
from math import log, tanh
from operator import attrgetter
from time import monotonic

from forog.computer.heuristic import rule_of_thumb
from forog.engine import rules
from forog.engine.game import REPETITIONS_TO_DRAW, Game, outcome_after, refuse_if_over
from forog.engine.moves import openings, random_sowing, sowings
from forog.engine.position import Move, Position

Evaluation = Callable[[Position], float]  # A position's value for the side to move.

WIN = 1000.0  # The value of a winning move. A proven win is worth one less for each ply until it.
PROVEN = 500.0  # No estimate comes near this.
_ALMOST_PROVEN = PROVEN / 2  # A win against each of the defences that were sampled.
_SETTLED = -2 * WIN  # The priority of a node whose value is final: lower than any other.

# How many sowings are tried for each way to begin a move.
_ROOT_BREADTH = 600
_BREADTH = 100

_EXPLORATION = 0.1  # A node whose value is lower by this much gets a third of the visits.
_VISIT_BONUS = 0.03  # At the root, a value backed by more visits is trusted more.
_STEEPNESS = 2  # How quickly the prospects change as a value passes 1 or -1.
# To the network one draw is as good as another, so alone it would drift and let a lead go. At the
# root, the rule of thumb gives it a plan. It weighs too little to be preferred to a better verdict.
_PLAN_WEIGHT = 0.7

# These are quicker than lambdas, and every visit uses them.
_VALUE = attrgetter("value")
_PRIORITY = attrgetter("priority")


def never() -> bool:
    """Say that it is not time to stop: the default for `cancelled`."""
    return False


def time_limit(seconds: float, cancelled: Callable[[], bool]) -> Callable[[], bool]:
    """Make a `stop` function that is true after so many seconds, or once `cancelled()` is."""
    deadline = monotonic() + seconds
    return lambda: cancelled() or monotonic() > deadline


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
    position: Position  # After the move. It is set at the first visit, as most nodes get none.

    def __init__(self, move: Move, value: float, settled: bool = False) -> None:
        self.move = move
        self.value = value
        self.prior = value  # Its first evaluation, before any reply was looked at.
        self.priority = _SETTLED if settled else value  # The highest is looked at next.
        self.visits = 0
        self.appeal = 0.0  # To the rule of thumb. Only the root's moves have any.
        self.replies: list[Node] | None = None
        self.all_replies = True  # False if they are only a sample.

    @property
    def rating(self) -> float:
        """What a move at the root is chosen by."""
        return self.value + _VISIT_BONUS * log(1 + self.visits) + _PLAN_WEIGHT * self.appeal

    @property
    def prospects(self) -> float:
        """The chance of a win less that of a loss, with best play from both sides."""
        step_to_a_win = tanh(_STEEPNESS * (self.value - 1))
        step_from_a_loss = tanh(_STEEPNESS * (self.value + 1))
        return (step_to_a_win + step_from_a_loss) / 2

    @property
    def is_proven(self) -> bool:
        """Whether it wins or loses by force."""
        return abs(self.value) > PROVEN

    @property
    def wins_in(self) -> int | None:
        """Within how many of its side's moves it wins by force, if that is proven."""
        return _winners_moves(self.value) if self.value > PROVEN else None

    @property
    def loses_in(self) -> int | None:
        """Within how many of the other side's moves it loses by force, if that is proven."""
        return _winners_moves(self.value) if self.value < -PROVEN else None


def _winners_moves(proven_value: float) -> int:
    plies_until_the_last = round(WIN - abs(proven_value))
    return plies_until_the_last // 2 + 1


class Search:
    """The `nodes` of a game's next move. They are valued better as it grows, until `stop()`."""

    _prior_weight = 0.25  # How much of a move's first value remains once its replies are known.

    def __init__(
        self,
        game: Game,
        evaluate: Evaluation,
        rng: random.Random,
        stop: Callable[[], bool],
        wide: bool = True,
    ) -> None:
        """Value each move once. If `wide`, more of a large pot's are tried than deeper down."""
        refuse_if_over(game.outcome)
        self._evaluate = evaluate
        self._shuffle = rng.shuffle
        self._stop = stop
        self._position = game.position
        self._played = Counter(game.positions)
        self._path: set[Position] = set()  # The positions on the way to the node being visited.
        self._size = 0  # How many nodes it has made.

        self.nodes, is_complete = self._expand(game.position, _BREADTH)
        # A defence to a win in one is looked for however little time there is.
        if not is_complete and (self.best.loses_in or (wide and not stop())):
            self.nodes, _ = self._expand(game.position, _ROOT_BREADTH)

    @property
    def best(self) -> Node:
        return max(self.nodes, key=attrgetter("rating"))

    def grow(self, budget: int, node: Node | None = None) -> None:
        """Add `budget` nodes where that is most promising, or else all under one `node`."""
        goal = self._size + budget
        choices = [node] if node else self.nodes
        while self._size < goal and not _is_settled(choices) and not self._stop():
            self._visit(max(choices, key=_PRIORITY), self._position)

    def node_of(self, move: Move) -> Node:
        """Find the node of a legal move, however it is spelt. If it was not tried, add one."""
        after = rules.play(self._position, move)
        for node in self.nodes:
            if node.move.pot == move.pot and rules.play(self._position, node.move) == after:
                return node
        self.nodes.append(self._new_node(move, after))
        return self.nodes[-1]

    def _visit(self, node: Node, before: Position) -> None:
        """Go down the most promising replies to a leaf, expand it, and update the way back."""
        if not node.replies:
            node.position = rules.play(before, node.move)
        self._path.add(node.position)
        if node.replies:
            self._visit(max(node.replies, key=_PRIORITY), node.position)
        else:
            node.replies, node.all_replies = self._expand(node.position, _BREADTH)
        self._path.remove(node.position)
        self._update(node, node.replies)

    def _update(self, node: Node, replies: list[Node]) -> None:
        """Count a visit to a node, and value it anew by its best reply."""
        value = -max(map(_VALUE, replies))
        is_settled = _is_settled(replies)
        if value > PROVEN:
            # The win is one ply further off. A sample of the defences proves none.
            node.value = value - 1 if node.all_replies else _ALMOST_PROVEN
        elif value < -PROVEN:
            node.value = value + 1
        elif is_settled:
            node.value = value
        else:
            blended = value + self._prior_weight * (node.prior - value)
            node.value = self._discounted(blended, node.position)
        node.visits += 1
        node.priority = _SETTLED if is_settled else node.value - _EXPLORATION * log(1 + node.visits)

    def _expand(self, position: Position, breadth: int) -> tuple[list[Node], bool]:
        """Make a position's nodes, and tell whether they are all there: a large pot is sampled."""
        nodes = []
        is_complete = True
        for pot, scored in openings(position):
            found, are_all = self._nodes_of_opening(position, pot, scored, breadth)
            nodes += found
            is_complete = is_complete and are_all
        self._size += len(nodes)
        return nodes, is_complete

    def _nodes_of_opening(
        self, position: Position, pot: int, scored: str, breadth: int
    ) -> tuple[list[Node], bool]:
        """Make the nodes of one way to begin a move, and tell whether they are all there."""
        options = list(islice(sowings(position, pot, scored), breadth + 1))
        are_all = len(options) <= breadth
        if not are_all:
            options = self._sample(position, pot, scored, breadth)
        return [self._new_node(move, after) for move, after in options], are_all

    def _sample(
        self, position: Position, pot: int, scored: str, tries: int
    ) -> list[tuple[Move, Position]]:
        """Try so many random sowings, and keep one move for each different result."""
        moves = (random_sowing(position, pot, scored, self._shuffle) for _ in range(tries))
        by_result = {rules.play(position, move): move for move in moves}
        return [(move, after) for after, move in by_result.items()]

    def _new_node(self, move: Move, after: Position) -> Node:
        node = self._valued_node(move, after)
        if not self._path:  # It is one of the root's moves.
            node.appeal = -rule_of_thumb(after)
        return node

    def _valued_node(self, move: Move, after: Position) -> Node:
        """Value a move by the rules if it ends the game or allows a win, or else by estimate."""
        # A repeat within the searched line counts as a draw, as either side could repeat again.
        seen = REPETITIONS_TO_DRAW if after in self._path else self._played.get(after, 0) + 1
        # Only a score or a repeat can end the game. Most moves are neither, and are spared a call.
        if move.scored or seen > 1:
            outcome = outcome_after(move, after, seen)
            if outcome:
                return Node(move, WIN if outcome.winner else 0, settled=True)
        if rules.can_win(after):
            return Node(move, 1 - WIN, settled=True)
        value = -self._evaluate(after)
        return Node(move, self._discounted(value, after) if seen > 1 else value)

    def _discounted(self, value: float, position: Position) -> float:
        """Halve the value of a position that the game has already had: it is nearer to a draw."""
        return value / 2 if position in self._played else value


def _is_settled(nodes: list[Node]) -> bool:
    """Tell whether one of these is a proven win, or all of their values are final."""
    return bool(max(map(_VALUE, nodes)) > PROVEN or max(map(_PRIORITY, nodes)) == _SETTLED)
