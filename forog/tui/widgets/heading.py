"""The row over a board that has a heading, and what stands in for a board that has no room."""

from textual.geometry import Offset

from forog.text import labels
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.kit.canvas import wrap
from forog.tui.kit.widget import CanvasWidget
from forog.tui.widgets.base import BoardWidget
from forog.tui.widgets.players import COLOURS_WIDTH, draw_colours

LEAST_WIDTH, LEAST_HEIGHT = 50, 16


class Heading(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        canvas.fill(canvas.size.region, self.palette.panel)
        end = canvas.write(1, 0, self.scene.heading, self.palette.accent)
        if self.scene.is_covered:
            return
        x = canvas.width - COLOURS_WIDTH - 1
        label = labels.YOUR_COLOURS()
        draw_colours(canvas, Offset(x, 0), self.scene.game.start.turn)
        if end + len(label) + 2 < x:
            canvas.write(x - len(label) - 1, 0, label, self.palette.text)


class TooSmall(CanvasWidget[ForogPalette]):
    def draw(self, canvas: ForogCanvas) -> None:
        text = labels.TOO_SMALL(width=LEAST_WIDTH, height=LEAST_HEIGHT)
        for y, line in enumerate(wrap(text, canvas.width)):
            canvas.write(0, y, line, self.palette.text)
