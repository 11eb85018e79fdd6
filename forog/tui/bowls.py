"""Drawing the wooden board and its pots, and laying marbles out in them."""

from itertools import groupby
from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, SIDES, TRIO, heap
from forog.tui.canvas import Canvas, Span, width_of
from forog.tui.layout import Layout, inside
from forog.tui.marbles import BEAD, LETTERS, Gauge, Slot, arrange, gauges
from forog.tui.shapes import rounded

_USUAL_HEAP = 5  # Marbles are as large as lets a pot hold this many. In a fuller pot they shrink.


class Placed(NamedTuple):
    at: Offset
    gauge: Gauge
    slot: Slot


def draw_board(canvas: Canvas, layout: Layout) -> None:
    x, y, width, height = layout.board
    if canvas.look.wood:
        canvas.stamp(x, y, rounded(width, height, width, 2 * height, height / 3), canvas.look.wood)
    for (x, y), arrow in layout.arrows:
        canvas.write(x, y, arrow, canvas.look.on_wood)


def draw_bowl(canvas: Canvas, place: Region, lit: bool, label: list[Span]) -> None:
    look, (x, y, width, height) = canvas.look, place
    if look.wood:
        shape = rounded(width, height, width, 2 * height - 1.5, max(height * 0.62, 1))
        canvas.stamp(x, y, shape, look.lit_bowl if lit else look.bowl)
    else:
        canvas.frame(place, look.accent if lit else look.faint, heavy=lit)
    canvas.write_spans(x + (width - width_of(label)) // 2, y, label)


def lay_out(canvas: Canvas, place: Region, slots: list[Slot]) -> list[Placed]:
    area = inside(place)
    for gauge in gauges(canvas.look) if slots else []:
        roomy = gauge.rows == 1 or arrange(_USUAL_HEAP - (not gauge.diameter) * 2, area, gauge)
        if roomy and (spots := arrange(len(slots), area, gauge)):
            return [Placed(at, gauge, slot) for at, slot in zip(spots, slots, strict=True)]
    _draw_tally(canvas, area, slots)
    return []


def _draw_tally(canvas: Canvas, area: Region, slots: list[Slot]) -> None:
    """Where even single letters do not fit, each colour is a letter and a number."""
    marbles = heap("".join(slot.label for slot in slots if slot.solid))
    spans = [(f"{m}{len(list(run))}", canvas.look.marbles[m]) for m, run in groupby(marbles)]
    canvas.write_spans(area.x + (area.width - width_of(spans)) // 2, area.y, spans)


def lay_out_centre(canvas: Canvas, place: Region, centre: str, scored: str) -> list[Placed]:
    """Each colour has a row of three sockets, on its owner's side."""
    area = place.shrink((1 if place.height >= 5 else 0, 1, 1 if place.height >= 5 else 0, 1))

    def half(gauge: Gauge) -> int:
        return (TRIO - 1) * gauge.step + gauge.columns

    sizes = [*gauges(canvas.look)[:-2], *([BEAD] if canvas.look.wood else []), LETTERS[0]]
    fitting = (g for g in sizes if 2 * half(g) + g.rows <= area.width and 3 * g.rows <= area.height)
    gauge = next(fitting, LETTERS[1])
    gap = min(area.width - 2 * half(gauge), 3)
    left = area.x + (area.width - 2 * half(gauge) - gap) // 2 + gauge.columns // 2
    pitch = gauge.rows + (area.height >= 3 * gauge.rows + 2)
    top = area.y + area.height // 2 - pitch
    placed = []
    for column, side in enumerate(SIDES):
        for row, colour in enumerate(COLOURS[side]):
            slots = [Slot(colour)] * centre.count(colour)
            if colour == scored:
                slots[-1] = Slot(colour, "fresh")
            slots += [Slot(colour.lower(), "socket")] * (TRIO - len(slots))
            x, y = left + column * (half(gauge) + gap), top + row * pitch
            placed += [Placed(Offset(x + n * gauge.step, y), gauge, s) for n, s in enumerate(slots)]
    return placed
