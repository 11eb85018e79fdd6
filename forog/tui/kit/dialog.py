"""A panel over the board: a title, rows that scroll, and a cursor over those that can be used."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size

from forog.tui.kit.canvas import Canvas, Span, shorten, width_of, wrap
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.rows import Button, Row
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.theme import Theme
from forog.tui.kit.widget import CanvasWidget

MARGIN = 2


class Dialog(KeyScreen):
    """Subclasses give the `heading` and the `rows`, which are asked for afresh at each key."""

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0  # Among the rows that can be used.
        self.panel = Panel(self)

    def heading(self) -> str:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def footnote(self) -> str:
        """A remark that stays in view under the rows."""
        return ""

    def compose(self) -> ComposeResult:
        yield self.panel
        yield KeyBar(self)

    def key_hints(self) -> list[KeyHint]:
        raise NotImplementedError

    @property
    def usable(self) -> list[Row]:
        return [row for row in self.rows() if row.usable]

    @property
    def current(self) -> Row:
        usable = self.usable
        return usable[self.cursor] if usable else Row()

    @property
    def typing(self) -> bool:
        return isinstance(self.current, Field)

    def close(self) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        usable = self.usable
        page = max(self.panel.room - 1, 1)
        steps = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "pageup": -page, "pagedown": page}
        steps |= {} if self.typing else {"home": -(10**6), "end": 10**6}
        if key == "escape":
            self.close()
        elif key in steps and not usable:
            self.panel.top += steps[key]
        elif key in steps:
            self.current.leave()
            target = self.cursor + steps[key]
            wraps = abs(steps[key]) == 1
            self.cursor = target % len(usable) if wraps else min(max(target, 0), len(usable) - 1)
        else:
            self._use(key)
        self.redraw()

    def click(self, target: object) -> None:
        """A hotspot holds the number of its row. Outside the panel there is none."""
        if target is None:
            self.close()
        elif isinstance(target, int):
            self.current.leave()
            self.cursor = min(target, len(self.usable) - 1)
            self.press("" if self.typing else " ")

    def on_unmount(self) -> None:
        self.host.place_cursor(None)

    def _use(self, key: str) -> None:
        button = self.current if key in ("enter", " ") else None
        if not self.typing and not button:
            buttons = (row for row in self.usable if isinstance(row, Button))
            button = next((row for row in buttons if key and row.key == key.lower()), None)
        if isinstance(button, Button):
            button.action()
        else:
            self.current.press(key)

    def paste(self, text: str) -> None:
        for character in " ".join(text.split()) if self.typing else "":
            self.current.press(character)
        self.redraw()


class KeyBar(CanvasWidget[Theme]):
    def __init__(self, dialog: Dialog) -> None:
        super().__init__()
        self.dialog = dialog

    def draw(self, canvas: Canvas[Theme]) -> None:
        canvas.hotspots.append((canvas.size.region, self))
        draw_key_bar(canvas, self.dialog.key_hints())


class Panel(CanvasWidget[Theme]):
    def __init__(self, dialog: Dialog) -> None:
        super().__init__()
        self.dialog = dialog
        self.top = 0  # The first line in view.
        self.room = 1
        self._height = 0

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height = self.rows_needed(width)
        return self._height

    def redraw(self) -> None:
        if self.canvas and self.rows_needed(self.canvas.width) != self._height:
            self.refresh(layout=True)
        super().redraw()

    def scroll_by(self, step: int) -> None:
        self.dialog.press("up" if step < 0 else "down")

    def _lines(self, width: int) -> list[tuple[list[Span], int | None]]:
        """Every line, with the number of the usable row that it belongs to."""
        lines: list[tuple[list[Span], int | None]] = []
        number = -1
        for row in self.dialog.rows():
            number += row.usable
            chosen = row.usable and number == self.dialog.cursor
            spans = row.lines(self.theme, width - 2 * MARGIN, chosen)
            lines += [(line, number if row.usable else None) for line in spans]
        return lines

    def _footnote(self, width: int) -> list[str]:
        return wrap(self.dialog.footnote(), width - 2 * MARGIN)

    def rows_needed(self, width: int) -> int:
        return len(self._lines(width)) + len(self._footnote(width)) + 4

    def draw(self, canvas: Canvas[Theme]) -> None:
        theme, lines, footnote = self.theme, self._lines(canvas.width), self._footnote(canvas.width)
        margin = 2 if canvas.height >= self.rows_needed(canvas.width) else 1
        self.room = canvas.height - 2 * margin - len(footnote)
        if chosen := [y for y, line in enumerate(lines) if line[1] == self.dialog.cursor]:
            self.top = min(max(self.top, chosen[-1] + 1 - self.room), chosen[0])
        self.top = max(min(self.top, len(lines) - self.room), 0)

        canvas.fill(canvas.size.region, theme.panel)
        canvas.hotspots.append((canvas.size.region, self))
        for y, (spans, number) in enumerate(lines[self.top : self.top + self.room], margin):
            canvas.write_spans(MARGIN, y, spans)
            if number is not None:
                canvas.hotspots.append((Region(0, y, canvas.width, 1), number))
        field, caret = self.dialog.current, None
        if isinstance(field, Field) and chosen:
            x = MARGIN + field.caret_column(canvas.width - 2 * MARGIN)
            caret = self.region.offset + Offset(x, margin + chosen[0] - self.top)
        self.dialog.host.place_cursor(caret)
        for y, line in enumerate(footnote, margin + self.room):
            canvas.write(MARGIN, y, line, theme.faint)
        self.draw_frame(canvas, self.top > 0, self.top + self.room < len(lines))

    def draw_frame(self, canvas: Canvas[Theme], more_above: bool, more_below: bool) -> None:
        theme = self.theme
        canvas.frame(canvas.size.region, theme.faint)
        heading = [(f" {shorten(self.dialog.heading(), canvas.width - 10)} ", theme.accent)]
        canvas.write_spans((canvas.width - width_of(heading)) // 2, 0, heading)
        if more_above:
            canvas.write(canvas.width - 5, 0, " ▲ ", theme.accent, "pageup")
        if more_below:
            canvas.write(canvas.width - 5, canvas.height - 1, " ▼ ", theme.accent, "pagedown")
