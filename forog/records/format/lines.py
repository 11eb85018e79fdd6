"""The tree of a record: a line of moves with its notes, and the side lines that branch from it.

A ply is a move's place in the game, counted from the game's first move as 1. A line never changes:
each function here gives a new one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from forog.engine.position import Move

Route = tuple[int, ...]  # Which side line to take at each depth. The main line's is empty.

DEEPEST = 100  # How far side lines can be nested.
MARKS = ("!", "?", "!!", "??", "!?", "?!")


@dataclass(frozen=True)
class Line:
    """A run of moves with their notes, the first of which is played at `ply`.

    The notes are kept by ply too: a comment at 4 stands after the game's fourth move.
    Those that open a side line are at the ply before its first. `result` is that of a resignation
    or an agreed draw that ends a side line.

    A move's last comments may be written after one of its side lines, or after the result. They
    are still that move's, so deleting the side line loses none. Two counts keep their place.
    """

    ply: int
    moves: tuple[Move, ...]
    comments: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    marks: Mapping[int, str] = field(default_factory=dict)
    times: Mapping[int, float] = field(default_factory=dict)
    side_lines: tuple[Line, ...] = ()
    result: str = ""
    comments_after: int = 0  # Of those on the move that this side line stands beside.
    comments_after_result: int = 0


class Place(NamedTuple):
    """One move of a tree: the route to its line, its ply, and that line."""

    route: Route
    ply: int
    line: Line


def last_ply(line: Line) -> int:
    """Give the ply of a line's last move or, if it has none, the ply before it."""
    return line.ply + len(line.moves) - 1


def every_side_line(line: Line) -> Iterator[tuple[Line, int]]:
    """Give each side line in a tree, with its depth. The line's own are at depth 1."""
    waiting = [(side, 1) for side in line.side_lines]
    while waiting:
        side, depth = waiting.pop()
        yield side, depth
        waiting += [(inner, depth + 1) for inner in side.side_lines]


def side_lines_by_ply(line: Line) -> dict[int, list[int]]:
    """Give, for each ply at which side lines begin, their indices in `line.side_lines`."""
    indices: dict[int, list[int]] = {}
    for index, side in enumerate(line.side_lines):
        indices.setdefault(side.ply, []).append(index)
    return indices


def places(line: Line, route: Route = ()) -> Iterator[Place]:
    """Give every move of a tree, in the order in which it is written."""
    beside = side_lines_by_ply(line)
    last = max(last_ply(line), line.ply)  # A game with no move can still have side lines.
    for ply in range(line.ply, last + 1):
        if line.moves:
            yield Place(route, ply, line)
        for index in beside.get(ply, ()):
            yield from places(line.side_lines[index], (*route, index))


def comments_before_side_lines(line: Line, ply: int) -> tuple[str, ...]:
    """Give the comments on a move that come straight after it, before any of its side lines."""
    texts = line.comments.get(ply, ())
    if texts:
        for side in line.side_lines:
            if ply_before_bracket(line, side) == ply:
                return texts[: len(texts) - side.comments_after]
    return texts


def comments_after_side_line(line: Line, index: int) -> tuple[str, ...]:
    """Give the comments between one of a line's side lines and the next side line or move."""
    side = line.side_lines[index]
    texts = line.comments.get(ply_before_bracket(line, side), ())
    end = len(texts)
    for following in line.side_lines[index + 1 : index + 2]:
        if following.ply == side.ply:
            end -= following.comments_after
    return texts[len(texts) - side.comments_after : end]


def with_comments(line: Line, ply: int, start: int, end: int, new: tuple[str, ...]) -> Line:
    """Put new comments in the place of a slice of a move's. All the others keep their places."""
    old = line.comments.get(ply, ())
    texts = old[:start] + new + old[end:]

    def recount(after: int) -> int:
        before = len(old) - after
        if before >= end:
            return after
        return len(texts) - before if before <= start else len(old) - end

    comments = {at: others for at, others in line.comments.items() if at != ply}
    if texts:
        comments[ply] = texts
    return replace(_recounted(line, ply, recount), comments=comments)


