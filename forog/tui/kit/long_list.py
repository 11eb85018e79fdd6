"""A dialog's list of any length, under a filter. Only the items in sight are ever drawn."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region

from forog.tui.kit.canvas import Canvas, shorten, wrap
from forog.tui.kit.dialog import MARGIN, Dialog, Panel
from forog.tui.kit.field import Field
from forog.tui.kit.palette import Palette
from forog.tui.kit.rows import MARK_WIDTH, cursor_mark, label_span

_CROSS = " x "  # The button that removes an item.
_FILTER_Y = 1
_ITEMS_Y = 3
_LINES_PER_ITEM = 3  # What the panel's height allows for. An item may take more or fewer.
_LINES_ROUND_THE_ITEMS = 9  # The frame, the filter, two gaps and the notes.
_TALLEST = 34
_LEAST_ROOM_FOR_NOTES = 4  # In a tall panel they may take a third.


class Item(NamedTuple):
    """What is shown of one thing in the list."""

    title: str
    detail: str  # Under the title.
    corner: str = ""  # To the right of the title.
    removable: bool = False


@dataclass(frozen=True)
class Pick:
    """The target of a click on an item: choose that item, and then press this key."""

    number: int
    key: str


class Contents(NamedTuple):
    """All that a list shows at one moment. Items are made on demand, by their number."""

    length: int
    item: Callable[[int], Item]
    if_empty: str
    notes: Sequence[str]  # Under the items, as far as there is room.
    alarm: str  # Above the notes.
    progress: str  # In the frame.


class ListPanel(Panel):
    """A panel that shows a filter and a list, unless its dialog has rows, such as a question.

    The dialog moves `chosen` and feeds the filter. `longest` is the list's length unfiltered.
    """

    def __init__(
        self, dialog: Dialog, field: Field, longest: int, contents: Callable[[], Contents]
    ) -> None:
        super().__init__(dialog)
        self._field = field
        self._longest = longest
        self._contents = contents
        self.chosen = 0
        self.in_sight = range(0)  # The numbers of the items that were last drawn.

    def follow(self, number: int) -> None:
        """Go with the chosen item to its new number, and scroll so that it stays where it is."""
        first = max(self.in_sight.start + number - self.chosen, 0)
        self.in_sight = range(first, first + len(self.in_sight))
        self.chosen = number

    def height_needed(self, width: int) -> int:
        """Ask for the same height whatever is typed, so that the filter stays where it is."""
        if self.dialog.rows():
            return super().height_needed(width)
        return min(_LINES_PER_ITEM * max(self._longest, 1) + _LINES_ROUND_THE_ITEMS, _TALLEST)

    def draw(self, canvas: Canvas[Palette]) -> None:
        if self.dialog.rows():
            self._draw_question(canvas)
        else:
            self._draw_list(canvas, self._contents())

    def _draw_question(self, canvas: Canvas[Palette]) -> None:
        super().draw(canvas)
        # A double click on a cross must not answer the question that it has just asked.
        crosses = Region(canvas.width - MARGIN - len(_CROSS), 0, len(_CROSS), canvas.height)
        canvas.hotspots.append((crosses, self))

    def _draw_list(self, canvas: Canvas[Palette], contents: Contents) -> None:
        width = canvas.width - 2 * MARGIN
        self.draw_background(canvas)
        self._draw_filter(canvas, width)
        notes_y = self._draw_notes(canvas, width, contents)
        gap_y = notes_y - 1
        self._draw_items(canvas, Region(MARGIN, _ITEMS_Y, width, gap_y - _ITEMS_Y), contents)
        self.draw_frame(
            canvas,
            more_above=self.in_sight.start > 0,
            more_below=self.in_sight.stop < contents.length,
        )
        if contents.progress:
            canvas.write(MARGIN, canvas.height - 1, f" {contents.progress} ", self.palette.accent)

    def _draw_filter(self, canvas: Canvas[Palette], width: int) -> None:
        """Draw the filter with its caret, but without the cursor's mark, which is on an item."""
        label = label_span(self.palette, self._field.label, chosen=False)
        box = self._field.box(self.palette, width, chosen=True)
        canvas.write_spans(MARGIN, _FILTER_Y, [label, *box])
        self.place_caret(canvas, self._field, _FILTER_Y)

    def _draw_notes(self, canvas: Canvas[Palette], width: int, contents: Contents) -> int:
        """Draw the alarm and the notes just above the frame, and return their first line."""
        lines = [(line, self.palette.alarm) for line in wrap(contents.alarm, width)]
        for note in contents.notes:
            lines += [(line, self.palette.faint) for line in _wrap_by_phrase(note, width)]
        lines = lines[: max(canvas.height // 3, _LEAST_ROOM_FOR_NOTES)]
        top = canvas.height - 1 - len(lines)
        for y, (line, ink) in enumerate(lines, top):
            canvas.write(MARGIN, y, line, ink)
        return top

    def _draw_items(self, canvas: Canvas[Palette], area: Region, contents: Contents) -> None:
        if contents.length == 0:
            self.in_sight = range(0)
            for y, line in enumerate(wrap(contents.if_empty, area.width), area.y):
                canvas.write(area.x, y, line, self.palette.text)
            return
        self.in_sight = self._items_to_show(area, contents)
        for number in self.in_sight:
            height = self._draw_item(canvas, area, number, contents.item(number))
            area = Region(area.x, area.y + height, area.width, area.height - height)

    def _items_to_show(self, area: Region, contents: Contents) -> range:
        """Scroll no more than it takes to show the chosen item, and leave no gap at the end."""
        first = min(self.in_sight.start, self.chosen)
        last = _last_that_fits(range(first, contents.length), area, contents)
        if self.chosen > last or last == contents.length - 1:
            last = max(self.chosen, last)
            first = _last_that_fits(range(last, -1, -1), area, contents)
        return range(first, last + 1)

    def _draw_item(self, canvas: Canvas[Palette], area: Region, number: int, item: Item) -> int:
        """Draw an item at the top of an area, and return its height."""
        lines = _lines(item, area.width)[: max(area.height, 1)]
        canvas.hotspots.append((area._replace(height=len(lines)), Pick(number, "enter")))
        self._draw_first_line(canvas, area, number, item._replace(title=lines[0]))
        for y, line in enumerate(lines[1:], area.y + 1):
            canvas.write(area.x + MARK_WIDTH, y, line, self.palette.faint)
        return len(lines)

    def _draw_first_line(
        self, canvas: Canvas[Palette], area: Region, number: int, item: Item
    ) -> None:
        """Draw an item's title, its corner and its cross."""
        palette = self.palette
        chosen = number == self.chosen
        corner = f" {item.corner} " if item.corner else ""
        room = area.width - cell_len(corner)
        if item.removable:
            room -= len(_CROSS)
        title = set_cell_size(shorten(cursor_mark(chosen) + item.title, room), room)
        x = canvas.write(area.x, area.y, title, palette.chosen if chosen else palette.strong)
        x = canvas.write(x, area.y, corner, palette.chosen if chosen else palette.text)
        if item.removable:
            canvas.write(x, area.y, _CROSS, palette.button, Pick(number, "delete"))


def _last_that_fits(numbers: range, area: Region, contents: Contents) -> int:
    """Take items in this order until an area is full, and give the last. The first always fits."""
    last = numbers[0]
    room = area.height
    for number in numbers:
        room -= len(_lines(contents.item(number), area.width))
        if room < 0:
            break
        last = number
    return last


def _lines(item: Item, width: int) -> list[str]:
    """Wrap an item's title and detail. A title beside a corner is left to be cut short instead."""
    room = width - MARK_WIDTH
    title = [item.title] if item.corner else wrap(item.title, room)
    return (title or [""]) + _wrap_by_phrase(item.detail, room)


def _wrap_by_phrase(text: str, width: int) -> list[str]:
    """Break text into lines after its punctuation, and inside a phrase only if that is too long.

    >>> _wrap_by_phrase("Sam won · level 3", 15)
    ['Sam won ·', 'level 3']
    """
    lines: list[str] = []
    for phrase in re.split("(?<=[·,:]) ", text):
        if lines and cell_len(f"{lines[-1]} {phrase}") <= width:
            lines[-1] += f" {phrase}"
        else:
            lines += wrap(phrase, width)
    return lines
