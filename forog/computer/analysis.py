"""A position's best few ideas, each with a verdict, the line that follows, and its reasons."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import Literal, NamedTuple

from forog.computer.network import network
from forog.computer.oracle import Oracle
from forog.computer.proofs import Prover, TooHardError
from forog.computer.reasons import Reason, reason_to_prefer, reasons_in
from forog.computer.search import PROVEN, WIN, Node, Search, never
from forog.engine.game import Game
from forog.engine.position import Move, Position
from forog.solver.tables import VERDICTS

IDEAS = 3
_STEPS = (500, 2_000, 6_000, 16_000, 40_000, 80_000)  # After the last, it has settled.
_GLANCE = 50  # The budget for each move by which a line is lengthened.
_SHORTEST_LINE, _LONGEST_LINE = 4, 10
_LONGEST_PROOF = 5
_CLEARLY_WORSE = 0.1


class Idea(NamedTuple):
    """A move, judged for its player. It is `exact` if a search or the tables prove the verdict."""

    move: Move
    verdict: Literal["win", "draw", "loss"]
    exact: bool
    prospects: float
    wins_in: int | None
    loses_in: int | None
    continuation: tuple[Move, ...]
    reasons: tuple[Reason, ...]


def analyse(
    game: Game | Position, *, seconds: float = 1.0, cancelled: Callable[[], bool] = never
) -> tuple[Idea, ...]:
    """Best first. It stops after about so many seconds, or sooner if it has settled."""
    deadline, game = monotonic() + seconds, game if isinstance(game, Game) else Game(game)
    analysis = Analysis(game, lambda: cancelled() or monotonic() > deadline)
    for _ in analysis.deepening():
        pass
    return analysis.ideas()


class Analysis:
    def __init__(self, game: Game, stop: Callable[[], bool] = never, wide: bool = True) -> None:
        self.game, self._stop, self.oracle = game, stop, Oracle(game)
        self.search = Search(game, network().evaluate, random.Random(0), stop, wide)
        self.oracle.holding(self.search)
        self._prover, self._shortest = Prover(game), set[Node]()

    def deepening(self) -> Iterator[None]:
        """It pauses after each step."""
        for budget in _STEPS:
            self.search.grow(budget // 2)
            for _ in range(2):
                for node in self.heads():
                    self.search.grow(budget // (4 * IDEAS), node)
            self.shorten(0 if self._stop() else budget)
            if self._stop() or all(abs(node.value) > PROVEN for node in self.heads()):
                return
            yield

    def shorten(self, effort: int, nodes: list[Node] | None = None) -> None:
        """Look for quicker wins, for either side, than those found for the best few moves."""
        self._prover.effort = effort
        with suppress(TooHardError):
            if not nodes and self.prospects(best := self.best) > 0:
                most = min(best.wins_in or _LONGEST_PROOF, _LONGEST_PROOF)
                if moves := self._prover.length(self.game.position, most):
                    line = self._prover.line(self.game.position, moves)
                    _prove(self.search.node_of(line[0]), line)
            # A defence that turns out to be short gives its place to another.
            while waiting := [node for node in nodes or self.heads() if node not in self._shortest]:
                self._shorten(waiting[0])
                self._shortest.add(waiting[0])

    def _shorten(self, node: Node) -> None:
        prover, game, verdict = self._prover, self.game.play(node.move), round(self.prospects(node))
        most = min(node.wins_in or node.loses_in or _LONGEST_PROOF, _LONGEST_PROOF)
        if game.outcome or not verdict:
            return
        for moves in range(1, most + (verdict < 0)):
            if (prover.win if verdict < 0 else prover.loses)(game.position, moves):
                line = (prover.line if verdict < 0 else prover.defence)(game.position, moves)
                _prove(node, [node.move, *line])
                return

    def prospects(self, node: Node) -> float:
        value = self.oracle.value_of(node.move)
        return node.prospects if value is None else value

    def rank(self, node: Node) -> tuple[float, float]:
        return self.oracle.value_of(node.move) or 0, node.rating

    @property
    def best(self) -> Node:
        best = max(self.search.nodes, key=self.rank)
        return best if best.wins_in else max(self.oracle.progressing(self.search), key=self.rank)

    def heads(self) -> list[Node]:
        """The best sowing of each of the best few ways to begin a move."""
        heads: dict[tuple[int, str], Node] = {}
        for node in (self.best, *sorted(self.search.nodes, key=self.rank, reverse=True)):
            heads.setdefault((node.move.pot, node.move.scored), node)
        return list(heads.values())[:IDEAS]

    def ideas(self) -> tuple[Idea, ...]:
        return tuple(map(self.idea, self.heads()))

    def idea(self, node: Node, prospects: float | None = None) -> Idea:
        """`prospects` takes the place of this search's own estimate."""
        is_proven = abs(node.value) > PROVEN or self.game.play(node.move).outcome
        exact = bool(is_proven) or self.oracle.value_of(node.move) is not None
        prospects = self.prospects(node) if exact or prospects is None else prospects
        verdict, line = VERDICTS[round(prospects)], _line(self.game, node)
        reasons = tuple(reasons_in(self.game, line, round(prospects)))
        ranked = sorted(self.search.nodes, key=self.rank, reverse=True)
        worse = [it.move for it in ranked if self.prospects(it) < prospects - _CLEARLY_WORSE]
        if not node.wins_in and (avoided := reason_to_prefer(self.game.position, node.move, worse)):
            reasons = (avoided, *reasons)
        proofs = node.wins_in, node.loses_in
        return Idea(node.move, verdict, exact, prospects, *proofs, line[1:], reasons)


def _prove(node: Node, line: list[Move]) -> None:
    """Give a node the value of a line that ends in a win, with that line for its replies."""
    replies = None
    for plies, move in enumerate(reversed(line)):
        proven = Node(move, plies - WIN if plies % 2 else WIN - plies, settled=True)
        proven.replies, replies = replies, [proven]
    node.value, node.priority, node.replies = proven.value, proven.priority, proven.replies


def _line(game: Game, node: Node) -> tuple[Move, ...]:
    """A proof is followed to its end. Any other line ends with a score, if one comes in time."""
    line, is_proven = [node.move], abs(node.value) > PROVEN
    while not (game := game.play(node.move)).outcome and (is_proven or len(line) < _LONGEST_LINE):
        if is_proven and node.replies:
            node = max(node.replies, key=lambda reply: reply.value)
        elif node.replies and node.visits > 1:
            value_of = Oracle(game).value_of
            node = max(node.replies, key=lambda reply: (value_of(reply.move) or 0, reply.value))
        else:
            glance = Analysis(game, wide=False)
            glance.search.grow(_GLANCE)
            node = max(glance.search.nodes, key=glance.rank)
        line.append(node.move)
    last_score = max((n for n, move in enumerate(line, 1) if move.scored), default=0)
    return tuple(line[: None if game.outcome else max(last_score, _SHORTEST_LINE)])
