"""Where the pots stand on a board of any size. Side A is on the left; the ring reads clockwise."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size


class Layout(NamedTuple):
    board: Region
    places: list[Region]
    arrows: list[tuple[Offset, str]]


def plan(size: Size) -> Layout:
    margin = (size.height >= 26) + (size.height >= 44)
    gap = 1 + 2 * margin
    height = max((size.height - 4 * margin) // 3, 3)
    width = min(size.width, height * 12 + 14)
    # The central pot gives way to the others until there is room to draw its marbles round.
    room = width - 4 * gap
    grand = room >= 88 and height >= 9
    centre = max(room // 3, 37) if grand else min(max(room // 4, 13) + 2, 23)
    pot = min((room - centre) // 2, height * 4 + 5)
    width = 2 * pot + centre + 4 * gap
    board = Region((size.width - width) // 2, 0, width, size.height)

    middle_height = height + (size.height - 3 * height - 4 * margin > 0 and height < 5)
    top = (size.height - 2 * height - middle_height - 2 * margin) // 2
    middle = top + height + margin
    bottom = middle + middle_height + margin
    axis = board.x + width // 2
    left, right = axis - pot - 1 - margin, axis + 2 + margin
    places = [
        Region(left, bottom, pot, height),
        Region(board.x + gap, middle, pot, middle_height),
        Region(left, top, pot, height),
        Region(right, top, pot, height),
        Region(board.right - gap - pot, middle, pot, middle_height),
        Region(right, bottom, pot, height),
        Region(board.x + 2 * gap + pot, middle - grand, centre, middle_height + 2 * grand),
    ]
    above, below = top + height - 1 - height // 5, bottom + height // 5
    arrows = [
        (Offset(left - 2 - gap, below), "↖"),
        (Offset(left - 2 - gap, above), "↗"),
        (Offset(axis, top + height // 2), "→"),
        (Offset(right + pot + 1 + gap, above), "↘"),
        (Offset(right + pot + 1 + gap, below), "↙"),
        (Offset(axis, bottom + height // 2), "←"),
    ]
    return Layout(board, places, arrows)


def inside(place: Region) -> Region:
    """The floor of a pot, clear of its rim."""
    rim = 1 if place.height < 8 else 2
    return place.shrink((1, rim, 1, rim))
