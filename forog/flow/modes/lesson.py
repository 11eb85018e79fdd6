"""The tutorial: lessons of one move, each with a goal. Those that are passed are remembered."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.notation import parse_move, parse_pot
from forog.engine.position import Move, Variants
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, Page
from forog.flow.core.commands import Command, When
from forog.flow.core.hand import Hand
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes.trying import Standing, TryingMode
from forog.flow.shared import common_commands
from forog.flow.shared.commentary import next_step, said
from forog.records import Record
from forog.text import labels, lessons, narration, words
from forog.text.lessons import LESSONS, Check, Lesson
from forog.text.message import Notice


class Finish(Action):
    """Leave the tutorial, for a game."""


class GoOnToVariants(Action):
    """Go to the next lesson, instead of playing the game that is offered."""


COMMANDS = (
    *common_commands.MAKING_A_MOVE,
    common_commands.GO_ON,
    Command(
        keys={"enter": Finish()},
        label=labels.FINISH,
        footer=When.IDLE,
        button=When.IDLE,
    ),
    Command(
        keys={"n": GoOnToVariants()},
        words={words.NEXT: GoOnToVariants()},
        label=labels.VARIANTS,
        footer=When.IDLE,
        button=When.IDLE,
    ),
    Command(keys={"n": Finish()}, words={words.NEXT: Finish()}),  # After the very last lesson.
    common_commands.TRY_AGAIN,
    common_commands.SKIP,
    common_commands.LEAVE,
    common_commands.PREVIOUS,
    Command(keys={"u": act.PutBack()}),
    *common_commands.HELP_AND_QUIT,
)


def opened(state: State, request: act.OpenLessons) -> State:
    return state.entering(chosen(request.number, state.passed_lessons))


def chosen(number: int | None, passed: Collection[str]) -> LessonMode:
    """Give the lesson of a number, or else the first not passed, or else the very first."""
    if number is None:
        to_do = (index for index, lesson in enumerate(LESSONS) if lesson.name not in passed)
        return LessonMode(next(to_do, 0))
    return LessonMode(number - 1)


@dataclass(frozen=True)
class LessonMode(TryingMode):
    index: int = 0
    tried: Game | None = None  # The lesson's position, and the move that the player has made.
    damage: Notice | None = None  # Why the stored lessons cannot be read. It is said at the start.

    about = labels.ABOUT_LESSONS
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        has_passed = self._standing == "solved"
        is_last = self.index == len(LESSONS) - 1
        match action:
            # Beside the offer of a game, the smallest board has no room for this button.
            case act.TryAgain() if has_passed and not self._offers_a_game:
                return state.with_mode(self._before_the_last_try())
            case act.GoOn() if has_passed and not self._offers_a_game:
                return state.with_mode(LessonMode(self.index + 1))
            case GoOnToVariants() if has_passed and self._offers_a_game and not is_last:
                return state.with_mode(LessonMode(self.index + 1))
            case act.Skip() if not has_passed and not is_last:
                return state.with_mode(LessonMode(self.index + 1))
            case act.Previous() if self.index > 0:
                return state.with_mode(LessonMode(self.index - 1))
            case Finish() if has_passed and self._offers_a_game:
                return replace(state.leaving(), page=Page.NEW_GAME)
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
    def _offers_a_game(self) -> bool:
        """Whether this is the last lesson before the variants, or the last of all."""
        plain = sum(1 for lesson in LESSONS if lesson.position.variants == Variants())
        return self.index + 1 in (plain, len(LESSONS))

    @property
    def _record(self) -> Record:
        return Record(self.tried or Game(self.lesson.position))

    @property
    def _standing(self) -> Standing:
        if not self.tried:
            return "to play"
        return "missed" if self.objection else "solved"

    def _after_try(self, state: State, move: Move) -> State:
        mode = LessonMode(self.index, tried=self._record.game.play(move))
        if not mode.objection:
            state = replace(state, passed_lessons=(*state.passed_lessons, self.lesson.name))
        return state.with_mode(mode)

    def _before_the_last_try(self) -> LessonMode:
        return LessonMode(self.index)

    def _sentences(self) -> tuple[Sentence, ...]:
        if objection := self.objection:
            return Sentence(objection, Tone.ALARM), Sentence(labels.TRY_AGAIN(), Tone.PROMPT)
        if self.tried:
            praise = Sentence(f"★ {self.lesson.praise()}", Tone.PRAISE)
            way_on = lessons.PLAY_A_GAME if self._offers_a_game else labels.GO_ON
            return praise, Sentence(way_on(), Tone.PROMPT)
        task = Sentence(self.lesson.task(), Tone.NOTE)
        if self.hand:
            return task, Sentence(self._prompt(self.hand), Tone.PROMPT)
        return task, Sentence(said(self.damage), Tone.ALARM)

    def _prompt(self, hand: Hand) -> str:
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
    if check.plays:
        return move == parse_move(check.plays)
    if check.sends_at_most is not None:
        return rules.marbles_sent(move) <= check.sends_at_most
    return rules.trios(after.centre, game.start.turn) >= check.trios
