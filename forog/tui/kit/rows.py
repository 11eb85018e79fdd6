"""What a dialog is made of: text, buttons and choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.cells import cell_len, set_cell_size

from forog.tui.kit.canvas import Span, shorten, wrap
from forog.tui.kit.palette import Palette

T = TypeVar("T")
Lines = list[list[Span]]

LABEL_WIDTH = 20  # Of the column in which choices and fields are named.
MARK_WIDTH = 2  # Of the column in which the cursor is shown.
_SHORTCUT_WIDTH = 3
_ARROWS_WIDTH = 4  # On both sides of a choice's value.


class Row:
    """A blank line, and the base of the other rows."""

    usable = False  # Whether the cursor can rest on it.
    meaning: Callable[[], str] | None = None  # What the footnote says while it does.

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        """Lay the row out in a width. It is `chosen` while the cursor is on it."""
        return [[]]

    def press(self, key: str) -> None:
        """Obey a key that is pressed while the cursor is on this row."""

    def keys_to_click(self, chosen: bool) -> dict[str, range]:
        """Give the keys that a click stands for in some of the columns. Elsewhere, it is Space."""
        return {}

    def leave(self) -> None:
        """Prepare for the cursor to move away."""


@dataclass
class Subheading(Row):
    """A title within a dialog."""

    text: str

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        return [[(line, palette.accent)] for line in wrap(self.text, width)]


@dataclass
class Paragraph(Row):
    """Wrapped text. If it is empty, it takes no line at all."""

    text: str
    term: str = ""  # What the text defines, in a column to its left.
    indent: int = 0  # The width of that column.

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        lines: Lines = []
        term = self.term
        for line in wrap(self.text, width - self.indent):
            lines.append([(set_cell_size(term, self.indent), palette.strong), (line, palette.text)])
            term = ""
        return lines


@dataclass
class Button(Row):
    """Something to do, by Enter, Space, a click or its shortcut."""

    label: str
    action: Callable[[], object]
    key: str = ""  # The shortcut.
    detail: str = ""  # Small print under the label.
    usable = True

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        room = width - MARK_WIDTH - _SHORTCUT_WIDTH
        label = cursor_mark(chosen) + set_cell_size(shorten(self.label, room), room)
        shortcut = f"{self.key} ".rjust(_SHORTCUT_WIDTH)
        if chosen:
            lines = [[(label, palette.chosen), (shortcut, palette.chosen)]]
        else:
            lines = [[(label, palette.strong), (shortcut, palette.faint)]]
        for line in wrap(self.detail, width - MARK_WIDTH):
            lines.append([(" " * MARK_WIDTH + line, palette.faint)])
        return lines


@dataclass
class Choice(Row, Generic[T]):
    """One of a few values, which Space, Enter and the left and right arrows go through."""

    label: Callable[[], str]  # A function, as the language may change while it is on show.
    options: Sequence[T]
    value: T
    describe: Callable[[T], str]
    meaning: Callable[[], str] | None = None
    usable = True

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        value = shorten(self.describe(self.value), width - LABEL_WIDTH - _ARROWS_WIDTH)
        box = (f"◀ {value} ▶", palette.chosen) if chosen else (f"  {value}  ", palette.button)
        return [[label_span(palette, self.label(), chosen), box]]

    def press(self, key: str) -> None:
        if key == "left":
            self._step(-1)
        elif key in ("right", " ", "enter"):
            self._step(+1)

    def keys_to_click(self, chosen: bool) -> dict[str, range]:
        return {"left": range(LABEL_WIDTH, LABEL_WIDTH + _ARROWS_WIDTH // 2)} if chosen else {}

    def _step(self, step: int) -> None:
        index = self.options.index(self.value) + step
        self.value = self.options[index % len(self.options)]


class Either(Choice[T]):
    """One of two values, which are shown side by side. An arrow takes the one on its side."""

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        spans = [label_span(palette, self.label(), chosen)]
        for option in self.options:
            ink = palette.chosen if option == self.value else palette.button
            spans += [(" ", palette.text), (self._answer(option), ink)]
        return [spans]

    def press(self, key: str) -> None:
        if key in ("left", "right"):
            self.value = self.options[0 if key == "left" else 1]
        else:
            super().press(key)

    def keys_to_click(self, chosen: bool) -> dict[str, range]:
        left, right = (1 + cell_len(self._answer(option)) for option in self.options)
        middle = LABEL_WIDTH + left
        return {"left": range(LABEL_WIDTH, middle), "right": range(middle, middle + right)}

    def _answer(self, option: T) -> str:
        """Word an option. The value has brackets, which show even where there is no colour."""
        text = self.describe(option)
        return f"[{text}]" if option == self.value else f" {text} "


def cursor_mark(chosen: bool) -> str:
    """Give what stands before a row: the cursor, or as much space."""
    return "▶ " if chosen else "  "


def label_span(palette: Palette, label: str, chosen: bool) -> Span:
    """Lay out the label of a choice or a field, to fill its column."""
    ink = palette.accent if chosen else palette.text
    return set_cell_size(cursor_mark(chosen) + label, LABEL_WIDTH), ink
