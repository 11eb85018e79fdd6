"""The tutorial: lessons of one move, each with a goal. Nothing of them is saved."""

from __future__ import annotations

from dataclasses import dataclass, replace

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.notation import parse_pot
from forog.engine.position import Move
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, Page, RefusedError
from forog.flow.core.commands import Command, When
from forog.flow.core.hand import Hand, hand_after
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import State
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
class LessonMode:
    index: int = 0
    hand: Hand | None = None
    tried: Game | None = None  # The lesson's position, and the move that the player has made.

    about = labels.ABOUT_LESSONS
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        has_passed = self.tried and not self.objection
        is_last = self.index == len(LESSONS) - 1
        match action:
            case act.TurnAction() if not self.tried:
                return state.with_mode(self._after_turn_action(action))
            case act.TurnAction() if self.objection and isinstance(action, act.BEGINS_A_MOVE):
                return state.with_mode(LessonMode(self.index)._after_turn_action(action))
            case act.TryAgain() if self.tried:
                return state.with_mode(LessonMode(self.index))
            case act.GoOn() if has_passed and not is_last:
                return state.with_mode(LessonMode(self.index + 1))
            case act.Skip() if not has_passed and not is_last:
                return state.with_mode(LessonMode(self.index + 1))
            case act.Previous() if self.index > 0:
                return state.with_mode(LessonMode(self.index - 1))
            case Finish() if has_passed and is_last:
                return replace(state.with_mode(LessonMode()).leaving(), page=Page.FIRST_GAME)
            case act.Leave():
                return state.with_mode(replace(self, hand=None)).leaving()
        raise RefusedError

    def job(self, state: State) -> None:
        """A lesson asks nothing of the computer."""

    def answered(self, state: State, answer: object) -> State:
        return state

    def scene(self, state: State) -> Scene:
        heading = labels.LESSON(
            number=self.index + 1, total=len(LESSONS), title=self.lesson.title()
        )
        game = self._game
        example = self.lesson.solution if self.objection else None
        return Scene(
            Record(game), game, self._sentences(), hand=self.hand, heading=heading, example=example
        )

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.index]

    @property
    def objection(self) -> str:
        """Why the move that was tried misses the goal. It is empty if there is none that does."""
        if self.tried:
            for check in self.lesson.goal:
                if not _passes(check, self._game):
                    return check.otherwise()
        return ""

    @property
    def _game(self) -> Game:
        return self.tried or Game(self.lesson.position)

    def _after_turn_action(self, action: act.TurnAction) -> LessonMode:
        result = hand_after(self.hand, action, self._game, narration.names_of(Record()))
        if isinstance(result, Move):
            return LessonMode(self.index, tried=self._game.play(result))
        return LessonMode(self.index, hand=result)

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
        return next_step(hand, narration.names_of(Record()))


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
