"""The puzzles: a controller in which the computer defends from a book, and progress is kept."""

from dataclasses import replace
from functools import partial

from forog.computer.puzzles import Judgement, Puzzle, puzzles
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES
from forog.engine.rules import threshold
from forog.engine.turn import Turn
from forog.flow import actions as act
from forog.flow.actions import Action, Page, RefusedError
from forog.flow.commentary import Sentence, Tone, question
from forog.flow.controller import Controller
from forog.flow.hand import Hand
from forog.flow.history import History
from forog.flow.jobs import Job, Task
from forog.flow.view import View
from forog.records import Record, RecordError
from forog.records.progress import Progress, load_progress, progress_file, save_result
from forog.records.record import LEVELS
from forog.text import exercises as say
from forog.text import labels, narration, storage
from forog.text.message import Notice


class Puzzles(Controller):
    def __init__(self, number: int = 0) -> None:
        self._all = puzzles()
        self._numbers = {puzzle.position: n for n, puzzle in enumerate(self._all)}
        self._progress, self._is_missed = Progress(), False
        self._trouble: Notice = str
        try:
            self._progress = load_progress()
        except (OSError, RecordError) as error:
            self._trouble = storage.damaged(say.PROGRESS_DAMAGED, progress_file(), error)
        super().__init__(self._record(number - 1 if number else self._due(after=-1)))

    def _record(self, number: int) -> Record:
        position = self._all[number % len(self._all)].position
        return Record(Game(position), computer=OPPONENT[position.turn], level=max(LEVELS))

    def _due(self, after: int) -> int:
        """One that was missed a while ago; else the next that is new; else any that is missed."""
        solved, missed = self._progress.solved, self._progress.missed

        def urgency(number: int) -> int:
            name = self._all[number].name
            return {0: 0}.get(missed[name], 2) if name in missed else 3 if name in solved else 1

        total = len(self._all)
        return min(((after + step) % total for step in range(1, total + (after < 0))), key=urgency)

    @property
    def number(self) -> int:
        return self._numbers[self.view.game.start]

    @property
    def puzzle(self) -> Puzzle:
        return self._all[self.number]

    @property
    def heading(self) -> str:  # type: ignore[override]
        grade = say.GRADES[self.puzzle.grade]()
        return say.PUZZLE(number=self.number + 1, total=len(self._all), grade=grade)

    @property
    def _tries(self) -> int:
        """How many moves the player has made."""
        return (len(self.view.game.moves) + 1) // 2

    @property
    def _answer(self) -> Judgement:
        """To the player's last move."""
        positions = self.view.game.positions[2 * self._tries - 2 :]
        return self.puzzle.judge(*positions[:2]) if self._tries else Judgement(True)

    @property
    def _is_solved(self) -> bool:
        return self._answer.is_right and bool(self._tries) and not self._answer.reply

    @property
    def _is_refuted(self) -> bool:
        return not (self._answer.is_right or self.view.is_computers_turn)

    @property
    def job(self) -> Job | None:
        view = self.view
        is_due = view.is_computers_turn and not (
            view.page or view.history.browsing or self._is_solved
        )
        return Job(Task.MOVE, view.record, view.game, known=self._answer.reply) if is_due else None

    def sentences(self) -> list[Sentence]:
        view, left = self.view, self.puzzle.wins_in - self._tries
        trouble = Sentence(self._trouble(), Tone.ALARM)
        if self._is_solved:
            count = sum(puzzle.name in self._progress.solved for puzzle in self._all)
            praise = say.SOLVED_WITH_HELP if self._is_missed else say.SOLVED
            text = praise(count=count, total=len(self._all))
            return [Sentence(text, Tone.PRAISE), Sentence(labels.GO_ON(), Tone.QUESTION), trouble]
        if self._is_refuted:
            return [
                Sentence(self._refutation(left), Tone.ALARM),
                Sentence(labels.TRY_AGAIN(), Tone.QUESTION),
            ]
        if view.is_computers_turn:
            return [
                Sentence(narration.THINKING(), Tone.QUESTION),
                Sentence(view.remark(), Tone.NOTE),
            ]
        task = say.WIN_IN(count=left) if self.puzzle.wins_in else say.SAVE()
        if self._tries:
            task = f"{say.RIGHT()} {say.REPLY(move=view.game.moves[-1])} {task}"
        elif variants := narration.variants(view.game.start.variants):
            task = f"{task} {say.WITH_VARIANTS(variants=variants)}"
        position = view.game.position
        own, other = (threshold(position, it) for it in (position.turn, OPPONENT[position.turn]))
        note = (
            question(view) if view.hand else view.remark() or say.THRESHOLDS(own=own, other=other)
        )
        return [Sentence(task, Tone.QUESTION), trouble, Sentence(note, Tone.NOTE)]

    def _refutation(self, left: int) -> str:
        move, *reply = self.view.game.moves[2 * self._tries - 2 :]
        if not reply or (self.puzzle.wins_in and not left):
            return say.NO_WIN(move=move)
        if self.view.game.outcome and self.view.game.outcome.winner:
            return say.REFUTED(move=move, reply=reply[0], count=1)
        if self.puzzle.wins_in:
            return say.TOO_SLOW(move=move, reply=reply[0], count=left)
        return say.REFUTED(move=move, reply=reply[0], count=self._answer.loses_in)

    def _after(self, view: View, action: Action) -> View:
        is_solved, is_refuted = self._is_solved, self._is_refuted
        is_asking = not (is_solved or is_refuted or view.is_computers_turn)
        match action:
            case act.Leave(None):
                return replace(view, hand=None)
            case act.Show(Page.HELP | None) | act.Quit():
                return super()._after(view, action)
            case act.GoOn() if is_solved:
                return self._begun(self._record(self._due(after=self.number)))
            case act.Jump(0) if is_refuted:
                game = view.game.at(2 * self._tries - 2)
                return view.showing(History.of(replace(view.record, game=game)))
            case act.Jump(step) if step and not (is_solved and step > 0):
                return self._begun(self._record(self.number + step))
            case act.Hint() if is_asking and not view.remark():
                pot = POT_NAMES[self.puzzle.solutions(view.game.position)[0].pot]
                return replace(view, hand=None, remark=partial(say.TRY_POT, pot=pot))
            case act.Hint() if is_asking:
                move = self.puzzle.solutions(view.game.position)[0]
                hand = Hand(Turn(view.game.position, *move))
                return replace(view, hand=hand, following=(move,))
            case act.Lift() | act.LiftOwn() | act.NameSide() | act.Play() if is_refuted:
                return super()._after(self._after(view, act.Jump(0)), action)
            case act.Step() | act.Play() | act.TakeBack() | act.PutBack() if is_asking:
                return super()._after(view, action)
        raise RefusedError

    def _show(self, view: View, is_new: bool = False) -> None:
        was_solved, is_same = self._is_solved, view.game.start == self.view.game.start
        super()._show(view, is_new)
        self._is_missed &= is_same
        if not self._is_missed and (view.following or not self._answer.is_right):
            self._is_missed = True
            self._keep(is_solved=False)
        elif self._is_solved and not (was_solved or self._is_missed):
            self._keep(is_solved=True)

    def _keep(self, is_solved: bool) -> None:
        self._progress = self._progress.after(self.puzzle.name, is_solved)
        try:
            save_result(self.puzzle.name, is_solved)
        except RecordError as error:
            self._trouble = storage.damaged(say.PROGRESS_DAMAGED, progress_file(), error)
        except OSError as error:
            self._trouble = partial(say.PROGRESS_NOT_SAVED, cause=storage.cause(error))
