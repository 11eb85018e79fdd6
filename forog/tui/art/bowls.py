"""Drawing the wooden board and its pots, and laying marbles out in them."""

from itertools import groupby
from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, SIDES, TRIO, heap
from forog.tui.art.layout import Layout, inside
from forog.tui.art.marbles import BEAD, LETTERS, MarbleSize, Slot, arrange, sizes_for
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span, width_of
from forog.tui.kit.shapes import rounded

_USUAL_HEAP = 5  # Marbles are as large as lets a pot hold this many. In a fuller pot they shrink.


class Placed(NamedTuple):
    at: Offset
    size: MarbleSize
    slot: Slot


def draw_board(canvas: ForogCanvas, layout: Layout, is_real: bool, is_festive: bool) -> None:
    theme, (x, y, width, height) = canvas.theme, layout.board
    if theme.wood:
        shape = rounded(width, height, width, 2 * height, height / 3)
        canvas.stamp(x, y, shape, theme.wood if is_real else theme.slate)
    for (x, y), arrow in layout.arrows:
        canvas.write(x, y, *(("★", theme.star) if is_festive else (arrow, theme.on_wood)))


def draw_bowl(canvas: ForogCanvas, place: Region, lit: bool, label: list[Span]) -> None:
    theme, (x, y, width, height) = canvas.theme, place
    if theme.wood:
        shape = rounded(width, height, width, 2 * height - 1.5, max(height * 0.62, 1))
        canvas.stamp(x, y, shape, theme.lit_bowl if lit else theme.bowl)
    else:
        canvas.frame(place, theme.accent if lit else theme.faint, heavy=lit)
    canvas.write_spans(x + (width - width_of(label)) // 2, y, label)


def lay_out(canvas: ForogCanvas, place: Region, slots: list[Slot]) -> list[Placed]:
    area, bulge = inside(place), 2 if canvas.theme.wood else 0
    for size in sizes_for(canvas.theme) if slots else []:
        roomy = size.rows == 1 or arrange(_USUAL_HEAP - (not size.diameter) * 2, area, size, bulge)
        if roomy and (spots := arrange(len(slots), area, size, bulge)):
            return [Placed(at, size, slot) for at, slot in zip(spots, slots, strict=True)]
    _draw_tally(canvas, area, slots)
    return []


def _draw_tally(canvas: ForogCanvas, area: Region, slots: list[Slot]) -> None:
    """Where even single letters do not fit, each colour is a letter and a number."""
    marbles = heap("".join(slot.label for slot in slots if slot.solid))
    spans = [(f"{m}{len(list(run))}", canvas.theme.marbles[m]) for m, run in groupby(marbles)]
    canvas.write_spans(area.x + (area.width - width_of(spans)) // 2, area.y, spans)


def lay_out_centre(canvas: ForogCanvas, place: Region, centre: str, scored: str) -> list[Placed]:
    """Each colour has a row of three sockets, on its owner's side."""
    area = place.shrink((1 if place.height >= 5 else 0, 1, 1 if place.height >= 5 else 0, 1))

    def half(size: MarbleSize) -> int:
        return (TRIO - 1) * size.step + size.columns

    sizes = [*sizes_for(canvas.theme)[:-2], *([BEAD] if canvas.theme.wood else []), LETTERS[0]]
    fitting = (g for g in sizes if 2 * half(g) + g.rows <= area.width and 3 * g.rows <= area.height)
    size = next(fitting, LETTERS[1])
    gap = min(area.width - 2 * half(size), 2 + area.width % 2)
    left = area.x + (area.width - 2 * half(size) - gap) // 2 + size.columns // 2
    pitch = size.rows + (area.height >= 3 * size.rows + 2)
    top = area.y + area.height // 2 - pitch
    placed = []
    for column, side in enumerate(SIDES):
        for row, colour in enumerate(COLOURS[side]):
            slots = [Slot(colour)] * centre.count(colour)
            if colour == scored:
                slots[-1] = Slot(colour, "fresh")
            slots += [Slot(colour.lower(), "socket")] * (TRIO - len(slots))
            x, y = left + column * (half(size) + gap), top + row * pitch
            placed += [Placed(Offset(x + n * size.step, y), size, s) for n, s in enumerate(slots)]
    return placed
