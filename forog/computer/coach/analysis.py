"""The analysis of a position: its best few moves, each with a verdict, a line and a reason."""

import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer.coach.explanation import Explanation, deed, explain_in, merit
from forog.computer.network import network
from forog.computer.oracle import Oracle
from forog.computer.proofs import Prover, TooHardError
from forog.computer.search import WIN, Node, Search, never, time_limit
from forog.engine.game import Game
from forog.engine.position import Move, Position, Side, owner
from forog.solver.tables import VERDICTS, Verdict

_MOST_IDEAS = 3
_STEPS = (500, 2_000, 6_000, 16_000, 40_000, 80_000)  # Budgets. After the last, it has settled.
_ROUNDS_IN_A_STEP = 2  # The leading moves are chosen again for each, since they may change.
_GLANCE = 50  # The budget for each move by which a line is lengthened.
_SHORTEST_LINE = 4  # In plies.
_LONGEST_LINE = 10
_LONGEST_PROOF = 5  # In moves of the winner.
_CLEARLY_WORSE = 0.3  # In prospects.


class Reason(NamedTuple):
    """An explanation in brief, as the library gives it."""

    why: Theme
    side: Side  # Whose move it is about.
    pot: int
    number: int  # How many turns later it shows.
    instead: Move | None  # A worse move, of which it warns.


class Idea(NamedTuple):
    """A move, judged for its player. It is `exact` if a search or the tables prove the verdict."""

    move: Move
    verdict: Verdict
    exact: bool
    prospects: float  # From -1 for a loss to 1 for a win.
    wins_in: int | None  # Within how many of its player's moves, if that is proven.
    loses_in: int | None  # Within how many of the opponent's moves, if that is proven.
    continuation: tuple[Move, ...]  # The best play found after it.
    worse: tuple[Move, ...] = ()  # Moves that look clearly worse, the most tempting first.
    explanation: Explanation | None = None  # What it does well, beside those or any others.
    flaw: Explanation | None = None  # Why it is worse than a better move, if it is set beside one.

    @property
    def reasons(self) -> tuple[Reason, ...]:
        """Its `flaw` or its `explanation` in brief, if that has a theme."""
        why = self.flaw or self.explanation
        if not (why and why.theme):
            return ()
        pot = why.pots[0] if why.pots else self.move.pot
        instead = self.worse[0] if self.worse else None
        return (Reason(why.theme, owner(self.move.pot), pot, why.turns, instead),)

    def beside(self, better: Move, game: Game) -> "Idea":
        """Give the same idea as the worse of two moves: with its flaw, and with no praise."""
        flaw = explain_in(game, self.move, better)
        return self._replace(worse=(), explanation=None, flaw=flaw)


def analyse(
    game: Game | Position, *, seconds: float = 1.0, cancelled: Callable[[], bool] = never
) -> tuple[Idea, ...]:
    """Find the best few moves, best first.

    It stops after about so many `seconds`, or sooner if it has settled or `cancelled()` is true.
    """
    stop = time_limit(seconds, cancelled)
    if not isinstance(game, Game):
        game = Game(game)
    analysis = Analysis(game, stop)
    for _ in analysis.deepening():
        pass
    return analysis.ideas()


