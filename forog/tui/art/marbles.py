"""Marbles in every size from a letter to a ball, and how they lie in a pot."""

from functools import cache, lru_cache
from math import ceil
from typing import Literal, NamedTuple

from textual.color import Color
from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, WOOD
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.kit.canvas import Cell
from forog.tui.kit.palette import Ink
from forog.tui.kit.shapes import rounded

# How much darker a ball gets with each column to the right and each row down, and how strongly.
_SHADE_PER_COLUMN = 0.8
_SHADE_PER_ROW = 2
_SHADING = 0.55
_LEAST_WIDE_BALL = 4  # The diameter from which its middle three cells are whole.
_SHADOW = Color(0, 0, 0)
_HIGHLIGHT = Color(255, 255, 255)


class MarbleSize(NamedTuple):
    """A size of marble: the cells that it takes, and the least step to its neighbour."""

    columns: int
    rows: int
    step: int
    diameter: float = 0  # In cell widths. Only a ball has one.

    def width_of_row(self, count: int) -> int:
        """Count the columns that so many marbles take, side by side."""
        return (count - 1) * self.step + self.columns


class Slot(NamedTuple):
    """A marble, fresh if it has just arrived, or a hollow where one will fall."""

    label: str
    state: Literal["resting", "fresh", "hollow", "next"] = "resting"

    @property
    def solid(self) -> bool:
        """Whether it is a marble, and not just the place for one."""
        return self.state in ("resting", "fresh")


BALLS = [
    MarbleSize(columns=11, rows=5, step=11, diameter=9.75),
    MarbleSize(columns=9, rows=5, step=9, diameter=8),
    MarbleSize(columns=7, rows=3, step=7, diameter=5.75),
    MarbleSize(columns=5, rows=3, step=6, diameter=5),
    MarbleSize(columns=5, rows=3, step=5, diameter=4),
    MarbleSize(columns=3, rows=3, step=4, diameter=3.5),
]
# The largest that can be drawn without blocks, or without colour.
OUTLINE = MarbleSize(columns=5, rows=3, step=6)
CHIP = MarbleSize(columns=3, rows=1, step=3)  # A letter between two half blocks or brackets.
SPACED_LETTER = MarbleSize(columns=1, rows=1, step=2)
TIGHT_LETTER = MarbleSize(columns=1, rows=1, step=1)
LETTERS = [SPACED_LETTER, TIGHT_LETTER]


def sizes_for(palette: ForogPalette) -> list[MarbleSize]:
    """List the sizes that a palette can draw, largest first."""
    large = BALLS if palette.coloured and not palette.ascii else [OUTLINE]
    return [*large, CHIP, *LETTERS]


@lru_cache(maxsize=256)
def arrange(count: int, area: Region, size: MarbleSize, bulge: int) -> list[Offset] | None:
    """Find where the letters of `count` marbles go, centred in an area. None if they do not fit.

    A round bowl is wider than its area by `bulge`, half way down.
    """
    if size.diameter and size.rows == 3 and area.height == size.rows + 1:
        return _arrange_in_zigzag(count, area, size, bulge)
    return _arrange_in_rows(count, area, size)


def _arrange_in_zigzag(
    count: int, area: Region, size: MarbleSize, bulge: int
) -> list[Offset] | None:
    """Nestle balls up and down in turn, with one row to spare, out to where the bowl is widest."""
    if size.width_of_row(count) > area.width:
        size = size._replace(step=size.step - 1)
    if size.width_of_row(count) > area.width + bulge:
        return None
    columns = _centred_columns(count, size.step, area)
    return [Offset(x, area.y + 1 + index % 2) for index, x in enumerate(columns)]


def _arrange_in_rows(count: int, area: Region, size: MarbleSize) -> list[Offset] | None:
    """Share marbles evenly among as few rows as will hold them. The longer rows come first."""
    per_row = (area.width - size.columns) // size.step + 1
    if per_row < 1:
        return None
    rows = ceil(count / per_row)
    if rows * size.rows > area.height:
        return None
    pitch = size.rows
    if size.rows == 1 and 2 * rows - 1 <= area.height:
        pitch += 1  # Small marbles are easier to count with a blank row between.
    top = area.y + (area.height - (rows - 1) * pitch) // 2
    spots = []
    for row in range(rows):
        length, longer_rows = divmod(count, rows)
        if row < longer_rows:
            length += 1
        spots += [Offset(x, top + row * pitch) for x in _centred_columns(length, size.step, area)]
    return spots


