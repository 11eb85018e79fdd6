"""The one owner of the play. It knows no screen, thread or clock: answers are handed to it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from forog.engine.errors import IllegalMoveError
from forog.engine.position import Move, Side
from forog.engine.turn import Turn
from forog.flow import actions as act
from forog.flow import clock
from forog.flow.actions import Action, Page, RefusedError
from forog.flow.commentary import Sentence, commentary
from forog.flow.fair_play import require_aids
from forog.flow.hand import Hand
from forog.flow.history import History
from forog.flow.jobs import Answer, DrawReply, Ideas, Job, Task
from forog.flow.playing import after_playing, concluded, played
from forog.flow.saver import GameFile, Saver
from forog.flow.stepping import after_stepping
from forog.flow.studying import PAGES, after_studying
from forog.flow.view import View
from forog.records import Record, RecordError
from forog.records.match import followed, is_in_a_match, rematch
from forog.text import labels, narration, storage
from forog.text.message import Notice
from forog.text.refusals import explain

_WAIT_TO_SUSPEND = 5  # A suspended program may never be woken, so its game is saved first.


class Controller:
    heading = ""  # What is shown in the place of the list of moves, if anything.
    badge = labels.STUDY  # For a board that is not the game.

    def __init__(
        self,
        record: Record,
        saver: Saver | None = None,
        today: Callable[[], str] = str,
        overwrites: bool = False,
        now: Callable[[], float] = float,
    ) -> None:
        """With no `saver`, nothing is saved. With `overwrites`, as in line mode, a different move
        anywhere in the past becomes the game. `now` gives seconds that never go back."""
        self.now = now
        self.saver, self._today, self._overwrites = saver, today, overwrites
        self.view = self._begun(record)

    def do(self, action: Action) -> Notice | None:
        """Obey an action, or else change nothing and say why."""
        self.tick()
        found = self._try(action)
        if not isinstance(found, View):
            return found
        self._show(found, is_new=isinstance(action, act.Begin | act.Rematch))
        return None

    def why_not(self, action: Action) -> Notice | None:
        found = self._try(action)
        return None if isinstance(found, View) else found

    def tick(self) -> None:
        """End the game if a player's time has run out."""
        if (view := clock.checked(self.view, self.now())) is not self.view:
            self._show(view)

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        """For as long as the program is suspended."""
        was_running = not self.do(act.Pause())
        if self.saver:
            self.saver.wait(_WAIT_TO_SUSPEND)
        yield
        if was_running:
            self.do(act.Resume())

    def seconds_left(self, side: Side) -> float:
        return clock.seconds_left(self.view, side, self.now())

    def sentences(self) -> list[Sentence]:
        return commentary(self.view)

    @property
    def job(self) -> Job | None:
        """What the computer should work on. Under a page, it waits."""
        view, task = self.view, self.view.asked
        if view.is_computers_turn and not (view.history.browsing or view.paused):
            task = task or Task.MOVE
        is_open = not (view.game.outcome or (view.ideas and view.ideas.settled))
        if view.history.studying and is_open and not self._overwrites:
            task = task or Task.ANALYSE
        return Job(task, view.record, view.game) if task and not view.page else None

    def answer(self, job: Job, answer: Answer) -> None:
        """Take the computer's answer, unless the job is no longer the one to do."""
        self.tick()
        if job == self.job:
            self._show(self._answered(replace(self.view, asked=None), job.task, answer))

    def _answered(self, view: View, task: Task, answer: Answer) -> View:
        match answer:
            case Move():
                return replace(played(view, answer, self._overwrites), news=view.news)
            case Ideas((idea,)) if task is Task.HINT:
                hand = Hand(Turn(view.game.position, *idea.move), hint=idea)
                return replace(view, hand=hand)
            case Ideas():
                return replace(view, ideas=answer)
            case DrawReply(True, sentence):
                drawn = concluded(view, view.game.agree_draw(), self._overwrites)
                return replace(drawn, news=(sentence,))
            case DrawReply(False, sentence):
                return replace(view, remark=sentence)
        assert isinstance(answer, BaseException)
        waiting = replace(view.history, browsing=True)
        return replace(
            view, history=waiting, ideas=Ideas(), remark=partial(storage.cannot_think, answer)
        )

    def tell(self, *news: Notice) -> None:
        """Pass some news on to the players, with any that the saver has."""
        if self.saver:
            news, trouble = (*news, *self.saver.take_news()), self.saver.trouble
            self.view = replace(self.view, news=self.view.news + news, trouble=trouble)

    def _show(self, view: View, is_new: bool = False) -> None:
        before, view = self.view, clock.following(self.view, view, self.now())
        self.view, old = view, before.record
        if not self.saver or view.record is old:
            return
        if is_new and old.game.outcome and view.record.score and _is_worth_saving(before):
            self.saver.save(before.file, followed(old, self._today()))
        if view.file is not before.file and not is_new:
            if view.file.path and not view.game.outcome:
                self.saver.remember(view.file.path)
        elif _is_worth_saving(view):
            self.saver.save(view.file, view.record)

    def _try(self, action: Action) -> View | Notice:
        try:
            paused = self.view.paused and not isinstance(action, act.Step | act.Play)
            return self._after(replace(self.view, page=None, paused=paused), action)
        except RefusedError as error:
            return error.notice
        except IllegalMoveError as error:
            refused, record = error, self.view.record
            return lambda: explain(refused, narration.names_of(record))

    def _after(self, view: View, action: Action) -> View:
        """The view to which an action leads. It changes nothing, so `why_not` can ask it too."""
        match action:
            case act.Begin(record, path, studying):
                begun = replace(self._begun(record, path), trouble=view.trouble)
                return begun.showing(begun.history.in_study()) if studying else begun
            case act.Open(path) if self.saver:
                return replace(_opened(self.saver, path), trouble=view.trouble)
            case act.Rematch(evened) if view.record.game.outcome and view.game.outcome:
                begun = self._after(view, act.Begin(rematch(view.record, evened)))
                return replace(
                    begun, remark=partial(narration.handicap, begun.record) if evened else str
                )
            case act.Show(Page.RESIGN | Page.DRAW as page) if not view.record.game.outcome:
                return replace(view.showing(History.of(view.record)), page=page)
            case act.Show(Page.RESIGN | Page.DRAW):
                raise RefusedError
            case act.Show(Page.REVIEW) if not view.record.game.moves:
                raise RefusedError
            case act.Show(Page.REVIEW):
                require_aids(view, labels.NO_REVIEW)
                return replace(view, page=Page.REVIEW)
            case act.Show(page, number) if page not in PAGES:
                return replace(view, page=page, puzzle=number)
            case act.Pause() if clock.running(view):
                return replace(view, paused=True, awaits_key=False)
            case act.Resume() if view.paused:
                return replace(view, paused=False)
            case act.Quit():
                return replace(view, paused=view.paused or bool(clock.running(view)))
        found = after_stepping(view, action) or after_studying(view, action)
        return found or after_playing(view, action, self._overwrites)

    def _begun(self, record: Record, path: Path | None = None) -> View:
        return View(History.of(replace(record, date=self._today())), GameFile(path))


def _opened(saver: Saver, path: Path) -> View:
    try:
        file, record = saver.open(path)
    except (OSError, RecordError) as error:
        raise RefusedError(partial(storage.problem, path, error)) from error
    doubts = tuple(partial(storage.problem, path, warning) for warning in record.warnings)
    view = View(History.of(record), file, news=doubts)
    return replace(view, paused=True, awaits_key=True) if clock.running(view) else view


def _is_worth_saving(view: View) -> bool:
    record = view.record
    counts = record.game.outcome and is_in_a_match(record)
    return bool(
        record.game.moves or record.side_lines or record.comments or counts or view.file.path
    )
