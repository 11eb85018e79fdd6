"""What a mode gives the front ends to show. They draw it, and never ask which mode made it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from forog.engine.game import Game
from forog.engine.position import Move, Position
from forog.engine.turn import Turn
from forog.flow.core.finale import Finale
from forog.flow.core.hand import Hand
from forog.flow.core.jobs import Ideas
from forog.records import Line, Record
from forog.records.format.lines import Route, along
from forog.records.format.record import main_line
from forog.text.message import Notice
from forog.text.narration import Names, names_of
from forog.text.safety import harmless_lines
from forog.text.two_boards import TwoBoards


class Tone(Enum):
    PROMPT = auto()  # What the player is asked for.
    RESULT = auto()
    PRAISE = auto()
    NOTE = auto()  # A refusal takes its place.
    ALARM = auto()
    PAST = auto()  # What has just happened.
    ASIDE = auto()  # It is left out where room is short.
    TIP = auto()  # It may take the keys' room, but is left out rather than cut.
    NOTATION = auto()  # Only line mode says it, as a board shows the move.


class Sentence(NamedTuple):
    text: str  # It may have line breaks.
    tone: Tone


class Graph(NamedTuple):
    """Who stood better after each move of a game."""

    prospects: Sequence[float]  # A's, from -1 to 1.
    marks: Mapping[int, str]  # By ply.
    ply: int  # The move that is pointed at, or 0 for none.


@dataclass(frozen=True)
class Scene:
    """A position, and all that stands round it. Only the first three fields must be given."""

    record: Record  # It has the names, and the list of moves.
    game: Game  # It ends in the position on show.
    sentences: Sequence[Sentence]  # What is said under the board, the main thing first.

    route: Route = ()  # The side line that `game` follows, if any.
    hand: Hand | None = None
    last_move: str = ""  # The move on show in a sentence, which comes before the others.
    threats: Sequence[int] = ()  # The pots from which the player who has just moved could win.
    marked: Sequence[int] = ()  # The pots that the sentences are about.
    objection: str = ""  # Why the move in hand has been held back. It is among the `sentences`.
    feedback: str = ""  # The answer to the last action. It is among the `sentences` too.
    notices: Sequence[Notice] = ()  # So are these, which line mode says only once.
    save_warning: str = ""  # Why something is not being saved. The controller fills it in.
    # What line mode says under the position, if the `sentences` will not do.
    spoken: Callable[[], Sequence[str]] | None = None
    example: Move | None = None  # A right move, for line mode to show how one is spelt.

    heading: str = ""  # A row over the board. The list of moves then gives way to the board.
    badge: str = ""  # A word between the names. The board then turns to slate.
    caption: str = ""  # Over the list of moves, in the place of the game's terms.
    ideas: Ideas | None = None
    graph: Graph | None = None
    score: str = ""  # The match's, if the game is in one.
    two_boards: TwoBoards | None = None  # They take the place of the board and all round it.
    finale: Finale | None = None  # It takes the place of the pots.

    shows_clocks: bool = False
    is_covered: bool = False  # No marble may be seen.
    is_waiting: bool = False  # For a job. Keys are kept until its answer has come.
    awaits_key: bool = False  # Any key restarts the clock.

    def covered(self, why: str) -> "Scene":
        """Take away all that shows or tells where the marbles are."""
        sentences = (self.sentences[0], Sentence(why, Tone.NOTE))
        bare = replace(self, hand=None, last_move="", threats=(), is_covered=True)
        return replace(bare, sentences=sentences, spoken=lambda: [why])

    @property
    def ply(self) -> int:
        """How many moves lead to the position on show."""
        return len(self.game.moves)

    @property
    def turn(self) -> Turn | None:
        return self.hand.turn if self.hand else None

    @property
    def position(self) -> Position:
        """The marbles as they lie, with those of the move in hand."""
        return self.hand.turn.board if self.hand else self.game.position

    @property
    def names(self) -> Names:
        return names_of(self.record)

    @property
    def line(self) -> Line:
        """The line of the record that is on show, with its notes."""
        return along(main_line(self.record), self.route)[-1]

    @property
    def comments(self) -> list[str]:
        """What the players wrote at the move on show, with its line breaks.

        The first position has the title too, and a side line's first move has what opens the line.
        """
        line = self.line
        texts = line.comments.get(self.ply, ())
        if self.route and self.ply == line.ply:
            texts = (*line.comments.get(self.ply - 1, ()), *texts)
        elif self.ply == 0:
            texts = (self.record.title, *texts)
        return [harmless_lines(text).strip() for text in texts if text.strip()]
