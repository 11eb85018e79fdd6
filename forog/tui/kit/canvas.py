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

Span = tuple[str, Ink]  # A piece of text, all in one ink.

_THIN_FRAME = ("╭", "╮", "╰", "╯", "─", "│")
_HEAVY_FRAME = ("┏", "┓", "┗", "┛", "━", "┃")
_WIDEST_GLYPH = 2
_AS_EMOJI = "\ufe0f"  # It would change the width of the glyph before it.


class Canvas(Generic[ThemeT]):
    """A glyph and an ink for each cell of a widget. What is drawn outside is clipped.

    A hotspot is an area with a target, which is what a click there stands for: a string for a key,
    or any other object for the screen to interpret. Later hotspots cover earlier ones.
    """

    def __init__(self, size: Size, theme: ThemeT, paper: str) -> None:
        self.size = size
        self.width = size.width
        self.height = size.height
        self.theme = theme
        self.glyphs = [[" "] * self.width for _ in range(self.height)]
        self.inks = [[Ink(paper=paper)] * self.width for _ in range(self.height)]
        self.hotspots: list[tuple[Region, object]] = []

    def put(self, x: int, y: int, glyph: str, ink: Ink) -> None:
        """Set one cell. An ink that has no paper keeps the cell's own."""
        if 0 <= x < self.width and 0 <= y < self.height:
            self.glyphs[y][x] = glyph
            self.inks[y][x] = ink if ink.paper else _on_paper(ink, self.inks[y][x].paper)

    def write(self, x: int, y: int, text: str, ink: Ink, target: object = None) -> int:
        """Write a line of text, and return the column after it. A target makes it a hotspot."""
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
        """Write spans one after another, and return the column after the last."""
        for text, ink in spans:
            x = self.write(x, y, text, ink, target)
        return x

    def fill(self, area: Region, paper: str) -> None:
        """Blank an area, in a colour."""
        # Clipped by hand, as `Region`'s methods are slow and each row of each shape comes here.
        left = max(area.x, 0)
        right = min(area.x + area.width, self.width)
        if left >= right:
            return
        blanks = [" "] * (right - left)
        inks = [Ink(paper=paper)] * (right - left)
        for y in range(max(area.y, 0), min(area.y + area.height, self.height)):
            self.glyphs[y][left:right] = blanks
            self.inks[y][left:right] = inks

    def stamp(self, left: int, top: int, shape: Shape, colour: str) -> None:
        """Paint a shape, with what is already there showing round its edges."""
        for run in shape.runs:
            self.fill(Region(left + run.x, top + run.y, run.length, 1), colour)
        plain_ink = Ink(colour)
        reverse_ink = Ink(colour, reverse=True)
        for edge in shape.edges:
            ink = reverse_ink if edge.reverse else plain_ink
            self.put(left + edge.x, top + edge.y, edge.glyph, ink)

    def frame(self, area: Region, ink: Ink, heavy: bool = False) -> None:
        """Draw a line round the outermost cells of an area."""
        glyphs = _HEAVY_FRAME if heavy else _THIN_FRAME
        top_left, top_right, bottom_left, bottom_right, horizontal, vertical = glyphs
        across = horizontal * (area.width - 2)
        self.write(area.x, area.y, top_left + across + top_right, ink)
        self.write(area.x, area.bottom - 1, bottom_left + across + bottom_right, ink)
        for y in range(area.y + 1, area.bottom - 1):
            self.write(area.x, y, vertical, ink)
            self.write(area.right - 1, y, vertical, ink)

    def target_at(self, x: int, y: int) -> object:
        """Give the target of the topmost hotspot over a cell, or None."""
        for area, target in reversed(self.hotspots):
            if area.contains(x, y):
                return target
        return None

    def strip(self, y: int) -> Strip:
        """Turn a row into what Textual paints: a segment for each run of one ink."""
        segments = []
        x = 0
        for ink, run in groupby(self.inks[y]):
            length = len(list(run))
            segments.append(Segment("".join(self.glyphs[y][x : x + length]), _style(ink)))
            x += length
        return Strip(segments).adjust_cell_length(self.width)


def width_of(spans: Iterable[Span]) -> int:
    """Count the cells that spans take."""
    return sum(len(_cells(text)) for text, _ in spans)


def shorten(text: str, width: int) -> str:
    """Cut text that is too wide, and end it with an ellipsis."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(width - 1, 0)) + "…"


def wrap(text: str, width: int) -> list[str]:
    """Break text into lines at its spaces, or inside a word that is too long for a line."""
    lines: list[str] = []
    for word in text.split(" "):
        if not word:
            continue
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += _break_word(word, width)
    return lines


def _break_word(word: str, width: int) -> list[str]:
    """Break a word into as many lines as it needs. A path breaks after a slash if it can."""
    lines = [""]
    for part in re.split(r"(?<=[/\\])", word):
        for piece in chop_cells(part, max(width, _WIDEST_GLYPH)):
            if lines[-1] and cell_len(lines[-1] + piece) > width:
                lines.append("")
            lines[-1] += piece
    return lines


@lru_cache(maxsize=1024)
def _cells(text: str) -> list[str]:
    """Split text into cells. An empty cell follows a wide glyph, and an accent joins its letter."""
    cells: list[str] = []
    for glyph in text:
        width = cell_len(glyph)
        if width == 1:
            cells.append(glyph)
        elif width > 1:
            cells += [glyph, ""]
        elif cells and unicodedata.category(glyph).startswith("M") and glyph != _AS_EMOJI:
            cells[-1] += glyph
    return cells


@cache
def _on_paper(ink: Ink, paper: str) -> Ink:
    """Give an ink a paper. It is cached because nearly every cell that is written asks."""
    return ink._replace(paper=paper)


@cache
def _style(ink: Ink) -> Style:
    """Make Rich's style for an ink."""
    if ink.reverse and ink.colour.startswith("#") and ink.paper.startswith("#"):
        # Swapping exact colours is surer than the terminal's reverse video.
        ink = ink._replace(colour=ink.paper, paper=ink.colour, reverse=False)
    return Style(
        color=ink.colour,
        bgcolor=ink.paper,
        bold=ink.bold,
        underline=ink.underline,
        reverse=ink.reverse,
    )
