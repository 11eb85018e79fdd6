"""A dialog's list of any length, under a filter. Only the items in sight are ever drawn."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual.geometry import Offset, Region

from forog.tui.kit.canvas import Canvas, shorten, wrap
from forog.tui.kit.dialog import MARGIN, Dialog, Panel
from forog.tui.kit.field import Field
from forog.tui.kit.theme import Theme

_CROSS = " x "
_AROUND_THE_ITEMS = 9  # The frame, the filter, two gaps and the footnote.
_TALLEST = 34


class Item(NamedTuple):
    title: str
    detail: str
    corner: str = ""  # To the right of the title.
    removable: bool = False


@dataclass(frozen=True)
class Pick:
    """A click on an item, which then takes a key."""

    number: int
    key: str


class Contents(NamedTuple):
    length: int
    item: Callable[[int], Item]
    if_empty: str
    notes: Sequence[str]  # Under the items, as far as there is room.
    alarm: str  # Above the notes.
    progress: str  # In the frame.


class ListPanel(Panel):
    """While its dialog has rows, such as a question, it shows those instead."""

    def __init__(
        self, dialog: Dialog, field: Field, longest: int, contents: Callable[[], Contents]
    ) -> None:
        super().__init__(dialog)
        self._field, self._longest, self._contents = field, longest, contents
        self.chosen = 0
        self.in_sight = range(0)

    def rows_needed(self, width: int) -> int:
        """The same whatever is typed, so that the filter stays where it is."""
        if self.dialog.rows():
            return super().rows_needed(width)
        return min(3 * max(self._longest, 1) + _AROUND_THE_ITEMS, _TALLEST)

    def draw(self, canvas: Canvas[Theme]) -> None:
        if self.dialog.rows():
            super().draw(canvas)
            # A double click on a cross must not answer the question that it has just asked.
            crosses = Region(canvas.width - MARGIN - len(_CROSS), 0, len(_CROSS), canvas.height)
            canvas.hotspots.append((crosses, self))
            return
        theme, contents, width = self.theme, self._contents(), canvas.width - 2 * MARGIN
        canvas.fill(canvas.size.region, theme.panel)
        canvas.hotspots.append((canvas.size.region, self))
        label, *box = self._field.lines(theme, width, chosen=True)[0]
        canvas.write_spans(MARGIN, 1, [(f"  {label[0][2:]}", theme.text), *box])
        caret = Offset(MARGIN + self._field.caret_column(width), 1)
        self.dialog.host.place_cursor(self.region.offset + caret)

        foot = [(line, theme.alarm) for line in wrap(contents.alarm, width)]
        for note in contents.notes:
            foot += [(line, theme.faint) for line in _wrap_by_phrase(note, width)]
        foot = foot[: max(canvas.height // 3, 4)]
        for y, (line, ink) in enumerate(foot, canvas.height - 1 - len(foot)):
            canvas.write(MARGIN, y, line, ink)
        area = Region(MARGIN, 3, width, canvas.height - 5 - len(foot))
        self._draw_items(canvas, area, contents)
        self.draw_frame(canvas, self.in_sight.start > 0, self.in_sight.stop < contents.length)
        if contents.progress:
            canvas.write(MARGIN, canvas.height - 1, f" {contents.progress} ", theme.accent)

    def _draw_items(self, canvas: Canvas[Theme], area: Region, contents: Contents) -> None:
        if not contents.length:
            self.in_sight = range(0)
            for y, line in enumerate(wrap(contents.if_empty, area.width), area.y):
                canvas.write(area.x, y, line, self.theme.text)
            return

        def fitting(numbers: range) -> list[int]:
            """As many of these as there is room for, and always the first."""
            found: list[int] = []
            room = area.height
            for number in numbers:
                room -= len(_lines(contents.item(number), area.width))
                if room < 0 and found:
                    break
                found.append(number)
            return found

        first = min(self.in_sight.start, self.chosen)
        shown = fitting(range(first, contents.length))
        if self.chosen > shown[-1] or shown[-1] == contents.length - 1:
            shown = fitting(range(max(self.chosen, shown[-1]), -1, -1))[::-1]
        self.in_sight = range(shown[0], shown[-1] + 1)
        for number in shown:
            height = self._draw_item(canvas, area, number, contents.item(number))
            area = Region(area.x, area.y + height, area.width, area.height - height)

    def _draw_item(self, canvas: Canvas[Theme], area: Region, number: int, item: Item) -> int:
        theme, chosen = self.theme, number == self.chosen
        title, *detail = _lines(item, area.width)[: max(area.height, 1)]
        canvas.hotspots.append((area._replace(height=1 + len(detail)), Pick(number, "enter")))
        corner = item.corner and f" {item.corner} "
        room = area.width - cell_len(corner) - len(_CROSS) * item.removable
        title = set_cell_size(shorten(f"{'▶' if chosen else ' '} {title}", room), room)
        x = canvas.write(area.x, area.y, title, theme.chosen if chosen else theme.strong)
        x = canvas.write(x, area.y, corner, theme.chosen if chosen else theme.text)
        if item.removable:
            canvas.write(x, area.y, _CROSS, theme.button, Pick(number, "delete"))
        for y, line in enumerate(detail, area.y + 1):
            canvas.write(area.x + 2, y, line, theme.faint)
        return 1 + len(detail)


def _lines(item: Item, width: int) -> list[str]:
    """A title is cut short only to make room for a corner."""
    title = [item.title] if item.corner else wrap(item.title, width - 2) or [""]
    return title + _wrap_by_phrase(item.detail, width - 2)


def _wrap_by_phrase(text: str, width: int) -> list[str]:
    """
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
