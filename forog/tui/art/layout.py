"""Where the pots stand on a board of any size. Side A is on the left; the ring reads clockwise."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

_LEAST_POT_HEIGHT = 3  # Two rims, and a row of marbles.
_RIMMED_CENTRE_HEIGHT = 5  # Three rows of sockets, and two rims.
_THICK_RIM_HEIGHT = 8  # The sides of a pot this tall curve in by two columns.

# The central pot gives way to the others until there is room to draw its marbles round. From then
# on it is "grand": two fifths of the board wide, and taller than the pots above and below it.
_LEAST_SIZE_FOR_GRAND = Size(82, 24)
_LEAST_GRAND_SIZE = Size(37, 10)
_LEAST_WIDTH_OF_A_LOW_POT = 33  # It has one row of marbles, where those beside the centre have two.
_LEAST_CENTRE_WIDTH = 17
_WIDEST_PLAIN_CENTRE = 23


class Layout(NamedTuple):
    """The areas of the board and its pots, and the arrows that show the way round."""

    board: Region
    places: list[Region]  # By the pots' numbers. The central pot is last.
    arrows: list[tuple[Offset, str]]


def plan(size: Size) -> Layout:
    """Lay the board out in a space, as three rows of pots: two, three with the centre, and two."""
    margin = _margin(size)  # The rows between two pots, and between a pot and the edge.
    gap = 1 + 2 * margin  # The columns, likewise. A cell is twice as high as it is wide.
    is_grand = (
        size.width >= _LEAST_SIZE_FOR_GRAND.width and size.height >= _LEAST_SIZE_FOR_GRAND.height
    )
    overhang = min(margin, 1) if is_grand else 0  # The rows of margin that the centre takes.

    rows_for_pots = size.height - 4 * margin
    pot_height = middle_height = max(rows_for_pots // 3, _LEAST_POT_HEIGHT)
    if is_grand:
        middle_height = max(middle_height, _LEAST_GRAND_SIZE.height - 2 * overhang)
        pot_height = (rows_for_pots - middle_height) // 2
    elif rows_for_pots > 3 * pot_height and pot_height < _RIMMED_CENTRE_HEIGHT:
        middle_height += 1  # A spare row does the most good in the central pot.

    # Widths are capped by the height, so that a wide window does not stretch the pots flat.
    columns_for_pots = min(size.width, 12 * pot_height + 14) - 4 * gap
    centre_width = _centre_width(columns_for_pots, is_grand)
    pot_width = min((columns_for_pots - centre_width) // 2, 4 * pot_height + 5)
    low_width = max(pot_width, _LEAST_WIDTH_OF_A_LOW_POT) if is_grand else pot_width
    width = 2 * pot_width + centre_width + 4 * gap
    board = Region((size.width - width) // 2, 0, width, size.height)

    top = (size.height - 2 * pot_height - middle_height - 2 * margin) // 2
    middle = top + pot_height + margin
    bottom = middle + middle_height + margin
    axis = board.x + width // 2
    left = axis - 1 - margin - low_width
    right = axis + 2 + margin
    centre_left = board.x + 2 * gap + pot_width

    top_left = Region(left, top, low_width, pot_height)
    bottom_right = Region(right, bottom, low_width, pot_height)
    places = [
        Region(left, bottom, low_width, pot_height),
        Region(board.x + gap, middle, pot_width, middle_height),
        top_left,
        Region(right, top, low_width, pot_height),
        Region(board.right - gap - pot_width, middle, pot_width, middle_height),
        bottom_right,
        Region(centre_left, middle - overhang, centre_width, middle_height + 2 * overhang),
    ]
    return Layout(board, places, _arrows(top_left, bottom_right, axis, gap))


def inside(place: Region) -> Region:
    """Give the floor of a pot, clear of its rim."""
    side_rim = 2 if place.height >= _THICK_RIM_HEIGHT else 1
    return place.shrink((1, side_rim, 1, side_rim))


def _margin(size: Size) -> int:
    """Choose how many rows a board of this size can spare between its pots."""
    if size.height >= 44 and size.width >= 140:
        return 2
    if size.height >= 31 and size.width >= 110:
        return 1
    return 0


def _centre_width(columns_for_pots: int, is_grand: bool) -> int:
    if is_grand:
        return max(columns_for_pots * 2 // 5, _LEAST_GRAND_SIZE.width)
    return min(max(columns_for_pots // 4 + 2, _LEAST_CENTRE_WIDTH), _WIDEST_PLAIN_CENTRE)


def _arrows(
    top_left: Region, bottom_right: Region, axis: int, gap: int
) -> list[tuple[Offset, str]]:
    """Place an arrow between each two pots, by two opposite pots and the board's middle column."""
    height = top_left.height
    left = top_left.x - gap - 2
    right = bottom_right.right + gap + 1
    above = top_left.bottom - 1 - height // 5
    below = bottom_right.y + height // 5
    return [
        (Offset(left, below), "↖"),
        (Offset(left, above), "↗"),
        (Offset(axis, top_left.y + height // 2), "→"),
        (Offset(right, above), "↘"),
        (Offset(right, below), "↙"),
        (Offset(axis, bottom_right.y + height // 2), "←"),
    ]
