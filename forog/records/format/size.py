"""Telling whether a record fits in a file, quickly enough to ask at every move."""

from dataclasses import replace

from forog.records.format.lines import every_side_line
from forog.records.format.record import Record, main_line
from forog.records.format.writing import unchecked_text

# The most bytes that each of these can take.
_MOVE = 80  # With its number, its mark, its time, and a side line's brackets and result.
_CHARACTER = 4
_COMMENT = 3  # Its braces, and a space.


def fits(record: Record, room: int) -> bool:
    """Say whether a record's text takes at most so many bytes. It is spelt only if in doubt."""
    return _largest_possible_size(record) <= room or _size(record) <= room


def _size(record: Record) -> int:
    return len(unchecked_text(record).encode(errors="replace"))


def _largest_possible_size(record: Record) -> int:
    main = main_line(record)
    lines = [main, *(line for line, _ in every_side_line(main))]
    moves = sum(len(line.moves) for line in lines)
    comments = [text for line in lines for texts in line.comments.values() for text in texts]
    header = _size(replace(record, game=record.game.at(0), comments={}, side_lines=()))
    result = _MOVE  # The header above has none.
    notes = sum(_COMMENT + _CHARACTER * len(text) for text in comments)
    return header + result + _MOVE * moves + notes
