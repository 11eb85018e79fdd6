"""The one owner of the state. It knows no screen and no thread, and is told the time.

Every change takes the same path:

1. The mode on show says which state an action, or the computer's answer, leads to.
2. The referee compares that with the last state, and refuses what breaks fair play.
3. From the same difference, the clock is started, stopped or pressed.
4. If the game's file has moved on meanwhile, the change is dropped, and the state follows the file.
5. Otherwise, whatever has changed is handed to the saver.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from forog.engine.errors import IllegalMoveError
from forog.engine.position import Side
from forog.flow import files
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, Page, RefusedError
from forog.flow.core.commands import Command
from forog.flow.core.jobs import Failure, Job
from forog.flow.core.scene import Scene
from forog.flow.core.state import State, Stop
from forog.flow.modes.playing import PlayingMode
from forog.flow.referee import clock, fair_play
from forog.flow.shared.commentary import said
from forog.flow.storage.saver import GameFile, Saver
from forog.records import Record
from forog.records.format.record import time_left
from forog.records.matches import identity
from forog.text import language, narration, storage
from forog.text.message import Notice
from forog.text.refusals import explain

# These can cover any mode. Each other page is opened by the mode that it belongs to.
_PAGES_OF_EVERY_MODE = (Page.MENU, Page.HELP, Page.NEW_GAME, Page.SAVED_GAMES, Page.SETTINGS)
_LONGEST_WAIT_TO_STOP = 5  # Seconds.


def _time_stands_still() -> float:
    return 0.0


def _nobody_is_told(is_running: bool) -> None:
    pass


def _too_late_for(action: Action) -> Notice | None:
    """Refuse an action that was meant for a game which has moved on. One can always quit."""
    return None if action == act.Quit() else storage.TOO_LATE


class Controller:
    def __init__(
        self,
        record: Record,
        saver: Saver | None = None,
        now: Callable[[], float] = _time_stands_still,
        takes_back_any_move: bool = False,
        on_clock: Callable[[bool], None] = _nobody_is_told,
    ) -> None:
        """Begin with a new game. With no `saver`, nothing is saved.

        `now` gives seconds that never go back. After each change, `on_clock` is told whether a
        clock is running.
        """
        self.saver = saver
        self.now = now
        self._on_clock = on_clock
        state = State(
            identity.begun(record),
            GameFile(),
            modes=(PlayingMode(),),
            takes_back_any_move=takes_back_any_move,
        )
        self.state = clock.brought_up_to_date(state, state, now())
        on_clock(bool(self.running_clock))
        self._last_scene: tuple[State, str, Scene] | None = None

    # What the front ends read

    @property
    def scene(self) -> Scene:
        """What there is to show. It is made once for each state and language."""
        state, spoken = self.state, language.current()
        if self._last_scene:
            its_state, its_language, scene = self._last_scene
            if its_state is state and its_language == spoken:
                return scene
        scene = replace(state.mode.scene(state), save_warning=said(state.save_warning))
        if fair_play.must_cover_the_marbles(state, scene):
            scene = scene.covered(narration.COVERED())
        self._last_scene = state, spoken, scene
        return scene

    @property
    def commands(self) -> Sequence[Command]:
        return self.state.mode.commands

    @property
    def job(self) -> Job | None:
        """What the computer should be working on."""
        return self.state.mode.job(self.state)

    @property
    def running_clock(self) -> Side | None:
        return clock.running(self.state)

    @property
    def is_paused(self) -> bool:
        return clock.is_paused(self.state)

    def seconds_left(self, side: Side) -> float:
        return clock.seconds_left(self.state, side, self.now())

    def is_out_of_time(self) -> bool:
        """Say whether the next `tick` will end the game."""
        return bool(clock.side_out_of_time(self.state, self.now()))

    def seconds_on_show(self, side: Side) -> float:
        """Give what a clock's face shows. In a finished game, it follows the move on show."""
        record, scene = self.state.record, self.scene
        if record.game.outcome and scene.game != record.game:
            return time_left(record, side, scene.ply)
        return self.seconds_left(side)

    def why_not(self, action: Action) -> Notice | None:
        """Say why `do` would refuse an action, without changing anything or reading the disk."""
        try:
            self._state_after(action)
        except RefusedError as error:
            return error.notice
        return None

    def scene_after(self, action: Action) -> Scene:
        """Show what an action would lead to. Ask `why_not` first, as it must not be refused."""
        after = self._state_after(action)
        return after.mode.scene(after)

    # What changes the state

    def do(self, action: Action) -> Notice | None:
        """Obey an action, or else change nothing and say why."""
        before = self.state
        self.tick()
        if not self.state.has_same_game(before):
            return _too_late_for(action)
        try:
            after = self._state_after(action)
            if self.saver:
                after = files.with_the_disk_consulted(self.saver, self.state, action, after)
        except RefusedError as error:
            return error.notice
        return None if self._become(after) else _too_late_for(action)

    def answer(self, job: Job, answer: object) -> None:
        """Take a job's answer, or the error that it raised. One that is late is dropped."""
        self.tick()
        if job != self.job:
            return
        if isinstance(answer, BaseException):
            answer = Failure(partial(storage.cannot_think, answer))
        state = self.state
        try:
            after = self._checked(state.mode.answered(state, answer))
        except RefusedError as error:
            after = state.mode.answered(state, Failure(error.notice))
        self._become(after)

    def tick(self) -> bool:
        """End the game if a player's time has run out, and say whether this call has found so.

        `do` and `answer` call it too, so a front end that wants to know must call it before them.
        The game's mode then begins afresh. So any hand is put back, and a job such as a hint is no
        longer the one to do: if its answer still comes, `answer` drops it. If the game has moved on
        in its file, that is shown instead, and nobody loses.
        """
        state = self.state
        side = clock.side_out_of_time(state, self.now())
        if side:
            lost = replace(state.record, game=state.record.game.lose_on_time(side))
            self._become(replace(state, record=lost, notices=()).back_in_the_game())
        return bool(side)

    def take_time_warning(self) -> Side | None:
        """Name a player who must now be told that their time is short. Each is named only once."""
        side = clock.side_to_warn(self.state, self.now())
        if side:
            self.state = clock.warned(self.state, side)
        return side

    def notify(self, *notices: Notice) -> None:
        """Give the players some notices, with any that the saver has."""
        save_warning = None
        if self.saver:
            notices, save_warning = (*notices, *self.saver.take_notices()), self.saver.warning
        self.state = replace(
            self.state, notices=(*self.state.notices, *notices), save_warning=save_warning
        )

    def save_before_stopping(self) -> None:
        """Save the game with the time spent on this turn, as the program may never run again.

        The wait for the disk is not charged.
        """
        self._become(clock.stopped(self.state, Stop.AWAY))
        if self.saver:
            self.saver.retry()
            self.saver.wait(_LONGEST_WAIT_TO_STOP)
        self._become(clock.without_stops(self.state, Stop.AWAY))

    # The path of every change

    def _state_after(self, action: Action) -> State:
        try:
            return self._checked(self._unchecked_state_after(action))
        except IllegalMoveError as error:
            raise RefusedError(partial(explain, error, self.scene.names)) from error

    def _unchecked_state_after(self, action: Action) -> State:
        """Obey the few actions that are the same in every mode, and pass the rest to the mode."""
        state = self.state
        match action:  # These leave a page open.
            case act.Quit():
                return clock.stopped(state, Stop.AWAY)
            case act.UseSettings(settings):
                return replace(state, settings=settings)
            case act.DeleteGame() if self.saver:
                return state  # The rest is done on the disk.

        state = replace(state, page=None) if state.page else state
        match action:
            case act.Close():
                return state
            case act.Show(page) if page in _PAGES_OF_EVERY_MODE:
                return replace(state, page=page)
            case act.Begin(record, path):
                return state.with_another_game(record, GameFile(path))
            case act.Open() if self.saver:
                return state  # The rest is read from the disk.
        return state.mode.after(state, action)

    def _checked(self, after: State) -> State:
        """Refuse a state that breaks fair play, or that could not be saved."""
        before = self.state
        if after.has_same_game(before):
            fair_play.check_change(before.record, after.record.game)
        files.check_that_it_can_be_saved(before, after)
        return after

    def _become(self, after: State) -> bool:
        """Go to a state, unless the game has moved on in its file. Say whether it was reached."""
        before = self.state
        is_a_new_game = not after.has_same_game(before) and not after.file.is_opened
        if is_a_new_game:
            after = replace(after, record=identity.begun(after.record))
        after = clock.brought_up_to_date(before, after, self.now())
        caught_up = files.caught_up(self.saver, before, after) if self.saver else None
        self.state = caught_up or after
        self._on_clock(bool(self.running_clock))
        if self.saver and not caught_up:
            files.save_what_has_changed(self.saver, before, after)
        return not caught_up
