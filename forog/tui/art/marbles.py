"""Marbles in every size from a letter to a ball, and how they lie in a pot."""

from functools import cache
from math import ceil
from typing import Literal, NamedTuple

from textual.color import Color
from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, WOOD
from forog.tui.art.theme import ForogCanvas, ForogTheme
from forog.tui.kit.shapes import rounded
from forog.tui.kit.theme import Ink


class MarbleSize(NamedTuple):
    """A size of marble: the cells that it takes, and the least step to its neighbour."""

    columns: int
    rows: int
    step: int
    diameter: float = 0


class Slot(NamedTuple):
    """A marble, fresh if it has just arrived; a hollow where one will fall; or an empty socket."""

    label: str
    state: Literal["resting", "fresh", "hollow", "next", "socket"] = "resting"

    @property
    def solid(self) -> bool:
        return self.state in ("resting", "fresh")


BALLS = [
    MarbleSize(11, 5, 11, 9.75),
    MarbleSize(9, 5, 9, 8),
    MarbleSize(7, 3, 7, 5.75),
    MarbleSize(5, 3, 6, 5),
    MarbleSize(5, 3, 5, 4),
    MarbleSize(3, 3, 4, 3.5),
]
OUTLINE = MarbleSize(5, 3, 6)  # The largest that can be drawn without blocks, or without colour.
CHIP = MarbleSize(3, 1, 3)
BEAD = MarbleSize(3, 1, 2)
LETTERS = [MarbleSize(1, 1, 2), MarbleSize(1, 1, 1)]


def sizes_for(theme: ForogTheme) -> list[MarbleSize]:
    """The sizes that this theme can draw, largest first."""
    return [*(BALLS if theme.coloured and not theme.ascii else [OUTLINE]), CHIP, *LETTERS]


def arrange(count: int, area: Region, size: MarbleSize, bulge: int) -> list[Offset] | None:
    """Where the letters of `count` marbles go, centred in an area. None if they do not fit.

    A round bowl is wider than its area by `bulge`, half way down.
    """
    per_row = (area.width - size.columns) // size.step + 1
    middle = area.x + (area.width - 1) / 2
    if size.rows == 3 and area.height == 4 and size.diameter:
        # With one row to spare, balls nestle in a zigzag, out to where the bowl is widest.
        step = size.step - ((count - 1) * size.step + size.columns > area.width)
        if (count - 1) * step + size.columns > area.width + bulge:
            return None
        left = int(middle - (count - 1) * step / 2)
        return [Offset(left + n * step, area.y + 1 + n % 2) for n in range(count)]
    if per_row < 1 or (rows := ceil(count / per_row)) * size.rows > area.height:
        return None
    pitch = size.rows + (size.rows == 1 and 2 * rows - 1 <= area.height)
    top = area.y + (area.height - (rows - 1) * pitch) // 2
    places = []
    for row in range(rows):
        length = count // rows + (row < count % rows)
        left = int(middle - (length - 1) * size.step / 2)
        places += [Offset(left + n * size.step, top + row * pitch) for n in range(length)]
    return places


def draw_marble(canvas: ForogCanvas, at: Offset, size: MarbleSize, slot: Slot) -> None:
    ink = _ink(canvas.theme, slot, size)
    if size.diameter and ink.paper:
        _draw_ball(canvas, at, size, ink.paper, shaded=slot.solid and canvas.theme.shaded)
    elif size.rows > 1 and slot.solid:
        _draw_outline(canvas, at, slot.label, ink)
    elif size.columns > 1 and slot.state != "socket":
        _draw_chip(canvas, at, slot.label if slot.solid else "", ink)
    canvas.write(at.x, at.y, slot.label, ink)


def _ink(theme: ForogTheme, slot: Slot, size: MarbleSize) -> Ink:
    if slot.solid:
        return theme.marbles[slot.label]._replace(underline=slot.state == "fresh")
    if slot.state == "socket":
        return theme.socket if size.diameter else theme.socket._replace(paper="")
    return theme.next_hollow if slot.state == "next" else theme.hollow


def _draw_ball(
    canvas: ForogCanvas, at: Offset, size: MarbleSize, colour: str, shaded: bool
) -> None:
    for x, y, glyph, ink in _ball(size, colour, shaded):
        canvas.put(at.x + x, at.y + y, glyph, ink)


@cache
def _ball(size: MarbleSize, colour: str, shaded: bool) -> list[tuple[int, int, str, Ink]]:
    """A ball's cells, counted from its middle, lit from the upper left."""
    columns, rows, _, diameter = size
    shape = rounded(columns, rows, diameter, diameter, diameter / 2)

    def tint(x: int, y: int) -> str:
        if not shaded:
            return colour
        shade = (0.8 * (x - columns // 2) + 2 * (y - rows // 2)) / diameter
        light = Color(0, 0, 0) if shade > 0 else Color(255, 255, 255)
        return Color.parse(colour).blend(light, abs(shade) * 0.55).hex

    cells = [(x, y, glyph, Ink(tint(x, y), reverse=rev)) for x, y, glyph, rev in shape.edges]
    for left, y, length in shape.spans:
        cells += [(x, y, " ", Ink(paper=tint(x, y))) for x in range(left, left + length)]
    return [(x - columns // 2, y - rows // 2, glyph, ink) for x, y, glyph, ink in cells]


def _brackets(marble: str) -> str:
    """Where there is no ball, the shape tells whose marble it is."""
    return "<>" if marble == WOOD else "[]" if marble in COLOURS["B"] else "()"


def _draw_outline(canvas: ForogCanvas, at: Offset, marble: str, ink: Ink) -> None:
    x, y = at
    left, right = list(_brackets(marble))
    line = canvas.theme.text
    canvas.write(x - 1, y - 1, "___" if left == "[" else ".-.", line)
    canvas.write(x - 1, y + 1, '"""' if left == "[" else "'-'", line)
    spans = [(left, line), ("   ", ink._replace(underline=False)), (right, line)]
    canvas.write_spans(x - 2, y, spans)


def _draw_chip(canvas: ForogCanvas, at: Offset, marble: str, ink: Ink) -> None:
    theme = canvas.theme
    if ink.paper and not theme.ascii:
        sides, ink = "▐▌", Ink(ink.paper)
    else:
        sides, ink = _brackets(marble) if marble else "  ", ink._replace(underline=False)
    canvas.write(at.x - 1, at.y, f"{sides[0]} {sides[1]}", ink)
