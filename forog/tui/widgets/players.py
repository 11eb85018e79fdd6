"""The two players, side by side above the board: whose turn, whose colours, how they stand."""

from textual.geometry import Offset

from forog.engine import rules
from forog.engine.position import COLOURS, SIDES, Side
from forog.text import narration
from forog.tui.art.marbles import CHIP, Slot, draw_marble
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import shorten, width_of
from forog.tui.widgets.base import BoardWidget

COLOURS_WIDTH = len(COLOURS["A"]) * CHIP.step


def draw_colours(canvas: ForogCanvas, x: int, side: Side) -> None:
    for n, colour in enumerate(COLOURS[side]):
        draw_marble(canvas, Offset(x + 1 + n * CHIP.step, 0), CHIP, Slot(colour))


class Players(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        points = "" if self.screen.has_class("-narrow") else self.view.score
        ink = self.theme.accent
        if self.view.history.studying:
            canvas.write((canvas.width - len(points)) // 2, 1, points, ink)
            points, ink = f" {self.controls.controller.badge().upper()} ", self.theme.chosen
        canvas.write((canvas.width - len(points)) // 2, 0, points, ink)
        for side in SIDES:
            self._draw_player(canvas, side, room=(canvas.width - len(points)) // 2 - 2)

    def _draw_player(self, canvas: ForogCanvas, side: Side, room: int) -> None:
        theme, game = self.theme, self.view.game
        featured = side == (game.outcome.winner if game.outcome else game.position.turn)
        mark = ("★" if game.outcome else "▶") if featured else " "
        # On a single row, the threshold alone stands for the second line.
        tail = "" if canvas.height > 1 else f"{rules.threshold(game.position, side)}+"
        name = self.view.names[side]
        label = name if name == narration.PLAYER(side=side) else f"{side} {name}"
        label = shorten(label, room - COLOURS_WIDTH - len(tail) - 4)
        plate = [(f" {mark} {label} ", theme.sides[side] if featured else theme.text)]
        standing = [(f" {narration.standing(game.position, side)}", theme.faint)]

        def margin(width: int) -> int:
            return 1 if side == "A" else canvas.width - 1 - width

        x = canvas.write_spans(margin(width_of(plate) + COLOURS_WIDTH + len(tail)), 0, plate)
        draw_colours(canvas, x, side)
        canvas.write(x + COLOURS_WIDTH, 0, tail, theme.text)
        canvas.write_spans(margin(width_of(standing)), 1, standing)
