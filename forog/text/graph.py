"""The graph of who stood better, in rows of text."""

from collections.abc import Container, Sequence
from itertools import pairwise

from forog.records.record import move_number

_WIDEST_BAR = 3
_LABEL_GAP = 6


def plies_across(count: int, width: int) -> list[int]:
    """The move that each column shows."""
    columns = min(count * _WIDEST_BAR, width // count * count or width) if count else 0
    return [(2 * x + 1) * count // (2 * columns) + 1 for x in range(columns)]


def bars(prospects: Sequence[float], plies: list[int], rows: int) -> list[str]:
    """So many rows for A, standing on the axis, and as many for B, hanging from it."""
    # Where a column has several moves, it shows the one that leans most.
    spans = (prospects[min(last, ply - 1) : ply] for last, ply in pairwise([0, *plies]))
    halves = [round(max(span, key=abs, default=0) * 2 * rows) for span in spans]

    def row(sign: int, floor: int) -> str:
        glyphs = " ▄█" if sign > 0 else " ▀█"
        return "".join(glyphs[min(max(sign * half - 2 * floor, 0), 2)] for half in halves)

    return [row(1, n) for n in reversed(range(rows))] + [row(-1, n) for n in range(rows)]


def axis(plies: list[int], taken: Container[int] = ()) -> str:
    """A line with the moves' numbers on it, as many as fit between the `taken` columns."""
    steps = (step * 10**power for power in range(9) for step in (1, 2, 5))
    last = move_number(plies[-1]) if plies else 0
    step = next(it for it in steps if it * len(plies) >= _LABEL_GAP * last)
    line = "─" * len(plies)
    for number in range(step, last + 1, step):
        x = next(x for x, ply in enumerate(plies) if move_number(ply) >= number)
        end = x + len(label := str(number))
        if end <= len(line) and not any(column in taken for column in range(x, end)):
            line = line[:x] + label + line[end:]
    return line


def graph(prospects: Sequence[float], width: int) -> list[str]:
    """
    >>> print(*graph([0, 0.25, 1, 0, -0.75], 17), sep="\\n")
    A       ███
         ▄▄▄███
      ──────2────────
                  ███
    B             ▀▀▀
    """
    plies = plies_across(len(prospects), width - 2)
    rows = bars(prospects, plies, 2)
    rows.insert(2, axis(plies))
    return [f"{label} {row}".rstrip() for label, row in zip("A   B", rows, strict=True)]
