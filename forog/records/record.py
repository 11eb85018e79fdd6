"""A game, with everything that is written down about it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from forog.engine.game import Ending, Game, Outcome
from forog.engine.position import Move, Side
from forog.records.errors import Fault, RecordError
from forog.records.lines import Line
from forog.records.terms import Clock

FORMAT = 2
LARGEST_FILE = 1 << 20
LONGEST_NAME = 40
LEVELS = range(1, 6)
USUAL_LEVEL = 2
RESULTS: dict[Side | None, str] = {"A": "1-0", "B": "0-1", None: "1/2-1/2"}
UNFINISHED = "*"
UNKNOWN_DATE = "?"

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


@dataclass(frozen=True)
class Record:
    """`comments` maps a number of moves played to the comments that stand after them.

    `tags` holds the tags that Forog does not know, as pairs of a name and a value.
    """

    game: Game = field(default_factory=Game)
    names: Mapping[Side, str] = field(default_factory=dict)
    date: str = ""
    title: str = ""
    comments: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    tags: tuple[tuple[str, str], ...] = ()
    computer: Side | None = None
    level: int | None = None
    marks: Mapping[int, str] = field(default_factory=dict)
    times: Mapping[int, float] = field(default_factory=dict)  # Seconds left after each move.
    side_lines: tuple[Line, ...] = ()
    clock: Clock = field(default_factory=dict)
    match: int | None = None  # The points that win it.
    score: tuple[float, float] | None = None  # A's and B's, before this game.
    aids: str = "both"
    spent: float = 0  # Seconds, on the turn in progress.
    identity: str = ""  # 16 lower-case hex digits, the same in every file that holds this game.
    previous: str = ""  # The identity of the game whose rematch this is.
    started: str = ""  # An ISO 8601 time, to the second, with its offset.
    followed: str = ""  # The date on which this game's rematch began.
    warnings: tuple[RecordError, ...] = field(default=(), compare=False)  # From reading it.


def main_line(record: Record) -> Line:
    notes = record.comments, record.marks, record.times, record.side_lines
    return Line(1, record.game.moves, *notes)


def with_main_line(record: Record, line: Line, game: Game) -> Record:
    """`game` is the one that the line's moves make."""
    comments, marks, times, sides = line.comments, line.marks, line.times, line.side_lines
    return replace(record, game=game, comments=comments, marks=marks, times=times, side_lines=sides)


def check_name(name: str) -> str:
    if len(name) > LONGEST_NAME or _CONTROL.search(name):
        raise RecordError(Fault.BAD_NAME, most=LONGEST_NAME)
    return name


def level_of(record: Record) -> int:
    return record.level or USUAL_LEVEL


def time_left(record: Record, side: Side, ply: int | None = None) -> float:
    """A player's seconds after so many moves or, without `ply`, as the record stands."""
    game, outcome = record.game, record.game.outcome
    played = range(len(game.moves) if ply is None else ply, 0, -1)
    timed = (n for n in played if n in record.times and game.positions[n - 1].turn == side)
    left = record.times.get(next(timed, 0), record.clock[side].minutes * 60)
    if ply is not None:
        return left
    if outcome and outcome.ending is Ending.TIME and outcome.winner != side:
        return 0
    return max(left - record.spent * (side == game.position.turn), 0)


def result_of(outcome: Outcome | None) -> str:
    return RESULTS[outcome.winner] if outcome else UNFINISHED


def move_number(ply: int) -> int:
    """A move of each side shares one number, on the board as in a record."""
    return (ply + 1) // 2


def numbered(ply: int, move: Move | str) -> str:
    """As "7. A1:RRR" for the first move of a pair, and "7... B1:C" for the second."""
    return f"{move_number(ply)}{'.' if ply % 2 else '...'} {move}"
