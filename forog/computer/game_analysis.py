"""The analysis of a whole game: every move valued, with what the later positions have shown."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

from forog.computer.analysis import Analysis, Idea
from forog.computer.reasons import Fact, Why
from forog.computer.search import PROVEN, Node
from forog.engine import rules
from forog.engine.game import Game, played_only
from forog.engine.position import Position, Side

_FIRST_LOOK = 200  # The budget for each position,
_FIRST_LOOKS_IN_ALL = 100_000  # unless the game is so long that they would come to more than this.
_SHORTENING = 4_000  # The prover's effort on each move that is explained.
_DOUBT = 0.03  # The least chance that an estimate is wrong.


class Swing(NamedTuple):
    """What one move did to its player's prospects."""

    ply: int
    before: float  # Those of the best move that there was.
    after: float  # Those of the move that was played.
    is_forced: bool  # A win that was missed, or the loss that follows, is proven.
    exact: bool  # The prospects come from the tables.

    @property
    def drop(self) -> float:
        return self.before - self.after


class GameAnalysis:
    """An `Analysis` of each position of a game, taken in one move at a time.

    A move that was played is worth what the next position is worth. So what is found late in the
    game is known to all the moves before it.
    """

    def __init__(self, game: Game, cancelled: Callable[[], bool]) -> None:
        self._game = played_only(game)
        self._cancelled = cancelled
        self._budget = min(_FIRST_LOOK, _FIRST_LOOKS_IN_ALL // len(game.positions))
        self._analyses = [self._first_look(0)]  # After each ply. None once the game is over.
        self._played_nodes: list[Node] = []

    def take_in_a_move(self) -> None:
        """Go on to the game's next move, and glance at the position after it."""
        ply = len(self._played_nodes) + 1
        move = self._game.moves[ply - 1]
        self._played_nodes.append(self._before(ply).search.node_of(move))
        self._analyses.append(self._first_look(ply))

    def _first_look(self, ply: int) -> Analysis | None:
        game = self._game.at(ply)
        if game.outcome:
            return None
        analysis = Analysis(game, self._cancelled)
        if analysis.oracle.value is None:
            analysis.search.grow(self._budget)
        return analysis

    def _before(self, ply: int) -> Analysis:
        analysis = self._analyses[ply - 1]
        assert analysis
        return analysis

    def _after(self, ply: int) -> Analysis | None:
        return self._analyses[ply]

    def _played(self, ply: int) -> Node:
        return self._played_nodes[ply - 1]

    def _rivals(self, ply: int) -> list[Node]:
        """List the moves that could have been played instead."""
        played = self._played(ply)
        return [node for node in self._before(ply).search.nodes if node is not played]

    def look_closer(self, ply: int, budget: int) -> None:
        """Search further among the moves that were not played, and after the one that was."""
        search = self._before(ply).search
        every_move = search.nodes
        search.nodes = self._rivals(ply) or every_move
        search.grow(budget)
        search.nodes = every_move
        after = self._after(ply)
        if after:
            after.search.grow(budget)

    def swings(self) -> list[Swing]:
        """Value each move taken in so far, working backwards from the last."""
        swings = []
        next_prospects = self._prospects_at_the_end()
        for ply in range(len(self._played_nodes), 0, -1):
            swing = self._swing(ply, next_prospects)
            swings.append(swing)
            next_prospects = swing.before
        return swings[::-1]

    def _prospects_at_the_end(self) -> float:
        """Give the prospects of the side to move in the last position taken in."""
        last = self._analyses[-1]
        if last:
            return last.prospects(last.best)
        outcome = self._game.outcome
        return -1 if outcome and outcome.winner else 0

    def _swing(self, ply: int, next_prospects: float) -> Swing:
        """Value one move, given the opponent's prospects in the position after it."""
        analysis = self._before(ply)
        played = self._played(ply)
        exact = analysis.oracle.value_of(played.move) is not None
        after = analysis.prospects(played) if exact or played.is_proven else -next_prospects

        rival = max(self._rivals(ply), key=analysis.rank, default=played)
        before = after if rival is played else max(after, analysis.prospects(rival))

        replies = self._after(ply)
        is_forced = bool(rival.wins_in or (replies and replies.search.best.wins_in))
        return Swing(ply, before, after, is_forced, exact)

    def ideas(self, swing: Swing) -> tuple[Idea, Idea]:
        """Judge the move that was played, with its punishment, and then a better one."""
        analysis = self._before(swing.ply)
        better = self._best_rival(swing.ply)
        played = self._played_with_its_punishment(swing.ply)
        analysis.shorten_win_after(played, _SHORTENING)
        mistake = analysis.idea(played, swing.after)

        after_better = analysis.game.play(better.move).position
        reasons = (fact for fact in mistake.reasons if not _is_also_true(fact, after_better))
        return mistake._replace(reasons=tuple(reasons)), analysis.idea(better)

    def _best_rival(self, ply: int) -> Node:
        """Choose the best of the moves that were not played, after looking for quick wins."""
        analysis = self._before(ply)
        analysis.search.nodes = self._rivals(ply)
        analysis.shorten_wins(_SHORTENING)
        best = max(analysis.search.nodes, key=analysis.rank)
        analysis.search.nodes.append(self._played(ply))
        return best

    def _played_with_its_punishment(self, ply: int) -> Node:
        """Give a node for the move played, whose reply is the best one in the next position."""
        played = self._played(ply)
        replies = self._after(ply)
        if not replies or played.loses_in:
            return played
        reply = replies.best
        # A reply that wins proves a loss, one ply later. One that loses proves no win by itself.
        value = 1 - reply.value if reply.wins_in else min(-reply.value, PROVEN)
        punished = Node(played.move, value)
        punished.replies = [reply]
        punished.visits = 2  # A line follows a node's replies only if it has had more than one.
        return punished


def _is_also_true(fact: Fact, after_better: Position) -> bool:
    """Tell whether the better move lets that pot score too. If so, it is not what was wrong."""
    return fact.why is Why.FILLS_THEIR_POT and bool(rules.scorable(after_better, fact.pot))


def blame(game: Game, swings: list[Swing], loser: Side) -> dict[int, float]:
    """Give, for each of the loser's plies, the chance that it lost the game for good.

    Such a move turns a game that was not lost into one that is, and that stays lost to the end.
    """
    weights = {}
    lost_ever_since = 1.0
    for swing in reversed(swings):
        if game.positions[swing.ply - 1].turn != loser:
            continue
        doubt = 0 if swing.exact else _DOUBT
        was_lost = _chance_of_a_loss(swing.before, doubt)
        is_lost = _chance_of_a_loss(swing.after, doubt)
        weights[swing.ply] = max(is_lost - was_lost, doubt * swing.drop) * lost_ever_since
        # The errors of successive estimates go together, so each counts for only half.
        lost_ever_since *= sqrt(was_lost)
    total = sum(weights.values())
    return {ply: weight / total for ply, weight in weights.items() if weight}


def _chance_of_a_loss(prospects: float, doubt: float) -> float:
    return min(max(-prospects, doubt), 1)
