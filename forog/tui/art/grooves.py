"""A groove: the place of one colour's trio, which turns to gold when it is whole."""

from typing import NamedTuple

from textual.geometry import Offset, Region

from forog.engine.position import COLOURS, TRIO
from forog.tui.art.bowls import Placed
from forog.tui.art.marbles import MarbleSize, Slot
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.shapes import rounded

_END = 1  # The column at each end of a groove, beyond its marbles.


def groove_width(size: MarbleSize) -> int:
    return size.width_of_row(TRIO) + 2 * _END


class Groove(NamedTuple):
    corner: Offset
    size: MarbleSize
    colour: str
    marbles: int

    @property
    def area(self) -> Region:
        return Region(*self.corner, groove_width(self.size), self.size.rows)

    def place_of(self, index: int) -> Offset:
        x = self.corner.x + _END + self.size.columns // 2 + index * self.size.step
        return Offset(x, self.corner.y + self.size.rows // 2)

    def lying(self) -> list[Placed]:
        return [Placed(self.place_of(n), self.size, Slot(self.colour)) for n in range(self.marbles)]


def draw_groove(canvas: ForogCanvas, groove: Groove) -> None:
    """Draw a groove with its empty sockets. A whole trio is set between two stars."""
    palette, area = canvas.palette, groove.area
    if groove.size.columns == 1:
        _draw_flat_groove(canvas, groove)
    elif palette.wood:
        _draw_round_groove(canvas, groove)
    for index in range(groove.marbles, TRIO):
        at = groove.place_of(index)
        canvas.write(at.x, at.y, "·", palette.socket_of(groove.colour))
    if groove.marbles == TRIO:
        y = area.y + area.height // 2
        star = palette.on_gold if palette.wood else palette.star
        canvas.write(area.x, y, "★", star)
        canvas.write(area.right - 1, y, "★", star)


def _draw_round_groove(canvas: ForogCanvas, groove: Groove) -> None:
    palette, area = canvas.palette, groove.area
    shape = rounded(area.width, area.height, area.width, 2 * area.height, radius=area.height * 0.6)
    paper = palette.on_gold.paper if groove.marbles == TRIO else palette.grooves[groove.colour]
    canvas.stamp(area.x, area.y, shape, paper)


def _draw_flat_groove(canvas: ForogCanvas, groove: Groove) -> None:
    """Draw a groove for bare letters, as a bar that its marbles fill from the left."""
    palette, area = canvas.palette, groove.area
    if palette.wood:
        canvas.fill(area, palette.grooves[groove.colour])
    else:
        opening, closing = ("(", ")") if groove.colour in COLOURS["A"] else ("[", "]")
        canvas.write(area.x, area.y, opening, palette.text)
        canvas.write(area.right - 1, area.y, closing, palette.text)
    if groove.marbles:
        first, last = groove.place_of(0).x, groove.place_of(groove.marbles - 1).x
        if palette.wood:  # The bar has no ends to keep clear of.
            first, last = area.x, last + groove.size.step - 1
        canvas.write(first, area.y, " " * (last + 1 - first), palette.marbles[groove.colour])
