"""The lessons: a controller in which one move has a goal, and nothing is saved."""

from dataclasses import replace

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.notation import parse_pot
from forog.flow import actions as act
from forog.flow.actions import Action, Page, RefusedError
from forog.flow.commentary import Sentence, Tone, question
from forog.flow.controller import Controller
from forog.flow.view import View
from forog.records import Record
from forog.text import labels, narration
from forog.text.lessons import LESSONS, Check, Lesson


class Tutorial(Controller):
    def __init__(self) -> None:
        super().__init__(Record(Game(LESSONS[0].position)))

    @property
    def number(self) -> int:
        """No two lessons have the same position."""
        return [lesson.position for lesson in LESSONS].index(self.view.game.start)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def heading(self) -> str:  # type: ignore[override]
        return labels.LESSON(number=self.number + 1, total=len(LESSONS), title=self.lesson.title())

    @property
    def fault(self) -> str:
        """Why the move that was tried misses the goal, or "" if it meets it."""
        game = self.view.game
        failed = (check for check in self.lesson.goal if game.moves and not _passes(check, game))
        return next((check.otherwise() for check in failed), "")

    def sentences(self) -> list[Sentence]:
        lesson, hand = self.lesson, self.view.hand
        if fault := self.fault:
            return [Sentence(fault, Tone.ALARM), Sentence(labels.TRY_AGAIN(), Tone.QUESTION)]
        if self.view.game.moves:
            praise = f"★ {lesson.praise()}"
            return [Sentence(praise, Tone.PRAISE), Sentence(labels.GO_ON(), Tone.QUESTION)]
        asked = question(self.view) if hand else ""
        if hand and hand.turn.scorable and not hand.scoring and lesson.solution.scored:
            asked = narration.MAY_SCORE_FIRST()
        return [Sentence(lesson.task(), Tone.NOTE), Sentence(asked, Tone.QUESTION)]

    def _after(self, view: View, action: Action) -> View:
        tried, is_last = bool(view.game.moves), self.number == len(LESSONS) - 1
        passed = tried and not self.fault
        match action:
            case act.GoOn() if passed and not is_last:
                return self._lesson_at(+1)
            case act.Jump(0) if tried:
                return self._lesson_at(0)
            case act.Jump(1) if not passed and not is_last:
                return self._lesson_at(+1)
            case act.Jump(-1) if self.number:
                return self._lesson_at(-1)
            case act.Leave(Page.FIRST_GAME) if is_last and passed:
                return self._lesson_at(-self.number)
            case act.Leave(None):
                return replace(view, hand=None)
            case act.Lift() | act.LiftOwn() if self.fault:  # That is plainly another try.
                return super()._after(self._lesson_at(0), action)
            case act.Step() | act.Play() | act.TakeBack() | act.PutBack() | act.Undo() if not tried:
                return super()._after(view, action)
            case act.Show(Page.HELP | None) | act.Quit():
                return super()._after(view, action)
        raise RefusedError

    def _lesson_at(self, step: int) -> View:
        return self._begun(Record(Game(LESSONS[self.number + step].position)))


def _passes(check: Check, game: Game) -> bool:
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
