"""What the modes for puzzles and for drills have in common: their commands, and what those do."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Generic, Self

from forog.computer.coach.explanation import Explanation
from forog.engine.position import POT_NAMES, Move
from forog.flow.core import actions as act
from forog.flow.core.actions import Action
from forog.flow.core.hand import laid_out
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes import study
from forog.flow.modes.trying import TryingMode
from forog.flow.shared import common_commands
from forog.flow.shared.commentary import said
from forog.flow.shared.practice import Practice, Task
from forog.text import labels, puzzle_labels, review_labels
from forog.text.message import Notice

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
class PractisingMode(TryingMode, Generic[Task]):
    """A mode that sets one task after another. A subclass judges the tries, and words them."""

    practice: Practice[Task]
    _: KW_ONLY
    feedback: Notice | None = None

    about = labels.ABOUT_PUZZLES
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        practice = self.practice
        match action:
            case act.Hint() if self._standing == "to play" and not self.feedback:
                name_the_pot = partial(review_labels.TRY_POT, pot=POT_NAMES[self._solution.pot])
                return state.with_mode(replace(self, hand=None, feedback=name_the_pot))
            case act.Hint() if self._standing == "to play":
                shown = replace(self, hand=laid_out(self._record.game, self._solution))
                return shown._counted(state, is_solved=False)
            case act.OpenStudy():
                if self._standing != "solved":
                    state = replace(self, hand=None)._counted(state, is_solved=False)
                unnamed = replace(self._record, names={})  # One person moves for both sides.
                return study.opened_on_a_copy(state, unnamed, labels.BACK_TO_PUZZLE)

            case act.GoOn() if self._standing == "solved" and practice.is_all_done:
                return replace(state.leaving(), notices=(puzzle_labels.ALL_DONE,))
            case act.GoOn() if self._standing == "solved":
                return state.with_mode(self._begun(practice.at_next_due()))
            case act.Skip() if self._standing != "solved":
                return state.with_mode(self._begun(practice.at(practice.index + 1)))
            case act.Previous():
                return state.with_mode(self._begun(practice.at(practice.index - 1)))
        return super().after(state, action)

    def scene(self, state: State) -> Scene:
        first, *others = self._sentences()
        explanation = self._explanation()
        return Scene(
            self._record,
            self._record.game,
            sentences=(first, Sentence(said(self.practice.damage), Tone.ALARM), *others),
            hand=self.hand,
            marked=explanation.pots if explanation else (),
            feedback=said(self.feedback),
            heading=self._heading(),
            is_waiting=self._standing == "waiting",
        )

    def _way_on(self) -> Sentence:
        say = puzzle_labels.ALL_DONE if self.practice.is_all_done else labels.GO_ON
        return Sentence(say(), Tone.PROMPT)

    def _counted(self, state: State, is_solved: bool) -> State:
        state, practice = self.practice.counted(state, is_solved)
        return state.with_mode(replace(self, practice=practice))

    # What each subclass supplies

    @property
    @abstractmethod
    def _solution(self) -> Move:
        """The move that a hint leads to."""

    @abstractmethod
    def _begun(self, practice: Practice[Task]) -> Self:
        """Set the task that a practice is at, from its start."""

    @abstractmethod
    def _explanation(self) -> Explanation | None:
        """Give the reason why a try was right or wrong, while the sentences tell of one."""

    @abstractmethod
    def _heading(self) -> str:
        """Say which task this is."""

    @abstractmethod
    def _sentences(self) -> list[Sentence]:
        """Give what is said under the board."""
