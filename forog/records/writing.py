"""Writing a record in the one clean form, which is always the newest format."""

import re
from collections import defaultdict
from collections.abc import Iterator

from forog.engine.position import SIDES, START
from forog.records import links, tags, terms
from forog.records.errors import Fault, RecordError
from forog.records.lines import DEEPEST, MARKS, Line, every_side_line, last_ply
from forog.records.reading import read_record
from forog.records.record import (
    FORMAT,
    LARGEST_FILE,
    LEVELS,
    Record,
    check_name,
    main_line,
    move_number,
    numbered,
    result_of,
)
from forog.records.tokens import is_title

_NOT_IN_A_LINE = re.compile("[\0\r\n\ud800-\udfff]")
_NOT_IN_A_COMMENT = re.compile("[\0\r}\ud800-\udfff]")


def write_record(record: Record) -> str:
    """The text of a `.forog` file. Raises `RecordError` rather than write what would not read."""
    _check(record)
    text = _text(record)
    if len(text.encode()) > LARGEST_FILE:
        raise RecordError(Fault.TOO_LARGE)
    if record.side_lines or record.times or any(_new_tags(record).values()):
        read_record(text.encode())  # That checks the side lines' moves, and the terms.
    return text


def size_of(record: Record) -> int:
    """Count the bytes that a record's file would take, without checking the record."""
    return len(_text(record).encode(errors="replace"))


def _text(record: Record) -> str:
    header = "\n".join(f'[{name} "{_escape(value)}"]' for name, value in _tags(record))
    moves = "\n".join(move_rows(record))
    return "\n\n".join(filter(None, (record.title, header, moves))) + "\n"


def move_rows(record: Record) -> Iterator[str]:
    """The moves with their notes, a numbered pair to a row."""
    line = main_line(record)
    yield from _comments(line, 0)
    moves = list(_moves(line))
    for first in range(0, len(moves), 2):
        yield f"{move_number(first + 1)}. {' '.join(moves[first : first + 2])}"
    yield from () if moves else map(_side_line, line.side_lines)


def _moves(line: Line) -> Iterator[str]:
    sides = defaultdict(list)
    for side in line.side_lines:
        sides[side.ply].append(side)
    for ply, move in enumerate(line.moves, line.ply):
        time = [f"{{[%clk {terms.spell_seconds(line.times[ply])}]}}"] if ply in line.times else []
        notes = [*time, *_comments(line, ply), *map(_side_line, sides.get(ply, ()))]
        yield " ".join([f"{move}{line.marks.get(ply, '')}", *notes])


def _side_line(line: Line) -> str:
    moves = enumerate(_moves(line), line.ply)
    words = [numbered(ply, move) if ply % 2 or ply == line.ply else move for ply, move in moves]
    return f"({' '.join(filter(None, [*_comments(line, line.ply - 1), *words, line.result]))})"


def _comments(line: Line, ply: int) -> list[str]:
    """In format 2, words that look like a time get one more % so as to stay words."""
    texts = line.comments.get(ply, ())
    return ["{" + re.sub(r"\[(%+clk)", r"[%\1", text) + "}" for text in texts]


def _new_tags(record: Record) -> dict[str, object]:
    return {
        "Clock": terms.spell_clock(record.clock),
        "Match": None if record.match is None else str(record.match),
        "Score": record.score and "-".join(f"{points:g}" for points in record.score),
        "Aids": None if record.aids == "both" else record.aids,
        "Spent": record.spent and terms.spell_seconds(record.spent),
    }


def _tags(record: Record) -> list[tuple[str, str]]:
    game = record.game
    values = _new_tags(record) | {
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
    known = [(name, str(values[name])) for name in tags.KNOWN_TAGS if values[name]]
    unknown = [(_harmless_name(name, value), value) for name, value in record.tags]
    return [*known, *links.links_of(record).items(), *unknown]


def _harmless_name(name: str, value: str) -> str:
    """Rename an unknown tag that would otherwise gain a meaning when it is read again."""
    if tags.known_as(name) or links.read_link(name, value, FORMAT):
        return f"Old-{name}"
    return name


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _check(record: Record) -> None:
    for name in record.names.values():
        check_name(name)
    title = record.title
    if title and (_NOT_IN_A_LINE.search(title) or not is_title(title.strip())):
        raise RecordError(Fault.BAD_TITLE)
    for name, value in (("_", record.date), ("_", record.followed), *record.tags):
        is_a_word = re.fullmatch(r"[\w\u0300-\u036f-]+", name)
        if tags.known_as(name, 1) or not is_a_word or _NOT_IN_A_LINE.search(value):
            raise RecordError(Fault.BAD_TAG)
    for name, value in links.links_of(record).items():
        if not links.read_link(name, value, FORMAT):
            raise RecordError(Fault.BAD_TAG)
    if record.level not in (None, *LEVELS):
        raise RecordError(Fault.BAD_VALUE, values=", ".join(map(str, LEVELS)))
    if not {record.computer, *record.names, *record.clock} <= {None, *SIDES}:
        raise RecordError(Fault.BAD_VALUE, values=", ".join(SIDES))
    main = main_line(record)
    for line, depth in ((main, 0), *every_side_line(main)):
        if depth > DEEPEST:
            raise RecordError(Fault.TOO_DEEP, most=DEEPEST)
        if any(
            _NOT_IN_A_COMMENT.search(text) for texts in line.comments.values() for text in texts
        ):
            raise RecordError(Fault.BAD_COMMENT)
        if not all(line.ply <= side.ply <= max(last_ply(line), 1) for side in line.side_lines):
            raise RecordError(Fault.BAD_SIDE_LINE)
        if not all(
            mark in MARKS and line.ply <= ply <= last_ply(line) for ply, mark in line.marks.items()
        ):
            raise RecordError(Fault.BAD_MARK)
