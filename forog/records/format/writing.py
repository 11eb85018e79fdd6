"""Writing a record in the one clean form, which is always the newest format."""

import re
from collections.abc import Iterator, Sequence
from operator import itemgetter

from forog.engine.position import SIDES, START
from forog.records.format import late_tags, tags, terms
from forog.records.format.errors import Fault, RecordError
from forog.records.format.lines import (
    DEEPEST,
    MARKS,
    Line,
    every_side_line,
    last_ply,
    side_lines_by_ply,
)
from forog.records.format.reading import read_record
from forog.records.format.record import (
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
from forog.records.format.titles import is_title

_NOT_IN_A_LINE = re.compile("[\0\r\n\ud800-\udfff]")
_NOT_IN_A_COMMENT = re.compile("[\0\r}\ud800-\udfff]")
_TAG_NAME = re.compile(r"[\w\u0300-\u036f-]+")
_LIKE_A_TIME = re.compile(r"\[(%+clk)")


def write_record(record: Record) -> str:
    """Give the text of a `.forog` file. Raises `RecordError` if it would not read back."""
    _check(record)
    text = unchecked_text(record)
    if len(text.encode()) > LARGEST_FILE:
        raise RecordError(Fault.TOO_LARGE)
    # Only reading checks these. It plays every move again, so other games are spared it.
    if record.side_lines or record.times or _term_tags(record):
        read_record(text)
    return text


def check_comment(text: str) -> None:
    """Raise `RecordError` if a file cannot hold a comment."""
    if _NOT_IN_A_COMMENT.search(text):
        raise RecordError(Fault.BAD_COMMENT)


def move_rows(record: Record) -> Iterator[str]:
    """Write the moves with their notes, a numbered pair to a row."""
    line = main_line(record)
    if not line.moves:  # A study of the first position has only side lines.
        yield from _notes(line, 0, line.side_lines)
        return
    yield from _comments(line, 0)
    moves = list(_moves_with_notes(line))
    for first in range(0, len(moves), 2):
        pair = " ".join(moves[first : first + 2])
        yield f"{move_number(first + 1)}. {pair}"


def unchecked_text(record: Record) -> str:
    """Spell a record as its file would, whether or not that could be read back."""
    header = "\n".join(f'[{name} "{_escape(value)}"]' for name, value in _tags(record))
    moves = "\n".join(move_rows(record))
    return "\n\n".join(part for part in (record.title, header, moves) if part) + "\n"


def _moves_with_notes(line: Line) -> Iterator[str]:
    """Write each move of a line, followed by its mark, its time and its other notes."""
    beside = side_lines_by_ply(line)
    ply_of_result = last_ply(line) if line.result else None
    for ply, move in enumerate(line.moves, line.ply):
        words = [f"{move}{line.marks.get(ply, '')}"]
        if ply in line.times:
            words.append("{[%clk " + terms.spell_seconds(line.times[ply]) + "]}")
        if ply in line.comments or ply in beside or ply == ply_of_result:
            words += _notes(line, ply, [line.side_lines[index] for index in beside.get(ply, ())])
        yield " ".join(words)


def _notes(line: Line, ply: int, sides: Sequence[Line]) -> list[str]:
    """Write a move's comments, its side lines and any result, in the order in which they came."""
    comments = _comments(line, ply)
    others = [(side.comments_after, _side_line(side)) for side in sides]
    if line.result and ply == last_ply(line):
        others.append((line.comments_after_result, line.result))

    words = []
    written = 0
    for comments_after, text in sorted(others, key=itemgetter(0), reverse=True):
        comments_before = max(len(comments) - comments_after, written)
        words += [*comments[written:comments_before], text]
        written = comments_before
    return words + comments[written:]


def _side_line(line: Line) -> str:
    """Write a side line in its brackets, with a number on its first move and on each new pair."""
    words = _comments(line, line.ply - 1)
    for ply, move in enumerate(_moves_with_notes(line), line.ply):
        needs_number = ply == line.ply or ply % 2 == 1
        words.append(numbered(ply, move) if needs_number else move)
    return f"({' '.join(words)})"


def _comments(line: Line, ply: int) -> list[str]:
    """Write the comments after a move. Words that look like a time are escaped by one more %."""
    return ["{" + _LIKE_A_TIME.sub(r"[%\1", text) + "}" for text in line.comments.get(ply, ())]


def _tags(record: Record) -> list[tuple[str, str]]:
    """List the tags, each as a name and a value: the known, the late, and then the unknown."""
    values = _game_tags(record) | _term_tags(record)
    known = [(name, values[name]) for name in tags.KNOWN_TAGS if values.get(name)]
    unknown = [(_meaningless_name(name, value), value) for name, value in record.tags]
    return [*known, *late_tags.of_record(record).items(), *unknown]


def _game_tags(record: Record) -> dict[str, str]:
    """Spell the tags that say who played, from where, and how it ended. Some may be empty."""
    game = record.game
    values = {
        "Forog": str(FORMAT),
        "A": record.names.get("A", ""),
        "B": record.names.get("B", ""),
        "Date": record.date,
        "Variants": ",".join(game.start.variants.names),
        "Computer": record.computer or "",
        "Result": result_of(game.outcome),
    }
    if str(game.start) != str(START):  # As text, so that the variants are left out of it.
        values["Start"] = str(game.start)
    if record.level:
        values["Level"] = str(record.level)
    if game.outcome:
        values["Ending"] = str(game.outcome.ending)
    return values


def _term_tags(record: Record) -> dict[str, str]:
    """Spell the tags of a game's clock, match and aids, where they are not the usual."""
    values = {}
    if record.clock:
        values["Clock"] = terms.spell_clock(record.clock)
    if record.match is not None:
        values["Match"] = str(record.match)
    if record.score:
        values["Score"] = "-".join(f"{points:g}" for points in record.score)
    if record.aids != "both":
        values["Aids"] = record.aids
    if record.spent:
        values["Spent"] = terms.spell_seconds(record.spent)
    return values


def _meaningless_name(name: str, value: str) -> str:
    """Rename an unknown tag that would otherwise gain a meaning when it is read again."""
    if tags.known_as(name) or late_tags.read(name, value, FORMAT):
        return tags.RENAMED_PREFIX + name
    return name


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _check(record: Record) -> None:
    """Refuse a record whose text would be read as something else, or not at all."""
    for name in record.names.values():
        check_name(name)
    for row in record.title.split("\n"):
        if _NOT_IN_A_LINE.search(row) or not is_title(row.strip()):
            raise RecordError(Fault.BAD_TITLE)
    _check_tags(record)
    main = main_line(record)
    _check_notes(main)
    for side, depth in every_side_line(main):
        if depth > DEEPEST:
            raise RecordError(Fault.TOO_DEEP, most=DEEPEST)
        _check_notes(side)


def _check_tags(record: Record) -> None:
    if _NOT_IN_A_LINE.search(record.date):
        raise RecordError(Fault.BAD_TAG)
    for name, value in record.tags:
        is_known_in_every_format = tags.known_as(name, version=1)
        if (
            is_known_in_every_format
            or not _TAG_NAME.fullmatch(name)
            or _NOT_IN_A_LINE.search(value)
        ):
            raise RecordError(Fault.BAD_TAG)
    for name, value in late_tags.of_record(record).items():
        if _NOT_IN_A_LINE.search(value) or not late_tags.read(name, value, FORMAT):
            raise RecordError(Fault.BAD_TAG)
    if record.level is not None and record.level not in LEVELS:
        raise RecordError(Fault.BAD_VALUE, values=", ".join(str(level) for level in LEVELS))
    sides_named = {record.computer, *record.names, *record.clock} - {None}
    if not sides_named.issubset(SIDES):
        raise RecordError(Fault.BAD_VALUE, values=", ".join(SIDES))


def _check_notes(line: Line) -> None:
    """Check a line's comments, and that its side lines and marks each have a move to follow."""
    for texts in line.comments.values():
        for text in texts:
            check_comment(text)
    last_branch = max(last_ply(line), 1)  # A game with no move can have side lines at its first.
    for side in line.side_lines:
        if not line.ply <= side.ply <= last_branch:
            raise RecordError(Fault.BAD_SIDE_LINE)
    for ply, mark in line.marks.items():
        if mark not in MARKS or not line.ply <= ply <= last_ply(line):
            raise RecordError(Fault.BAD_MARK)
