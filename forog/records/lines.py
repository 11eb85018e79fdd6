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
    `result` is that of a resignation or an agreed draw that ends a side line.
    """

    ply: int
    moves: tuple[Move, ...]
    comments: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    marks: Mapping[int, str] = field(default_factory=dict)
    times: Mapping[int, float] = field(default_factory=dict)
    side_lines: tuple[Line, ...] = ()
    result: str = ""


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


def along(line: Line, route: Route) -> list[Line]:
    """List this line, and each side line that a route enters."""
    entered = [line]
    for index in route:
        entered.append(entered[-1].side_lines[index])
    return entered


def split(line: Line, ply: int) -> tuple[Line, Line]:
    """Cut a line after the move at `ply`, into its head and the rest. The rest keeps the result."""
    count = ply - line.ply + 1
    head = replace(_keeping_notes(line, lambda at: at <= ply), moves=line.moves[:count], result="")
    rest = replace(_keeping_notes(line, lambda at: at > ply), ply=ply + 1, moves=line.moves[count:])
    return head, rest


def joined(head: Line, rest: Line) -> Line:
    """Make one line of a head and the rest that follows it. This undoes `split`."""
    comments = dict(head.comments)
    for ply, texts in rest.comments.items():
        comments[ply] = comments.get(ply, ()) + texts
    return Line(
        ply=head.ply,
        moves=head.moves + rest.moves,
        comments=comments,
        marks={**head.marks, **rest.marks},
        times={**head.times, **rest.times},
        side_lines=head.side_lines + rest.side_lines,
        result=rest.result,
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
    head, old = split(line, rest.ply - 1)
    sides = [side for side in old.side_lines if side.ply == rest.ply]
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
    if not route:
        return line
    others = list(line.side_lines)
    side = promoted(others.pop(route[0]), route[1:])
    line = replace(line, side_lines=tuple(others))

    index = side.ply - line.ply
    repeats_the_move = side.moves[:1] == line.moves[index : index + 1]
    if repeats_the_move:  # The two lines part only after it, so that move just gains its notes.
        shared, side = split(side, side.ply)
        line = joined(line, replace(shared, moves=(), result=line.result))
    return rerouted(line, side)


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
