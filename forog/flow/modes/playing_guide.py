"""The guided game: the coach looks at a move before it is played, and may hold it back once."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from forog.engine.game import Game
from forog.engine.position import Move, Side
from forog.flow.core import jobs
from forog.flow.referee import fair_play
from forog.records import Record
from forog.text import reasons, review_labels
from forog.text.message import Notice, joined
from forog.text.narration import Names

if TYPE_CHECKING:
    from forog.computer import Mistake


def is_guided(record: Record, side: Side) -> bool:
    """Say whether the coach watches over a side. That is help, so it needs the aids."""
    return side in fair_play.guided_sides(record) and fair_play.may_have_help(record)


@dataclass(frozen=True)
class CheckMove(jobs.Job):
    game: Game
    move: Move

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Checked:
        from forog.computer.coach import advice

        return Checked(advice.objection(self.game, self.move, cancelled))


class Checked(NamedTuple):
    mistake: Mistake | None


class Objection(NamedTuple):
    """Why the move in hand has been held back."""

    reason: Notice
    pots: tuple[int, ...]  # Those that the reason is about.


def objection_to(mistake: Mistake, game: Game, names: Names) -> Objection:
    return Objection(partial(_reason, mistake, game, names), mistake.explanation.pots)


def _reason(mistake: Mistake, game: Game, names: Names) -> str:
    explanation, played = mistake.explanation, mistake.played
    decision = reasons.decision(explanation, played, mistake.better)
    return joined(
        review_labels.LOOK_AGAIN(),
        reasons.claim(decision, mistake.exact),
        reasons.why_wrong(explanation, game.position, played, names),
    )
