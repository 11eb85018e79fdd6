"""Writing a record in the one clean form."""

import re
from collections.abc import Iterator

from forog.engine.position import START
from tests.records.release_1.errors import Fault, RecordError
from tests.records.release_1.record import (
    FORMAT,
    KNOWN_TAGS,
    LARGEST_FILE,
    LEVELS,
    Record,
    check_name,
    result_of,
)
from tests.records.release_1.tokens import is_title

_NOT_IN_A_LINE = re.compile("[\0\r\n\ud800-\udfff]")
_NOT_IN_A_COMMENT = re.compile("[\0\r}\ud800-\udfff]")


def write_record(record: Record) -> str:
    """The text of a `.forog` file. Raises `RecordError` rather than write what would not read."""
    _check(record)
    tags = "\n".join(f'[{name} "{_escape(value)}"]' for name, value in _tags(record))
    blocks = (record.title, tags, "\n".join(move_lines(record)))
    text = "\n\n".join(filter(None, blocks)) + "\n"
    if len(text.encode()) > LARGEST_FILE:
        raise RecordError(Fault.TOO_LARGE)
    return text


def move_lines(record: Record) -> Iterator[str]:
    """The moves and comments, a numbered pair of moves to a line."""

    def comments(ply: int) -> list[str]:
        return [f"{{{text}}}" for text in record.comments.get(ply, ())]

    yield from comments(0)
    moves = [" ".join([str(m), *comments(ply)]) for ply, m in enumerate(record.game.moves, 1)]
    for first in range(0, len(moves), 2):
        yield f"{first // 2 + 1}. {' '.join(moves[first : first + 2])}"


def _tags(record: Record) -> list[tuple[str, str]]:
    game = record.game
    values: dict[str, object] = {
        "Forog": FORMAT,
        "A": record.names.get("A"),
        "B": record.names.get("B"),
        "Date": record.date,
        "Variants": ",".join(game.start.variants.names),
        "Start": game.start if str(game.start) != str(START) else None,
        "Computer": record.computer,
        "Level": record.level,
        "Result": result_of(game.outcome),
        "Ending": game.outcome and game.outcome.ending,
    }
    return [*((name, str(values[name])) for name in KNOWN_TAGS if values[name]), *record.tags]


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _check(record: Record) -> None:
    for name in record.names.values():
        check_name(name)
    title = record.title
    if title and (_NOT_IN_A_LINE.search(title) or not is_title(title.strip())):
        raise RecordError(Fault.BAD_TITLE)
    if any(_NOT_IN_A_COMMENT.search(text) for texts in record.comments.values() for text in texts):
        raise RecordError(Fault.BAD_COMMENT)
    known = [name.lower() for name in KNOWN_TAGS]
    for name, value in (("_", record.date), *record.tags):
        if (
            name.lower() in known
            or not re.fullmatch(r"[\w-]+", name)
            or _NOT_IN_A_LINE.search(value)
        ):
            raise RecordError(Fault.BAD_TAG)
    if record.level not in (None, *LEVELS):
        raise RecordError(Fault.BAD_VALUE, values=", ".join(map(str, LEVELS)))
