"""The moves of a record, numbered as they are written, with no walk through them all."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from forog.records.format.lines import Line, Place, Route, last_ply, side_lines_by_ply


class _Run(NamedTuple):
    """Moves of one line that are written one after another, with no side line between."""

    route: Route
    plies: range
    line: Line


class MoveOrder:
    """The same places as `lines.places` gives. Its cost grows only with the side lines."""

    def __init__(self, main_line: Line) -> None:
        self._runs = list(_runs(main_line, ()))
        # The number of each run's first move, and last of all the number of moves.
        self._starts = list(accumulate((len(run.plies) for run in self._runs), initial=0))

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, number: int) -> Place:
        index = bisect_right(self._starts, number) - 1
        run = self._runs[index]
        return Place(run.route, run.plies[number - self._starts[index]], run.line)

    def count_up_to(self, route: Route, ply: int) -> int:
        """Count the moves up to one, and with it. Give 0 if there is no such move."""
        for start, run in zip(self._starts, self._runs, strict=False):
            if run.route == route and ply in run.plies:
                return start + run.plies.index(ply) + 1
        return 0


def _runs(line: Line, route: Route) -> Iterator[_Run]:
    """Cut a line after each move that has side lines, and put theirs in between."""
    first, end = line.ply, last_ply(line) + 1
    for ply, indices in side_lines_by_ply(line).items():
        yield _Run(route, range(first, min(ply + 1, end)), line)
        first = ply + 1
        for index in indices:
            yield from _runs(line.side_lines[index], (*route, index))
    yield _Run(route, range(first, end), line)
