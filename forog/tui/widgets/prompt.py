"""The lines that speak to the players, and the bar of keys beneath them."""

from collections.abc import Callable
from typing import NamedTuple

from forog.tui.kit.canvas import Canvas, Span, width_of, wrap
from forog.tui.kit.theme import Ink
from forog.tui.kit.widget import CanvasWidget, GrowingWidget


class Prompt(GrowingWidget):
    """Sentences, each on its own lines or, to save room, run on. It grows rather than cut one."""

    def __init__(self, sentences: Callable[[], list[Span]], least_rows: int) -> None:
        super().__init__()
        self._sentences = sentences
        self._least_rows = least_rows

    def _lines(self, width: int) -> list[list[Span]]:
        sentences = self._sentences()
        apart = [[(line, ink)] for text, ink in sentences for line in wrap(text, width - 2)]
        if len(apart) <= self._least_rows:
            return apart
        return min(apart, _run_on(sentences, width - 2), key=len)

    def rows_needed(self, width: int) -> int:
        return max(len(self._lines(width)), self._least_rows)

    def draw(self, canvas: Canvas) -> None:
        for y, line in enumerate(self._lines(canvas.width)):
            ink = line[0][1]
            if _is_banner(ink):
                canvas.write(0, y, " " * canvas.width, ink)
            x = (canvas.width - width_of(line)) // 2 if _is_banner(ink) else 1
            canvas.write_spans(x, y, line)


def _is_banner(ink: Ink) -> bool:
    return bool(ink.paper or ink.reverse)


def _run_on(sentences: list[Span], width: int) -> list[list[Span]]:
    lines: list[list[Span]] = []
    for text, ink in sentences:
        for word in (part for whole in text.split(" ") for part in wrap(whole, width)):
            fits = lines and width_of([*lines[-1], (f" {word}", ink)]) <= width
            if fits and _is_banner(lines[-1][0][1]) == _is_banner(ink):
                lines[-1].append((f" {word}", ink))
            else:
                lines.append([(word, ink)])
    return lines


class KeyHint(NamedTuple):
    shown: str
    label: str
    key: str = ""  # What a click on it presses.


class KeyBar(CanvasWidget):
    """What can be done now. The last two hints always show; others give way from the right."""

    def __init__(self, hints: Callable[[], list[KeyHint]]) -> None:
        super().__init__()
        self._hints = hints

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.size.region, self.theme.panel)
        hints = self._hints()
        while len(hints) > 2 and sum(width_of(self._spans(h)) for h in hints) > canvas.width + 1:
            del hints[-3]
        x = 0
        for hint in hints:
            x = canvas.write_spans(x, 0, self._spans(hint), hint.key)

    def _spans(self, hint: KeyHint) -> list[Span]:
        return [(f" {hint.shown} ", self.theme.accent), (f"{hint.label} ", self.theme.text)]
