"""The board. It hands actions to the controller, and shows whatever scene comes of them."""

from time import monotonic

from textual.app import ComposeResult
from textual.message import Message
from textual.timer import Timer
from textual.worker import Worker

from forog.engine.game import Ending
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, Page
from forog.flow.core.scene import Scene
from forog.flow.core.state import Question
from forog.flow.storage.saver import SLOW_WRITE
from forog.tui.controls import Controls
from forog.tui.host import host_of
from forog.tui.kit.containers import Horizontal, Vertical
from forog.tui.kit.screen import KeyScreen
from forog.tui.mouse import Drag, Spot, drag_begun_by
from forog.tui.screens.thinker import Answered, Thinker
from forog.tui.widgets.base import LEAST_WIDTH_FOR_A_PANEL
from forog.tui.widgets.clocks import Clocks, LargeClocks, ScoreRow
from forog.tui.widgets.graph import GraphPanel
from forog.tui.widgets.heading import LEAST_HEIGHT, LEAST_WIDTH, Heading, TooSmall
from forog.tui.widgets.ideas import IdeaList, IdeaRow
from forog.tui.widgets.move_list import LastMove, MoveList
from forog.tui.widgets.players import Players
from forog.tui.widgets.prompt import Prompt
from forog.tui.widgets.ring import Ring
from forog.tui.widgets.tray import Tray
from forog.tui.widgets.two_boards import TwoBoardsPanel

# All in seconds.
_QUICK_FLIGHT = 0.18  # Of a marble that the player drops.
_SLOW_FLIGHT = 0.55  # Of a marble in a move that the player is shown.
_PAUSE_BEFORE_REPLY = 0.5  # Lets the player's own move be seen first.
_RETRY_SAVING = 1.0
_TIMER_SLACK = 0.005  # A timer may fire a little early.

_PAGES_THAT_TAKE_TEXT = (Page.NEW_GAME, Page.SAVED_GAMES, Page.COMMENT)


class SavingChanged(Message):
    """Posted from the saving thread."""


