"""The comments that go with the move on show: which they are, and changing them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from forog.records import Line
from forog.records.format import lines


class Where(Enum):
    OPENING = auto()  # Before the first move of a side line.
    ON_THE_MOVE = auto()
    AFTER_A_SIDE_LINE = auto()


class CommentSlot(NamedTuple):
    """A comment and its place or, with no text, a place for one."""

    where: Where
    ply: int
    span: range  # Among the line's comments at that ply. It is empty if the comment is yet to come.
    text: str


def slots(line: Line, ply: int, is_side_line: bool) -> list[CommentSlot]:
    """List the comments that are shown with a move, as they are written.

    No position of a side line comes before its first move, so that shows those that open it.
    """
    found = []
    if is_side_line and ply == line.ply:
        for index, text in enumerate(line.comments.get(ply - 1, ())):
            found.append(CommentSlot(Where.OPENING, ply - 1, range(index, index + 1), text))
    on_the_move = len(lines.comments_before_side_lines(line, ply))
    if not on_the_move:
        found.append(CommentSlot(Where.ON_THE_MOVE, ply, range(0), ""))
    for index, text in enumerate(line.comments.get(ply, ())):
        where = Where.ON_THE_MOVE if index < on_the_move else Where.AFTER_A_SIDE_LINE
        found.append(CommentSlot(where, ply, range(index, index + 1), text))
    return found


def with_texts(line: Line, places: Sequence[CommentSlot], texts: Sequence[str]) -> Line:
    """Give each slot a text. One that is made blank is removed, and one unchanged is left alone."""
    for slot, text in reversed(list(zip(places, texts, strict=True))):
        if text != slot.text:
            new = (text.strip(),) if text.strip() else ()
            line = lines.with_comments(line, slot.ply, slot.span.start, slot.span.stop, new)
    return line


def texts_with_one_comment(places: Sequence[CommentSlot], text: str) -> list[str]:
    """Give the slots' texts once the move's own comments are replaced by one.

    If there is nothing to write and none of its own to remove, the others are removed.
    """
    own = [slot for slot in places if slot.where is Where.ON_THE_MOVE]
    if not text and not own[0].span:
        return [""] * len(places)
    texts = ["" if slot.where is Where.ON_THE_MOVE else slot.text for slot in places]
    texts[places.index(own[0])] = text
    return texts
