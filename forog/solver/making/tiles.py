"""Matrices of bits, in square tiles of 512.

A matrix is an array of words with three axes: a *band* of 512 columns, a row, and a word of that
row's *line* in the band. So a tile is 32 kB in one piece, which a processor's nearest cache holds.
"""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forog.solver.making.lines import (
    WORDS_A_LINE,
    compiled,
    either,
    exchange,
    has_bits,
    inlined,
    load,
    store,
)
from forog.solver.storage import TILE, tiles_for

Words = NDArray[np.uint64]
Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]

ONES = ~np.uint64(0)


def blank(*shape: int) -> Words:
    """Make an array of lines of zeros, each within one line of the processor's cache."""
    size = int(np.prod(shape)) * WORDS_A_LINE
    # NumPy does not align so far. So take a line too many, and skip to the first boundary.
    words = np.zeros(size + WORDS_A_LINE, np.uint64)
    address_in_words = words.ctypes.data // words.itemsize
    skipped = -address_in_words % WORDS_A_LINE
    return words[skipped : skipped + size].reshape(*shape, WORDS_A_LINE)


def matrix(rows: int, columns: int) -> Words:
    """Make a matrix of zeros, rounded up to whole tiles."""
    return blank(tiles_for(columns), tiles_for(rows) * TILE)


def set_bits(bits: Words, rows: Flags, columns: Flags) -> None:
    """Set the bits of a matrix where some rows cross some columns."""
    row_numbers = np.flatnonzero(rows)
    for band, mask in _masked_bands(bits, columns):
        band[row_numbers] |= mask


def clear_bits(bits: Words, rows: Flags, columns: Flags) -> None:
    """Clear the bits of a matrix where some rows cross some columns."""
    row_numbers = np.flatnonzero(rows)
    for band, mask in _masked_bands(bits, columns):
        band[row_numbers] &= ~mask


def _masked_bands(bits: Words, columns: Flags) -> Iterator[tuple[Words, Words]]:
    """Yield each band that has some of these columns, with a line that marks them."""
    padded = np.pad(columns, (0, len(bits) * TILE - len(columns)))
    masks = np.packbits(padded, bitorder="little").view(np.uint64).reshape(-1, WORDS_A_LINE)
    for band, mask in zip(bits, masks, strict=True):
        if mask.any():
            yield band, mask


def _transposition_pass(gap: int) -> Callable[..., Any]:
    """Make a function that does a third of a transposition.

    Exchanging blocks of `gap` bits between lines that are `gap` apart swaps one bit of the row's
    number with that of the column's. A pass does so for `gap`, twice that and four times that.

    It takes eight lines at a time, and is written out so that they stay in registers. It is a
    closure because `exchange` needs its widths as constants.
    """
    double_gap = 2 * gap
    quadruple_gap = 4 * gap

    @inlined
    def run_pass(source: Words, source_start: int, to: Words, to_start: int) -> None:
        for block in range(0, TILE, 8 * gap):
            for offset in range(gap):
                read = source_start + block + offset
                a, b = exchange(load(source, read), load(source, read + gap), gap)
                c, d = exchange(load(source, read + 2 * gap), load(source, read + 3 * gap), gap)
                e, f = exchange(load(source, read + 4 * gap), load(source, read + 5 * gap), gap)
                g, h = exchange(load(source, read + 6 * gap), load(source, read + 7 * gap), gap)

                a, c = exchange(a, c, double_gap)
                b, d = exchange(b, d, double_gap)
                e, g = exchange(e, g, double_gap)
                f, h = exchange(f, h, double_gap)

                a, e = exchange(a, e, quadruple_gap)
                b, f = exchange(b, f, quadruple_gap)
                c, g = exchange(c, g, quadruple_gap)
                d, h = exchange(d, h, quadruple_gap)

                write = to_start + block + offset
                store(to, write, a)
                store(to, write + gap, b)
                store(to, write + 2 * gap, c)
                store(to, write + 3 * gap, d)
                store(to, write + 4 * gap, e)
                store(to, write + 5 * gap, f)
                store(to, write + 6 * gap, g)
                store(to, write + 7 * gap, h)

    return run_pass


_transpose_bits = _transposition_pass(1)
_transpose_bytes = _transposition_pass(8)
_transpose_words = _transposition_pass(64)


@compiled
def transpose(source: Words, source_start: int, to: Words, to_start: int) -> None:
    """Transpose the tile that begins at one line into that at another, which may be the same."""
    _transpose_bits(source, source_start, to, to_start)
    _transpose_bytes(to, to_start, to, to_start)
    _transpose_words(to, to_start, to, to_start)


@compiled
def is_zero(tile: Words) -> bool:
    """Tell whether no bit of a tile is set."""
    for row in range(TILE):  # noqa: SIM110, as Numba cannot compile a generator expression.
        if has_bits(load(tile, row)):
            return False
    return True


@compiled
def invert(words: Words) -> None:
    """Flip every bit of a flat array, in place."""
    for index in range(len(words)):
        words[index] = ~words[index]


@inlined
def _union(source: Words, choices: Numbers, row: int, width: int) -> Any:
    """Return the union of the lines of `source` that the first `width` of `choices[row]` name.

    There are at most four: three colours and the wood. They are written out, rather than looped
    over, as this is the solver's innermost step.
    """
    line = load(source, choices[row, 0])
    if width > 1:
        line = either(line, load(source, choices[row, 1]))
    if width > 2:
        line = either(line, load(source, choices[row, 2]))
    if width > 3:
        line = either(line, load(source, choices[row, 3]))
    return line


@compiled
def gather(source: Words, choices: Numbers, width: int, to: Words, to_start: int) -> None:
    """Write a line for each row of `choices`: the union of the first `width` lines it names."""
    for row in range(len(choices)):
        store(to, to_start + row, _union(source, choices, row, width))


@compiled
def gather_more(source: Words, choices: Numbers, width: int, to: Words, to_start: int) -> None:
    """Do as `gather` does, but add to the lines that are there."""
    for row in range(len(choices)):
        before = load(to, to_start + row)
        store(to, to_start + row, either(before, _union(source, choices, row, width)))


@compiled
def scatter(tile: Words, rows: Numbers, band: Words) -> None:
    """Add each line of a tile to the row of a band that `rows` gives for it."""
    for index in range(len(rows)):
        row = rows[index]
        store(band, row, either(load(band, row), load(tile, index)))
