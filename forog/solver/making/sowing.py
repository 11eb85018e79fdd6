"""Which positions can reach a set of others by sowing one pot. No move is ever listed.

A sowing is undone a marble at a time. Call a cell the positions with `a` of A's marbles and `b` of
B's in the pot. The last marble to be undone is A's, which changes only the row, or B's, which
changes only the column. So cell (a, b) is a union of whole rows of cell (a - 1, b) and of whole
columns of cell (a, b - 1). It is worked out for a strip of 512 rows at a time, turned on its side
so that each column is one line.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forog.engine.position import RING
from forog.engine.rules import SOWING_LIMIT
from forog.solver.making.halves import NONE, Half, Levels
from forog.solver.making.lines import compiled, load, store
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import (
    ONES,
    Numbers,
    Words,
    blank,
    gather,
    gather_more,
    invert,
    is_zero,
    scatter,
    tiles_for,
    transpose,
)
from forog.solver.storage import TILE

MOST_MARBLES = 19  # With the wood.
_AT_ONCE = 2  # So many kinds of hand share one pass over the result. Each needs room of its own.


class Hands(NamedTuple):
    """The sizes of pot, from `least` to `most`, that a sowing leaves with `kept` marbles."""

    kept: int
    least: int
    most: int


def hands(least: int, most: int, is_limited: bool = False) -> list[Hands]:
    sizes: dict[int, list[int]] = {}
    for size in range(least, most + 1):
        sown = min(size, SOWING_LIMIT) if is_limited else size
        sizes.setdefault(size - sown + sown // RING, []).append(size)
    return [Hands(kept, each[0], each[-1]) for kept, each in sizes.items()]


class _Room(NamedTuple):
    """Working space."""

    cells: Words  # For each kind of hand, the cells of an even `a` and of an odd one.
    strips: Words  # For each thread. After the columns come a line of ones, and one of zeros.
    tiles: Words  # For each thread.


class Sower:
    def __init__(self, rows: Half, columns: Half, threads: Threads) -> None:
        self._rows, self._columns, self._threads = rows, columns, threads
        height = max(max(np.diff(levels.starts)) for levels in rows.levels)
        width = max(levels.starts[-1] for levels in columns.levels)
        cells = blank(_AT_ONCE, 2, width // TILE, height)
        self._room = _Room(cells, blank(threads.count, width + 2), blank(threads.count, TILE))
        self._room.strips[:, width] = ONES

    def add(
        self,
        target: Words,
        pot: int,
        kinds: list[Hands],
        found: Words,
        avoids: bool = False,
        sources: Numbers | None = None,
    ) -> None:
        """Add to `found` the positions from which sowing `pot` can lead into `target`.

        If it `avoids` the target, they are those from which it can lead anywhere else, and
        a pot that is larger than all these `kinds` is taken to do so. With `sources`, each column
        of `found` stands for a few of ours, or for none.
        """
        rows, columns = self._rows.levels[pot], self._columns.levels[pot]
        places = columns.places[:, None]
        if sources is not None:
            places = np.where(sources == NONE, NONE, columns.places[sources])
        for first in range(0, len(kinds), _AT_ONCE):
            some = np.array(kinds[first : first + _AT_ONCE])
            adds_larger = avoids and first + _AT_ONCE >= len(kinds)
            for a, size in enumerate(rows.sizes[: None if adds_larger else some.max() + 1]):
                work = target, avoids, rows, columns, a, some, adds_larger, places, found
                self._threads.share(_sow_level, tiles_for(size), self._room, *work)


@compiled
def _sow_level(
    thread: int,
    threads: int,
    room: _Room,
    target: Words,
    avoids: bool,
    rows: Levels,
    columns: Levels,
    a: int,
    kinds: NDArray[np.int64],
    adds_larger: bool,
    places: Numbers,
    found: Words,
) -> None:
    """One thread's share of the rows of level `a`."""
    strip, tile = room.strips[thread], room.tiles[thread]
    answers = _answers(places, columns, kinds[0, 1] - a, kinds[-1, 2] - a, adds_larger, len(strip))
    for top in range(thread * TILE, rows.sizes[a], threads * TILE):
        first, last = rows.starts[a] + top, rows.starts[a] + min(top + TILE, rows.sizes[a])
        numbers = rows.numbers[first:last]
        # The larger hands come first, as the smaller then overwrite only their partial results.
        for n in range(len(kinds) - 1, -1, -1):
            kept, _, most = kinds[n]
            below, level = room.cells[n, 1 - a % 2], room.cells[n, a % 2]
            for b in range(max(kept - a, 0), min(most - a + 1, len(columns.sizes))):
                if a + b == kept:
                    _copy_cell(target, avoids, numbers, columns, b, strip, tile)
                else:
                    # Each lap's last marble falls back in the pot, and is among those kept.
                    step = (a + b - kept - 1) % (RING - 1)
                    _undo_a(below, rows.drops[step, first:last], a, columns, b, strip, tile)
                    _undo_b(columns.drops[step], columns, b, strip)
                if a + b < most:
                    for at in range(columns.starts[b], columns.starts[b + 1], TILE):
                        transpose(strip, at, level[at // TILE], top)
        for band in range(len(found)):
            gather(strip, answers[band * TILE : (band + 1) * TILE], answers.shape[1], tile, 0)
            tile[max(len(answers) - band * TILE, 0) :] = 0
            if not is_zero(tile):
                transpose(tile, 0, tile, 0)
                scatter(tile, numbers, found[band])


@compiled
def _answers(
    places: Numbers, columns: Levels, least: int, most: int, adds_larger: bool, lines: int
) -> Numbers:
    """The lines of a strip that answer for each column, if its level is between those two."""
    top, ones, zeros = len(columns.sizes), lines - 2, lines - 1
    start, end = columns.starts[min(max(least, 0), top)], columns.starts[min(max(most + 1, 0), top)]
    answers, beyond = np.empty_like(places), ones if adds_larger else zeros
    for n, place in enumerate(places.flat):
        answers.flat[n] = zeros if place < start else place if place < end else beyond
    return answers


@compiled
def _undo_a(
    below: Words, drops: Numbers, a: int, columns: Levels, b: int, strip: Words, tile: Words
) -> None:
    """Begin cell (a, b) of a strip, from the rows that dropping one of A's marbles leads to."""
    for at in range(columns.starts[b], columns.starts[b + 1], TILE):
        if a:
            gather(below[at // TILE], drops, min(a, drops.shape[1]), tile, 0)
            transpose(tile, 0, strip, at)
        else:
            strip[at : at + TILE] = 0


@compiled
def _undo_b(drops: Numbers, columns: Levels, b: int, strip: Words) -> None:
    """Complete it, from the columns that dropping one of B's leads to."""
    if b:
        start, below = columns.starts[b], strip[columns.starts[b - 1] :]
        gather_more(
            below, drops[start : start + columns.sizes[b]], min(b, drops.shape[1]), strip, start
        )


@compiled
def _copy_cell(
    target: Words, avoids: bool, rows: Numbers, columns: Levels, b: int, strip: Words, tile: Words
) -> None:
    """Where a sowing ends: these rows of the target, at the columns of level `b`."""
    band = NONE
    for place in range(columns.starts[b], columns.starts[b] + columns.sizes[b]):
        column = columns.numbers[place]
        if column // TILE != band:
            band = column // TILE
            gather(target[band], rows.reshape(-1, 1), 1, tile, 0)
            transpose(tile, 0, tile, 0)
            if avoids:
                invert(tile.reshape(-1))
        store(strip, place, load(tile, column % TILE))
