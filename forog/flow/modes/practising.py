"""What the modes for puzzles and for drills have in common: their commands, and what those do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Generic, Self

from forog.engine.game import Game
from forog.engine.position import POT_NAMES, Move
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.hand import Hand, hand_after, laid_out
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes import study
from forog.flow.shared import common_commands
from forog.flow.shared.commentary import said
from forog.flow.shared.practice import Practice, Task
from forog.records import Record
from forog.text import exercises, labels, narration
from forog.text.message import Notice

if TYPE_CHECKING:
    from forog.computer.themes import Explanation

COMMANDS = (
    *common_commands.MAKING_A_MOVE,
    common_commands.GO_ON,
    common_commands.TRY_AGAIN,
    common_commands.SKIP,
    common_commands.LEAVE,
    common_commands.PREVIOUS,
    replace(common_commands.HINT, help=labels.PUZZLE_HINT_HELP),
    replace(common_commands.STUDY, help=labels.STUDY_PUZZLE_HELP),
    *common_commands.HELP_AND_QUIT,
)


@dataclass(frozen=True)
class PractisingMode(ABC, Generic[Task]):
    """A mode that sets one task after another. A subclass judges the tries, and words them."""

    practice: Practice[Task]
    _: KW_ONLY
    hand: Hand | None = None
    feedback: Notice | None = None

    about = labels.ABOUT_PUZZLES
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        practice = self.practice
        match action:
            case act.TurnAction() if self._is_players_turn:
                return self._after_turn_action(state, action)
            case act.TurnAction() if self._may_try_again and isinstance(action, act.BEGINS_A_MOVE):
                return self._before_the_last_try()._after_turn_action(state, action)
            case act.TryAgain() if self._may_try_again:
                return state.with_mode(self._before_the_last_try())

            case act.Hint() if self._is_players_turn and not self.feedback:
                name_the_pot = partial(exercises.TRY_POT, pot=POT_NAMES[self._solution.pot])
                return state.with_mode(replace(self, hand=None, feedback=name_the_pot))
            case act.Hint() if self._is_players_turn:
                shown = replace(self, hand=laid_out(self._game, self._solution))
                return shown._counted(state, is_solved=False)
            case act.OpenStudy():
                if not self._is_solved:
                    state = replace(self, hand=None)._counted(state, is_solved=False)
                return study.opened_on_a_copy(state, self._record, labels.BACK_TO_PUZZLE)

            case act.GoOn() if self._is_solved:
                return state.with_mode(self._begun(practice.at_next_due()))
            case act.Skip() if not self._is_solved:
                return state.with_mode(self._begun(practice.at(practice.index + 1)))
            case act.Previous():
                return state.with_mode(self._begun(practice.at(practice.index - 1)))
            case act.Leave():
                return state.with_mode(replace(self, hand=None)).leaving()
        raise RefusedError

    def scene(self, state: State) -> Scene:
        first, *others = self._sentences()
        explanation = self._explanation()
        return Scene(
            self._record,
            self._game,
            sentences=(first, Sentence(said(self.practice.damage), Tone.ALARM), *others),
            hand=self.hand,
            marked=explanation.pots if explanation else (),
            feedback=said(self.feedback),
            heading=self._heading(),
            is_waiting=self._is_waiting,
        )

    @property
    def _names(self) -> narration.Names:
        return narration.names_of(self._record)

    @property
    def _is_players_turn(self) -> bool:
        return not (self._is_solved or self._may_try_again or self._is_waiting)

    def _after_turn_action(self, state: State, action: act.TurnAction) -> State:
        result = hand_after(self.hand, action, self._game, self._names)
        if isinstance(result, Move):
            return self._after_try(state, result)
        return state.with_mode(replace(self, hand=result))

    def _counted(self, state: State, is_solved: bool) -> State:
        state, practice = self.practice.counted(state, is_solved)
        return state.with_mode(replace(self, practice=practice))

    # What each subclass supplies

    @abstractmethod
    def job(self, state: State) -> jobs.Job | None:
        """Name the work that answers the player's try, while it is awaited."""

    @abstractmethod
    def answered(self, state: State, answer: object) -> State:
        """Take the answer to the player's try."""

    @property
    @abstractmethod
    def _game(self) -> Game:
        """The task's position, with the moves that have been played from it."""

    @property
    @abstractmethod
    def _record(self) -> Record:
        """That game, with its players."""

    @property
    @abstractmethod
    def _solution(self) -> Move:
        """The move that a hint leads to."""

    @property
    @abstractmethod
    def _is_waiting(self) -> bool:
        """Whether the answer to a try has yet to come."""

    @property
    @abstractmethod
    def _is_solved(self) -> bool:
        """Whether the task is done."""

    @property
    @abstractmethod
    def _may_try_again(self) -> bool:
        """Whether the last try has been answered, and was not accepted."""

    @abstractmethod
    def _begun(self, practice: Practice[Task]) -> Self:
        """Set the task that a practice is at, from its start."""

    @abstractmethod
    def _before_the_last_try(self) -> Self:
        """Take back the last try, with its answer."""

    @abstractmethod
    def _after_try(self, state: State, move: Move) -> State:
        """Play the move that the player has finished."""

    @abstractmethod
    def _explanation(self) -> Explanation | None:
        """Give the reason why a try was right or wrong, while the sentences tell of one."""

    @abstractmethod
    def _heading(self) -> str:
        """Say which task this is."""

    @abstractmethod
    def _sentences(self) -> list[Sentence]:
        """Give what is said under the board."""
