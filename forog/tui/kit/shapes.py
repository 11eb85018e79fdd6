"""Round shapes, drawn with block glyphs.

Lengths are in cell widths, and a cell is two high. Each cell is sampled at 8 by 8
points, and gets the glyph that covers most nearly the same ones.
"""

from functools import cache, lru_cache
from math import ceil, floor, sqrt
from typing import NamedTuple

_CELL_HEIGHT = 2
_SAMPLES = 8  # Along each side of a cell. Block glyphs come in eighths.

# A mask has a bit for each point, row after row from the top. It is set if the point is covered.
_EMPTY = 0
_FULL: int = (1 << _SAMPLES**2) - 1
_LEFT_COLUMN: int = sum(1 << (_SAMPLES * row) for row in range(_SAMPLES))


class Run(NamedTuple):
    """A row of cells that are wholly inside a shape."""

    x: int
    y: int
    length: int


class Edge(NamedTuple):
    """A cell that is partly inside a shape."""

    x: int
    y: int
    glyph: str
    reverse: bool  # The shape is the part that the glyph leaves blank.


class Shape:
    """The cells of a shape, counted from the top left of its block."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.edges: list[Edge] = []


def _glyphs_by_mask() -> dict[int, tuple[str, bool]]:
    """List the masks that a cell can show, each with its glyph and whether that is in reverse."""
    masks = {" ": _EMPTY}
    for eighths, glyph in enumerate("▁▂▃▄▅▆▇", 1):
        blank_rows = _SAMPLES - eighths
        masks[glyph] = (_FULL << (_SAMPLES * blank_rows)) & _FULL
    for eighths, glyph in enumerate("▏▎▍▌▋▊▉", 1):
        masks[glyph] = sum(_LEFT_COLUMN << column for column in range(eighths))
    glyphs = {}
    for glyph, mask in masks.items():
        glyphs[mask] = (glyph, False)
        glyphs[mask ^ _FULL] = (glyph, True)
    return glyphs


_GLYPHS = _glyphs_by_mask()


class _RoundedRectangle(NamedTuple):
    """The exact outline that a shape comes as near to as it can."""

    middle_x: float
    middle_y: float
    half_width: float
    half_height: float
    radius: float

    def covered_points(self, y: float) -> int:
        """Give a bit for each point of the block at a height, from the left. Set means covered."""
        into_corner = max(abs(y - self.middle_y) - self.half_height + self.radius, 0)
        if into_corner > self.radius:
            return 0
        reach = self.half_width - self.radius + sqrt(self.radius**2 - into_corner**2)
        reach = min(reach, self.middle_x)  # No further than the block's sides.
        if reach <= 0:
            return 0
        first = ceil((self.middle_x - reach) * _SAMPLES - 0.5)
        last = floor((self.middle_x + reach) * _SAMPLES - 0.5)
        return (1 << (last + 1)) - (1 << first)

    def masks(self, row: int, columns: int) -> list[int]:
        """Give the mask of what the rectangle covers, for each cell of a row."""
        heights = (_CELL_HEIGHT * (row + (line + 0.5) / _SAMPLES) for line in range(_SAMPLES))
        # A cell's points at one height are one byte, so its mask is a byte from each height.
        lines = [self.covered_points(y).to_bytes(columns, "little") for y in heights]
        return [int.from_bytes(cell, "little") for cell in zip(*lines, strict=True)]


@cache
def _nearest_mask(covered: int) -> int:
    """Find the glyph's mask that differs least from what is covered of a cell."""
    return min(_GLYPHS, key=lambda mask: (mask ^ covered).bit_count())


@lru_cache(maxsize=64)
def rounded(columns: int, rows: int, width: float, height: float, radius: float) -> Shape:
    """Make a rectangle with round corners, centred in a block of cells. A circle is one of them."""
    outline = _RoundedRectangle(columns / 2, _CELL_HEIGHT * rows / 2, width / 2, height / 2, radius)
    shape = Shape()
    if columns <= 0:  # As in a tiny window.
        return shape
    for y in range(rows):
        masks = list(map(_nearest_mask, outline.masks(y, columns)))
        if _FULL in masks:
            shape.runs.append(Run(masks.index(_FULL), y, masks.count(_FULL)))
        for x, mask in enumerate(masks):
            if mask not in (_EMPTY, _FULL):
                glyph, reverse = _GLYPHS[mask]
                shape.edges.append(Edge(x, y, glyph, reverse))
    return shape
