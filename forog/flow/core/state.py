"""All that there is to know, as one value that cannot be changed, and what a mode must have."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar, cast

from forog.engine.position import Side
from forog.flow.core.actions import Action, Page
from forog.flow.core.commands import Command
from forog.flow.core.jobs import Job
from forog.flow.core.scene import Scene
from forog.flow.storage.saver import GameFile
from forog.records import Record
from forog.records.store.kept_mistakes import KeptMistake
from forog.records.store.settings import Settings
from forog.text.message import Message, Notice

LONGEST_TAKE_BACK = 2  # On the board, so many of an unfinished game's last moves can be replaced.


class Mode(Protocol):
    """Something that the board can show: the game, study, a review, a puzzle or a lesson.

    A mode is a frozen dataclass whose fields are its own part of the state. Its methods change
    nothing and never touch the disk, so the controller can ask what an action would do.
    """

    @property
    def about(self) -> Message:
        """What it is for, in a sentence or two. The help begins with this."""

    @property
    def commands(self) -> Sequence[Command]:
        """Its one table of keys, words, footer, buttons, menu and help."""

    def after(self, state: State, action: Action) -> State:
        """Give the state to which an action leads, or raise `RefusedError`."""

    def job(self, state: State) -> Job | None:
        """Name what the computer should work on, if anything."""

    def answered(self, state: State, answer: object) -> State:
        """Give the state to which the answer of its `job` leads. That may be a `Failure`."""

    def scene(self, state: State) -> Scene:
        """Say what the front ends are to show."""


class GameMode(Mode, Protocol):
    """The mode of the game itself, which lies beneath all the others."""

    def stops_the_clock(self, state: State) -> bool:
        """Say whether the time should stand still, though the game is on show and not paused."""


SomeMode = TypeVar("SomeMode", bound=Mode)


class Stop(Enum):
    """A reason for which the clock is stopped, and which lasts until an action takes it away.

    A page over the board and the mode on show can stop it too. See `referee/clock.py`.
    """

    PAUSED = auto()
    JUST_OPENED = auto()  # The game waits for a key.
    AWAY = auto()  # The program is about to be suspended, or to end.


@dataclass(frozen=True)
class Clock:
    """The part of the clocks that is not in the record."""

    stops: frozenset[Stop] = frozenset()
    running_since: float | None = None  # The record has the time that was spent before then.
    warned: frozenset[Side] = frozenset()  # Those who have been told that their time is short.


@dataclass(frozen=True)
class Question:
    """A page that asks before an action is done."""

    title: Message
    text: Notice
    no: Message
    yes: Message
    action: Action


class LoosePosition(NamedTuple):
    """A position under study that is not the game's, with the lines and notes made on it."""

    record: Record
    file: GameFile | None  # None if it is not worth keeping, as a puzzle's is not.


class PuzzleResult(NamedTuple):
    puzzle: str
    is_solved: bool


@dataclass(frozen=True)
class State:
    record: Record  # The game.
    file: GameFile  # A new object for each game that comes on the board, even one with no file yet.
    modes: tuple[Mode, ...]  # The first is always the game's, and the last is on show.
    set_aside: tuple[Mode, ...] = ()  # The last of each kind that was left, to come back to.
    page: Page | Question | None = None  # What covers the board.
    clock: Clock = Clock()
    settings: Settings = field(default_factory=Settings)
    loose_position: LoosePosition | None = None
    puzzle_results: tuple[PuzzleResult, ...] = ()  # Since the program began. Each new one is saved.
    kept_mistakes: tuple[KeptMistake, ...] = ()  # Likewise, those that reviews have found.
    web_pages: tuple[Callable[[], str], ...] = ()  # Likewise, what makes each page asked for.
    passed_lessons: tuple[str, ...] = ()  # Likewise, by name, but saved only if `saves_lessons`.
    saves_lessons: bool = False  # True once the stored ones have been read.
    notices: tuple[Notice, ...] = ()  # Shown until the next move.
    save_warning: Notice | None = None  # Why something is not being saved.
    # In line mode, a different move anywhere in the past takes back all that followed.
    takes_back_any_move: bool = False

    @property
    def mode(self) -> Mode:
        """The mode on show."""
        return self.modes[-1]

    @property
    def game_mode(self) -> GameMode:
        return cast(GameMode, self.modes[0])

    @property
    def is_game_suspended(self) -> bool:
        """Whether a pause, a page or another mode keeps the players from the game."""
        return bool(self.clock.stops or self.page) or len(self.modes) > 1

    def with_mode(self, mode: Mode) -> State:
        """Put a mode in the place of the one on show. This is how a mode changes its own fields."""
        return replace(self, modes=(*self.modes[:-1], mode))

    def entering(self, mode: Mode) -> State:
        """Open a mode over the one on show."""
        return replace(self, modes=(*self.modes, mode))

    def leaving(self) -> State:
        """Go back to the mode beneath the one on show."""
        others = (mode for mode in self.set_aside if type(mode) is not type(self.mode))
        return replace(self, modes=self.modes[:-1], set_aside=(*others, self.mode))

    def back_in_the_game(self) -> State:
        """Leave every mode but the game's, and begin that afresh, as the game has changed."""
        fresh = type(self.game_mode)()
        return replace(self, modes=(fresh,), loose_position=None)

    def last_left(self, kind: type[SomeMode]) -> SomeMode | None:
        """Find a kind of mode as it was when the player last left it."""
        for mode in self.set_aside:
            if isinstance(mode, kind):
                return mode
        return None

    def with_another_game(self, record: Record, file: GameFile | None = None) -> State:
        """Put another game on the board. Without a `file`, it gets one at its first move."""
        state = replace(self, record=record, file=file or GameFile(), clock=Clock(), notices=())
        return state.back_in_the_game()

    def has_same_game(self, other: State) -> bool:
        """Whether the same game is on the board in both, however far it has got."""
        return self.file is other.file
