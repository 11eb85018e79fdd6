"""The graph of who stood better, in rows of text."""

from bisect import bisect_left
from collections.abc import Container, Sequence
from itertools import pairwise

from forog.records.format.record import move_number

_WIDEST_BAR = 3  # In columns.
_LABEL_GAP = 6  # The fewest columns from one number on the axis to the next.
_HALVES_IN_A_ROW = 2
# A cell with none, one or both of its halves filled.
_STANDING = " ▄█"
_HANGING = " ▀█"

# A printed graph has two rows for each side and the axis between them, each after its label.
_PRINTED_ROWS = 2
_ROW_LABELS = "A   B"
_LABEL_WIDTH = 2


def plies_across(count: int, width: int) -> list[int]:
    """List the ply that each column shows, for a game of `count` plies."""
    if count == 0:
        return []
    bar_width = min(width // count, _WIDEST_BAR)
    columns = count * bar_width if bar_width else width
    # Each column shows the ply that lies under its middle.
    return [(2 * column + 1) * count // (2 * columns) + 1 for column in range(columns)]


def bars(prospects: Sequence[float], plies: list[int], rows: int) -> list[str]:
    """Draw so many rows for A, standing on the axis, and as many for B, hanging from it."""
    heights = [round(lean * _HALVES_IN_A_ROW * rows) for lean in _leans(prospects, plies)]
    depths = [-height for height in heights]
    above = [_row(heights, number, _STANDING) for number in reversed(range(rows))]
    below = [_row(depths, number, _HANGING) for number in range(rows)]
    return above + below


def _leans(prospects: Sequence[float], plies: list[int]) -> list[float]:
    """Give each column's prospects. If it covers several moves, take the one that leans most."""
    leans = []
    for previous, ply in pairwise([0, *plies]):
        covered = prospects[min(previous, ply - 1) : ply]
        leans.append(max(covered, key=abs, default=0))
    return leans


def _row(lengths: list[int], number: int, glyphs: str) -> str:
    """Draw one row, counted from the axis, of bars that are so many half rows long."""
    halves = (length - number * _HALVES_IN_A_ROW for length in lengths)
    return "".join(glyphs[min(max(filled, 0), _HALVES_IN_A_ROW)] for filled in halves)


def axis(plies: list[int], taken: Container[int] = ()) -> str:
    """Draw a line with the moves' numbers on it, as many as fit between the `taken` columns."""
    if not plies:
        return ""
    line = "─" * len(plies)
    numbers = [move_number(ply) for ply in plies]
    step = _label_step(len(plies), numbers[-1])
    for number in range(step, numbers[-1] + 1, step):
        label = str(number)
        start = bisect_left(numbers, number)
        end = start + len(label)
        if end <= len(line) and not any(column in taken for column in range(start - 1, end + 1)):
            line = line[:start] + label + line[end:]
    return line


def _label_step(columns: int, last_number: int) -> int:
    """Choose the least of 1, 2, 5, 10, 20 and so on that keeps the labels far enough apart."""
    power_of_ten = 1
    while True:
        for step in (power_of_ten, 2 * power_of_ten, 5 * power_of_ten):
            if step * columns >= _LABEL_GAP * last_number:
                return step
        power_of_ten *= 10


def graph(prospects: Sequence[float], width: int) -> list[str]:
    """Draw the whole graph of A's prospects after each move, for printing.

    >>> print(*graph([0, 0.25, 1, 0, -0.75], 17), sep="\\n")
    A       ███
         ▄▄▄███
      ──────2────────
                  ███
    B             ▀▀▀
    """
    plies = plies_across(len(prospects), width - _LABEL_WIDTH)
    rows = bars(prospects, plies, _PRINTED_ROWS)
    rows.insert(_PRINTED_ROWS, axis(plies))
    labelled = zip(_ROW_LABELS, rows, strict=True)
    return [(label.ljust(_LABEL_WIDTH) + row).rstrip() for label, row in labelled]
