"""The row of keys at the foot of a screen."""

from typing import NamedTuple

from textual.geometry import Region

from forog.tui.kit.canvas import Canvas, Span, width_of
from forog.tui.kit.palette import Palette

_ALWAYS_SHOWN = 2  # So many hints at the end never give way.


class KeyHint(NamedTuple):
    """A key as it is shown, and a word for what it does."""

    shown: str
    label: str
    key: str | None = None  # What a click on it presses.


def draw_key_bar(canvas: Canvas[Palette], hints: list[KeyHint]) -> None:
    """Draw hints on the last row. The last two always show; others give way from the right."""
    palette = canvas.palette
    y = canvas.height - 1
    canvas.fill(Region(0, y, canvas.width, 1), palette.panel)
    room = canvas.width + 1  # The space after the last label may fall off the end.
    shown = list(hints)
    while len(shown) > _ALWAYS_SHOWN and _total_width(palette, shown) > room:
        del shown[-_ALWAYS_SHOWN - 1]
    x = 0
    for hint in shown:
        x = canvas.write_spans(x, y, _spans(palette, hint), hint.key)


def _total_width(palette: Palette, hints: list[KeyHint]) -> int:
    return sum(width_of(_spans(palette, hint)) for hint in hints)


def _spans(palette: Palette, hint: KeyHint) -> list[Span]:
    return [(f" {hint.shown} ", palette.accent), (f"{hint.label} ", palette.text)]
