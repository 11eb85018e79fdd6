"""A dialog's row for typing a line of text, in any script."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rich.cells import cell_len, set_cell_size

from forog.tui.kit.rows import LABEL_WIDTH, Lines, Row, label_span
from forog.tui.kit.theme import Theme

_WIDEST = 30


@dataclass
class Field(Row):
    """Until it is edited, all its text is selected, and the first character typed replaces it."""

    label: str
    text: str
    placeholder: str
    longest: int
    caret: int | None = None
    clean: Callable[[str], str] = field(kw_only=True)
    usable = True

    def _parts(self, width: int) -> tuple[str, str, int]:
        """What is in sight before the caret and after it, and the width of the box."""
        room = min(width - LABEL_WIDTH, _WIDEST)
        text = self.clean(self.text) or (self.placeholder if self.caret is None else "")
        at = len(text) if self.caret is None else self.caret
        before = text[:at]
        while before and cell_len(before) > room - 4:
            before = before[1:]
        return f"  {before}", text[at:], room

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        before, after, room = self._parts(width)
        ink = theme.chosen if chosen and self.caret is None else theme.button
        after = set_cell_size(after, max(room - cell_len(before), 1))
        under = _next_stop(after, 0, +1)
        box = [(before, ink), (after[:under], ink._replace(underline=chosen)), (after[under:], ink)]
        return [[label_span(theme, self.label, chosen), *box]]

    def caret_column(self, width: int) -> int:
        return LABEL_WIDTH + cell_len(self._parts(width)[0])

    def press(self, key: str) -> None:
        text, at = self.text, len(self.text) if self.caret is None else self.caret
        match key:
            case "left" | "right":
                at = _next_stop(text, at, -1 if key == "left" else +1)
            case "home" | "ctrl+a":
                at = 0
            case "end" | "ctrl+e":
                at = len(text)
            case "backspace":
                text, at = text[: max(at - 1, 0)] + text[at:], max(at - 1, 0)
            case "delete" if self.caret is not None:
                text = text[:at] + text[_next_stop(text, at, +1) :]
            case "delete" | "ctrl+u":
                text, at = "", 0
            case _ if len(key) != 1 or self.clean(key) != key:
                return
            case _ if self.caret is None:
                text, at = key, 1
            case _ if len(text) < self.longest:
                text, at = text[:at] + key + text[at:], at + 1
        self.text, self.caret = text, at

    def leave(self) -> None:
        self.caret = None


def _next_stop(text: str, at: int, step: int) -> int:
    """Where the caret goes: never between a letter and its accents."""
    at += step
    while 0 < at < len(text) and not cell_len(text[at]):
        at += step
    return min(max(at, 0), len(text))
