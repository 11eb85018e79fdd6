"""Writing a record in the one clean form: in format 1, unless it needs more."""

import re
from collections import defaultdict
from collections.abc import Iterator

from forog.engine.game import Ending
from forog.engine.position import SIDES, START
from forog.records import tags, terms
from forog.records.errors import Fault, RecordError
from forog.records.lines import DEEPEST, MARKS, Line, every_side_line, last_ply
from forog.records.reading import read_record
from forog.records.record import (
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
    header = "\n".join(f'[{name} "{_escape(value)}"]' for name, value in _tags(record))
    rows = list(move_rows(record))
    # The numbers are only for people, so they are the first thing to go if room is short.
    for moves in (rows, (re.sub(r"^\d+\. ", "", row) for row in rows)):
        text = "\n\n".join(filter(None, (record.title, header, "\n".join(moves)))) + "\n"
        if len(text.encode()) <= LARGEST_FILE:
            if format_of(record) > 1:
                read_record(text)  # That checks the side lines' moves, and the terms.
            return text
    raise RecordError(Fault.TOO_LARGE)


def format_of(record: Record) -> int:
    on_time = record.game.outcome and record.game.outcome.ending is Ending.TIME
    notes = record.marks or record.times or record.side_lines
    return 2 if notes or on_time or any(_new_tags(record).values()) else 1


def move_rows(record: Record) -> Iterator[str]:
    """The moves with their notes, a numbered pair to a row."""
    line, escapes = main_line(record), format_of(record) > 1
    yield from _comments(line, 0, escapes)
    moves = list(_moves(line, escapes))
    for first in range(0, len(moves), 2):
        yield f"{move_number(first + 1)}. {' '.join(moves[first : first + 2])}"
    yield from () if moves else map(_side_line, line.side_lines)


def _moves(line: Line, escapes: bool) -> Iterator[str]:
    sides = defaultdict(list)
    for side in line.side_lines:
        sides[side.ply].append(side)
    for ply, move in enumerate(line.moves, line.ply):
        time = [f"{{[%clk {terms.spell_seconds(line.times[ply])}]}}"] if ply in line.times else []
        notes = [*time, *_comments(line, ply, escapes), *map(_side_line, sides.get(ply, ()))]
        yield " ".join([f"{move}{line.marks.get(ply, '')}", *notes])


def _side_line(line: Line) -> str:
    moves = enumerate(_moves(line, escapes=True), line.ply)
    words = [numbered(ply, move) if ply % 2 or ply == line.ply else move for ply, move in moves]
    return (
        f"({' '.join(filter(None, [*_comments(line, line.ply - 1, True), *words, line.result]))})"
    )


def _comments(line: Line, ply: int, escapes: bool) -> list[str]:
    """In format 2, words that look like a time get one more % so as to stay words."""
    texts = line.comments.get(ply, ())
    return [
        "{" + (re.sub(r"\[(%+clk)", r"[%\1", text) if escapes else text) + "}" for text in texts
    ]


def _new_tags(record: Record) -> dict[str, object]:
    return {
        "Clock": terms.spell_clock(record.clock),
        "Match": None if record.match is None else str(record.match),
        "Score": record.score and "-".join(f"{points:g}" for points in record.score),
        "Aids": None if record.aids == "both" else record.aids,
        "Spent": record.spent and terms.spell_seconds(record.spent),
    }


def _tags(record: Record) -> list[tuple[str, str]]:
    game, version = record.game, format_of(record)
    values = _new_tags(record) | {
        "Forog": version,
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
    # A tag that format 1 did not know must not gain a meaning.
    others = [("Old-" * bool(tags.known_as(n, version)) + n, value) for n, value in record.tags]
    return [*((name, str(values[name])) for name in tags.KNOWN_TAGS if values[name]), *others]


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _check(record: Record) -> None:
    for name in record.names.values():
        check_name(name)
    title = record.title
    if title and (_NOT_IN_A_LINE.search(title) or not is_title(title.strip())):
        raise RecordError(Fault.BAD_TITLE)
    for name, value in (("_", record.date), *record.tags):
        is_a_word = re.fullmatch(r"[\w\u0300-\u036f-]+", name)
        if tags.known_as(name, 1) or not is_a_word or _NOT_IN_A_LINE.search(value):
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
