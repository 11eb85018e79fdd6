"""Everything that a player can ask for, and the refusal of it."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from forog.engine.position import Move, Side
from forog.records import Record
from forog.text.message import Notice

# The refusal of an action that means nothing here. It has no words.
IGNORED: Notice = str


class RefusedError(Exception):
    def __init__(self, notice: Notice = IGNORED) -> None:
        self.notice = notice


class Page(Enum):
    """What can cover the board."""

    MENU = auto()
    HELP = auto()
    NEW_GAME = auto()
    FIRST_GAME = auto()
    SAVED_GAMES = auto()
    SETTINGS = auto()
    RESIGN = auto()
    DRAW = auto()
    REVIEW = auto()
    TUTORIAL = auto()


@dataclass(frozen=True)
class Action: ...


class Step(Action):
    """A part of a move."""


@dataclass(frozen=True)
class NameSide(Step):
    """The letter with which a printed move begins."""

    side: Side


@dataclass(frozen=True)
class Lift(Step):
    pot: int


@dataclass(frozen=True)
class LiftOwn(Step):
    number: int  # From 0, among the pots of the side to move.


@dataclass(frozen=True)
class Drop(Step):
    marble: str


@dataclass(frozen=True)
class Score(Step):
    marble: str = ""  # With none, the player is asked which.


class EndTurn(Step): ...


class TakeBack(Action): ...


class PutBack(Action): ...


@dataclass(frozen=True)
class Play(Action):
    move: Move


class Undo(Action): ...


class Redo(Action): ...


@dataclass(frozen=True)
class GoTo(Action):
    ply: int | None  # None for the end.
    path: tuple[int, ...] | None = None  # None to stay in the line on show.
    remark: Notice = str


class NextSideLine(Action): ...


class Study(Action): ...


class BackToGame(Action): ...


class PlayOn(Action): ...


class LetItPlay(Action): ...


class Hint(Action): ...


class Resign(Action): ...


class OfferDraw(Action): ...


@dataclass(frozen=True)
class Begin(Action):
    record: Record
    path: Path | None = None  # Without one, it gets a file at its first move.


@dataclass(frozen=True)
class Open(Action):
    path: Path


@dataclass(frozen=True)
class Rematch(Action):
    evened: bool = False  # With the handicap moved toward the loser.


class Pause(Action): ...


class Resume(Action): ...


@dataclass(frozen=True)
class Show(Action):
    page: Page | None  # None for the board.


@dataclass(frozen=True)
class TurnLesson(Action):
    step: int  # 0 to try the same one again.


class NextLesson(Action): ...


@dataclass(frozen=True)
class Leave(Action):
    """Leave the lessons, for a page of the game."""

    page: Page | None = None


class Quit(Action): ...
