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
    PUZZLES = auto()
    EDITOR = auto()
    COMMENT = auto()
    DELETE_LINE = auto()
    PLAY_ON = auto()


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


class NextSideLine(Action): ...


class Study(Action): ...


class BackToGame(Action): ...


class PlayOn(Action): ...


class Analyse(Action): ...


@dataclass(frozen=True)
class Follow(Action):
    """Lay an idea's line out, or step on through the one that has been."""

    idea: int = 0


@dataclass(frozen=True)
class Comment(Action):
    text: str  # Empty to remove it.


@dataclass(frozen=True)
class Mark(Action):
    mark: str | None = None  # None for the next one.


class DeleteLine(Action): ...


class LetItPlay(Action): ...


class Hint(Action): ...


class Resign(Action): ...


class OfferDraw(Action): ...


@dataclass(frozen=True)
class Begin(Action):
    record: Record
    path: Path | None = None  # Without one, it gets a file at its first move.
    studying: bool = False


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
    number: int = 0  # Of a puzzle, from 1. Without one, the next that is due.


@dataclass(frozen=True)
class Jump(Action):
    """To another lesson, mistake or puzzle."""

    step: int  # 0 to try the same one again.


class GoOn(Action):
    """To the next one, as this one is done."""


class NextSlide(Action): ...


class NextKeySlide(Action): ...


class Reveal(Action): ...


class NextPlayer(Action):
    """Review the moves of one player, of the other, or of both."""


@dataclass(frozen=True)
class Leave(Action):
    """Leave a board that covers the game's, for a page of the game."""

    page: Page | None = None


class Quit(Action): ...
