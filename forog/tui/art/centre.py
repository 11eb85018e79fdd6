"""The central pot. Each colour has a groove for its trio, under the name of its owner."""

from collections.abc import Mapping

from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, SIDES, TRIO, Side
from forog.tui.art.bowls import Placed, draw_bowl
from forog.tui.art.grooves import Groove, draw_groove, groove_width
from forog.tui.art.marbles import TIGHT_LETTER, MarbleSize, Slot, sizes_for
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.kit.canvas import Span, width_of
from forog.tui.kit.shapes import rounded

_GROOVES = 3  # On each side.
_LEAST_HEIGHT_WITH_A_RIM = _GROOVES + 2
_CORNER = 3  # Its radius. The grooves need a squarer floor than the other pots have.


def draw_empty_centre(canvas: ForogCanvas, place: Region, is_lit: bool) -> None:
    palette = canvas.palette
    has_a_rim = place.height >= _LEAST_HEIGHT_WITH_A_RIM
    if palette.wood and has_a_rim:
        depth = 2 * place.height - (0 if _largest_size(palette, place).diameter else 1)
        shape = rounded(place.width, place.height, place.width, depth, _CORNER)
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
    grooves = grooves_in(canvas.palette, place, centre)
    lying = []
    for groove in grooves.values():
        draw_groove(canvas, groove)
        lying += groove.lying()
        if groove.marbles and groove.colour == scored:
            lying[-1] = lying[-1]._replace(slot=Slot(scored, "fresh"))
    for side in SIDES:
        _draw_owner(canvas, place, grooves[COLOURS[side][0]].area, side, names[side])
    return lying


def _draw_owner(canvas: ForogCanvas, place: Region, top: Region, side: Side, name: Span) -> None:
    """Write a name over a side's top groove or, with no room for that, the side's letter."""
    _, ink = name
    if place.height > _GROOVES:
        label = [name if width_of([name]) <= top.width else (side, ink)]
        canvas.write_spans(top.x + (top.width - width_of(label)) // 2, top.y - 1, label)
    else:
        canvas.write(top.x - 1 if side == "A" else top.right, top.y + 1, side, ink)


def grooves_in(palette: ForogPalette, place: Region, centre: str) -> dict[str, Groove]:
    """Lay each colour's groove out, in two columns with a row above for the names."""
    size = _largest_size(palette, place)
    width = groove_width(size)
    spare_columns = place.width - 2 * width
    gap = min(spare_columns, 2 - spare_columns % 2)  # It leaves as much on either hand.
    left = place.x + (spare_columns - gap) // 2

    pitch = size.rows
    if size.rows == 1 and place.height >= 2 * _GROOVES + 2:
        pitch = 2  # There is room for blank rows between.
    height = (_GROOVES - 1) * pitch + size.rows
    top = place.y + (place.height - height + 1) // 2

    return {
        colour: Groove(
            Offset(left + column * (width + gap), top + row * pitch),
            size,
            colour,
            marbles=min(centre.count(colour), TRIO),  # The editor can be given too many.
        )
        for column, side in enumerate(SIDES)
        for row, colour in enumerate(COLOURS[side])
    }


def _largest_size(palette: ForogPalette, place: Region) -> MarbleSize:
    rims = 1 if palette.wood else 2  # The names stand on the upper one. Wood needs no lower.
    for size in sizes_for(palette):
        is_narrow_enough = 2 * groove_width(size) + 3 <= place.width  # With two rims and a gap.
        if is_narrow_enough and (size.rows == 1 or _GROOVES * size.rows + rims <= place.height):
            return size
    return TIGHT_LETTER
