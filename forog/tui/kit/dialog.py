"""A panel over a screen: a title, rows that scroll, and a cursor over those that can be used."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.geometry import Offset, Region, Size

from forog.tui.kit.canvas import Canvas, Span, shorten, width_of, wrap
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint, draw_key_bar
from forog.tui.kit.palette import Palette
from forog.tui.kit.rows import Button, Row
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.widget import CanvasWidget

MARGIN = 2  # The frame and a blank, on each side of a panel's rows.
_TIGHT_MARGIN = 1  # Above and below them, where there is no room for the blank.
_CORNER_WIDTH = 5  # Each end of the frame's top and bottom is kept for an arrow.
_ALL_THE_WAY = 10**6  # A step that is longer than any dialog.


class _Click(NamedTuple):
    """The target of a click on a row: put the cursor there, and then press a key."""

    row: int
    key: str


class Dialog(KeyScreen):
    """A screen that shows a panel of rows, with a bar of keys beneath.

    Subclasses give the `heading`, the `rows` and the `key_hints`, and say how to `close`. All are
    asked for afresh at each key, so a row that holds a value must be kept by the subclass.
    """

    footnote_height = 0  # So many lines are kept for it, so that the panel does not jump.

    def __init__(self) -> None:
        super().__init__()
        self.cursor = 0  # Among the rows that can be used.
        self.panel = Panel(self)

    def heading(self) -> str:
        """Give the title, which is set in the frame."""
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        """Give the rows as they are now."""
        raise NotImplementedError

    def footnote(self) -> str:
        """Give a sentence that stays in view under the rows: by default, the current row's."""
        meaning = self.current.meaning
        return meaning() if meaning else ""

    def key_hints(self) -> list[KeyHint]:
        """Give the keys for the bar."""
        raise NotImplementedError

    def close(self) -> None:
        """Leave the dialog, as Escape or a click outside it asks."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.panel
        yield KeyBar(self)

    def on_unmount(self) -> None:
        self.host.place_cursor(None)

    @property
    def usable(self) -> list[Row]:
        """The rows on which the cursor can rest."""
        return [row for row in self.rows() if row.usable]

    @property
    def current(self) -> Row:
        """The row under the cursor, or a blank one if none can be used."""
        usable = self.usable
        return usable[self.cursor] if usable else Row()

    @property
    def typing(self) -> bool:
        return isinstance(self.current, Field)

    def press(self, key: str) -> None:
        steps = self._steps_by_key()
        if key == "escape":
            self.close()
        elif key in steps:
            self._move_by(steps[key])
        else:
            self._use_row(key)
        self.redraw()

    def click(self, target: object) -> None:
        """Use the row that is clicked. Outside the panel, close."""
        if target is None:
            self.close()
        elif isinstance(target, _Click):
            self.current.leave()
            self.cursor = min(target.row, len(self.usable) - 1)
            # A field gets no key, but `press` is still called, as subclasses watch it for input.
            self.press("" if isinstance(self.current, Field) else target.key)

    def paste(self, text: str) -> None:
        """Type pasted text, as one line, into the field under the cursor."""
        if self.typing:
            for character in " ".join(text.split()):
                self.current.press(character)
        self.redraw()

    def _steps_by_key(self) -> dict[str, int]:
        """Give the keys that move the cursor, and by how many rows."""
        page = max(self.panel.room - 1, 1)
        steps = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1, "pageup": -page, "pagedown": page}
        if not isinstance(self.current, Field):  # There, these move the caret.
            steps |= {"home": -_ALL_THE_WAY, "end": _ALL_THE_WAY}
        return steps

    def _move_by(self, step: int) -> None:
        """Move the cursor, or scroll if it has nowhere to rest. Only single steps wrap round."""
        count = len(self.usable)
        if count == 0:
            self.panel.top += step
            return
        self.current.leave()
        if abs(step) == 1:
            self.cursor = (self.cursor + step) % count
        else:
            self.cursor = min(max(self.cursor + step, 0), count - 1)

    def _use_row(self, key: str) -> None:
        """Press the button that a key stands for, or else give the key to the current row."""
        button = self._button_for(key)
        if button:
            button.action()
        else:
            self.current.press(key)

    def _button_for(self, key: str) -> Button | None:
        if key in ("enter", " "):
            current = self.current
            return current if isinstance(current, Button) else None
        if key and not self.typing:
            for row in self.usable:
                if isinstance(row, Button) and row.key == key.lower():
                    return row
        return None


class KeyBar(CanvasWidget[Palette]):
    """A dialog's keys, at the foot of the screen."""

    def __init__(self, dialog: Dialog) -> None:
        super().__init__()
        self.dialog = dialog

    def draw(self, canvas: Canvas[Palette]) -> None:
        canvas.hotspots.append((canvas.size.region, self))  # A click between keys does not close.
        draw_key_bar(canvas, self.dialog.key_hints())


class _Line(NamedTuple):
    """One line of a dialog's row."""

    spans: list[Span]
    row: int | None  # Its row's number among those that can be used, if it can be.


