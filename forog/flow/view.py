"""The whole state of play, as one value that cannot be changed."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from forog.engine.game import Game
from forog.engine.position import OPPONENT, Move, Side
from forog.engine.turn import Turn
from forog.flow.actions import Page
from forog.flow.hand import Hand
from forog.flow.history import History
from forog.flow.jobs import Ideas, Reviewed, Task
from forog.flow.saver import GameFile
from forog.records import Record
from forog.records.match import is_in_a_match, match_winner, points
from forog.text.message import Notice
from forog.text.narration import Names, names_of, score


class Slide(NamedTuple):
    """A step of what a review shows about the mistake at `ply`."""

    ply: int
    history: History
    title: Notice
    note: Notice


@dataclass(frozen=True)
class View:
    history: History
    file: GameFile
    hand: Hand | None = None
    page: Page | None = None
    asked: Task | None = None  # A hint, or the answer to a draw offer.
    puzzle: int = 0  # The one that was asked for with the page.
    ideas: Ideas | None = None
    following: tuple[Move, ...] = ()  # The rest of an idea's line.
    reviewed: Reviewed | None = None
    only: Side | None = None  # Whose moves are reviewed.
    slides: tuple[Slide, ...] = ()
    slide: int = 0
    paused: bool = False
    awaits_key: bool = False  # It is paused only because the game has just been opened.
    running_since: float | None = None
    remark: Notice = str  # About the position on show.
    news: tuple[Notice, ...] = ()  # Until the next move.
    trouble: Notice = str  # Why the game is not being saved.

    @property
    def record(self) -> Record:
        return self.history.record

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def turn(self) -> Turn | None:
        return self.hand.turn if self.hand else None

    @property
    def names(self) -> Names:
        return names_of(self.record)

    def showing(self, history: History) -> "View":
        """With another position on show, so without all that belonged to the old one."""
        bare = replace(self, hand=None, asked=None, remark=str, following=(), slides=())
        ideas = self.ideas if history.game == self.game else None
        return replace(bare, history=history, ideas=ideas)

    @property
    def is_computers_turn(self) -> bool:
        is_live = not (self.game.outcome or self.history.studying)
        return is_live and self.game.position.turn == self.record.computer

    @property
    def person(self) -> Side:
        """The player to move or, against the computer, its opponent."""
        return OPPONENT[side] if (side := self.record.computer) else self.game.position.turn

    @property
    def score(self) -> str:
        """The match's, as in "1½ – ½". It is empty for a game on its own."""
        return score(points(self.record).values()) if is_in_a_match(self.record) else ""

    @property
    def champion(self) -> Side | None:
        """The winner of the match, while its last position is on show."""
        is_on_show = self.game.outcome and not self.history.studying
        return match_winner(self.record) if is_on_show else None
