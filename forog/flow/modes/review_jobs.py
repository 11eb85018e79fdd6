"""What the review and its drills ask of the computer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from forog.computer import Review, review
from forog.computer.coach.advice import Judged, KnownMistake, judge_try
from forog.engine.game import Game
from forog.engine.position import Move, Side
from forog.flow.core import jobs


@dataclass(frozen=True)
class ReviewGame(jobs.Job):
    game: Game
    side: Side | None

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Reviewed:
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
    mistake: KnownMistake

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Judged:
        return judge_try(self.game, self.move, self.mistake, cancelled)
