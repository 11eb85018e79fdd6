"""Which positions can reach a set of others by sowing one pot. No move is ever listed.

A sowing is undone a marble at a time. Call a *cell* the positions with `a` of A's marbles and `b`
of B's in the pot: the rows of level `a`, by the columns of level `b`. The last marble to be undone
is A's, which changes only the row, or B's, which changes only the column. So cell (a, b) is a union
of whole rows of cell (a - 1, b) and of whole columns of cell (a, b - 1). The cells in which the
pot holds only what the sowing leaves there are copied from the target.

The work is done for a *strip* of 512 rows at a time, turned on its side so that each column is one
line. A strip's lines are in the order of the columns' slots.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forog.engine.position import COLOURS, RING, TRIO
from forog.engine.rules import SOWING_LIMIT
from forog.solver.making.halves import NONE, Half, Levels
from forog.solver.making.lines import compiled, inlined, load, store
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
    transpose,
)
from forog.solver.numbering import Stage
from forog.solver.storage import TILE, tiles_for

_ALL_MARBLES = TRIO * len(COLOURS["A"] + COLOURS["B"]) + 1  # With the wood.

# So many groups of hands share one pass over the result. Each needs cells of its own.
_GROUPS_AT_ONCE = 2

# A strip ends with two lines that never change. These are their indices, from the end.
_ONES_LINE = -2
_ZEROS_LINE = -1
_FIXED_LINES = 2


def marbles_in_ring(stage: Stage) -> int:
    """Return the most marbles that the ring can hold at a stage, under any rules."""
    return _ALL_MARBLES - stage.scored


class HandGroup(NamedTuple):
    """The sizes of hand, from `smallest` to `largest`, whose sowing leaves `kept` in the pot.

    They can be undone together, as they drop their last marbles in the same pots.
    """

    kept: int
    smallest: int
    largest: int


# Compiled code gets groups as the rows of an array, with these columns.
_KEPT, _SMALLEST, _LARGEST = range(len(HandGroup._fields))


def hand_groups(smallest: int, largest: int, is_limited: bool = False) -> list[HandGroup]:
    """Group a range of sizes of hand by how many marbles their sowing leaves in the pot.

    The pot keeps those that the limit holds back, and gets one back from each whole lap.
    """
    sizes_by_kept: dict[int, list[int]] = {}
    for size in range(smallest, largest + 1):
        sown = min(size, SOWING_LIMIT) if is_limited else size
        kept = (size - sown) + sown // RING
        sizes_by_kept.setdefault(kept, []).append(size)
    return [HandGroup(kept, min(sizes), max(sizes)) for kept, sizes in sizes_by_kept.items()]


class _Workspace(NamedTuple):
    """The memory in which a `Sower` works."""

    cells: Words  # For each group of hands, two matrices: the cells of an even `a`, and of an odd.
    strips: Words  # One for each thread.
    tiles: Words  # A spare one for each thread.


class Sower:
    """The undoer of sowings among the positions of some rows and columns."""

    def __init__(self, rows: Half, columns: Half, threads: Threads) -> None:
        self._rows = rows
        self._columns = columns
        self._threads = threads
        tallest_level = max(max(np.diff(levels.starts)) for levels in rows.levels)
        column_slots = max(levels.starts[-1] for levels in columns.levels)
        self._workspace = _Workspace(
            cells=blank(_GROUPS_AT_ONCE, 2, column_slots // TILE, tallest_level),
            strips=blank(threads.count, column_slots + _FIXED_LINES),
            tiles=blank(threads.count, TILE),
        )
        self._workspace.strips[:, _ONES_LINE] = ONES

    def add(
        self,
        target: Words,
        pot: int,
        groups: list[HandGroup],
        found: Words,
        *,
        avoids: bool = False,
        column_choices: Numbers | None = None,
    ) -> None:
        """Add to `found` the positions from which sowing `pot` can lead into `target`.

        Only the hands of `groups` are sown. If it `avoids` the target, the positions are those
        from which it can lead anywhere else, and a hand larger than all those is taken to do so.

        With `column_choices`, `found` has other columns than ours. Each of them gets the union of
        those of ours that are listed for it, which may be none.
        """
        rows = self._rows.levels[pot]
        columns = self._columns.levels[pot]
        if column_choices is None:
            slots = columns.slots[:, np.newaxis]
        else:
            slots = np.where(column_choices == NONE, NONE, columns.slots[column_choices])

        for first in range(0, len(groups), _GROUPS_AT_ONCE):
            batch = groups[first : first + _GROUPS_AT_ONCE]
            batch_array = np.array(batch)
            adds_larger = avoids and batch[-1] == groups[-1]
            # In rising order, as each level is made from the one below.
            for a, size in enumerate(rows.sizes):
                if a > batch[-1].largest and not adds_larger:
                    break
                self._threads.share(
                    _sow_level,
                    tiles_for(size),
                    self._workspace,
                    target,
                    avoids,
                    rows,
                    columns,
                    a,
                    batch_array,
                    adds_larger,
                    slots,
                    found,
                )


@compiled
def _sow_level(
    thread: int,
    threads: int,
    workspace: _Workspace,
    target: Words,
    avoids: bool,
    rows: Levels,
    columns: Levels,
    a: int,
    groups: NDArray[np.int64],
    adds_larger: bool,
    slots: Numbers,
    found: Words,
) -> None:
    """Do one thread's share of `Sower.add`, for the rows of level `a`.

    The threads take the level's strips in turn. `slots` lists, for each column of `found`, the
    slots of the columns that it stands for.
    """
    strip = workspace.strips[thread]
    tile = workspace.tiles[thread]
    lowest_b = groups[0, _SMALLEST] - a
    highest_b = groups[-1, _LARGEST] - a
    result_lines = _result_lines(slots, columns, lowest_b, highest_b, adds_larger, len(strip))

    for top in range(thread * TILE, rows.sizes[a], threads * TILE):
        first_slot = rows.starts[a] + top
        end_slot = rows.starts[a] + min(top + TILE, rows.sizes[a])
        row_numbers = rows.numbers[first_slot:end_slot]
        # The larger hands come first, as the smaller then overwrite only their partial results.
        for group in range(len(groups) - 1, -1, -1):
            kept = groups[group, _KEPT]
            largest = groups[group, _LARGEST]
            cells_below = workspace.cells[group, (a + 1) % 2]
            cells = workspace.cells[group, a % 2]
            for b in range(max(kept - a, 0), min(largest - a + 1, len(columns.sizes))):
                if a + b == kept:
                    _copy_cell(target, avoids, row_numbers, columns, b, strip, tile)
                else:
                    # Each lap's last marble falls back in the pot, and is among those kept. So
                    # the rest go round the five other pots.
                    step = (a + b - kept - 1) % (RING - 1)
                    row_drops = rows.drops[step, first_slot:end_slot]
                    _undo_a(cells_below, row_drops, a, columns, b, strip, tile)
                    _undo_b(columns.drops[step], columns, b, strip)
                if a + b < largest:
                    _keep_cell(strip, columns, b, cells, top)
        _add_strip(strip, result_lines, row_numbers, found, tile)


@compiled
def _result_lines(
    slots: Numbers,
    columns: Levels,
    lowest_b: int,
    highest_b: int,
    adds_larger: bool,
    strip_length: int,
) -> Numbers:
    """Replace each slot by the line of a strip that will hold its result.

    That is its own line, if its level is from `lowest_b` to `highest_b`. Otherwise it is the line
    of zeros, except that with `adds_larger` the higher levels get the line of ones.
    """
    levels = len(columns.sizes)
    start = columns.starts[min(max(lowest_b, 0), levels)]
    end = columns.starts[min(max(highest_b + 1, 0), levels)]
    zeros = strip_length + _ZEROS_LINE
    for_larger = strip_length + _ONES_LINE if adds_larger else zeros
    lines = np.empty_like(slots)
    for index, slot in enumerate(slots.flat):
        if slot < start:  # As NONE is, too.
            lines.flat[index] = zeros
        elif slot < end:
            lines.flat[index] = slot
        else:
            lines.flat[index] = for_larger
    return lines


@compiled
def _copy_cell(
    target: Words,
    avoids: bool,
    row_numbers: Numbers,
    columns: Levels,
    b: int,
    strip: Words,
    tile: Words,
) -> None:
    """Fill a strip's cell in which the sowing ends, from the target or else from its opposite."""
    band_in_tile = NONE
    for slot in range(columns.starts[b], columns.starts[b] + columns.sizes[b]):
        column = columns.numbers[slot]
        if column // TILE != band_in_tile:
            band_in_tile = column // TILE
            gather(target[band_in_tile], row_numbers.reshape(-1, 1), 1, tile, 0)
            transpose(tile, 0, tile, 0)
            if avoids:
                invert(tile.reshape(-1))
        store(strip, slot, load(tile, column % TILE))


