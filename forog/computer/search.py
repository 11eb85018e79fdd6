"""A best-first search: it grows a tree of moves where the evaluation says that it matters."""

import random
from collections import Counter
from collections.abc import Callable
from itertools import islice
from math import log, tanh
from operator import attrgetter

from forog.computer.network import network
from forog.engine import rules
from forog.engine.game import REPETITIONS_TO_DRAW, Game, outcome_after, refuse_if_over
from forog.engine.moves import openings, random_sowing, sowings
from forog.engine.position import Move, Position

Evaluation = Callable[[Position], float]

WIN = 1000.0  # Less one for each ply until the winning move.
PROVEN = 500.0  # No estimate comes near this.

_ROOT_BREADTH, _BREADTH = 600, 100  # How many sowings are tried for each way to begin a move.
_CURIOSITY = 0.1  # A move that looks this much worse gets a third of the attention.
_INSTINCT = 0.25  # How much of a move's first evaluation remains once its replies are known.
_FAMILIARITY = 0.03  # A value counts for more, the further it has been looked into.
_VALUE, _URGE = attrgetter("value"), attrgetter("urge")
_SETTLED = -2 * WIN


def never() -> bool:
    return False


class Line:
    """A move, its value for the side that plays it, and the replies that have been looked at."""

    __slots__ = ("all_replies", "glance", "move", "position", "replies", "urge", "value", "visits")
    position: Position  # Set at the first visit, as most lines never get one.

    def __init__(self, move: Move, value: float, settled: bool = False) -> None:
        self.move = move
        self.value = self.glance = value
        self.urge = _SETTLED if settled else value  # The highest is looked at next.
        self.visits = 0
        self.replies: list[Line] | None = None
        self.all_replies = True

    @property
    def merit(self) -> float:
        return self.value + _FAMILIARITY * log(1 + self.visits)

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
    """The `lines` of a game's next move. They are valued better as it grows, until `stop()`."""

    def __init__(
        self, game: Game, evaluate: Evaluation, rng: random.Random, stop: Callable[[], bool]
    ) -> None:
        refuse_if_over(game.outcome)
        self._evaluate, self._shuffle, self._stop = evaluate, rng.shuffle, stop
        self._position, self._played = game.position, Counter(game.positions)
        self._path: set[Position] = set()
        self._size = 0
        self.lines, complete = self._lines_from(game.position, _BREADTH)
        # A defence to a win in one is looked for however little time there is.
        if not complete and (self.best.loses_in or not stop()):
            self.lines, _ = self._lines_from(game.position, _ROOT_BREADTH)

    @property
    def best(self) -> Line:
        return max(self.lines, key=attrgetter("merit"))

    def grow(self, lines: int, line: Line | None = None) -> None:
        """Look at so many more moves, where that is most promising or else down one line."""
        goal, choices = self._size + lines, [line] if line else self.lines
        while self._size < goal and not _is_settled(choices) and not self._stop():
            self._visit(max(choices, key=_URGE), self._position)

    def line_of(self, move: Move) -> Line:
        """The line of a legal move, however it is spelt, even if it was not among those tried."""
        after = rules.play(self._position, move)
        for line in self.lines:
            if line.move.pot == move.pot and rules.play(self._position, line.move) == after:
                return line
        self.lines.append(self._line(move, after))
        return self.lines[-1]

    def _visit(self, line: Line, before: Position) -> None:
        if not line.replies:
            line.position = rules.play(before, line.move)
        self._path.add(line.position)
        if line.replies:
            self._visit(max(line.replies, key=_URGE), line.position)
        else:
            line.replies, line.all_replies = self._lines_from(line.position, _BREADTH)
        self._path.remove(line.position)

        value, settled = -max(map(_VALUE, line.replies)), _is_settled(line.replies)
        if value > PROVEN and not line.all_replies:
            line.value = PROVEN / 2  # Nothing is proven by a mere sample of the defences.
        elif abs(value) > PROVEN:
            line.value = value - 1 if value > 0 else value + 1
        elif settled:
            line.value = value
        else:
            line.value = self._discounted(value + _INSTINCT * (line.glance - value), line.position)
        line.visits += 1
        line.urge = _SETTLED if settled else line.value - _CURIOSITY * log(1 + line.visits)

    def _lines_from(self, position: Position, breadth: int) -> tuple[list[Line], bool]:
        """The moves, and whether they are all there: a large pot's are only sampled."""
        lines, complete = [], True
        for pot, scored in openings(position):
            found = list(islice(sowings(position, pot, scored), breadth + 1))
            if len(found) > breadth:
                moves = (
                    random_sowing(position, pot, scored, self._shuffle) for _ in range(breadth)
                )
                results = {rules.play(position, move): move for move in moves}
                found, complete = [(move, after) for after, move in results.items()], False
            lines += [self._line(move, after) for move, after in found]
        self._size += len(lines)
        return lines, complete

    def _line(self, move: Move, after: Position) -> Line:
        # Whoever lets a line go round in a circle once can do it again.
        seen = REPETITIONS_TO_DRAW if after in self._path else self._played.get(after, 0) + 1
        if (move.scored or seen > 1) and (outcome := outcome_after(move, after, seen)):
            return Line(move, WIN if outcome.winner else 0, settled=True)
        if rules.can_win(after):
            return Line(move, 1 - WIN, settled=True)
        value = -self._evaluate(after)
        return Line(move, self._discounted(value, after) if seen > 1 else value)

    def _discounted(self, value: float, position: Position) -> float:
        """Coming back to a position is half way to a draw."""
        return value / 2 if position in self._played else value


def analyse(game: Game, lines: int, stop: Callable[[], bool]) -> Search:
    """A search at full strength that gives the same answer each time."""
    search = Search(game, network().evaluate, random.Random(0), stop)
    search.grow(lines)
    return search


def _is_settled(lines: list[Line]) -> bool:
    """Whether there is nothing left to learn."""
    return bool(max(map(_VALUE, lines)) > PROVEN or max(map(_URGE, lines)) == _SETTLED)
