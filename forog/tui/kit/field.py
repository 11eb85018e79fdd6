"""A dialog's row for typing a line of text, in any script."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.cells import cell_len, set_cell_size

from forog.tui.kit.canvas import Span
from forog.tui.kit.palette import Palette
from forog.tui.kit.rows import LABEL_WIDTH, Lines, Row, label_span

_WIDEST_BOX = 30
_PADDING = 2  # At each end of the box.


@dataclass
class Field(Row):
    """A label, and a box to type in.

    Until it is edited, all its text is selected, and the first character typed replaces it.
    """

    label: str
    text: str
    placeholder: str  # What an empty box shows until it is edited.
    longest: int
    caret: int | None = None  # None while all the text is selected.
    # Makes text safe to show. A character that it would change cannot be typed.
    clean: Callable[[str], str] = field(kw_only=True)
    meaning: Callable[[], str] | None = field(default=None, kw_only=True)
    usable = True

    def lines(self, palette: Palette, width: int, chosen: bool) -> Lines:
        return [[label_span(palette, self.label, chosen), *self.box(palette, width, chosen)]]

    def box(self, palette: Palette, width: int, chosen: bool) -> list[Span]:
        """Lay out the box, for a row of this width. The letter at the caret is underlined."""
        before, after = self._text_round_caret(width)
        after = set_cell_size(after, max(_box_width(width) - cell_len(before), 1))
        letter_end = next_stop(after, 0, +1)
        is_selected = chosen and self.caret is None
        ink = palette.chosen if is_selected else palette.button
        return [
            (before, ink),
            (after[:letter_end], ink._replace(underline=chosen)),
            (after[letter_end:], ink),
        ]

    def caret_column(self, width: int) -> int:
        """Give the caret's column, in a row of this width."""
        before, _ = self._text_round_caret(width)
        return LABEL_WIDTH + cell_len(before)

    def caret_line(self) -> int:
        """Give the caret's line, among the row's own."""
        return 0

    def _text_round_caret(self, width: int) -> tuple[str, str]:
        """Split what the box shows at the caret. Its start scrolls away to keep that in sight."""
        text = self.clean(self.text)
        if self.caret is None:
            before, after = text or self.placeholder, ""
        else:
            before, after = text[: self.caret], text[self.caret :]
        room = _box_width(width) - 2 * _PADDING
        while before and cell_len(before) > room:
            before = before[1:]
        return " " * _PADDING + before, after

    def press(self, key: str) -> None:
        """Move the caret, delete, or type a character."""
        at = self._at
        match key:
            case "left":
                self.caret = next_stop(self.text, at, -1)
            case "right":
                self.caret = next_stop(self.text, at, +1)
            case "home" | "ctrl+a":
                self.caret = 0
            case "end" | "ctrl+e":
                self.caret = len(self.text)
            case "backspace":
                self._splice(max(at - 1, 0), at, "")
            case "delete" if self.caret is not None:
                self._splice(at, next_stop(self.text, at, +1), "")
            case "delete" | "ctrl+u":
                self._splice(0, len(self.text), "")
            case _ if len(key) == 1 and self.clean(key) == key:
                self._type(key)

    def leave(self) -> None:
        self.caret = None

    @property
    def _at(self) -> int:
        return len(self.text) if self.caret is None else self.caret

    def _type(self, character: str) -> None:
        if self.caret is None:
            self._splice(0, len(self.text), character)
        elif len(self.text) < self.longest:
            self._splice(self.caret, self.caret, character)

    def _splice(self, start: int, end: int, new: str) -> None:
        """Replace a part of the text, and leave the caret after what has taken its place."""
        self.text = self.text[:start] + new + self.text[end:]
        self.caret = start + len(new)


def _box_width(row_width: int) -> int:
    return min(row_width - LABEL_WIDTH, _WIDEST_BOX)


def next_stop(text: str, at: int, step: int) -> int:
    """Find where a step takes the caret, which is never between a letter and its accents."""
    at += step
    while 0 < at < len(text) and cell_len(text[at]) == 0 and text[at] != "\n":
        at += step
    return min(max(at, 0), len(text))
