"""The base of every widget: it draws on a canvas, and repaints only the rows that change."""

from typing import Generic

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from forog.tui.kit.canvas import Canvas
from forog.tui.kit.theme import ThemeT


class CanvasWidget(Widget, Generic[ThemeT]):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas[ThemeT] | None = None
        self._strips: dict[int, Strip] = {}

    @property
    def theme(self) -> ThemeT:
        theme: ThemeT = self.app.palette  # type: ignore[attr-defined]
        return theme

    def draw(self, canvas: Canvas[ThemeT]) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        old = self.canvas
        if not old or old.size != self.size:
            self.canvas = None
            self.refresh()
            return
        new = self._new_canvas()
        for y in range(new.height):
            if new.glyphs[y] != old.glyphs[y] or new.inks[y] != old.inks[y]:
                self._strips.pop(y, None)
                self.refresh(Region(0, y, new.width, 1))

    def _new_canvas(self) -> Canvas[ThemeT]:
        self.canvas = Canvas(self.size, self.theme, self.theme.page)
        self.draw(self.canvas)
        return self.canvas

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        if not canvas or canvas.size != self.size:
            canvas = self._new_canvas()
            self._strips.clear()
        if y not in self._strips:
            self._strips[y] = canvas.strip(y)
        return self._strips[y]

    def scroll_by(self, step: int) -> None:
        """The mouse's wheel has turned over it: up for -1."""
