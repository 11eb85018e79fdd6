"""The boards that a bad move and a good one lead to, side by side."""

from textual.geometry import Region

from forog.engine.position import COLOURS, POT_NAMES, POTS, SIDES, Position, Side, heap, owner
from forog.text import two_boards
from forog.tui.art import bowls
from forog.tui.art.layout import Layout
from forog.tui.art.marbles import Slot, draw_marble
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.canvas import Span, shorten, width_of
from forog.tui.widgets.base import BoardWidget

_ROWS_OF_POTS = (2, 1, 0, 0, 1, 2)  # As on the real board: A's go up, and B's come down.
_ROWS_ABOVE = 2  # When it is, and the titles.
_ROWS_BELOW = 3  # A rule, the scored marbles, and how many are held.
_LEAST_BOWL = 3  # In rows. A lower pot is one row, with its name beside it.
_TALLEST_BOWL = 8
_WIDEST_BOARD = 66
_NAME_WIDTH = 3


class TwoBoardsPanel(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        compared = self.scene.two_boards
        if not compared:
            return
        palette = self.palette
        rows = min(canvas.height - _ROWS_ABOVE - _ROWS_BELOW, 3 * _TALLEST_BOWL + 2)
        top = (canvas.height - _ROWS_ABOVE - rows - _ROWS_BELOW) // 2
        gap = 2 if self.is_narrow else 4
        width = min((canvas.width - gap) // 2, _WIDEST_BOARD) // 2 * 2
        left = (canvas.width - gap) // 2 - width

        bowls.write_centred(
            canvas, Region(0, top, canvas.width, 1), [(compared.when, palette.gentle)]
        )
        if self.is_narrow:  # Only a line has room to set the boards apart.
            for y in range(top + 1, top + _ROWS_ABOVE + rows + _ROWS_BELOW):
                canvas.write(left + width, y, "│", palette.faint)
        ways = compared.ways()
        for number, (title, _, board) in enumerate(compared.boards):
            area = Region(left + number * (width + gap), top + _ROWS_ABOVE, width, rows)
            spans = [(f" {title} ", palette.chosen if number else palette.strong)]
            spans.append((shorten(f" {ways[number]}", width - width_of(spans)), palette.text))
            bowls.write_centred(canvas, area.translate((0, -1)), spans)
            self._draw_pots(canvas, area, board, () if number else compared.marked)
            self._draw_scores(canvas, Region(area.x, area.bottom, width, 1), board)
            if compared.is_counted:
                for side, half in _halves(Region(area.x, area.bottom + 2, width, 1)):
                    bowls.write_centred(canvas, half, self._holding(board, side, half.width))

    def _draw_pots(
        self, canvas: ForogCanvas, area: Region, board: Position, marked: tuple[int, ...]
    ) -> None:
        has_bowls = area.height >= 3 * _LEAST_BOWL
        height = min(area.height // 3, _TALLEST_BOWL) if has_bowls else 1
        pitch = height if has_bowls else min((area.height - 1) // 2, 2)
        top = area.y + (area.height - 2 * pitch - height) // 2
        margin = height // 3  # A taller board has rounder corners, of which the bowls keep clear.
        places = [
            Region(
                half.x + (margin if side == "A" else min(margin, 1)),
                top + _ROWS_OF_POTS[pot] * pitch,
                half.width - 1 - margin,
                height,
            )
            for side, half in _halves(area)
            for pot in POTS[side]
        ]
        if has_bowls:
            bowls.draw_board(canvas, Layout(area, places, arrows=[]), is_real=False)
        for pot, place in enumerate(places):
            is_lit, name = pot in marked, POT_NAMES[pot]
            ink = self.palette.chosen if is_lit else self.palette.sides[owner(pot)]
            if has_bowls:
                label = f"▶{name}◀" if is_lit else f" {name} "
                bowls.draw_bowl(canvas, place, is_lit, [(label, ink)])
                _draw_marbles(canvas, place, board.pots[pot])
            else:
                canvas.write(place.x, place.y, f"{name}◀" if is_lit else name, ink)
                _draw_in_a_row(canvas, place.shrink((0, 0, 0, _NAME_WIDTH)), board.pots[pot])

    def _draw_scores(self, canvas: ForogCanvas, row: Region, board: Position) -> None:
        rule = f" {two_boards.SCORED()} ".center(row.width, "─")
        canvas.write(row.x, row.y, rule, self.palette.faint)
        for side, half in _halves(row.translate((0, 1))):
            own = "".join(marble for marble in board.centre if marble in COLOURS[side])
            _draw_in_a_row(canvas, half.shrink((0, 1, 0, 1)), own)

    def _holding(self, board: Position, side: Side, room: int) -> list[Span]:
        """Write how many marbles a side holds. If its name is too long, its letter stands in."""
        total = f" {sum(len(board.pots[pot]) for pot in POTS[side])}"
        holds = two_boards.HOLDS(name=self.scene.names[side])
        if shorten(holds, room - len(total) - 1) != holds:
            holds = two_boards.HOLDS(name=side)
        return [(holds, self.palette.text), (total, self.palette.strong)]


def _halves(area: Region) -> list[tuple[Side, Region]]:
    return list(zip(SIDES, area.split_vertical(area.width // 2), strict=True))


def _draw_marbles(canvas: ForogCanvas, bowl: Region, marbles: str) -> None:
    for at, size, slot in bowls.lay_out(canvas, bowl, [Slot(marble) for marble in heap(marbles)]):
        draw_marble(canvas, at, size, slot)


def _draw_in_a_row(canvas: ForogCanvas, row: Region, marbles: str) -> None:
    """Draw marbles on a floor of one row, as if a bowl's rim stood round it."""
    if canvas.palette.wood:
        canvas.fill(row, canvas.palette.bowl)
    elif not marbles:
        bowls.write_centred(canvas, row, [("-", canvas.palette.faint)])
    _draw_marbles(canvas, row.grow((1, 1, 1, 1)), marbles)
