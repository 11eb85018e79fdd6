"""The wooden board and its pots, and where the marbles lie in them."""

from itertools import groupby
from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, SIDES, TRIO, heap
from forog.tui.art.layout import Layout, inside, inside_centre
from forog.tui.art.marbles import (
    BEAD,
    LETTERS,
    OUTLINE,
    SPACED_LETTER,
    TIGHT_LETTER,
    MarbleSize,
    Slot,
    arrange,
    sizes_for,
)
from forog.tui.art.theme import ForogCanvas, ForogTheme
from forog.tui.kit.canvas import Span, width_of
from forog.tui.kit.shapes import rounded

# Marbles are as large as lets a pot hold this many. In a fuller pot they shrink.
_USUAL_HEAP = 5
_USUAL_HEAP_OF_OUTLINES = 3  # They come in only one size, so we ask less of them.

# These are in cell widths, of which a row is two.
_BOWL_INSET = 1.5  # By which a bowl is less high than its place, so that wood shows between two.
_BOWL_RADIUS_PER_ROW = 0.62
_BOWL_BULGE = 2  # By which a bowl is wider than its floor, half way down.

_SOCKET_ROWS = 3  # One for each of a side's colours.


class Placed(NamedTuple):
    """A marble, or the place for one, ready to be drawn with its letter at `at`."""

    at: Offset
    size: MarbleSize
    slot: Slot


def draw_board(canvas: ForogCanvas, layout: Layout, is_real: bool, is_festive: bool) -> None:
    """Draw the board, in slate unless it is the real game's, and its arrows or festive stars."""
    theme = canvas.theme
    board = layout.board
    if theme.wood:
        shape = rounded(board.width, board.height, board.width, 2 * board.height, board.height / 3)
        canvas.stamp(board.x, board.y, shape, theme.wood if is_real else theme.slate)
    for at, arrow in layout.arrows:
        if is_festive:
            canvas.write(at.x, at.y, "★", theme.star)
        else:
            canvas.write(at.x, at.y, arrow, theme.on_wood)


def draw_bowl(canvas: ForogCanvas, place: Region, lit: bool, label: list[Span]) -> None:
    """Draw an empty pot, hollowed in the wood or else outlined, with a label on its upper rim."""
    theme = canvas.theme
    if theme.wood:
        height = 2 * place.height - _BOWL_INSET
        radius = max(place.height * _BOWL_RADIUS_PER_ROW, 1)
        shape = rounded(place.width, place.height, place.width, height, radius)
        canvas.stamp(place.x, place.y, shape, theme.lit_bowl if lit else theme.bowl)
    else:
        canvas.frame(place, theme.accent if lit else theme.faint, heavy=lit)
    _write_centred(canvas, place, label)


def lay_out(canvas: ForogCanvas, place: Region, slots: list[Slot]) -> list[Placed]:
    """Place a pot's marbles at the largest size that fits. If none does, write a tally instead."""
    if not slots:
        return []
    floor = inside(place)
    bulge = _BOWL_BULGE if canvas.theme.wood else 0
    for size in sizes_for(canvas.theme):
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
        (f"{colour}{len(list(run))}", canvas.theme.marbles[colour])
        for colour, run in groupby(marbles)
    ]
    _write_centred(canvas, floor, spans)


def _write_centred(canvas: ForogCanvas, area: Region, spans: list[Span]) -> None:
    """Write in the middle of an area's first row."""
    canvas.write_spans(area.x + (area.width - width_of(spans)) // 2, area.y, spans)


def lay_out_centre(canvas: ForogCanvas, place: Region, centre: str, scored: str) -> list[Placed]:
    """Place the central pot's marbles. Each colour has a row of three sockets, on its owner's side.

    `scored` is the colour of the marble that has just arrived, if any has.
    """
    floor = inside_centre(place)
    size = _size_for_centre(canvas.theme, floor)
    side_width = size.width_of_row(TRIO)
    spare = floor.width - 2 * side_width
    gap = min(spare, 2 + floor.width % 2)  # Between the sides. It leaves as much on either hand.
    left = floor.x + (spare - gap) // 2 + size.columns // 2
    pitch = size.rows
    if floor.height >= _SOCKET_ROWS * (size.rows + 1) - 1:
        pitch += 1  # There is room for blank rows between.
    top = floor.y + floor.height // 2 - pitch

    placed = []
    for column, side in enumerate(SIDES):
        x = left + column * (side_width + gap)
        for row, colour in enumerate(COLOURS[side]):
            y = top + row * pitch
            for index, slot in enumerate(_sockets(colour, centre, scored)):
                placed.append(Placed(Offset(x + index * size.step, y), size, slot))
    return placed


def _size_for_centre(theme: ForogTheme, floor: Region) -> MarbleSize:
    """Choose the largest size at which both sides' sockets fit in the central pot."""
    sizes = [size for size in sizes_for(theme) if size not in LETTERS]
    if theme.wood:
        sizes.append(BEAD)
    sizes.append(SPACED_LETTER)
    for size in sizes:
        least_gap = size.rows  # Larger marbles need more to part the two sides.
        width = 2 * size.width_of_row(TRIO) + least_gap
        if width <= floor.width and _SOCKET_ROWS * size.rows <= floor.height:
            return size
    return TIGHT_LETTER


def _sockets(colour: str, centre: str, scored: str) -> list[Slot]:
    """List a colour's row in the central pot: its marbles, then the sockets still empty."""
    slots = [Slot(colour)] * centre.count(colour)
    if colour == scored:
        slots[-1] = Slot(colour, "fresh")
    return slots + [Slot(colour.lower(), "socket")] * (TRIO - len(slots))
