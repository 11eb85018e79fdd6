"""Work that may take seconds, and its answers.

A mode only names the job that it needs. A front end runs it, and hands the answer to the
controller. The computer is imported when a job runs, so two people never wait for it to load.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from forog.engine.game import Game
from forog.engine.position import Move, Side
from forog.text.message import Notice

if TYPE_CHECKING:
    from forog.computer import Idea

Cancelled = Callable[[], bool]
SoFar = Callable[[object], None]


@dataclass(frozen=True)
class Job:
    """Work that changes nothing. Equal jobs have equally good answers."""

    makes_a_move: ClassVar[bool] = False  # The board lets the last move's marbles land first.
    is_background: ClassVar[bool] = False  # Nobody has asked for it, so line mode leaves it out.

    def run(self, cancelled: Cancelled, so_far: SoFar) -> object:
        """Give the answer. Stop early once `cancelled()`, and hand early answers to `so_far`."""
        raise NotImplementedError


class Failure(NamedTuple):
    """The answer of any job that has raised an error."""

    notice: Notice


class Suggestion(NamedTuple):
    """The answer of `FindHint`."""

    idea: Idea


class Ideas(NamedTuple):
    """The best few moves of a position, the best first."""

    best: tuple[Idea, ...] = ()
    is_settled: bool = True  # False while the computer is still improving them.


class DrawReply(NamedTuple):
    """The answer of `ConsiderDraw`."""

    accepts: bool
    is_exact: bool


@dataclass(frozen=True)
class ChooseMove(Job):
    """The computer's own move."""

    game: Game
    level: int
    makes_a_move = True

    def run(self, cancelled: Cancelled, so_far: SoFar) -> Move:
        from forog.computer import best_move

        return best_move(self.game, self.level, cancelled=cancelled)


@dataclass(frozen=True)
class FindHint(Job):
    game: Game

    def run(self, cancelled: Cancelled, so_far: SoFar) -> Suggestion:
        from forog.computer.coach import advice

        return Suggestion(advice.hint(self.game, cancelled))


@dataclass(frozen=True)
class ConsiderDraw(Job):
    """Whether the computer, which plays `side`, accepts a draw."""

    game: Game
    side: Side

    def run(self, cancelled: Cancelled, so_far: SoFar) -> DrawReply:
        from forog.computer.coach import advice

        answer = advice.answer_to_draw(self.game, self.side, cancelled)
        return DrawReply(answer.accepts, answer.exact)


@dataclass(frozen=True)
class QuickAnalysis(Job):
    """The ideas that a second of thought gives, for someone who is waiting."""

    game: Game

    def run(self, cancelled: Cancelled, so_far: SoFar) -> Ideas:
        from forog.computer import analyse

        return Ideas(analyse(self.game, cancelled=cancelled))


@dataclass(frozen=True)
class DeepAnalysis(Job):
    """Ever better ideas, until they settle."""

    game: Game
    is_background = True

    def run(self, cancelled: Cancelled, so_far: SoFar) -> Ideas:
        from forog.computer.coach.analysis import Analysis

        analysis = Analysis(self.game, cancelled)
        for _ in analysis.deepening():
            so_far(Ideas(analysis.ideas(), is_settled=False))
        return Ideas() if cancelled() else Ideas(analysis.ideas())
