"""The base of every widget."""

from typing import Generic

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from forog.tui.kit.canvas import Canvas
from forog.tui.kit.palette import PaletteT


class CanvasWidget(Widget, Generic[PaletteT]):
    """A widget that draws itself on a canvas, and repaints only the rows that change.

    The canvas has the size at which Textual last asked to paint it. The widget's own `size` will
    not do: while the layout changes, that can be the next size, or the last.
    """

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas[PaletteT] | None = None  # None until it is next painted.
        self._strips: dict[int, Strip] = {}  # The canvas's rows, as far as they have been painted.

    @property
    def palette(self) -> PaletteT:
        """The app's palette. Importing `KeyApp` for its type would make a circle."""
        palette: PaletteT = self.app.palette  # type: ignore[attr-defined]
        return palette

    def draw(self, canvas: Canvas[PaletteT]) -> None:
        """Draw the whole widget, and its hotspots, on a blank canvas."""
        raise NotImplementedError

    def scroll_by(self, step: int) -> None:
        """Obey the mouse's wheel: up for -1, and down for 1."""

    def redraw(self) -> None:
        """Draw afresh, and have Textual repaint the rows that differ."""
        old = self.canvas
        if not old:
            self.refresh()
            return
        new = self._draw_new_canvas(old.size)
        changed_rows = []
        for y in range(new.height):
            if new.glyphs[y] != old.glyphs[y] or new.inks[y] != old.inks[y]:
                self._strips.pop(y, None)
                changed_rows.append(Region(0, y, new.width, 1))
        if changed_rows:
            self.refresh(*changed_rows)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Give Textual the widget, drawn to fill the area that it is to paint.

        This skips its slow work on borders, padding and tints, so CSS cannot give a canvas those.
        """
        canvas = self._canvas_of(crop.size)
        return [self._strip(canvas, y) for y in range(canvas.height)]

    def _canvas_of(self, size: Size) -> Canvas[PaletteT]:
        """Give the canvas, drawing first if there is none of that size."""
        if self.canvas and self.canvas.size == size:
            return self.canvas
        self._strips.clear()
        return self._draw_new_canvas(size)

    def _strip(self, canvas: Canvas[PaletteT], y: int) -> Strip:
        """Give a row as it is painted, after the app's filters, such as that for NO_COLOR."""
        if y not in self._strips:
            strip = canvas.strip(y)
            for line_filter in self.get_line_filters():
                strip = strip.apply_filter(line_filter, self.styles.background)
            self._strips[y] = strip
        return self._strips[y]

    def _draw_new_canvas(self, size: Size) -> Canvas[PaletteT]:
        self.canvas = Canvas(size, self.palette, self.palette.page)
        self.draw(self.canvas)
        return self.canvas
