"""The wooden board and its pots, and where the marbles lie in them."""

from itertools import groupby
from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine.position import RING, heap
from forog.tui.art.layout import Layout, inside
from forog.tui.art.marbles import (
    OUTLINE,
    MarbleSize,
    Slot,
    arrange,
    sizes_for,
)
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.canvas import Span, width_of
from forog.tui.kit.shapes import rounded

# Marbles are as large as lets a pot hold this many. In a fuller pot they shrink.
_USUAL_HEAP = 5
_USUAL_HEAP_OF_OUTLINES = 3  # They come in only one size, so we ask less of them.

# These are in cell widths, of which a row is two.
_BOWL_INSET = 1.5  # By which a bowl is less high than its place, so that wood shows between two.
_BOWL_RADIUS_PER_ROW = 0.62
_BOWL_BULGE = 2  # By which a bowl is wider than its floor, half way down.


class Placed(NamedTuple):
    """A marble, or the place for one, ready to be drawn with its letter at `at`."""

    at: Offset
    size: MarbleSize
    slot: Slot

    @property
    def area(self) -> Region:
        at, size = self.at, self.size
        return Region(at.x - size.columns // 2, at.y - size.rows // 2, size.columns, size.rows)


def draw_board(canvas: ForogCanvas, layout: Layout, is_real: bool) -> None:
    """Draw the board with its hollows and arrows, in slate unless it is the real game's."""
    palette = canvas.palette
    board = layout.board
    if palette.wood:
        shape = rounded(board.width, board.height, board.width, 2 * board.height, board.height / 3)
        canvas.stamp(board.x, board.y, shape, palette.wood if is_real else palette.slate)
    for at, arrow in layout.arrows:
        canvas.write(at.x, at.y, arrow, palette.on_wood)
    if palette.wood:
        for place in layout.places[:RING]:
            _draw_hollow(canvas, place, palette.bowl)


def _draw_hollow(canvas: ForogCanvas, place: Region, colour: str) -> None:
    height = 2 * place.height - _BOWL_INSET
    radius = max(place.height * _BOWL_RADIUS_PER_ROW, 1)
    shape = rounded(place.width, place.height, place.width, height, radius)
    canvas.stamp(place.x, place.y, shape, colour)


def draw_bowl(
    canvas: ForogCanvas, place: Region, lit: bool, label: list[Span], is_threat: bool = False
) -> None:
    """Light a pot's hollow, or with no wood outline the pot, and put a label on its upper rim."""
    palette = canvas.palette
    if palette.wood:
        if lit or is_threat:
            _draw_hollow(canvas, place, palette.floor(lit, is_threat))
    elif is_threat:
        canvas.frame(place, palette.alarm, heavy=True)
    else:
        canvas.frame(place, palette.accent if lit else palette.faint, heavy=lit)
    write_centred(canvas, place, label)


def lay_out(canvas: ForogCanvas, place: Region, slots: list[Slot]) -> list[Placed]:
    """Place a pot's marbles at the largest size that fits. If none does, write a tally instead."""
    if not slots:
        return []
    floor = inside(place)
    bulge = _BOWL_BULGE if canvas.palette.wood else 0
    for size in sizes_for(canvas.palette):
        if not _holds_usual_heap(floor, size, bulge):
            continue
        spots = arrange(len(slots), floor, size, bulge)
        if spots:
            return [Placed(at, size, slot) for at, slot in zip(spots, slots, strict=True)]
    _draw_tally(canvas, floor, slots)
    return []


def _holds_usual_heap(floor: Region, size: MarbleSize, bulge: int) -> bool:
    """Tell whether a size suits a pot, so that its marbles do not change size at every move."""
    if size.rows == 1:
        return True
    count = _USUAL_HEAP_OF_OUTLINES if size == OUTLINE else _USUAL_HEAP
    return arrange(count, floor, size, bulge) is not None


def _draw_tally(canvas: ForogCanvas, floor: Region, slots: list[Slot]) -> None:
    """Write each colour as a letter and a number, where even single letters do not fit."""
    marbles = heap("".join(slot.label for slot in slots if slot.solid))
    spans = [
        (f"{colour}{len(list(run))}", canvas.palette.marbles[colour])
        for colour, run in groupby(marbles)
    ]
    write_centred(canvas, floor, spans)


def write_centred(canvas: ForogCanvas, area: Region, spans: list[Span]) -> None:
    """Write in the middle of an area's first row."""
    canvas.write_spans(area.x + (area.width - width_of(spans)) // 2, area.y, spans)