def _centred_columns(count: int, step: int, area: Region) -> range:
    """Give so many columns, a step apart, in the middle of an area."""
    middle = area.x + (area.width - 1) / 2
    left = int(middle - (count - 1) * step / 2)
    return range(left, left + count * step, step)


def draw_marble(canvas: ForogCanvas, at: Offset, size: MarbleSize, slot: Slot) -> None:
    """Draw a marble, or the place for one, with its letter at `at`."""
    ink = _ink(canvas.palette, slot)
    if size.diameter and ink.paper:
        shaded = slot.solid and canvas.palette.shaded
        canvas.put_all(at.x, at.y, _ball_cells(size, ink.paper, shaded))
    elif size.diameter and slot.solid:  # With no colour, it is a disc of the terminal's ink.
        ink = ink._replace(reverse=True)
        canvas.put_all(at.x, at.y, _ball_cells(size, ink.colour, shaded=False))
    elif size.rows > 1 and slot.solid:
        _draw_outline(canvas, at, slot.label, ink)
    elif size.columns > 1:
        _draw_chip(canvas, at, slot, ink)
    if (
        size.diameter >= _LEAST_WIDE_BALL and ink.underline
    ):  # Under a letter alone, a line is too short to notice.
        canvas.write(at.x - 1, at.y, "   ", ink._replace(paper=""))
    canvas.write(at.x, at.y, slot.label, ink)


def _ink(palette: ForogPalette, slot: Slot) -> Ink:
    """Choose the ink of a slot's letter. Its paper is the colour of the whole marble."""
    if slot.solid:
        return palette.marbles[slot.label]._replace(underline=slot.state == "fresh")
    return palette.next_hollow if slot.state == "next" else palette.hollow


@cache
def _ball_cells(size: MarbleSize, colour: str, shaded: bool) -> list[Cell]:
    """List a ball's cells, counted from its middle."""
    diameter = size.diameter
    shape = rounded(size.columns, size.rows, diameter, diameter, diameter / 2)
    middle = Offset(size.columns // 2, size.rows // 2)

    def tint(x: int, y: int) -> str:
        """Colour a cell, as if lit from the upper left."""
        if not shaded:
            return colour
        shade = (_SHADE_PER_COLUMN * x + _SHADE_PER_ROW * y) / diameter
        towards = _SHADOW if shade > 0 else _HIGHLIGHT
        return Color.parse(colour).blend(towards, abs(shade) * _SHADING).hex

    def filling(x: int, y: int) -> Ink:
        return Ink(reverse=True) if colour == Ink().colour else Ink(paper=tint(x, y))

    cells = []
    for edge in shape.edges:
        x, y = edge.x - middle.x, edge.y - middle.y
        cells.append((x, y, edge.glyph, Ink(tint(x, y), reverse=edge.reverse)))
    for run in shape.runs:
        left, y = run.x - middle.x, run.y - middle.y
        cells += [(x, y, " ", filling(x, y)) for x in range(left, left + run.length)]
    return cells


def _brackets(marble: str) -> tuple[str, str]:
    """Choose a marble's brackets. Where there is no ball, their shape tells whose it is."""
    if marble == WOOD:
        return "<", ">"
    if marble in COLOURS["B"]:
        return "[", "]"
    return "(", ")"


def _draw_outline(canvas: ForogCanvas, at: Offset, marble: str, ink: Ink) -> None:
    """Draw a marble three rows high, out of punctuation."""
    left, right = _brackets(marble)
    is_square = left == "["
    line = canvas.palette.text
    canvas.write(at.x - 1, at.y - 1, "___" if is_square else ".-.", line)
    canvas.write(at.x - 1, at.y + 1, '"""' if is_square else "'-'", line)
    spans = [(left, line), ("   ", ink._replace(underline=False)), (right, line)]
    canvas.write_spans(at.x - 2, at.y, spans)


def _draw_chip(canvas: ForogCanvas, at: Offset, slot: Slot, ink: Ink) -> None:
    """Draw what stands on both sides of a letter: half blocks of its colour, or else brackets."""
    if ink.paper and not canvas.palette.ascii:
        canvas.write(at.x - 1, at.y, "▐ ▌", Ink(ink.paper))
        return
    left, right = _brackets(slot.label) if slot.solid else (" ", " ")
    canvas.write(at.x - 1, at.y, f"{left} {right}", ink._replace(underline=False))
