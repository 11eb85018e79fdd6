"""The tutorial: lessons of one move, each with a goal. Nothing of them is saved."""

from __future__ import annotations

from dataclasses import dataclass, replace

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.notation import parse_pot
from forog.engine.position import Move
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, Page
from forog.flow.core.commands import Command, When
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes.trying import Standing, TryingMode
from forog.flow.shared import common_commands
from forog.flow.shared.commentary import next_step
from forog.records import Record
from forog.text import labels, narration, words
from forog.text.lessons import LESSONS, Check, Lesson


class Finish(Action):
    """Leave the last lesson, for a first game."""


COMMANDS = (
    *common_commands.MAKING_A_MOVE,
    common_commands.GO_ON,
    Command(
        keys={"enter": Finish(), "n": Finish()},
        words={words.NEXT: Finish()},
        label=labels.FINISH,
        footer=When.IDLE,
        button=When.IDLE,
    ),
    common_commands.TRY_AGAIN,
    common_commands.SKIP,
    common_commands.LEAVE,
    common_commands.PREVIOUS,
    Command(keys={"u": act.PutBack()}),
    *common_commands.HELP_AND_QUIT,
)


def opened(state: State) -> State:
    """Open the tutorial, where the player left it."""
    return state.entering(state.last_left(LessonMode) or LessonMode())


@dataclass(frozen=True)
class LessonMode(TryingMode):
    index: int = 0
    tried: Game | None = None  # The lesson's position, and the move that the player has made.

    about = labels.ABOUT_LESSONS
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        has_passed = self._standing == "solved"
        is_last = self.index == len(LESSONS) - 1
        match action:
            case act.TryAgain() if has_passed:
                return state.with_mode(self._before_the_last_try())
            case act.GoOn() if has_passed and not is_last:
                return state.with_mode(LessonMode(self.index + 1))
            case act.Skip() if not has_passed and not is_last:
                return state.with_mode(LessonMode(self.index + 1))
            case act.Previous() if self.index > 0:
                return state.with_mode(LessonMode(self.index - 1))
            case Finish() if has_passed and is_last:
                return replace(state.with_mode(LessonMode()).leaving(), page=Page.FIRST_GAME)
        return super().after(state, action)

    def job(self, state: State) -> None:
        """A lesson asks nothing of the computer."""

    def answered(self, state: State, answer: object) -> State:
        return state

    def scene(self, state: State) -> Scene:
        heading = labels.LESSON(
            number=self.index + 1, total=len(LESSONS), title=self.lesson.title()
        )
        record = self._record
        example = self.lesson.solution if self.objection else None
        return Scene(
            record, record.game, self._sentences(), hand=self.hand, heading=heading, example=example
        )

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.index]

    @property
    def objection(self) -> str:
        """Why the move that was tried misses the goal. It is empty if there is none that does."""
        if self.tried:
            for check in self.lesson.goal:
                if not _passes(check, self.tried):
                    return check.otherwise()
        return ""

    @property
    def _record(self) -> Record:
        return Record(self.tried or Game(self.lesson.position))

    @property
    def _standing(self) -> Standing:
        if not self.tried:
            return "to play"
        return "missed" if self.objection else "solved"

    def _after_try(self, state: State, move: Move) -> State:
        return state.with_mode(LessonMode(self.index, tried=self._record.game.play(move)))

    def _before_the_last_try(self) -> LessonMode:
        return LessonMode(self.index)

    def _sentences(self) -> tuple[Sentence, Sentence]:
        if objection := self.objection:
            return Sentence(objection, Tone.ALARM), Sentence(labels.TRY_AGAIN(), Tone.PROMPT)
        if self.tried:
            praise = Sentence(f"★ {self.lesson.praise()}", Tone.PRAISE)
            return praise, Sentence(labels.GO_ON(), Tone.PROMPT)
        return Sentence(self.lesson.task(), Tone.NOTE), Sentence(self._prompt(), Tone.PROMPT)

    def _prompt(self) -> str:
        hand = self.hand
        if not hand:
            return ""
        if self.lesson.solution.scored and hand.turn.scorable and not hand.is_scoring:
            return narration.MAY_SCORE_FIRST()
        return next_step(hand, self._names)


def _passes(check: Check, game: Game) -> bool:
    """Say whether a game's last move meets one part of a lesson's goal."""
    move, after = game.moves[-1], game.position
    if check.drops:  # One of these marbles falls in the pot.
        drops = rules.drops(move.pot, move.sown)
        return any((marble, parse_pot(check.pot)) in drops for marble in check.drops)
    if check.keeps:  # All of these are in the pot afterwards.
        return check.keeps in after.pots[parse_pot(check.pot)]
    if check.scores:  # One of these is scored.
        return move.scored in list(check.scores)
    if check.spoils:  # The opponent cannot score in reply.
        return not rules.scores(after)
    return rules.trios(after.centre, game.start.turn) >= check.trios
