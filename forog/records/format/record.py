"""A game, with everything that is written down about it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from forog.engine.game import Ending, Game, Outcome
from forog.engine.position import Move, Side
from forog.records.format.errors import Fault, RecordError
from forog.records.format.lines import Line
from forog.records.format.terms import Clock

FORMAT = 2  # The version that is written. Every earlier one is read.
LARGEST_FILE = 1024 * 1024  # In bytes.
LONGEST_NAME = 40
LEVELS = range(1, 6)
USUAL_LEVEL = 2
RESULTS: dict[Side | None, str] = {"A": "1-0", "B": "0-1", None: "1/2-1/2"}  # By the winner.
UNFINISHED = "*"
UNKNOWN_DATE = "?"

_CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


@dataclass(frozen=True)
class Record:
    """A game, with its players, its terms, its notes and its side lines.

    `comments`, `marks` and `times` are kept by the number of moves played before them.
    """

    game: Game = field(default_factory=Game)
    names: Mapping[Side, str] = field(default_factory=dict)
    date: str = ""
    title: str = ""
    comments: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    tags: tuple[tuple[str, str], ...] = ()  # Names and values of tags that Forog does not know.
    computer: Side | None = None  # The side that it plays.
    level: int | None = None
    marks: Mapping[int, str] = field(default_factory=dict)
    times: Mapping[int, float] = field(default_factory=dict)  # Seconds left after each move.
    side_lines: tuple[Line, ...] = ()
    clock: Clock = field(default_factory=dict)
    match: int | None = None  # The points that win it.
    score: tuple[float, float] | None = None  # A's and B's, before this game.
    aids: str = "both"  # Who may take back and ask for help.
    spent: float = 0  # Seconds, on the turn in progress.
    guide: str = ""  # Whose bad moves the coach holds back: "A", "B", "both" or nobody's.
    identity: str = ""  # 16 lower-case hex digits, the same in every file that holds this game.
    previous: str = ""  # The identity of the game whose rematch this is.
    started: str = ""  # An ISO 8601 time, to the second, with its offset.
    followed: str = ""  # The date on which this game's rematch began.
    warnings: tuple[RecordError, ...] = field(default=(), compare=False)  # From reading it.


def main_line(record: Record) -> Line:
    """Give a record's moves and notes as a tree, for the functions in `lines`."""
    return Line(
        ply=1,
        moves=record.game.moves,
        comments=record.comments,
        marks=record.marks,
        times=record.times,
        side_lines=record.side_lines,
    )


def with_main_line(record: Record, line: Line, game: Game) -> Record:
    """Put a tree back into a record. `game` is the one that the line's moves make."""
    return replace(
        record,
        game=game,
        comments=line.comments,
        marks=line.marks,
        times=line.times,
        side_lines=line.side_lines,
    )


def check_name(name: str) -> str:
    """Give a player's name back, or raise `RecordError` if a record cannot hold it."""
    if len(name) > LONGEST_NAME or _CONTROL_CHARACTER.search(name):
        raise RecordError(Fault.BAD_NAME, most=LONGEST_NAME)
    return name


def level_of(record: Record) -> int:
    """Give the computer's level, which is the usual one if the record names none."""
    return record.level or USUAL_LEVEL


def time_left(record: Record, side: Side, ply: int | None = None) -> float:
    """Give a player's seconds after so many moves or, without `ply`, as the record stands."""
    if ply is not None:
        return _time_after(record, side, ply)
    game = record.game
    if game.outcome and game.outcome.ending is Ending.TIME and game.outcome.winner != side:
        return 0
    seconds = _time_after(record, side, len(game.moves))
    if side == game.position.turn:
        seconds -= record.spent
    return max(seconds, 0)


def _time_after(record: Record, side: Side, ply: int) -> float:
    """Give the time noted at a player's last timed move up to `ply`, or else their whole time."""
    for earlier in range(ply, 0, -1):
        if earlier in record.times and record.game.positions[earlier - 1].turn == side:
            return record.times[earlier]
    return record.clock[side].minutes * 60


def result_of(outcome: Outcome | None) -> str:
    """Spell an outcome as a result, such as "1-0", or as "*" if there is none yet."""
    return RESULTS[outcome.winner] if outcome else UNFINISHED


def move_number(ply: int) -> int:
    """Give the number that a move is shown with. A move of each side shares one."""
    return (ply + 1) // 2


def numbered(ply: int, move: Move | str) -> str:
    """Write a move as "7. A1:RRR" if it is the first of a pair, or else as "7... B1:C"."""
    dots = "." if ply % 2 == 1 else "..."
    return f"{move_number(ply)}{dots} {move}"
