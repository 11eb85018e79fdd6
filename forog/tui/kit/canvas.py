"""A grid of cells to draw on. Text is only ever text here: nothing is read as markup."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import groupby
from typing import Generic

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from forog.tui.kit.shapes import Shape
from forog.tui.kit.theme import Ink, ThemeT

Span = tuple[str, Ink]

_THIN_FRAME, _HEAVY_FRAME = "╭╮╰╯─│", "┏┓┗┛━┃"


class Canvas(Generic[ThemeT]):
    """What falls outside is clipped. A hotspot is an area that stands for a key or an action."""

    def __init__(self, size: Size, theme: ThemeT, paper: str) -> None:
        self.size = size
        self.width, self.height = size
        self.theme = theme
        self.glyphs = [[" "] * self.width for _ in range(self.height)]
        self.inks = [[Ink(paper=paper)] * self.width for _ in range(self.height)]
        self.hotspots: list[tuple[Region, object]] = []

    def put(self, x: int, y: int, glyph: str, ink: Ink) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.glyphs[y][x] = glyph
            self.inks[y][x] = ink if ink.paper else _on(ink, self.inks[y][x].paper)

    def write(self, x: int, y: int, text: str, ink: Ink, target: object = None) -> int:
        """Write a line of text, and return the column after it."""
        start = x
        if self.theme.text_filter:
            text = self.theme.text_filter(text)
        for glyph in _cells(text):
            self.put(x, y, glyph, ink)
            x += 1
        if target is not None:
            self.hotspots.append((Region(start, y, x - start, 1), target))
        return x

    def write_spans(self, x: int, y: int, spans: Iterable[Span], target: object = None) -> int:
        for text, ink in spans:
            x = self.write(x, y, text, ink, target)
        return x

    def fill(self, area: Region, paper: str) -> None:
        x, y, width, height = area.intersection(self.size.region)
        for row in range(y, y + height):
            self.glyphs[row][x : x + width] = " " * width
            self.inks[row][x : x + width] = [Ink(paper=paper)] * width

    def stamp(self, left: int, top: int, shape: Shape, colour: str) -> None:
        for x, y, length in shape.spans:
            self.fill(Region(left + x, top + y, length, 1), colour)
        inks = Ink(colour), Ink(colour, reverse=True)
        for x, y, glyph, reverse in shape.edges:
            self.put(left + x, top + y, glyph, inks[reverse])

    def frame(self, area: Region, ink: Ink, heavy: bool = False) -> None:
        nw, ne, sw, se, across, down = list(_HEAVY_FRAME if heavy else _THIN_FRAME)
        self.write(area.x, area.y, nw + across * (area.width - 2) + ne, ink)
        self.write(area.x, area.bottom - 1, sw + across * (area.width - 2) + se, ink)
        for y in range(area.y + 1, area.bottom - 1):
            self.write(area.x, y, down, ink)
            self.write(area.right - 1, y, down, ink)

    def target_at(self, x: int, y: int) -> object:
        return next((it for area, it in reversed(self.hotspots) if area.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        segments, x = [], 0
        for ink, run in groupby(self.inks[y]):
            length = len(list(run))
            segments.append(Segment("".join(self.glyphs[y][x : x + length]), _style(ink)))
            x += length
        return Strip(segments).adjust_cell_length(self.width)


def width_of(spans: Iterable[Span]) -> int:
    return sum(len(_cells(text)) for text, _ in spans)


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def wrap(text: str, width: int) -> list[str]:
    """Break text at its spaces, or inside a word that is too long: a path after a slash."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for part in re.split(r"(?<=[/\\])", word):
            for piece in chop_cells(part, max(width, 2)):
                if lines[-1] and cell_len(lines[-1] + piece) > width:
                    lines.append("")
                lines[-1] += piece
    return lines


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """An entry a cell. A wide glyph is followed by an empty one; an accent joins its letter."""
    cells: list[str] = []
    for glyph in text:
        if width := cell_len(glyph):
            cells += [glyph, ""][:width]
        elif cells and unicodedata.category(glyph)[0] == "M" and glyph != "\ufe0f":
            cells[-1] += glyph
    return cells


@cache
def _on(ink: Ink, paper: str) -> Ink:
    return ink._replace(paper=paper)


@cache
def _style(ink: Ink) -> Style:
    colour, paper, bold, underline, reverse = ink
    if reverse and colour.startswith("#") and paper.startswith("#"):
        colour, paper, reverse = paper, colour, False  # Surer than the terminal's reverse video.
    return Style(color=colour, bgcolor=paper, bold=bold, underline=underline, reverse=reverse)
