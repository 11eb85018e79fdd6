"""The turn in progress: how each step of a move changes the engine's `Turn`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from forog.engine.turn import Turn
from forog.flow.actions import Action, Drop, RefusedError, Score, TakeBack

if TYPE_CHECKING:
    from forog.computer import Idea


@dataclass(frozen=True)
class Hand:
    turn: Turn
    scoring: bool = False  # Between + and the colour's letter.
    hint: Idea | None = None  # If the computer laid this move out.

    @property
    def has_placed(self) -> bool:
        return bool(self.turn.sown or self.turn.scored)

    def after(self, step: Action) -> Hand | None:
        """None once the hand is back in its pot."""
        match step:
            case Drop(marble) if not self.scoring:
                return Hand(self.turn.drop(marble))
            case Score("") if len(self.turn.sown) == 1 and not self.turn.scored:  # As in T+.
                return Hand(self.turn.take_back().score(self.turn.sown))
            case Score("") if not self.scoring:
                self.turn.check_scoring()
                return Hand(self.turn, scoring=True)
            case Score(marble) if marble:
                return Hand(self.turn.score(marble))
            case TakeBack() if self.scoring:
                return Hand(self.turn)
            case TakeBack():
                return Hand(self.turn.take_back()) if self.has_placed else None
        raise RefusedError
