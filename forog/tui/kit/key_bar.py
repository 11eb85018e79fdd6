"""The row of keys at the foot of a screen."""

from typing import NamedTuple

from textual.geometry import Region

from forog.tui.kit.canvas import Canvas, Span, width_of
from forog.tui.kit.theme import Theme

_ALWAYS_SHOWN = 2  # So many hints at the end never give way.


class KeyHint(NamedTuple):
    """A key as it is shown, and a word for what it does."""

    shown: str
    label: str
    key: str | None = None  # What a click on it presses.


def draw_key_bar(canvas: Canvas[Theme], hints: list[KeyHint]) -> None:
    """Draw hints on the last row. The last two always show; others give way from the right."""
    theme = canvas.theme
    y = canvas.height - 1
    canvas.fill(Region(0, y, canvas.width, 1), theme.panel)
    room = canvas.width + 1  # The space after the last label may fall off the end.
    shown = list(hints)
    while len(shown) > _ALWAYS_SHOWN and _total_width(theme, shown) > room:
        del shown[-_ALWAYS_SHOWN - 1]
    x = 0
    for hint in shown:
        x = canvas.write_spans(x, y, _spans(theme, hint), hint.key)


def _total_width(theme: Theme, hints: list[KeyHint]) -> int:
    return sum(width_of(_spans(theme, hint)) for hint in hints)


def _spans(theme: Theme, hint: KeyHint) -> list[Span]:
    return [(f" {hint.shown} ", theme.accent), (f"{hint.label} ", theme.text)]
