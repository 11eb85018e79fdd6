"""Matrices of bits, in square tiles of 512.

A matrix is an array of words with three axes: a band of 512 columns, a row, and a word of that
row's line. So a tile is 32 kB in one piece, which a processor's nearest cache can hold.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from forog.solver.making.lines import (
    WORDS,
    compiled,
    either,
    exchange,
    has_bits,
    inlined,
    load,
    store,
)
from forog.solver.storage import TILE

Words = NDArray[np.uint64]
Numbers = NDArray[np.int32]

ONES = ~np.uint64(0)


@compiled
def tiles_for(count: int) -> int:
    return -(-count // TILE)


def blank(*counts: int) -> Words:
    """So many lines of zeros, each within one line of the processor's cache."""
    size = int(np.prod(counts)) * WORDS
    words = np.zeros(size + WORDS, np.uint64)
    start = -words.ctypes.data // words.itemsize % WORDS
    return words[start : start + size].reshape(*counts, WORDS)


def matrix(rows: int, columns: int) -> Words:
    return blank(tiles_for(columns), tiles_for(rows) * TILE)


def fill(
    bits: Words, rows: NDArray[np.bool_], columns: NDArray[np.bool_], bit: bool = True
) -> None:
    """Set or clear the bits where some rows cross some columns."""
    flags = np.pad(columns, (0, len(bits) * TILE - len(columns)))
    lines = np.packbits(flags, bitorder="little").view(np.uint64).reshape(-1, WORDS)
    chosen = np.flatnonzero(rows)
    for band, line in zip(bits, lines, strict=True):
        if line.any():
            band[chosen] = band[chosen] | line if bit else band[chosen] & ~line


def _three_rounds(x: int) -> Callable[..., Any]:
    """A third of a transposition: it swaps three bits of the row's number with the column's."""
    y, z = 2 * x, 4 * x

    @inlined
    def rounds(source: Words, start: int, to: Words, at: int) -> None:
        for high in range(0, TILE, 8 * x):
            for low in range(x):
                n, m = start + high + low, at + high + low
                a, b = exchange(load(source, n), load(source, n + x), x)
                c, d = exchange(load(source, n + 2 * x), load(source, n + 3 * x), x)
                e, f = exchange(load(source, n + 4 * x), load(source, n + 5 * x), x)
                g, h = exchange(load(source, n + 6 * x), load(source, n + 7 * x), x)
                (a, c), (b, d) = exchange(a, c, y), exchange(b, d, y)
                (e, g), (f, h) = exchange(e, g, y), exchange(f, h, y)
                (a, e), (b, f) = exchange(a, e, z), exchange(b, f, z)
                (c, g), (d, h) = exchange(c, g, z), exchange(d, h, z)
                store(to, m, a)
                store(to, m + x, b)
                store(to, m + 2 * x, c)
                store(to, m + 3 * x, d)
                store(to, m + 4 * x, e)
                store(to, m + 5 * x, f)
                store(to, m + 6 * x, g)
                store(to, m + 7 * x, h)

    return rounds


_bits, _bytes, _words = map(_three_rounds, (1, 8, 64))


@compiled
def transpose(source: Words, start: int, to: Words, at: int) -> None:
    """From the tile that begins at one line, to the same or another."""
    _bits(source, start, to, at)
    _bytes(to, at, to, at)
    _words(to, at, to, at)


@compiled
def is_zero(tile: Words) -> bool:
    n = 0
    while n < TILE and not has_bits(load(tile, n)):
        n += 1
    return n == TILE


@compiled
def invert(words: Words) -> None:
    for n in range(len(words)):
        words[n] = ~words[n]


@inlined
def _union(source: Words, sources: Numbers, n: int, width: int) -> Any:
    line = load(source, sources[n, 0])
    if width > 1:
        line = either(line, load(source, sources[n, 1]))
    if width > 2:
        line = either(line, load(source, sources[n, 2]))
    if width > 3:
        line = either(line, load(source, sources[n, 3]))
    return line


@compiled
def gather(source: Words, sources: Numbers, width: int, to: Words, at: int) -> None:
    """Each line from `at` on becomes the union of the first `width` of its sources, up to 4."""
    for n in range(len(sources)):
        store(to, at + n, _union(source, sources, n, width))


@compiled
def gather_more(source: Words, sources: Numbers, width: int, to: Words, at: int) -> None:
    """The same, but adding to what is there."""
    for n in range(len(sources)):
        store(to, at + n, either(load(to, at + n), _union(source, sources, n, width)))


@compiled
def scatter(tile: Words, rows: Numbers, to: Words) -> None:
    """Add each line of a tile to a row of a band."""
    for n in range(len(rows)):
        store(to, rows[n], either(load(to, rows[n]), load(tile, n)))
