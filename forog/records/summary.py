"""What a list needs to know of a saved game. It is small enough to keep for every file."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from forog.engine.game import Game, Outcome
from forog.records import disk
from forog.records.errors import RecordError
from forog.records.identity import identity_of
from forog.records.lines import Line
from forog.records.reading import read_record
from forog.records.record import Record, move_number, with_main_line


class Summary(NamedTuple):
    opening: Record  # The players and the terms, with no moves.
    moves: int  # A move of each side counts as one.
    outcome: Outcome | None  # The game's own, whatever its side lines come to.


def summarise(path: Path) -> Summary | None:
    """Read a file's summary, or give None if the file cannot be read."""
    try:
        record = read_record(disk.read(path))
    except (OSError, RecordError):
        return None
    game = record.game
    opening = with_main_line(record, Line(1, ()), Game(game.start))
    opening = replace(opening, identity=identity_of(record, path))
    return Summary(opening, move_number(len(game.moves)), game.outcome)
