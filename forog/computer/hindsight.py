"""Every position of a game valued, each with what the later ones have shown."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from forog.computer.analysis import Analysis, Idea
from forog.computer.reasons import Why
from forog.computer.search import PROVEN, Node
from forog.engine import rules
from forog.engine.game import Game, played_only
from forog.engine.position import Side

_FIRST_LOOK, _FIRST_LOOKS_IN_ALL = 200, 100_000
_SHORTENING = 4_000
_DOUBT = 0.03  # The least chance that an estimate is wrong.


class Swing(NamedTuple):
    """A move's prospects for its player: those of the best move there was, and its own."""

    ply: int
    before: float
    after: float
    is_forced: bool  # A win that was missed, or the loss that follows, is proven.
    exact: bool

    @property
    def drop(self) -> float:
        return self.before - self.after


class Hindsight:
    """There is one search for each position. A move is worth what the next position is."""

    def __init__(self, game: Game, cancelled: Callable[[], bool]) -> None:
        self._game, self._cancelled = played_only(game), cancelled
        self._budget = min(_FIRST_LOOK, _FIRST_LOOKS_IN_ALL // len(game.positions))
        self._analyses: list[Analysis | None] = []
        self._played: list[Node] = []
        self._look_at(0)

    def _look_at(self, ply: int) -> None:
        game = self._game.at(ply)
        self._analyses.append(analysis := None if game.outcome else Analysis(game, self._cancelled))
        if analysis and analysis.oracle.value is None:
            analysis.search.grow(self._budget)

    def _before(self, ply: int) -> Analysis:
        analysis = self._analyses[ply - 1]
        assert analysis
        return analysis

    def take_in_a_move(self) -> None:
        ply = len(self._analyses)
        self._played.append(self._before(ply).search.node_of(self._game.moves[ply - 1]))
        self._look_at(ply)

    def _rivals(self, ply: int) -> list[Node]:
        return [
            node for node in self._before(ply).search.nodes if node is not self._played[ply - 1]
        ]

    def look_closer(self, ply: int, budget: int) -> None:
        """At the moves that were not played, and at the replies to the one that was."""
        search = self._before(ply).search
        every, search.nodes = search.nodes, self._rivals(ply) or search.nodes
        search.grow(budget)
        search.nodes = every
        if after := self._analyses[ply]:
            after.search.grow(budget)

    def swings(self) -> list[Swing]:
        last, outcome = self._analyses[-1], self._game.outcome
        value = last.prospects(last.best) if last else -bool(outcome and outcome.winner)
        swings = []
        for ply in range(len(self._played), 0, -1):
            here, there, played = self._before(ply), self._analyses[ply], self._played[ply - 1]
            exact = here.oracle.value_of(played.move) is not None
            after = here.prospects(played) if exact or abs(played.value) > PROVEN else -value
            rival = max(self._rivals(ply), key=here.rank, default=played)
            value = max(after, -1 if rival is played else here.prospects(rival))
            is_forced = rival.wins_in or (there and there.search.best.wins_in)
            swings.append(Swing(ply, value, after, bool(is_forced), exact))
        return swings[::-1]

    def ideas(self, swing: Swing) -> tuple[Idea, Idea]:
        """The move that was played, with its punishment, and a better one."""
        here, there, played = (
            self._before(swing.ply),
            self._analyses[swing.ply],
            self._played[swing.ply - 1],
        )
        here.search.nodes = self._rivals(swing.ply)
        here.shorten(_SHORTENING)
        better = max(here.search.nodes, key=here.rank)
        here.search.nodes.append(played)
        if there and not played.loses_in:
            reply = there.best
            played = Node(
                played.move, 1 - reply.value if reply.wins_in else min(-reply.value, PROVEN)
            )
            played.replies, played.visits = [reply], 2
        here.shorten(_SHORTENING, [played])
        mistake, then = here.idea(played, swing.after), here.game.play(better.move).position
        # What the better move allows too is not what was wrong.
        telling = (
            it
            for it in mistake.reasons
            if it.why is not Why.FILLS_THEIR_POT or not rules.scorable(then, it.pot)
        )
        return mistake._replace(reasons=tuple(telling)), here.idea(better)


def blame(game: Game, swings: list[Swing], loser: Side) -> dict[int, float]:
    """For each of a side's moves, the chance that it is the one that lost the game for good."""
    chances, lost_ever_since = {}, 1.0
    for swing in reversed(swings):
        if game.positions[swing.ply - 1].turn == loser:
            doubt = 0 if swing.exact else _DOUBT
            was_lost, is_lost = (min(max(-it, doubt), 1) for it in (swing.before, swing.after))
            chances[swing.ply] = max(is_lost - was_lost, doubt * swing.drop) * lost_ever_since
            lost_ever_since *= sqrt(was_lost)  # The errors of successive estimates go together.
    total = sum(chances.values())
    return {ply: chance / total for ply, chance in chances.items() if chance}
