"""The base of every widget."""

from typing import Generic

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from forog.tui.kit.canvas import Canvas
from forog.tui.kit.theme import ThemeT


class CanvasWidget(Widget, Generic[ThemeT]):
    """A widget that draws itself on a canvas, and repaints only the rows that change."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas[ThemeT] | None = None  # None until it is next painted.
        self._strips: dict[int, Strip] = {}  # The canvas's rows, as far as they have been painted.

    @property
    def theme(self) -> ThemeT:
        """The app's theme. Importing `KeyApp` for its type would make a circle."""
        theme: ThemeT = self.app.palette  # type: ignore[attr-defined]
        return theme

    def draw(self, canvas: Canvas[ThemeT]) -> None:
        """Draw the whole widget, and its hotspots, on a blank canvas."""
        raise NotImplementedError

    def scroll_by(self, step: int) -> None:
        """Obey the mouse's wheel: up for -1, and down for 1."""

    def redraw(self) -> None:
        """Draw afresh, and have Textual repaint the rows that differ."""
        old = self.canvas
        if not old or old.size != self.size:
            self.canvas = None
            self.refresh()
            return
        new = self._draw_new_canvas()
        for y in range(new.height):
            if new.glyphs[y] != old.glyphs[y] or new.inks[y] != old.inks[y]:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, new.width, 1))

    def render_line(self, y: int) -> Strip:
        """Give Textual a row to paint, drawing first if there is no canvas of the right size."""
        canvas = self.canvas
        if not canvas or canvas.size != self.size:
            canvas = self._draw_new_canvas()
            self._strips.clear()
        if y not in self._strips:
            self._strips[y] = canvas.strip(y)
        return self._strips[y]

    def _draw_new_canvas(self) -> Canvas[ThemeT]:
        self.canvas = Canvas(self.size, self.theme, self.theme.page)
        self.draw(self.canvas)
        return self.canvas