class Panel(CanvasWidget[Palette]):
    """A dialog's framed box. It is as tall as its rows, and scrolls if the screen is not."""

    def __init__(self, dialog: Dialog) -> None:
        super().__init__()
        self.dialog = dialog
        self.top = 0  # The first line in view.
        self.room = 1  # How many lines are in view.
        self._height_asked_for = 0

    def height_needed(self, width: int) -> int:
        """Count the lines that it takes to show everything."""
        return len(self._lines(width)) + len(self._footnote(width)) + 2 * MARGIN

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        self._height_asked_for = self.height_needed(width)
        return self._height_asked_for

    def redraw(self) -> None:
        if self.canvas and self.height_needed(self.canvas.width) != self._height_asked_for:
            self.refresh(layout=True)
        super().redraw()

    def scroll_by(self, step: int) -> None:
        self.dialog.press("up" if step < 0 else "down")

    def draw(self, canvas: Canvas[Palette]) -> None:
        lines = self._lines(canvas.width)
        footnote = self._footnote(canvas.width)
        all_fits = canvas.height >= self.height_needed(canvas.width)
        margin = MARGIN if all_fits else _TIGHT_MARGIN
        self.room = canvas.height - 2 * margin - len(footnote)
        chosen = [index for index, line in enumerate(lines) if line.row == self.dialog.cursor]
        self._bring_into_view(chosen, len(lines))

        self.draw_background(canvas)
        usable = self.dialog.usable
        for y, line in enumerate(lines[self.top : self.top + self.room], margin):
            canvas.write_spans(MARGIN, y, line.spans)
            if line.row is not None:
                self._add_hotspots(canvas, y, line.row, usable[line.row])
        current = self.dialog.current
        if isinstance(current, Field) and chosen:
            self.place_caret(canvas, current, margin + chosen[0] - self.top)
        else:
            self.dialog.host.place_cursor(None)
        for y, text in enumerate(footnote, margin + self.room):
            canvas.write(MARGIN, y, text, self.palette.faint)
        self.draw_frame(
            canvas, more_above=self.top > 0, more_below=self.top + self.room < len(lines)
        )

    def draw_background(self, canvas: Canvas[Palette]) -> None:
        """Blank the panel, under a hotspot that keeps a click on it from closing the dialog."""
        canvas.fill(canvas.size.region, self.palette.panel)
        canvas.hotspots.append((canvas.size.region, self))

    def place_caret(self, canvas: Canvas[Palette], field: Field, y: int) -> None:
        """Put the terminal's cursor at the caret of a field that is drawn on line `y`."""
        x = MARGIN + field.caret_column(canvas.width - 2 * MARGIN)
        self.dialog.host.place_cursor(self.region.offset + Offset(x, y + field.caret_line()))

    def draw_frame(self, canvas: Canvas[Palette], more_above: bool, more_below: bool) -> None:
        """Draw the frame, with the heading, and an arrow at each end that has more to show."""
        palette = self.palette
        canvas.frame(canvas.size.region, palette.faint)
        title = shorten(self.dialog.heading(), canvas.width - 2 * _CORNER_WIDTH)
        heading = [(f" {title} ", palette.accent)]
        canvas.write_spans((canvas.width - width_of(heading)) // 2, 0, heading)
        arrow_x = canvas.width - _CORNER_WIDTH
        if more_above:
            canvas.write(arrow_x, 0, " ▲ ", palette.accent, "pageup")
        if more_below:
            canvas.write(arrow_x, canvas.height - 1, " ▼ ", palette.accent, "pagedown")

    def _add_hotspots(self, canvas: Canvas[Palette], y: int, number: int, row: Row) -> None:
        canvas.hotspots.append((Region(0, y, canvas.width, 1), _Click(number, " ")))
        for key, columns in row.keys_to_click(chosen=number == self.dialog.cursor).items():
            area = Region(MARGIN + columns.start, y, len(columns), 1)
            canvas.hotspots.append((area, _Click(number, key)))

    def _lines(self, width: int) -> list[_Line]:
        """Lay out all the rows, whether they are in view or not."""
        lines = []
        usable_so_far = 0
        for row in self.dialog.rows():
            number = None
            if row.usable:
                number = usable_so_far
                usable_so_far += 1
            chosen = number == self.dialog.cursor
            for spans in row.lines(self.palette, width - 2 * MARGIN, chosen):
                lines.append(_Line(spans, number))
        return lines

    def _footnote(self, width: int) -> list[str]:
        paragraphs = self.dialog.footnote().splitlines()
        lines = [line for text in paragraphs for line in wrap(text, width - 2 * MARGIN)]
        return lines + [""] * (self.dialog.footnote_height - len(lines))

    def _bring_into_view(self, chosen: list[int], line_count: int) -> None:
        """Scroll just far enough to show the chosen lines, and never past either end."""
        if chosen:
            self.top = max(self.top, chosen[-1] + 1 - self.room)
            self.top = min(self.top, chosen[0])
        self.top = max(min(self.top, line_count - self.room), 0)
