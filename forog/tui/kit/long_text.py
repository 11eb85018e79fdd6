"""A dialog's rows for text of any length, with its own line breaks: one to read, one to edit."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from rich.cells import cell_len, chop_cells, set_cell_size

from forog.tui.kit.canvas import Span
from forog.tui.kit.field import Field, next_stop
from forog.tui.kit.palette import Palette
from forog.tui.kit.rows import MARK_WIDTH, Lines, Row, cursor_mark

_LEAST_HEIGHT, _GREATEST_HEIGHT = 2, 8  # Of a box, which scrolls beyond that.
_WIDEST_GLYPH = 2


@dataclass
class Passage(Row):
    """Text to read, which keeps its line breaks and its spacing."""

    text: str

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        return [[(line.rstrip(), palette.text)] for line in _folded(self.text, width - 1)]


@dataclass
class TextBox(Field):
    """A box of several lines under its label. Its text is never selected, and has no limit.

    `clean` must keep line breaks, and give one character for each that it is given.
    """

    _width: int = 40  # Of the text, when it was last laid out.
    _top: int = 0  # The first line in view.

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        self._width = width - MARK_WIDTH - 1  # The caret may stand after a full line.
        lines = self._lines()
        row, column = self._caret_place()
        height = min(max(len(lines), _LEAST_HEIGHT), _GREATEST_HEIGHT)
        self._top = max(min(self._top, row, len(lines) - height), row + 1 - height, 0)

        label_ink = palette.accent if chosen else palette.text
        laid_out: Lines = [[(cursor_mark(chosen) + self.label, label_ink)]]
        for number in range(self._top, self._top + height):
            text = lines[number] if number < len(lines) else ""
            caret = column if chosen and number == row else None
            margin = self._margin(number, height, len(lines)).ljust(MARK_WIDTH)
            laid_out.append([(margin, palette.faint), *self._spans(palette, text, caret)])
        return laid_out

    def caret_column(self, width: int) -> int:
        row, column = self._caret_place()
        return MARK_WIDTH + min(cell_len(self._lines()[row][:column]), self._width)

    def caret_line(self) -> int:
        row, _ = self._caret_place()
        return 1 + row - self._top

    def leave(self) -> None:
        """Keep the caret where it is."""

    def insert(self, text: str) -> None:
        """Put text in at the caret."""
        self._splice(self._at, self._at, text)

    def move_by_lines(self, step: int) -> bool:
        """Move the caret up or down, and tell whether there was a line to move to."""
        lines = self._lines()
        row, _ = self._caret_place()
        target = min(max(row + step, 0), len(lines) - 1)
        if target == row:
            return False
        cells = self.caret_column(self._width) - MARK_WIDTH
        line = lines[target] if target == len(lines) - 1 else lines[target][:-1]
        column = 0
        while column < len(line) and cell_len(line[:column]) < cells:
            column = next_stop(line, column, +1)
        self.caret = sum(map(len, lines[:target])) + column
        return True

    def _type(self, character: str) -> None:
        self.insert(character)

    def _lines(self) -> list[str]:
        return _folded(self.clean(self.text), self._width)

    def _caret_place(self) -> tuple[int, int]:
        """Give the caret's line, and how many of its characters come before the caret."""
        starts = [0, *accumulate(map(len, self._lines()[:-1]))]
        row = bisect_right(starts, self._at) - 1
        return row, self._at - starts[row]

    def _margin(self, number: int, height: int, line_count: int) -> str:
        """Give an arrow for the line at an end of the box that has more beyond it."""
        if number == self._top > 0:
            return "▲"
        if number == self._top + height - 1 < line_count - 1:
            return "▼"
        return ""

    def _spans(self, palette: Palette, line: str, caret: int | None) -> list[Span]:
        """Lay out one line of the box. The letter at the caret is underlined."""
        text = set_cell_size(line.removesuffix("\n"), self._width + 1)
        if caret is None:
            return [(text, palette.button)]
        end = next_stop(text, caret, +1)
        return [
            (text[:caret], palette.button),
            (text[caret:end], palette.button._replace(underline=True)),
            (text[end:], palette.button),
        ]


@lru_cache(maxsize=8)  # A dialog lays its rows out several times for each key.
def _folded(text: str, width: int) -> list[str]:
    """Cut text into lines that fit a width, but for a last space. Joined, they are the text."""
    lines = []
    for paragraph in text.split("\n"):
        lines += _folded_paragraph(paragraph, max(width, _WIDEST_GLYPH))
        lines[-1] += "\n"
    lines[-1] = lines[-1].removesuffix("\n")
    return lines


def _folded_paragraph(text: str, width: int) -> list[str]:
    lines = [""]
    used = 0
    for word in re.findall("[^ ]+ ?| ", text):
        needed = cell_len(word.removesuffix(" "))
        if lines[-1] and used + needed > width:
            lines.append("")
            used = 0
        if needed > width:
            lines[-1:] = chop_cells(word, width)
            used = cell_len(lines[-1])
        else:
            lines[-1] += word
            used += needed + word.count(" ")
    return lines