@compiled
def _undo_a(
    cells_below: Words, drops: Numbers, a: int, columns: Levels, b: int, strip: Words, tile: Words
) -> None:
    """Begin cell (a, b) of a strip, from the rows that dropping one of A's marbles leads to."""
    for slot in range(columns.starts[b], columns.starts[b + 1], TILE):
        if a > 0:
            most_kinds = min(a, drops.shape[1])
            gather(cells_below[slot // TILE], drops, most_kinds, tile, 0)
            transpose(tile, 0, strip, slot)
        else:
            strip[slot : slot + TILE] = 0


@compiled
def _undo_b(drops: Numbers, columns: Levels, b: int, strip: Words) -> None:
    """Complete cell (a, b) of a strip, from the columns that dropping one of B's leads to."""
    if b > 0:
        start = columns.starts[b]
        cell_before = strip[columns.starts[b - 1] :]
        most_kinds = min(b, drops.shape[1])
        gather_more(cell_before, drops[start : start + columns.sizes[b]], most_kinds, strip, start)


@inlined
def _keep_cell(strip: Words, columns: Levels, b: int, cells: Words, top: int) -> None:
    """Turn a strip's cell upright into `cells`, from row `top` down, for the next level's use."""
    for slot in range(columns.starts[b], columns.starts[b + 1], TILE):
        transpose(strip, slot, cells[slot // TILE], top)


@inlined
def _add_strip(
    strip: Words, result_lines: Numbers, row_numbers: Numbers, found: Words, tile: Words
) -> None:
    """Put a strip's results in the order of the columns, upright, and add them to their rows."""
    for band in range(len(found)):
        lines = result_lines[band * TILE : (band + 1) * TILE]
        gather(strip, lines, result_lines.shape[1], tile, 0)
        tile[len(lines) :] = 0  # The last band reaches past the last column.
        if not is_zero(tile):
            transpose(tile, 0, tile, 0)
            scatter(tile, row_numbers, found[band])