def with_comments_added(line: Line, ply: int, new: tuple[str, ...]) -> Line:
    """Add comments to a move, after those that come straight after it."""
    count = len(comments_before_side_lines(line, ply))
    return with_comments(line, ply, count, count, new)


def along(line: Line, route: Route) -> list[Line]:
    """List this line, and each side line that a route enters."""
    entered = [line]
    for index in route:
        entered.append(entered[-1].side_lines[index])
    return entered


def split(line: Line, ply: int) -> tuple[Line, Line]:
    """Cut a line after the move at `ply`, into its head and the rest. The rest keeps the result."""
    count = ply - line.ply + 1
    head = replace(_keeping_notes(line, lambda at: at <= ply), moves=line.moves[:count])
    rest = replace(_keeping_notes(line, lambda at: at > ply), ply=ply + 1, moves=line.moves[count:])
    if not rest.moves:  # The comments that stood round the result are the head's.
        rest = replace(rest, comments_after_result=0)
    return replace(head, result="", comments_after_result=0), replace(rest, comments_after=0)


def joined(head: Line, rest: Line) -> Line:
    """Make one line of a head and the rest that follows it. This undoes `split`."""
    head = _with_last_comments(head, rest.ply - 1, rest.comments.get(rest.ply - 1, ()))
    return Line(
        ply=head.ply,
        moves=head.moves + rest.moves,
        comments={**rest.comments, **head.comments},
        marks={**head.marks, **rest.marks},
        times={**head.times, **rest.times},
        side_lines=head.side_lines + rest.side_lines,
        result=rest.result,
        comments_after=head.comments_after,
        comments_after_result=rest.comments_after_result,
    )


def branched(line: Line, side: Line) -> Line:
    """Add a side line, after any others at its ply.

    One that goes on from the line's end has no move to stand in the place of, so it first repeats
    the last one.
    """
    if side.ply > last_ply(line) and line.moves:
        last_move = Line(last_ply(line), line.moves[-1:])
        side = joined(last_move, side)
    if not side.moves:
        return line
    return replace(line, side_lines=_in_order([*line.side_lines, side]))


def rerouted(line: Line, rest: Line, keep: bool = True) -> Line:
    """Put `rest` in the place of a line's moves from that ply on.

    The old moves become a side line if we are to `keep` them, or if they have notes. The side lines
    that stood beside the first of them are always kept.
    """
    if not line.moves:
        return _with_first_moves(line, rest, line.side_lines) if rest.moves else line
    head, old = split(line, rest.ply - 1)
    # The comments between these side lines are on the old move, and go with it.
    sides = [replace(side, comments_after=0) for side in old.side_lines if side.ply == rest.ply]
    old = replace(old, side_lines=tuple(side for side in old.side_lines if side.ply > rest.ply))
    has_notes = old.comments or old.marks or old.side_lines
    has_play = old.moves or old.result
    if has_notes or (keep and has_play):
        sides.insert(0, old)

    line = joined(head, rest)
    for side in sides:
        line = branched(line, side)
    return replace(line, side_lines=_in_order(line.side_lines))


def replaced(line: Line, route: Route, new: Line) -> Line:
    """Put a new line in the place of the one that a route leads to."""
    if not route:
        return new
    index = route[0]
    sides = list(line.side_lines)
    sides[index] = replaced(sides[index], route[1:], new)
    return replace(line, side_lines=tuple(sides))


def promoted(line: Line, route: Route) -> Line:
    """Make the moves along a route the main line. What they stood beside becomes side lines."""
    return _promoted(line, route, is_side_line=False)


