"""What the computer is asked, and its answers. A job may take a second, and changes nothing.

The computer is imported only when a job runs, so two people never wait for it to load.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from forog.engine.game import Game
from forog.engine.position import Move
from forog.records.record import Record, level_of
from forog.text.message import Notice
from forog.text.narration import DECLINED, DECLINED_EXACTLY, names_of

if TYPE_CHECKING:
    from forog.computer import Review


class Task(Enum):
    MOVE = auto()
    HINT = auto()
    DRAW = auto()
    REVIEW = auto()


class Advice(NamedTuple):
    move: Move
    sentence: Notice


class Declined(NamedTuple):
    sentence: Notice


class Reviewed(NamedTuple):
    """So many moves of a game, and the review once they are all done."""

    game: Game
    moves: int
    review: Review | None = None


Answer = Move | Advice | Literal[True] | Declined | Reviewed | BaseException


class Job(NamedTuple):
    task: Task
    record: Record
    game: Game

    def run(
        self,
        cancelled: Callable[[], bool] = lambda: False,
        progress: Callable[[Reviewed], object] = lambda _: None,
    ) -> Answer:
        from forog.computer import advice, best_move, review
        from forog.text import coach

        task, record, game = self
        match task:
            case Task.MOVE:
                return best_move(game, level_of(record), cancelled=cancelled)
            case Task.HINT:
                hint = advice.hint(game, cancelled)
                return Advice(hint.move, lambda: coach.hint(hint, game, names_of(record)))
            case Task.DRAW:
                assert record.computer
                accepts, exact = advice.answer_to_draw(game, record.computer, cancelled)
                return accepts or Declined(DECLINED_EXACTLY if exact else DECLINED)
            case Task.REVIEW:
                done = partial(Reviewed, game)
                found = review(game, progress=lambda n: progress(done(n)), cancelled=cancelled)
                return done(len(game.moves), found)
