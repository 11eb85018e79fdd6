"""The row of keys at the foot of a screen."""

from typing import NamedTuple

from textual.geometry import Region

from forog.tui.kit.canvas import Canvas, Span, width_of
from forog.tui.kit.theme import Theme


class KeyHint(NamedTuple):
    shown: str
    label: str
    key: str | None = None  # What a click on it presses.


def draw_key_bar(canvas: Canvas[Theme], hints: list[KeyHint]) -> None:
    """The last two hints always show. Others give way from the right."""
    theme, y = canvas.theme, canvas.height - 1

    def spans(hint: KeyHint) -> list[Span]:
        return [(f" {hint.shown} ", theme.accent), (f"{hint.label} ", theme.text)]

    canvas.fill(Region(0, y, canvas.width, 1), theme.panel)
    while len(hints) > 2 and sum(width_of(spans(hint)) for hint in hints) > canvas.width + 1:
        del hints[-3]
    x = 0
    for hint in hints:
        x = canvas.write_spans(x, y, spans(hint), hint.key)
