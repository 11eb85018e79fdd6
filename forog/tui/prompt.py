"""The lines that speak to the players, and the bar of keys beneath them."""

from collections.abc import Callable
from typing import NamedTuple

from forog.tui.canvas import Canvas, Span, width_of, wrap
from forog.tui.drawing import Drawing, Stretching


class Prompt(Stretching):
    """Sentences, each on its own lines. It grows rather than cut one."""

    def __init__(self, sentences: Callable[[], list[Span]], least_rows: int = 2) -> None:
        super().__init__()
        self._sentences = sentences
        self._least_rows = least_rows

    def _lines(self, width: int) -> list[Span]:
        return [(line, ink) for text, ink in self._sentences() for line in wrap(text, width - 2)]

    def rows_needed(self, width: int) -> int:
        return max(len(self._lines(width)), self._least_rows)

    def draw(self, canvas: Canvas) -> None:
        for y, (line, ink) in enumerate(self._lines(canvas.width)):
            # A sentence with a background of its own is a banner.
            banner = bool(ink.paper or ink.reverse)
            if banner:
                canvas.write(0, y, " " * canvas.width, ink)
            canvas.write(
                (canvas.width - width_of([(line, ink)])) // 2 if banner else 1, y, line, ink
            )


class KeyHint(NamedTuple):
    shown: str
    label: str
    key: str = ""  # What a click on it presses.


class KeyBar(Drawing):
    """What can be done now. The last two hints always show; others give way from the right."""

    def __init__(self, hints: Callable[[], list[KeyHint]]) -> None:
        super().__init__()
        self._hints = hints

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.size.region, self.look.panel)
        hints = self._hints()
        while len(hints) > 2 and sum(width_of(self._spans(h)) for h in hints) > canvas.width + 1:
            del hints[-3]
        x = 0
        for hint in hints:
            x = canvas.write_spans(x, 0, self._spans(hint), hint.key)

    def _spans(self, hint: KeyHint) -> list[Span]:
        return [(f" {hint.shown} ", self.look.accent), (f"{hint.label} ", self.look.text)]
