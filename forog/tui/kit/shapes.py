"""Round shapes, drawn with block glyphs.

Lengths are in cell widths, and a cell is two high. Each cell on a shape's edge is sampled at 8 by 8
points, and gets the glyph that covers most nearly the same ones.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import hypot
from typing import NamedTuple

_CELL_HEIGHT = 2
_SAMPLES = 8  # Along each side of a cell. Block glyphs come in eighths.
_POINTS = [
    ((x + 0.5) / _SAMPLES, _CELL_HEIGHT * (y + 0.5) / _SAMPLES)
    for y in range(_SAMPLES)
    for x in range(_SAMPLES)
]
_CELL_REACH = 1.0  # No point is further than this from the middle of its cell.

# A mask has a bit for each point, row after row from the top. It is set if the point is covered.
_EMPTY = 0
_FULL: int = (1 << len(_POINTS)) - 1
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


class Shape(NamedTuple):
    """The cells of a shape, counted from the top left of its block."""

    runs: list[Run]
    edges: list[Edge]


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


@dataclass(frozen=True, slots=True)
class _RoundedRectangle:
    """The exact outline that a shape comes as near to as it can."""

    middle_x: float
    middle_y: float
    half_width: float
    half_height: float
    radius: float

    def distance(self, x: float, y: float) -> float:
        """Measure how far a point lies outside the edge. Inside, it is negative."""
        across = abs(x - self.middle_x) - self.half_width + self.radius
        down = abs(y - self.middle_y) - self.half_height + self.radius
        return hypot(max(across, 0), max(down, 0)) - self.radius

    def nearest_mask(self, column: int, row: int) -> int:
        """Find the glyph's mask that differs least from what the rectangle covers of a cell."""
        top = _CELL_HEIGHT * row
        from_middle = self.distance(column + 0.5, top + _CELL_HEIGHT / 2)
        if from_middle > _CELL_REACH:
            return _EMPTY
        if from_middle < -_CELL_REACH:
            return _FULL
        covered = 0
        for bit, (x, y) in enumerate(_POINTS):
            if self.distance(column + x, top + y) <= 0:
                covered |= 1 << bit
        return min(_GLYPHS, key=lambda mask: (mask ^ covered).bit_count())


@lru_cache(maxsize=64)
def rounded(columns: int, rows: int, width: float, height: float, radius: float) -> Shape:
    """Make a rectangle with round corners, centred in a block of cells. A circle is one of them."""
    outline = _RoundedRectangle(columns / 2, _CELL_HEIGHT * rows / 2, width / 2, height / 2, radius)
    # Between the corners all columns are alike, so only one of them is worked out.
    corner = int(radius + (columns - width) / 2) + 1
    between_corners = range(corner, columns - corner)
    shape = Shape(runs=[], edges=[])
    for y in range(rows):
        middle = outline.nearest_mask(columns // 2, y)
        masks = [
            middle if x in between_corners else outline.nearest_mask(x, y) for x in range(columns)
        ]
        if _FULL in masks:
            shape.runs.append(Run(masks.index(_FULL), y, masks.count(_FULL)))
        for x, mask in enumerate(masks):
            if mask not in (_EMPTY, _FULL):
                glyph, reverse = _GLYPHS[mask]
                shape.edges.append(Edge(x, y, glyph, reverse))
    return shape
