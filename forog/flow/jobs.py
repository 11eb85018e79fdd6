"""What the computer is asked, and its answers. A job may take seconds, and changes nothing.

The computer is imported only when a job runs, so two people never wait for it to load.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from forog.engine.game import Game
from forog.engine.position import Move, Side
from forog.records.record import Record, level_of
from forog.text.message import Notice
from forog.text.narration import ACCEPTED_EXACTLY, DECLINED, DECLINED_EXACTLY

if TYPE_CHECKING:
    from forog.computer import Idea, Review


class Task(Enum):
    MOVE = auto()
    HINT = auto()
    DRAW = auto()
    GLANCE = auto()  # An analysis that someone is waiting for.
    ANALYSE = auto()
    JUDGE = auto()  # The last move.
    REVIEW = auto()


class Ideas(NamedTuple):
    best: tuple[Idea, ...] = ()
    settled: bool = True


class DrawReply(NamedTuple):
    accepts: bool
    sentence: Notice


class Reviewed(NamedTuple):
    report: Review


Answer = Move | Ideas | DrawReply | Reviewed | BaseException


class Job(NamedTuple):
    task: Task
    record: Record
    game: Game
    only: Side | None = None  # Whose moves to review.
    known: Move | None = None  # The answer, if it needs no thought.

    def run(
        self,
        cancelled: Callable[[], bool] = lambda: False,
        progress: Callable[[Answer], object] = lambda _: None,
    ) -> Answer:
        """`progress` is given the answer so far."""
        from forog.computer import advice, analysis, best_move, review

        game = self.game
        match self.task:
            case Task.MOVE:
                return self.known or best_move(game, level_of(self.record), cancelled=cancelled)
            case Task.HINT:
                return Ideas((advice.hint(game, cancelled),))
            case Task.JUDGE:
                before = game.at(len(game.moves) - 1)
                return Ideas((advice.opinion(before, game.moves[-1], cancelled),))
            case Task.DRAW:
                assert self.record.computer
                accepts, exact = advice.answer_to_draw(game, self.record.computer, cancelled)
                exactly = ACCEPTED_EXACTLY if accepts else DECLINED_EXACTLY
                return DrawReply(accepts, exactly if exact else str if accepts else DECLINED)
            case Task.GLANCE:
                return Ideas(analysis.analyse(game, cancelled=cancelled))
            case Task.ANALYSE:
                thinking = analysis.Analysis(game, cancelled)
                for _ in thinking.deepening():
                    progress(Ideas(thinking.ideas(), settled=False))
                return Ideas(() if cancelled() else thinking.ideas())
            case Task.REVIEW:
                return Reviewed(
                    review(
                        game,
                        side=self.only,
                        so_far=lambda part: progress(Reviewed(part)),
                        cancelled=cancelled,
                    )
                )
