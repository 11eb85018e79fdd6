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

from forog.tui.kit.palette import Ink, PaletteT
from forog.tui.kit.shapes import Shape

Span = tuple[str, Ink]  # A piece of text, all in one ink.
Cell = tuple[int, int, str, Ink]  # Its x, y, glyph and ink. A plain tuple is the fastest to unpack.

_THIN_FRAME = ("╭", "╮", "╰", "╯", "─", "│")
_HEAVY_FRAME = ("┏", "┓", "┗", "┛", "━", "┃")
_WIDEST_GLYPH = 2
_AS_EMOJI = "\ufe0f"  # It would change the width of the glyph before it.


class Canvas(Generic[PaletteT]):
    """A glyph and an ink for each cell of a widget. What is drawn outside is clipped.

    A hotspot is an area with a target, which is what a click there stands for: a string for a key,
    or any other object for the screen to interpret. Later hotspots cover earlier ones.
    """

    def __init__(self, size: Size, palette: PaletteT, paper: str) -> None:
        self.size = size
        self.width = size.width
        self.height = size.height
        self.palette = palette
        self.glyphs = [[" "] * self.width for _ in range(self.height)]
        self.inks = [[Ink(paper=paper)] * self.width for _ in range(self.height)]
        self.hotspots: list[tuple[Region, object]] = []

    def copy_from(self, other: "Canvas[PaletteT]") -> None:
        """Take every cell from a canvas of the same size."""
        self.glyphs = [row.copy() for row in other.glyphs]
        self.inks = [row.copy() for row in other.inks]

    def put(self, x: int, y: int, glyph: str, ink: Ink) -> None:
        """Set one cell. An ink that has no paper keeps the cell's own."""
        if 0 <= x < self.width and 0 <= y < self.height:
            self.glyphs[y][x] = glyph
            self.inks[y][x] = ink if ink.paper else _on_paper(ink, self.inks[y][x].paper)

    def put_all(self, left: int, top: int, cells: Iterable[Cell]) -> None:
        """Set many cells, whose places are counted from a corner."""
        # This repeats `put`, as calling that for each cell would take twice as long.
        width, height = self.size
        for across, down, glyph, ink in cells:
            x, y = left + across, top + down
            if 0 <= x < width and 0 <= y < height:
                self.glyphs[y][x] = glyph
                inks = self.inks[y]
                inks[x] = ink if ink.paper else _on_paper(ink, inks[x].paper)

    def write(self, x: int, y: int, text: str, ink: Ink, target: object = None) -> int:
        """Write a line of text, and return the column after it. A target makes it a hotspot."""
        start = x
        if self.palette.text_filter:
            text = self.palette.text_filter(text)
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
        ink = Ink(paper=paper)
        for y in area.line_range:
            self._blank(area.x, y, area.width, ink)

    def stamp(self, left: int, top: int, shape: Shape, colour: str) -> None:
        """Paint a shape, with what is already there showing round its edges."""
        solid_ink = Ink(paper=colour)
        for run in shape.runs:
            self._blank(left + run.x, top + run.y, run.length, solid_ink)
        self.put_all(left, top, _edge_cells(shape, colour))

    def _blank(self, x: int, y: int, length: int, ink: Ink) -> None:
        """Blank a part of one row."""
        left = max(x, 0)
        right = min(x + length, self.width)
        if left < right and 0 <= y < self.height:
            self.glyphs[y][left:right] = [" "] * (right - left)
            self.inks[y][left:right] = [ink] * (right - left)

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

    def strip(self, y: int) -> Strip:
        """Turn a row into what Textual paints: a segment for each run of one ink."""
        glyphs = self.glyphs[y]
        segments = []
        x = 0
        for ink, run in groupby(self.inks[y]):
            end = x + len(list(run))
            segments.append(_segment("".join(glyphs[x:end]), ink))
            x = end
        # Measuring the row whole is faster than leaving Textual to measure each segment.
        strip = Strip(segments, cell_len("".join(glyphs)))
        return strip.adjust_cell_length(self.width)  # A wide glyph may have been cut in half.


def width_of(spans: Iterable[Span]) -> int:
    """Count the cells that spans take."""
    return sum(len(_cells(text)) for text, _ in spans)


def shorten(text: str, width: int) -> str:
    """Cut text that is too wide after a word, if it can, and end it with an ellipsis."""
    if cell_len(text) <= width:
        return text
    whole_words = set_cell_size(text, max(width, 0)).rpartition(" ")[0].rstrip()
    return (whole_words or set_cell_size(text, max(width - 1, 0))) + "…"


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


@lru_cache(maxsize=64)
def _edge_cells(shape: Shape, colour: str) -> list[Cell]:
    """List the cells round the edge of a shape, in a colour."""
    return [(edge.x, edge.y, edge.glyph, Ink(colour, reverse=edge.reverse)) for edge in shape.edges]


@cache
def _on_paper(ink: Ink, paper: str) -> Ink:
    """Give an ink a paper. It is cached because nearly every cell that is written asks."""
    return ink._replace(paper=paper)


@lru_cache(maxsize=2048)
def _segment(text: str, ink: Ink) -> Segment:
    """Make Rich's segment for text in one ink. Most are the same from one paint to the next."""
    return Segment(text, _style(ink))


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
