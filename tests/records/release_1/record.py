"""A game, with everything that is written down about it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from forog.engine.game import Game, Outcome
from forog.engine.position import Side
from tests.records.release_1.errors import Fault, RecordError

FORMAT = 1
LARGEST_FILE = 1 << 20
LONGEST_NAME = 40
LEVELS = range(1, 6)
USUAL_LEVEL = 2
KNOWN_TAGS = (
    "Forog",
    "A",
    "B",
    "Date",
    "Variants",
    "Start",
    "Computer",
    "Level",
    "Result",
    "Ending",
)
RESULTS: dict[Side | None, str] = {"A": "1-0", "B": "0-1", None: "1/2-1/2"}
UNFINISHED = "*"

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


def check_name(name: str) -> str:
    if len(name) > LONGEST_NAME or _CONTROL.search(name):
        raise RecordError(Fault.BAD_NAME, most=LONGEST_NAME)
    return name


def level_of(record: Record) -> int:
    return record.level or USUAL_LEVEL


def result_of(outcome: Outcome | None) -> str:
    return RESULTS[outcome.winner] if outcome else UNFINISHED
