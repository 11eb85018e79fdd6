"""The tree of a record: a line of moves with its notes, and the side lines that branch from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import NamedTuple, TypeVar

from forog.engine.position import Move

T = TypeVar("T")

Path = tuple[int, ...]  # Which side line to take at each depth. The main line's is empty.

DEEPEST = 100
MARKS = ("!", "?", "!!", "??", "!?", "?!")


@dataclass(frozen=True)
class Line:
    """Moves that stand in the place of move number `ply`, counted from the game's first as 1.

    The notes are kept by that same count: a comment at 4 stands after the game's fourth move.
    `result` is that of a resignation or an agreed draw that ends a side line.
    """

    ply: int
    moves: tuple[Move, ...]
    comments: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    marks: Mapping[int, str] = field(default_factory=dict)
    times: Mapping[int, float] = field(default_factory=dict)
    side_lines: tuple[Line, ...] = ()
    result: str = ""


def last_ply(line: Line) -> int:
    return line.ply + len(line.moves) - 1


def every_side_line(line: Line, depth: int = 1) -> Iterator[tuple[Line, int]]:
    """Each one, however deep, with its depth."""
    waiting = [(side, depth) for side in line.side_lines]
    while waiting:
        side, depth = waiting.pop()
        yield side, depth
        waiting += [(inner, depth + 1) for inner in side.side_lines]


def split(line: Line, ply: int) -> tuple[Line, Line]:
    """A line up to move number `ply`, and the rest of it."""

    def part(first: int, moves: tuple[Move, ...], has: Callable[[int], bool]) -> Line:
        def among(notes: Mapping[int, T]) -> dict[int, T]:
            return {at: note for at, note in notes.items() if has(at)}

        sides = tuple(side for side in line.side_lines if has(side.ply))
        return Line(first, moves, among(line.comments), among(line.marks), among(line.times), sides)

    count = ply - line.ply + 1
    rest = part(ply + 1, line.moves[count:], lambda at: at > ply)
    return part(line.ply, line.moves[:count], lambda at: at <= ply), replace(
        rest, result=line.result
    )


def joined(head: Line, rest: Line) -> Line:
    comments = dict(head.comments)
    for at, texts in rest.comments.items():
        comments[at] = comments.get(at, ()) + texts
    marks, times = {**head.marks, **rest.marks}, {**head.times, **rest.times}
    sides = head.side_lines + rest.side_lines
    return Line(head.ply, head.moves + rest.moves, comments, marks, times, sides, rest.result)


def branched(line: Line, side: Line) -> Line:
    """With one more side line. One that goes on from the line's end has no move to stand in the
    place of, so it first repeats the last one."""
    if side.ply > last_ply(line) and line.moves:
        side = joined(Line(last_ply(line), line.moves[-1:]), side)
    if not side.moves:
        return line
    return replace(line, side_lines=tuple(sorted((*line.side_lines, side), key=lambda s: s.ply)))


def rerouted(line: Line, rest: Line, keep: bool = True) -> Line:
    """With `rest` in the place of what followed. Its side lines are always kept."""
    head, old = split(line, rest.ply - 1)
    rivals = [side for side in old.side_lines if side.ply == rest.ply]
    old = replace(old, side_lines=tuple(side for side in old.side_lines if side.ply > rest.ply))
    has_notes = old.comments or old.marks or old.side_lines
    line = joined(head, rest)
    for side in [old, *rivals] if has_notes or (keep and (old.moves or old.result)) else rivals:
        line = branched(line, side)
    return replace(line, side_lines=tuple(sorted(line.side_lines, key=lambda side: side.ply)))


def along(line: Line, path: Path) -> list[Line]:
    """This line, and each side line on the way to the one at `path`."""
    return list(accumulate(path, lambda outer, n: outer.side_lines[n], initial=line))


def replaced(line: Line, path: Path, new: Line) -> Line:
    if not path:
        return new
    sides = list(line.side_lines)
    sides[path[0]] = replaced(sides[path[0]], path[1:], new)
    return replace(line, side_lines=tuple(sides))


def promoted(line: Line, path: Path) -> Line:
    """With the side line at `path` in the place of what it stood beside."""
    if not path:
        return line
    sides = list(line.side_lines)
    side = promoted(sides.pop(path[0]), path[1:])
    line = replace(line, side_lines=tuple(sides))
    if line.moves[side.ply - line.ply :][:1] == side.moves[:1]:  # It only repeats that move.
        shared, side = split(side, side.ply)
        line = joined(line, replace(shared, moves=(), result=line.result))
    return rerouted(line, side)


class Place(NamedTuple):
    path: Path
    ply: int
    line: Line


def places(line: Line, path: Path = ()) -> Iterator[Place]:
    """Every move of a tree, in the order in which it is written."""
    beside = defaultdict(list)
    for n, side in enumerate(line.side_lines):
        beside[side.ply].append((side, (*path, n)))
    for ply in range(line.ply, line.ply + max(len(line.moves), 1)):
        if line.moves:
            yield Place(path, ply, line)
        for side, way in beside.get(ply, ()):
            yield from places(side, way)
