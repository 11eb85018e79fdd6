"""The board. It hands actions to a controller, and shows whatever view comes of them."""

from collections.abc import Callable
from time import monotonic

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.timer import Timer
from textual.worker import Worker

from forog.flow import actions as act
from forog.flow.actions import Action, Page
from forog.flow.boards import Boards
from forog.flow.clock import running
from forog.flow.controller import Controller
from forog.flow.jobs import Task
from forog.flow.saver import SLOW_WRITE
from forog.flow.view import View
from forog.text import labels
from forog.tui.controls import Controls
from forog.tui.dialogs.help import HelpDialog
from forog.tui.dialogs.pages import dialog_for
from forog.tui.host import host_of
from forog.tui.kit.screen import KeyScreen
from forog.tui.screens.editor import EditorScreen
from forog.tui.screens.thinker import Answered, Thinker
from forog.tui.widgets.clocks import Clocks, LargeClocks, ScoreRow
from forog.tui.widgets.graph import Graph
from forog.tui.widgets.heading import LEAST_HEIGHT, LEAST_WIDTH, Heading, TooSmall
from forog.tui.widgets.ideas import IdeaList, IdeaRow
from forog.tui.widgets.move_list import LastMove, MoveList
from forog.tui.widgets.players import Players
from forog.tui.widgets.prompt import Prompt
from forog.tui.widgets.ring import Ring
from forog.tui.widgets.tray import Tray

_QUICK_FLIGHT, _SLOW_FLIGHT = 0.18, 0.55  # Of a player's marble, and of the computer's.
_FLIGHTS: dict[type, float] = dict.fromkeys(
    (act.Follow, act.NextSlide, act.NextKeySlide), _SLOW_FLIGHT
)
_PAUSE_BEFORE_REPLY = 0.5  # Lets the player's own marbles land first.
_RETRY_SAVING = 1.0
_LATE = 0.005  # A timer may fire a little early.


class SavingChanged(Message):
    """Posted from the saving thread."""