class Analysis:
    """A search of a game's next move at full strength, helped by the tables and the prover.

    It uses a fixed seed, so the same work always gives the same answer.
    """

    def __init__(self, game: Game, stop: Callable[[], bool] = never, wide: bool = True) -> None:
        self.game = game
        self.oracle = Oracle(game)
        self.search = Search(game, network().evaluate, random.Random(0), stop, wide)
        self._stop = stop
        self._prover = Prover(game)
        self._shortened: set[Node] = set()  # Those for which no quicker win is left to find.
        # If the search has sampled no move that keeps the exact value, this gives it one.
        self.oracle.nodes_that_hold(self.search)

    def deepening(self) -> Iterator[None]:
        """Search ever deeper, pausing after each step so that the caller can show `ideas()`.

        Half of each step goes wherever it is most promising, and half to the leading moves alike.
        """
        for budget in _STEPS:
            half = budget // 2
            self.search.grow(half)
            for _ in range(_ROUNDS_IN_A_STEP):
                for node in self.leaders():
                    self.search.grow(half // (_ROUNDS_IN_A_STEP * _MOST_IDEAS), node)
            self.shorten_wins(budget)
            if self._stop() or all(node.is_proven for node in self.leaders()):
                return
            yield

    def ideas(self) -> tuple[Idea, ...]:
        """Judge the best few moves found so far, best first."""
        best, *others = (self.idea(node) for node in self.leaders())
        ideas = [best]
        for idea in others:
            is_worse = idea.prospects < best.prospects - _CLEARLY_WORSE
            ideas.append(idea.beside(best.move, self.game) if is_worse else idea)
        return tuple(ideas)

    def idea(self, node: Node, estimate: float | None = None, plies: int = _LONGEST_LINE) -> Idea:
        """Judge one move. If its value is not exact, `estimate` replaces this search's own.

        Unless it is a proof, its line has no more than so many `plies`.
        """
        exact = self._is_exact(node)
        prospects = self.prospects(node) if exact or estimate is None else estimate
        line = _line_of(self.game, node, plies)
        worse = _first_of_each_beginning(self._worse_moves(node, prospects))
        return Idea(
            move=node.move,
            verdict=VERDICTS[round(prospects)],
            exact=exact,
            prospects=prospects,
            wins_in=node.wins_in,
            loses_in=node.loses_in,
            continuation=line[1:],
            worse=worse,
            explanation=self._merit(node, worse),
        )

    def _is_exact(self, node: Node) -> bool:
        if node.is_proven or self.game.play(node.move).outcome:
            return True
        return self.oracle.value_of(node.move) is not None

    def _worse_moves(self, node: Node, prospects: float) -> list[Move]:
        """List the clearly worse moves, best first. Beside a win in one, any other move is."""
        others = [other for other in self.ranked() if other is not node]
        if node.wins_in == 1:
            return [other.move for other in others if other.wins_in != 1]
        bar = prospects - _CLEARLY_WORSE
        return [other.move for other in others if self.prospects(other) < bar]

    def _merit(self, node: Node, worse: tuple[Move, ...]) -> Explanation | None:
        """Tell what a move does beside the `worse` ones, or by itself, or beside any other."""
        position, move = self.game.position, node.move
        found = merit(position, move, worse) or deed(position, move)
        for other in self.choices():
            if not found and beginning(other.move) != beginning(move):
                found = merit(position, move, [other.move])
        return found

    def prospects(self, node: Node) -> float:
        """Give a move's exact value if the tables have it, and else the search's estimate."""
        value = self.oracle.value_of(node.move)
        return node.prospects if value is None else value

    def rank(self, node: Node) -> tuple[float, float]:
        """Give the key by which moves are compared: the tables' value first, then the search's."""
        return self.oracle.value_of(node.move) or 0, node.rating

    def ranked(self) -> list[Node]:
        """List every move that the search has, best first."""
        return sorted(self.search.nodes, key=self.rank, reverse=True)

    @property
    def best(self) -> Node:
        """The move to play. In a game that the tables show as won, it brings the win nearer."""
        best = max(self.search.nodes, key=self.rank)
        if best.wins_in:
            return best
        return max(self.oracle.nodes_that_progress(self.search), key=self.rank)

    def choices(self) -> list[Node]:
        """List the best sowing of each way to begin a move, best first."""
        by_beginning: dict[tuple[int, str], Node] = {}
        for node in (self.best, *self.ranked()):
            by_beginning.setdefault(beginning(node.move), node)
        return list(by_beginning.values())

    def leaders(self) -> list[Node]:
        """List the best few `choices`."""
        return self.choices()[:_MOST_IDEAS]

    def shorten_wins(self, effort: int) -> None:
        """Look for quicker wins, for either side, than the search found for the leading moves."""
        self._allow_effort(effort)
        with suppress(TooHardError):
            self._find_quickest_win()
            # A defence that turns out to be short gives its place among the leaders to another.
            while waiting := [node for node in self.leaders() if node not in self._shortened]:
                self._shorten(waiting[0])

    def shorten_win_after(self, node: Node, effort: int) -> None:
        """Look for a quicker win, for either side, than the search found for one move."""
        self._allow_effort(effort)
        if node not in self._shortened:
            with suppress(TooHardError):
                self._shorten(node)

    def _allow_effort(self, effort: int) -> None:
        # With no effort at all, the prover still finds a win in one.
        self._prover.effort = 0 if self._stop() else effort

    def _find_quickest_win(self) -> None:
        """If the position looks won, try every move for a short win, and not only the leaders."""
        best = self.best
        if self.prospects(best) <= 0:
            return
        moves = self._prover.shortest_win(self.game.position, _most_moves_to_try(best.wins_in))
        if moves:
            line = self._prover.winning_line(self.game.position, moves)
            _mark_as_proven(self.search.node_of(line[0]), line)

    def _shorten(self, node: Node) -> None:
        rest = self._quickest_finish_after(node)
        if rest:
            _mark_as_proven(node, [node.move, *rest])
        self._shortened.add(node)

    def _quickest_finish_after(self, node: Node) -> list[Move] | None:
        """Find how the game ends after a move that looks to win or to lose, if it ends soon."""
        prover = self._prover
        after = self.game.play(node.move)
        verdict = round(self.prospects(node))
        if after.outcome or verdict == 0:
            return None
        most = _most_moves_to_try(node.wins_in or node.loses_in)
        if verdict < 0:
            moves = prover.shortest_win(after.position, most)
            return prover.winning_line(after.position, moves) if moves else None
        for moves in range(1, most):  # The move itself was the winner's first.
            if prover.loses_within(after.position, moves):
                return prover.longest_defence(after.position, moves)
        return None


def beginning(move: Move) -> tuple[int, str]:
    """Give the way in which a move begins: its pot, and the marble scored from it, if any."""
    return move.pot, move.scored


def _first_of_each_beginning(moves: list[Move]) -> tuple[Move, ...]:
    """Keep one of these moves for each way to begin."""
    by_beginning: dict[tuple[int, str], Move] = {}
    for move in moves:
        by_beginning.setdefault(beginning(move), move)
    return tuple(by_beginning.values())


def _most_moves_to_try(known_length: int | None) -> int:
    """Give the longest win worth asking the prover for, if one of that length is known."""
    return min(known_length or _LONGEST_PROOF, _LONGEST_PROOF)


def _mark_as_proven(node: Node, line: list[Move]) -> None:
    """Give a node the value of a line that ends in a win, with that line for its replies."""
    replies = None
    for plies_left, move in enumerate(reversed(line)):
        is_winners_move = plies_left % 2 == 0
        value = WIN - plies_left if is_winners_move else plies_left - WIN
        proven = Node(move, value, settled=True)
        proven.replies = replies
        replies = [proven]
    node.value = proven.value
    node.priority = proven.priority
    node.replies = proven.replies


def _line_of(game: Game, node: Node, plies: int) -> tuple[Move, ...]:
    """Give a node's move, and the best play after it.

    A proof is followed to its end. Any other line ends with a score, if one comes in time.
    """
    is_proof = node.is_proven
    line = [node.move]
    game = game.play(node.move)
    while not game.outcome and (is_proof or len(line) < plies):
        node = _best_reply(game, node, is_proof)
        line.append(node.move)
        game = game.play(node.move)
    if game.outcome:
        return tuple(line)
    last_score = max((ply for ply, move in enumerate(line, 1) if move.scored), default=0)
    return tuple(line[: max(last_score, _SHORTEST_LINE)])


def _best_reply(game: Game, node: Node, is_proof: bool) -> Node:
    """Choose the reply to a node, whose move is the last of `game`."""
    if node.replies and is_proof:
        return max(node.replies, key=lambda reply: reply.value)
    if node.replies and node.visits > 1:
        oracle = Oracle(game)
        return max(node.replies, key=lambda reply: (oracle.value_of(reply.move) or 0, reply.value))
    # The tree ends here, so a small new search takes the line on.
    glance = Analysis(game, wide=False)
    glance.search.grow(_GLANCE)
    return max(glance.search.nodes, key=glance.rank)
