"""The two players, side by side above the board: whose turn, whose colours, how they stand."""

from textual.geometry import Offset

from forog.engine import rules
from forog.engine.position import COLOURS, SIDES, Side
from forog.text import narration
from forog.tui.art.marbles import CHIP, Slot, draw_marble
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span, shorten, width_of
from forog.tui.widgets.base import BoardWidget

COLOURS_WIDTH = len(COLOURS["A"]) * CHIP.step


def draw_colours(canvas: ForogCanvas, x: int, side: Side) -> None:
    for number, colour in enumerate(COLOURS[side]):
        draw_marble(canvas, Offset(x + 1 + number * CHIP.step, 0), CHIP, Slot(colour))


class Players(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        middle, ink = self._between_the_names()
        canvas.write((canvas.width - len(middle)) // 2, 0, middle, ink)
        for side in SIDES:
            self._draw_player(canvas, side, room=(canvas.width - len(middle)) // 2 - 2)

    def _between_the_names(self) -> Span:
        scene = self.scene
        if scene.badge:
            return f" {scene.badge.upper()} ", self.theme.chosen
        has_a_row_of_its_own = self.screen.has_class("-narrow")
        return "" if has_a_row_of_its_own else scene.score, self.theme.accent

    def _draw_player(self, canvas: ForogCanvas, side: Side, room: int) -> None:
        theme, position = self.theme, self.scene.game.position

        def left_edge(width: int) -> int:
            return 1 if side == "A" else canvas.width - 1 - width

        # On a single row, the threshold alone stands for the second line.
        tail = "" if canvas.height > 1 else f"{rules.threshold(position, side)}+"
        plate = [self._plate(side, room - COLOURS_WIDTH - len(tail))]
        x = canvas.write_spans(left_edge(width_of(plate) + COLOURS_WIDTH + len(tail)), 0, plate)
        draw_colours(canvas, x, side)
        canvas.write(x + COLOURS_WIDTH, 0, tail, theme.text)
        standing = [(f" {narration.standing(position, side)}", theme.faint)]
        canvas.write_spans(left_edge(width_of(standing)), 1, standing)

    def _plate(self, side: Side, room: int) -> Span:
        """Give a player's name, lit and marked if they are to move or have won."""
        game, name = self.scene.game, self.scene.names[side]
        label = name if name == narration.PLAYER(side=side) else f"{side} {name}"
        label = shorten(label, room - 4)
        if game.outcome and side == game.outcome.winner:
            return f" ★ {label} ", self.theme.sides[side]
        if not game.outcome and side == game.position.turn:
            return f" ▶ {label} ", self.theme.sides[side]
        return f"   {label} ", self.theme.text
