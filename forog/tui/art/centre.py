"""The central pot. Each colour has a groove for its trio, under the name of its owner."""

from collections.abc import Mapping
from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, SIDES, TRIO, Side
from forog.tui.art.bowls import Placed, draw_bowl
from forog.tui.art.marbles import BALLS, SPACED_LETTER, TIGHT_LETTER, MarbleSize, Slot
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.kit.canvas import Span, shorten, width_of
from forog.tui.kit.shapes import rounded

_GROOVES = 3  # On each side.
_LEAST_HEIGHT_WITH_A_RIM = _GROOVES + 2
_CORNER = 3  # Its radius. The grooves need a squarer floor than the other pots have.
_GROOVE_END = 1  # The column at each end of a groove, beyond its marbles.


class _Groove(NamedTuple):
    area: Region
    size: MarbleSize
    side: Side
    colour: str
    marbles: int

    def place_of(self, index: int) -> Offset:
        x = self.area.x + _GROOVE_END + self.size.columns // 2 + index * self.size.step
        return Offset(x, self.area.y + self.area.height // 2)


def draw_empty_centre(canvas: ForogCanvas, place: Region, is_lit: bool) -> None:
    palette = canvas.palette
    has_a_rim = place.height >= _LEAST_HEIGHT_WITH_A_RIM
    if palette.wood and has_a_rim:
        shape = rounded(place.width, place.height, place.width, 2 * place.height - 1, _CORNER)
        canvas.stamp(place.x, place.y, shape, palette.floor(is_lit))
    elif palette.wood:
        canvas.fill(place, palette.floor(is_lit))
    elif has_a_rim:
        draw_bowl(canvas, place, is_lit, label=[])


def draw_centre(
    canvas: ForogCanvas, place: Region, centre: str, scored: str, names: Mapping[Side, Span]
) -> list[Placed]:
    """Draw the grooves and the names over them, and say where the marbles lie.

    `scored` is the colour of the marble that has just arrived, if any has.
    """
    grooves = _grooves(canvas.palette, place, centre)
    lying = []
    for groove in grooves:
        _draw_groove(canvas, groove)
        slots = [Slot(groove.colour)] * groove.marbles
        if slots and groove.colour == scored:
            slots[-1] = Slot(groove.colour, "fresh")
        lying += [Placed(groove.place_of(n), groove.size, slot) for n, slot in enumerate(slots)]
    for top_groove in grooves[::_GROOVES]:
        _draw_owner(canvas, place, top_groove, names[top_groove.side])
    return lying


def _draw_owner(canvas: ForogCanvas, place: Region, top_groove: _Groove, name: Span) -> None:
    """Write a name over a side's grooves or, with no row for that, the side's letter by them."""
    area, (text, ink) = top_groove.area, name
    if place.height > _GROOVES:
        label = [(shorten(text, area.width), ink)]
        canvas.write_spans(area.x + (area.width - width_of(label)) // 2, area.y - 1, label)
    else:
        x = area.x - 1 if top_groove.side == "A" else area.right
        canvas.write(x, area.y + 1, top_groove.side, ink)


def _grooves(palette: ForogPalette, place: Region, centre: str) -> list[_Groove]:
    """Lay the grooves out in two columns, A's and then B's, with a row above for the names."""
    size = _largest_size(palette, place)
    width = size.width_of_row(TRIO) + 2 * _GROOVE_END
    spare_columns = place.width - 2 * width
    gap = min(spare_columns, 2 - spare_columns % 2)  # It leaves as much on either hand.
    left = place.x + (spare_columns - gap) // 2

    pitch = size.rows
    if size.rows == 1 and place.height >= 2 * _GROOVES + 2:
        pitch = 2  # There is room for blank rows between.
    height = (_GROOVES - 1) * pitch + size.rows
    top = place.y + (place.height - height + 1) // 2

    return [
        _Groove(
            Region(left + column * (width + gap), top + row * pitch, width, size.rows),
            size,
            side,
            colour,
            marbles=min(centre.count(colour), TRIO),  # The editor can be given too many.
        )
        for column, side in enumerate(SIDES)
        for row, colour in enumerate(COLOURS[side])
    ]


def _largest_size(palette: ForogPalette, place: Region) -> MarbleSize:
    def fits(size: MarbleSize) -> bool:
        width = 2 * (size.width_of_row(TRIO) + 2 * _GROOVE_END) + 1
        return width + 2 <= place.width  # A column of rim on either hand.

    for size in BALLS if palette.wood else ():
        if fits(size) and _GROOVES * size.rows < place.height:
            return size
    return SPACED_LETTER if fits(SPACED_LETTER) else TIGHT_LETTER


def _draw_groove(canvas: ForogCanvas, groove: _Groove) -> None:
    """Draw a groove with its empty sockets. A whole trio is set between two stars."""
    palette, area = canvas.palette, groove.area
    if groove.size.diameter:
        _draw_round_groove(canvas, groove)
    else:
        _draw_flat_groove(canvas, groove)
    for index in range(groove.marbles, TRIO):
        at = groove.place_of(index)
        canvas.write(at.x, at.y, "·", palette.socket_of(groove.colour))
    if groove.marbles == TRIO:
        y = area.y + area.height // 2
        star = palette.on_gold if palette.wood else palette.star
        canvas.write(area.x, y, "★", star)
        canvas.write(area.right - 1, y, "★", star)


def _draw_round_groove(canvas: ForogCanvas, groove: _Groove) -> None:
    palette, area = canvas.palette, groove.area
    shape = rounded(area.width, area.height, area.width, 2 * area.height, radius=area.height * 0.6)
    paper = palette.on_gold.paper if groove.marbles == TRIO else palette.grooves[groove.colour]
    canvas.stamp(area.x, area.y, shape, paper)


def _draw_flat_groove(canvas: ForogCanvas, groove: _Groove) -> None:
    """Draw a groove one row high, as a bar that its marbles fill from the left."""
    palette, area = canvas.palette, groove.area
    if palette.wood:
        canvas.fill(area, palette.grooves[groove.colour])
    else:
        opening, closing = ("(", ")") if groove.side == "A" else ("[", "]")
        canvas.write(area.x, area.y, opening, palette.text)
        canvas.write(area.right - 1, area.y, closing, palette.text)
    if groove.marbles:
        first, last = groove.place_of(0).x, groove.place_of(groove.marbles - 1).x
        if palette.wood:  # The bar has no ends to keep clear of.
            first, last = area.x, last + groove.size.step - 1
        canvas.write(first, area.y, " " * (last + 1 - first), palette.marbles[groove.colour])