def _promoted(line: Line, route: Route, is_side_line: bool) -> Line:
    if not route:
        return line
    others = list(line.side_lines)
    side = _promoted(others.pop(route[0]), route[1:], is_side_line=True)
    if not line.moves:
        return _with_first_moves(line, side, tuple(others))
    line = replace(line, side_lines=tuple(others))

    index = side.ply - line.ply
    repeats_the_move = side.moves[:1] == line.moves[index : index + 1]
    if repeats_the_move:  # The two lines part only after it, so that move just gains its notes.
        shared, side = split(side, side.ply)
        line = _with_notes_of(line, shared)
    elif is_side_line and side.ply == line.ply:
        return _with_side_lines_of(side, line)
    return rerouted(line, side)


def _with_side_lines_of(line: Line, old: Line) -> Line:
    """Put a whole side line beside the line that replaces it, with the comments that open it."""
    beside = [side for side in old.side_lines if side.ply == old.ply]
    later = tuple(side for side in old.side_lines if side.ply > old.ply)
    for side in (replace(old, side_lines=later), *beside):
        line = branched(line, replace(side, comments_after=0))
    return line


def _with_notes_of(line: Line, other: Line) -> Line:
    """Add to a line the notes and side lines of another, whose only move is one of its own."""
    ply = other.ply
    own = comments_before_side_lines(other, ply)
    line = _with_last_comments(line, ply - 1, other.comments.get(ply - 1, ()))
    line = with_comments_added(line, ply, own)
    line = _with_last_comments(line, ply, other.comments.get(ply, ())[len(own) :])
    return replace(
        line,
        marks={**line.marks, **other.marks},
        times={**line.times, **other.times},
        side_lines=_in_order(line.side_lines + other.side_lines),
    )


def _with_first_moves(empty: Line, rest: Line, side_lines: tuple[Line, ...]) -> Line:
    """Give moves to a game that has none. The comments among its side lines stay among them."""
    opening = comments_before_side_lines(empty, 0)
    among_side_lines = empty.comments.get(0, ())[len(opening) :]
    line = joined(Line(1, (), {0: opening} if opening else {}), rest)
    line = _with_last_comments(line, 1, among_side_lines)
    return replace(line, side_lines=_in_order(line.side_lines + side_lines))


def _with_last_comments(line: Line, ply: int, new: tuple[str, ...]) -> Line:
    """Add comments after all that follows a move, its side lines included."""
    if not new:
        return line
    comments = {**line.comments, ply: line.comments.get(ply, ()) + new}
    return replace(_recounted(line, ply, lambda after: after + len(new)), comments=comments)


def _recounted(line: Line, ply: int, recount: Callable[[int], int]) -> Line:
    """Change how many of a move's comments come after each of its side lines, and the result."""
    sides = []
    for side in line.side_lines:
        if ply_before_bracket(line, side) == ply:
            side = replace(side, comments_after=recount(side.comments_after))
        sides.append(side)
    if line.result and ply == last_ply(line):
        line = replace(line, comments_after_result=recount(line.comments_after_result))
    return replace(line, side_lines=tuple(sides))


def ply_before_bracket(line: Line, side: Line) -> int:
    """Give the ply of the move after which a side line is written, or 0 in a game with none."""
    return min(side.ply, last_ply(line))


def _keeping_notes(line: Line, is_kept: Callable[[int], bool]) -> Line:
    """Keep only the notes and side lines at some plies."""
    return replace(
        line,
        comments={ply: texts for ply, texts in line.comments.items() if is_kept(ply)},
        marks={ply: mark for ply, mark in line.marks.items() if is_kept(ply)},
        times={ply: seconds for ply, seconds in line.times.items() if is_kept(ply)},
        side_lines=tuple(side for side in line.side_lines if is_kept(side.ply)),
    )


def _in_order(side_lines: Iterable[Line]) -> tuple[Line, ...]:
    return tuple(sorted(side_lines, key=lambda side: side.ply))