class BoardScreen(KeyScreen):
    HORIZONTAL_BREAKPOINTS = [
        (0, "-cramped"),
        (LEAST_WIDTH, "-narrow"),
        (76, "-wide"),
        (120, "-vast"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (LEAST_HEIGHT, "-short"), (20, "-tall"), (34, "-lofty")]

    def __init__(self, controller: Controller, leave: Callable[[Action], None] = lambda _: None):
        """A board that covers another, as the lessons do, gives an action back through `leave`."""
        super().__init__(classes="-headed" if controller.heading else "")
        self.controller, self._leave = controller, leave
        self.controls, self.thinker = Controls(controller), Thinker(self)
        self.ring, self.prompt = Ring(self.controls), Prompt(self.controls)
        self._page: Page | None = None
        self._boards = Boards()
        self._typed_ahead: list[str] = []
        self._next_tick: Timer | None = None
        self._make_room()

    def compose(self) -> ComposeResult:
        controls, headed = self.controls, bool(self.controller.heading)
        yield TooSmall()
        with Horizontal():
            with Vertical():
                yield Players(controls)
                yield ScoreRow(controls)
                yield IdeaRow(controls)
                yield self.ring
            if not headed:
                yield Vertical(
                    LargeClocks(controls), MoveList(controls), IdeaList(controls), id="beside"
                )
        yield Heading(controls) if headed else LastMove(controls)
        yield from [Graph(controls)] if self.has_class("-graphed") else []
        yield Tray(controls)
        yield self.prompt

    def on_mount(self) -> None:
        if saver := self.controller.saver:
            saver.on_change = lambda: self.post_message(SavingChanged())
            self._retries = self.set_interval(_RETRY_SAVING, saver.retry, pause=True)
            self._watch = self.set_interval(SLOW_WRITE / 2, self.on_saving_changed, pause=True)
            self.post_message(SavingChanged())
        self.call_later(self.update)

    def press(self, key: str) -> None:
        """Keys typed while a hint or an answer is on its way are obeyed once it has come."""
        self.thinker.give_way()
        self._check_the_clock()
        if key == "escape":
            self._typed_ahead.clear()
            view = self.controller.view
            key = "g" if self.has_class("-graphed") and not (view.hand or view.asked) else key
        elif self.controller.view.asked:
            self._typed_ahead.append(key)
            return
        self._follow(self.controller.view, self.controls.press(key, monotonic()))

    @property
    def typing(self) -> bool:
        """A q must wait its turn if a key before it will open the names, or the list's filter."""
        return any(key.lower() in ("n", "o") for key in self._typed_ahead)

    def click(self, target: object) -> None:
        if isinstance(target, Action) and not self.controller.view.asked:
            self.do(target)

    def hover(self, target: object) -> None:
        cursor = self.controls.cursor
        if not self.controller.view.hand or target in cursor.choices:
            cursor.point_at(target)
            self.redraw()

    def do(self, action: Action) -> None:
        before = self.controller.view
        if not (done := self.controls.click(action)):
            self.controller.do(act.Show(None))  # The refusal is shown on the board.
        self._follow(before, done)

    def _follow(self, before: View, done: Action | None) -> None:
        if isinstance(done, act.Quit):
            self.app.exit()
        elif isinstance(done, act.Leave):
            self.thinker.work_on(None)
            self._leave(act.Show(done.page))
            return
        self._animate_from(
            before, _FLIGHTS.get(type(done), _QUICK_FLIGHT * isinstance(done, act.Step))
        )
        self.update()

    def on_answered(self, message: Answered) -> None:
        before = self.controller.view
        self.controller.answer(message.job, message.answer)
        if self.controller.view.game is not before.game:
            self.controls.refusal = str
            self._animate_from(before, _SLOW_FLIGHT)
        self.update()
        keys, self._typed_ahead = self._typed_ahead, []
        for key in keys:
            self.host.press(key)

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.worker is self.thinker.worker and event.worker.error and self.thinker.job:
            self.on_answered(Answered(self.thinker.job, event.worker.error))

    def on_saving_changed(self) -> None:
        said, saver = self.controller.sentences(), self.controller.saver
        assert saver
        (self._retries.resume if saver.failure else self._retries.pause)()
        (self._watch.resume if saver.is_busy else self._watch.pause)()
        self.controller.tell()
        if self.controller.sentences() != said:
            self.redraw()

    def _animate_from(self, before: View, seconds: float) -> None:
        self.ring.fly_from(before, seconds * host_of(self).settings.animation)

    def update(self) -> None:
        """Make the pages, the computer's work and the picture follow the controller."""
        self._boards.covering(self.controller)  # If it cannot be made, its page is closed.
        view, job = self.controller.view, self.controller.job
        if view.page != self._page:
            if self._page:
                self.app.pop_screen()
            self._page = view.page
            if view.page:
                self.app.push_screen(self._screen_for(view.page))
        waits = job and job.task is Task.MOVE and host_of(self).settings.animation
        self.thinker.work_on(job, _PAUSE_BEFORE_REPLY if waits else 0)
        self._make_room()
        self._plan_a_tick()
        self.redraw()
        if view.page and isinstance(self.app.screen, KeyScreen):
            self.app.screen.redraw()

    def _make_room(self) -> None:
        view, is_review = self.controller.view, self.controller.badge is labels.REVIEW
        is_study = view.history.studying and not is_review
        self.set_class(bool(view.record.clock) and not is_study, "-timed")
        self.set_class(bool(view.score) and not is_study, "-scored")
        self.set_class(is_study, "-studying")
        self.set_class(is_study or bool(view.hand and view.hand.hint), "-advised")
        self.set_class(is_review, "-graphed")

    def _plan_a_tick(self) -> None:
        """For the moment when the running clock's face next changes."""
        if self._next_tick:
            self._next_tick.stop()
        side = running(self.controller.view)
        seconds = self.controller.seconds_left(side) if side else 0
        is_due = side and (seconds or side != self.controller.view.record.computer)
        self._next_tick = self.set_timer(seconds % 1 + _LATE, self._tick) if is_due else None

    def _tick(self) -> None:
        self._check_the_clock()
        for clocks in self.walk_children(Clocks):
            clocks.redraw()
        self._plan_a_tick()

    def _check_the_clock(self) -> None:
        before = self.controller.view
        self.controller.tick()
        if self.controller.view is not before:
            self.controls.interrupt(monotonic())
            self._typed_ahead.clear()
            self.app.bell()
            self.update()

    def _screen_for(self, page: Page) -> KeyScreen:
        if page is Page.HELP:
            return HelpDialog(self.controller, self.do, self.prompt.cut_short)
        if page is Page.EDITOR:
            return EditorScreen(self.controller.view.game.position, self.do)
        if covering := self._boards.covering(self.controller):
            return BoardScreen(covering, self.do)
        return dialog_for(page, self.controller, self.do)
