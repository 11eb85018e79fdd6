"""What a player can ask for, and the refusal of it.

An action that only one mode's own table names is defined in that mode's file.
"""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from forog.engine.position import Move, Position, Side
from forog.records import Record
from forog.records.format.lines import Route
from forog.records.store.settings import Settings
from forog.text.message import Notice


def ignored() -> str:
    """Say nothing. This is the refusal of an action that has no meaning where it was asked for."""
    return ""


class RefusedError(Exception):
    """An action cannot be obeyed. `notice` tells the player why.

    Without a notice, it means "this action has no meaning here". The player is then told nothing,
    and the next row of the table that has the same key is tried.
    """

    def __init__(self, notice: Notice = ignored) -> None:
        self.notice = notice


@dataclass(frozen=True)
class Action:
    """Something that a player asks for. One with fields is a frozen dataclass too."""


# Making a move


class TurnAction(Action):
    """Anything that is done with the marbles."""


class Step(TurnAction):
    """A part of a move, as it is typed or clicked."""


@dataclass(frozen=True)
class NameSide(Step):
    """Type the letter with which a printed move begins."""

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
    pot: int | None = None  # Where the player means it to fall, if they have shown that.


@dataclass(frozen=True)
class Score(Step):
    marble: str = ""  # With none, the player is asked which.


class EndTurn(Step):
    """Play the move in hand."""


class PickUp(TurnAction):
    """Pick up the last marble that was placed."""


class PutBack(TurnAction):
    """Put the whole hand back in its pot."""


@dataclass(frozen=True)
class Play(TurnAction):
    """Play a whole move at once."""

    move: Move


BEGINS_A_MOVE = (NameSide, Lift, LiftOwn, Play)


# Looking through a game


class Undo(Action):
    """Step a move back. Only a different move played there changes the game."""


class Redo(Action):
    """Step a move forward."""


@dataclass(frozen=True)
class GoTo(Action):
    ply: int | None  # How many moves have been played there, or None for the end of the line.
    route: Route | None = None  # None to stay in the line on show.


class NextSideLine(Action):
    """Step into the next side line."""


class ShowMove(Action):
    """The base of the actions that show a move which the player has not made."""


# Asking for help


class Hint(Action):
    """Ask for a good move."""


class Analyse(Action):
    """Ask for the best few moves, and wait for them."""


# The clock


class Pause(Action):
    """Stop the clock."""


class Resume(Action):
    """Take back a pause."""


# Ending a game


class Resign(Action):
    """Give the game up."""


class OfferDraw(Action):
    """Agree a draw, or offer the computer one."""


@dataclass(frozen=True)
class Confirm(Action):
    """Ask the player whether they mean an action, before it is done."""

    action: Action


@dataclass(frozen=True)
class Rematch(Action):
    evened: bool = False  # With the handicap moved toward the loser.


# Entering and leaving modes


class OpenStudy(Action):
    """Study the position on show."""


class OpenReview(Action):
    """Review the game."""


@dataclass(frozen=True)
class OpenPuzzles(Action):
    """Open a puzzle by its number, or else the next that is due among those asked for."""

    number: int | None = None  # From 1.
    theme: str | None = None
    grade: int | None = None  # From 1 to 5.
    mine: str | None = None  # Drill this player's mistakes instead, or anyone's if it is empty.


@dataclass(frozen=True)
class OpenLessons(Action):
    """Open a lesson by its number, or else the first that has not been passed."""

    number: int | None = None  # From 1.
    remembers: bool = True  # False for a script: the stored lessons are neither read nor added to.


class Leave(Action):
    """Go back to the mode beneath the one on show."""


# In study


@dataclass(frozen=True)
class Follow(ShowMove):
    """Lay an idea's line out, or step on through the one that has been."""

    idea: int = 0  # From 0, the best first.


@dataclass(frozen=True)
class Comment(Action):
    text: str  # Empty to remove it.


@dataclass(frozen=True)
class EditComments(Action):
    """Change the comments that are shown with a move, each in its place."""

    texts: tuple[str, ...]  # One for each of `comments.slots`.


class PlayOn(Action):
    """Make the moves on show the game."""


@dataclass(frozen=True)
class BeginHere(Action):
    """Begin a new game from the position on show."""

    against_computer: bool = False
    level: int | None = None  # None for the last game's.


@dataclass(frozen=True)
class SetUp(Action):
    """Study a position that is not the game's."""

    position: Position


# In a lesson, a review or a puzzle


class GoOn(Action):
    """Go to the next one, as this one is done."""


class TryAgain(Action):
    """Put a wrong move back."""


class Skip(Action):
    """Go to the next one, although this one is not done."""


class Previous(Action):
    """Go to the one before."""


# The same in every mode, so the controller itself obeys these


class Page(Enum):
    """What can cover the board."""

    MENU = auto()
    HELP = auto()
    NEW_GAME = auto()
    SAVED_GAMES = auto()
    SETTINGS = auto()
    EDITOR = auto()
    COMMENT = auto()
    PLAY_ON = auto()


@dataclass(frozen=True)
class Show(Action):
    page: Page


class Close(Action):
    """Close the page that covers the board, if there is one."""


@dataclass(frozen=True)
class Begin(Action):
    """Put a new game on the board."""

    record: Record
    path: Path | None = None  # Without one, it gets a file at its first move.


@dataclass(frozen=True)
class Open(Action):
    """Put a saved game on the board."""

    path: Path


@dataclass(frozen=True)
class DeleteGame(Action):
    """Delete a saved game, and clear it off the board if it is there."""

    path: Path


class SaveWebPage(Action):
    """Write the game, or the review on show, to a file that a browser opens."""


@dataclass(frozen=True)
class UseSettings(Action):
    """Put settings into effect, without storing them."""

    settings: Settings


class Quit(Action):
    """Stop the clock, as the program is about to end."""
