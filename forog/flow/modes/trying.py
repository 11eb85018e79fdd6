"""What lessons, puzzles and drills share: a move is tried, judged, and perhaps tried again."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Literal, Self

from forog.engine.position import Move
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.hand import Hand, hand_after
from forog.flow.core.state import Mode, State
from forog.records import Record
from forog.text import narration

Standing = Literal["to play", "waiting", "missed", "solved"]


@dataclass(frozen=True, kw_only=True)
class TryingMode(Mode):
    """A mode that asks for a move. A subclass says how the task stands, and words it."""

    hand: Hand | None = None

    def after(self, state: State, action: Action) -> State:
        is_missed = self._standing == "missed"
        match action:
            case act.TurnAction() if self._standing == "to play":
                result = hand_after(self.hand, action, self._record.game, self._names)
                if isinstance(result, Move):
                    return self._after_try(state, result)
                return state.with_mode(replace(self, hand=result))
            case act.TurnAction() if is_missed and isinstance(action, act.BEGINS_A_MOVE):
                return self._before_the_last_try().after(state, action)
            case act.TryAgain() if is_missed:
                return state.with_mode(self._before_the_last_try())
            case act.Leave():
                return state.with_mode(replace(self, hand=None)).leaving()
        raise RefusedError

    @property
    def _names(self) -> narration.Names:
        return narration.names_of(self._record)

    @property
    @abstractmethod
    def _record(self) -> Record:
        """The task's position, with its players and the moves that have been played from it."""

    @property
    @abstractmethod
    def _standing(self) -> Standing:
        """Whether a try is wanted, awaits its answer, was not accepted, or has done the task."""

    @abstractmethod
    def _after_try(self, state: State, move: Move) -> State:
        """Play the move that the player has finished."""

    @abstractmethod
    def _before_the_last_try(self) -> Self:
        """Take back the last try, with its answer."""
