"""What the review asks of the computer, and its answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from forog.engine.game import Game
from forog.engine.position import Move, Side
from forog.flow.core import jobs

if TYPE_CHECKING:
    from forog.computer import Mistake, Review
    from forog.computer.advice import Judged


@dataclass(frozen=True)
class ReviewGame(jobs.Job):
    game: Game
    side: Side | None

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Reviewed:
        from forog.computer import review

        def pass_on(unfinished: Review) -> None:
            so_far(Reviewed(unfinished))

        return Reviewed(review(self.game, side=self.side, so_far=pass_on, cancelled=cancelled))


class Reviewed(NamedTuple):
    review: Review


@dataclass(frozen=True)
class JudgeTry(jobs.Job):
    """The computer's opinion of a move that the player has tried in the place of a mistake."""

    game: Game
    move: Move
    mistake: Mistake

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> JudgedTry:
        from forog.computer import advice

        return JudgedTry(advice.judge_try(self.game, self.move, self.mistake, cancelled))


class JudgedTry(NamedTuple):
    judged: Judged
