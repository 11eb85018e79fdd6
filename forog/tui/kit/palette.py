"""How a cell is printed, and the few colours that the kit itself needs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar


class Ink(NamedTuple):
    """How a cell is printed. An empty `paper` lets what is already there show through."""

    colour: str = "default"
    paper: str = ""
    bold: bool = False
    underline: bool = False
    reverse: bool = False


@dataclass(frozen=True, kw_only=True)
class Palette:
    """The colours that the kit draws with. An app subclasses it to add its own.

    The defaults are for a terminal with no colour at all.
    """

    page: str = "default"  # The background of a screen.
    panel: str = "default"  # The background of a dialog or a bar.
    text: Ink = Ink()
    faint: Ink = Ink()
    accent: Ink = Ink(bold=True)
    alarm: Ink = Ink(bold=True)
    button: Ink = Ink()
    chosen: Ink = Ink(bold=True, reverse=True)  # Whatever is under the cursor.
    # All text passes through this on its way to a canvas, for a terminal that lacks some glyphs.
    text_filter: Callable[[str], str] | None = None

    @property
    def gentle(self) -> Ink:
        """The accent's colour, without its weight."""
        return self.accent._replace(bold=False)

    @property
    def strong(self) -> Ink:
        """Ordinary text, in bold."""
        return self.text._replace(bold=True)


# A canvas and a widget are generic in this, so that drawing code sees the app's own palette.
PaletteT = TypeVar("PaletteT", bound=Palette, covariant=True)