class BoardScreen(KeyScreen):
    """Every widget is always there. Classes on the screen tell `forog.tcss` which to show."""

    BLANK = True  # Its widgets cover it, so Textual need not work out its background.
    HORIZONTAL_BREAKPOINTS = [
        (0, "-cramped"),
        (LEAST_WIDTH, "-narrow"),
        (LEAST_WIDTH_FOR_A_PANEL, "-wide"),
        (120, "-vast"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "-flat"), (LEAST_HEIGHT, "-short"), (20, "-tall"), (34, "-lofty")]

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.controls = Controls(controller)
        self.thinker = Thinker(self)
        self.ring = Ring(self.controls)
        self.prompt = Prompt(self.controls)
        self._page: Page | Question | None = None  # The one that has a screen over this one.
        self._last_state = controller.state
        self._typed_ahead: list[str] = []
        self._drag: Drag | None = None
        self._next_tick: Timer | None = None
        self._make_room()

    def compose(self) -> ComposeResult:
        controls = self.controls
        yield TooSmall()
        yield Heading(controls)
        with Horizontal():
            with Vertical():
                yield Players(controls)
                yield ScoreRow(controls)
                yield IdeaRow(controls)
                yield self.ring
                yield TwoBoardsPanel(controls)
            with Vertical(id="beside"):
                yield LargeClocks(controls)
                yield MoveList(controls)
                yield IdeaList(controls)
        yield LastMove(controls)
        yield GraphPanel(controls)
        yield Tray(controls)
        yield self.prompt

    def on_mount(self) -> None:
        saver = self.controller.saver
        if saver:
            saver.on_change = lambda: self.post_message(SavingChanged())
            self._retries = self.set_interval(_RETRY_SAVING, saver.retry, pause=True)
            self._watch = self.set_interval(SLOW_WRITE / 2, self.on_saving_changed, pause=True)
            self.post_message(SavingChanged())
        self.call_later(self.update)

    # Input

    def press(self, key: str) -> None:
        """Obey a key. One that is typed while an answer is awaited is kept until that has come."""
        self.thinker.give_way()
        self._drag = None
        self._check_the_clock()
        before = self.controller.scene
        if key == "escape":
            self._typed_ahead.clear()
        elif before.is_waiting:
            self._typed_ahead.append(key)
            return
        self._show_what_was_done(self.controls.press(key, monotonic()), before)

    @property
    def typing(self) -> bool:
        """A q must wait its turn if a key before it will open a page that takes text."""
        return any(
            isinstance(action, act.Show) and action.page in _PAGES_THAT_TAKE_TEXT
            for key in map(self.controls.as_in_the_table, self._typed_ahead)
            for action in offers.actions_of_key(self.controller, key)
        )

    def click(self, target: object) -> None:
        self._drag = None
        if self._check_the_clock():  # The click was aimed at a board that is no longer there.
            return
        action = self.controls.action_of(target)
        if not action or self.controller.scene.is_waiting:
            return
        done = self.do(action)
        if isinstance(target, Spot) and done == act.EndTurn():  # It was the next player's pot.
            lift = act.Lift(target.place)
            done = self.do(lift) if lift in self.controls.cursor.choices else None
        self._drag = drag_begun_by(target, done, self.controller.scene.turn)

    def release(self, target: object) -> None:
        """Put a marble that has been dragged where it is let go."""
        drag, self._drag = self._drag, None
        if drag and not self._check_the_clock():
            for action in drag.actions_on_release(target):
                self.do(action)

    def hover(self, target: object) -> None:
        cursor = self.controls.cursor
        target = self.controls.action_of(target)
        # In mid-turn, the chosen marble must stay chosen on the way to its pot.
        if not self.controller.scene.hand or target in cursor.choices:
            cursor.point_at(target)
            self.redraw()

    def do(self, action: Action) -> Action | None:
        """Obey a click, or a dialog's answer. Give the action back if it was done."""
        before = self.controller.scene
        done = self.controls.click(action)
        if not done:
            self.controller.do(act.Close())  # The refusal is shown on the board.
        self._show_what_was_done(done, before)
        return done

    def _show_what_was_done(self, done: Action | None, before: Scene) -> None:
        match done:
            case act.Quit():
                self.app.exit()
            case act.Step():
                self._animate_from(before, _QUICK_FLIGHT)
            case act.ShowMove():
                self._animate_from(before, _SLOW_FLIGHT)
            case _:
                self.ring.land_at_once()
        self.update()

    # News from other threads

    def on_answered(self, message: Answered) -> None:
        self._check_the_clock()
        before = self.controller.scene
        self.controller.answer(message.job, message.answer)
        if self.controller.scene.game != before.game:
            self.controls.refusal = None
            if message.job.makes_a_move:
                self._animate_from(before, _SLOW_FLIGHT)
        if self.controller.scene.objection:  # Whatever was typed ahead took the move for played.
            self.controls.hold_back(monotonic())
            self._typed_ahead.clear()
        self.update()
        keys, self._typed_ahead = self._typed_ahead, []
        for key in keys:
            self.host.press(key)

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        """Treat an error in the computer's thread as its job's answer."""
        if event.worker is self.thinker.worker and event.worker.error and self.thinker.job:
            self.on_answered(Answered(self.thinker.job, event.worker.error))

    def on_saving_changed(self) -> None:
        saver = self.controller.saver
        assert saver
        _run_only_if(saver.has_failed, self._retries)
        _run_only_if(saver.is_busy, self._watch)
        before = self.controller.state
        self.controller.notify()
        after = self.controller.state
        if (after.notices, after.save_warning) != (before.notices, before.save_warning):
            self.redraw()

    # Following the controller

    def update(self) -> None:
        """Make the page, the computer's work, the clocks and the picture follow the state."""
        self._show_the_page()
        self._mark_the_end()
        job = self.controller.job
        self.thinker.work_on(job, delay=_PAUSE_BEFORE_REPLY if job and job.makes_a_move else 0)
        self._make_room()
        self._plan_a_tick()
        self.redraw()
        if self._page and isinstance(self.app.screen, KeyScreen):
            self.app.screen.redraw()

    def _mark_the_end(self) -> None:
        """Give a game that has just ended here its sparks and its bell."""
        before, state = self._last_state, self.controller.state
        self._last_state = state
        finale, game = self.controller.scene.finale, state.record.game
        if not (finale and game.outcome and state.has_same_game(before)):
            return
        if game != before.record.game:
            if host_of(self).settings.animation:
                self.ring.celebrate(finale)
            if finale.mood.is_festive or game.outcome.ending is Ending.TIME:
                self._ring_the_bell()

    def _show_the_page(self) -> None:
        page = self.controller.state.page
        if page is self._page:
            return
        while self.app.screen is not self:  # A page may have its own help over it.
            self.app.pop_screen()
        self._page = page
        if page:
            self.app.push_screen(self._screen_for(page))

    def _screen_for(self, page: Page | Question) -> KeyScreen:
        # Imported here, as the first frame needs no dialog.
        from forog.tui.dialogs.help import HelpDialog
        from forog.tui.dialogs.pages import dialog_for

        if page is Page.HELP:
            return HelpDialog(self.controller, self.do, preface=self.prompt.cut_short)
        if page is Page.EDITOR:
            from forog.tui.screens.editor import EditorScreen  # Most starts never need it.

            return EditorScreen(self.controller, self.do)
        return dialog_for(page, self.controller, self.do)

    def _make_room(self) -> None:
        """Show the widgets for which the scene has something."""
        scene = self.controller.scene
        has_hint = bool(scene.hand and scene.hand.hint)
        self.set_class(bool(scene.heading), "-headed")
        self.set_class(scene.shows_clocks, "-timed")
        self.set_class(bool(scene.score), "-scored")
        self.set_class(bool(scene.ideas), "-with-ideas")
        self.set_class(bool(scene.ideas) or has_hint, "-advised")
        self.set_class(bool(scene.graph), "-graphed")
        self.set_class(bool(scene.two_boards), "-comparing")

    def _animate_from(self, before: Scene, seconds: float) -> None:
        if host_of(self).settings.animation:
            self.ring.fly_from(before, seconds)

    # The clocks

    def _plan_a_tick(self) -> None:
        """Set a timer for the moment when the running clock's face next changes."""
        if self._next_tick:
            self._next_tick.stop()
        self._next_tick = None
        side = self.controller.running_clock
        if not side:
            return
        seconds = self.controller.seconds_left(side)
        if seconds or side != self.controller.state.record.computer:  # Its clock rests at zero.
            self._next_tick = self.set_timer(seconds % 1 + _TIMER_SLACK, self._tick)

    def _tick(self) -> None:
        self._check_the_clock()
        if self.controller.take_time_warning():
            self._ring_the_bell()
        for clocks in self.walk_children(Clocks):
            clocks.redraw()
        self._plan_a_tick()

    def _check_the_clock(self) -> bool:
        """Show what comes of a clock that has just run out, and say whether one has."""
        has_run_out = self.controller.tick()
        if has_run_out:
            self.controls.interrupt(monotonic())
            self._typed_ahead.clear()
            self.update()
        return has_run_out

    def _ring_the_bell(self) -> None:
        if host_of(self).settings.bell:
            self.app.bell()


def _run_only_if(condition: bool, timer: Timer) -> None:
    if condition:
        timer.resume()
    else:
        timer.pause()
