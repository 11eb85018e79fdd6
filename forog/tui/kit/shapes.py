"""Round shapes, drawn with block glyphs. Lengths are in cell widths; a cell is two high."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

# A cell's coverage is a mask with one bit for each of 8 by 8 points, row after row from the top.
_POINTS = [((x + 0.5) / 8, (y + 0.5) / 4) for y in range(8) for x in range(8)]
_CELL_REACH = 1.0  # No point is further than this from the middle of its cell.
_FULL: int = (1 << len(_POINTS)) - 1
_MASKS = {
    **{glyph: _FULL & _FULL << 8 * (8 - n) for n, glyph in enumerate(" ▁▂▃▄▅▆▇")},
    **{glyph: _FULL // 255 * ((1 << n) - 1) for n, glyph in enumerate(" ▏▎▍▌▋▊▉")},
}
_CHOICES = {
    mask ^ _FULL * reverse: (glyph, reverse)
    for glyph, mask in _MASKS.items()
    for reverse in (False, True)
}


class Edge(NamedTuple):
    x: int
    y: int
    glyph: str
    reverse: bool  # The shape is the part that the glyph leaves blank.


class Shape(NamedTuple):
    spans: list[tuple[int, int, int]]  # The runs of cells wholly inside: x, y and length.
    edges: list[Edge]


@lru_cache(maxsize=64)
def rounded(columns: int, rows: int, width: float, height: float, radius: float) -> Shape:
    """A rectangle with round corners, centred in a block of cells. A circle is one of them."""

    def beyond_edge(x: float, y: float) -> float:
        across = abs(x - columns / 2) - width / 2 + radius
        down = abs(y - rows) - height / 2 + radius
        return hypot(max(across, 0), max(down, 0)) - radius

    def coverage(x: int, y: int) -> int:
        distance = beyond_edge(x + 0.5, 2 * y + 1)
        if abs(distance) > _CELL_REACH:
            return 0 if distance > 0 else _FULL
        inside = (beyond_edge(x + dx, 2 * y + dy) <= 0 for dx, dy in _POINTS)
        mask: int = sum(bit << n for n, bit in enumerate(inside))
        return min(_CHOICES, key=lambda choice: (choice ^ mask).bit_count())

    # Between the corners all columns are alike, so only one of them is worked out.
    corner = int(radius + (columns - width) / 2) + 1
    shape = Shape([], [])
    for y in range(rows):
        middle = coverage(columns // 2, y)
        masks = [
            middle if corner <= x < columns - corner else coverage(x, y) for x in range(columns)
        ]
        if _FULL in masks:
            shape.spans.append((masks.index(_FULL), y, masks.count(_FULL)))
        shape.edges.extend(Edge(x, y, *_CHOICES[m]) for x, m in enumerate(masks) if 0 < m < _FULL)
    return shape
