"""What a dialog is made of: text, buttons and choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rich.cells import set_cell_size

from forog.tui.kit.canvas import Span, shorten, wrap
from forog.tui.kit.theme import Theme

T = TypeVar("T")
Lines = list[list[Span]]

LABEL_WIDTH = 20


class Row:
    """A blank line, and the base of the other rows."""

    usable = False

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        return [[]]

    def press(self, key: str) -> None:
        """A key, while the cursor is on this row."""

    def leave(self) -> None:
        """The cursor is about to move away."""


@dataclass
class Heading(Row):
    text: str

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        return [[(line, theme.accent)] for line in wrap(self.text, width)]


@dataclass
class Paragraph(Row):
    text: str
    term: str = ""  # What the text defines, in a column to its left.
    indent: int = 0

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        return [
            [(set_cell_size("" if n else self.term, self.indent), theme.strong), (line, theme.text)]
            for n, line in enumerate(wrap(self.text, width - self.indent))
        ]


@dataclass
class Button(Row):
    """`key` is a shortcut."""

    label: str
    action: Callable[[], object]
    key: str = ""
    detail: str = ""
    usable = True

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        label = set_cell_size(shorten(self.label, width - 5), width - 5)
        ink = theme.chosen if chosen else theme.strong
        key = (f"{self.key:>2} ", ink if chosen else theme.faint)
        return [[(_mark(chosen) + label, ink), key], *_detail(theme, width, self.detail)]


@dataclass
class Choice(Row, Generic[T]):
    """One of a few values, which Space and the left and right arrows go through."""

    label: Callable[[], str]
    options: Sequence[T]
    value: T
    describe: Callable[[T], str] = str
    usable = True

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        value = shorten(self.describe(self.value), width - LABEL_WIDTH - 4)
        spans = [(f"◀ {value} ▶", theme.chosen) if chosen else (f"  {value}  ", theme.button)]
        return [[label_span(theme, self.label(), chosen), *spans]]

    def press(self, key: str) -> None:
        if step := {"left": -1, "right": 1, " ": 1, "enter": 1}.get(key):
            self.value = self.options[(self.options.index(self.value) + step) % len(self.options)]


def _mark(chosen: bool) -> str:
    return "▶ " if chosen else "  "


def label_span(theme: Theme, label: str, chosen: bool) -> Span:
    return set_cell_size(_mark(chosen) + label, LABEL_WIDTH), theme.accent if chosen else theme.text


def _detail(theme: Theme, width: int, text: str) -> Lines:
    return [[(f"  {line}", theme.faint)] for line in wrap(text, width - 2)]
