"""The picture of a game's end: two grooves, as large as they can be, with the words round them."""

from textual.geometry import Offset, Region

from forog.flow.core.finale import Finale, Mood
from forog.tui.art.grooves import Groove, draw_groove, groove_width
from forog.tui.art.marbles import BALLS, CHIP, MarbleSize, draw_marble, sizes_for
from forog.tui.art.palette import ForogCanvas, ForogPalette
from forog.tui.kit.canvas import Span, shorten, width_of, wrap
from forog.tui.kit.palette import Ink
from forog.tui.kit.shapes import rounded

_LARGEST_BALL = MarbleSize(columns=15, rows=7, step=15, diameter=13.5)
_STARS = {Mood.MATCH: "★ ★ ★", Mood.WIN: "★"}
_MARGIN = 3  # The columns that the words keep clear of, on either hand.
_GAP = 1  # Between the grooves.


def draw_finale(canvas: ForogCanvas, board: Region, finale: Finale, centre: str) -> Region:
    """Draw it in the board's place, and give the area of the grooves."""
    _draw_tray(canvas, board, finale.mood)
    floor = board.shrink((1, _MARGIN, 1, _MARGIN))
    title = _title(canvas.palette, finale, floor.width)
    lines = _lines(canvas.palette, finale, floor)
    size = _largest_size(canvas.palette, floor.width, floor.height - 1 - len(lines))

    spare_rows = floor.height - 1 - size.rows - len(lines)
    space = min(spare_rows // 2, 1 + size.rows // 7)  # Over the grooves, and under them.
    top = floor.y + (spare_rows - 2 * space) // 2
    width = 2 * groove_width(size) + _GAP
    picture = Region(floor.x + (floor.width - width) // 2, top + 1 + space, width, size.rows)

    _write_centred(canvas, floor, top, title)
    for number, colour in enumerate(finale.colours):
        corner = picture.offset + Offset(number * (groove_width(size) + _GAP), 0)
        groove = Groove(corner, size, colour, centre.count(colour))
        draw_groove(canvas, groove)
        for marble in groove.lying():
            draw_marble(canvas, *marble)
    for y, line in enumerate(lines, picture.bottom + space):
        _write_centred(canvas, floor, y, line)
    return picture


def _draw_tray(canvas: ForogCanvas, board: Region, mood: Mood) -> None:
    """Draw the board as one great pot. Its rim is gold for a match, and slate for a defeat."""
    palette = canvas.palette
    if not palette.wood:
        canvas.frame(
            board, palette.accent if mood.is_festive else palette.faint, mood is Mood.MATCH
        )
        return
    rims = {Mood.MATCH: palette.on_gold.paper, Mood.DEFEAT: palette.slate}
    width, height = board.size
    outside = rounded(width, height, width, 2 * height, height / 3)
    canvas.stamp(board.x, board.y, outside, rims.get(mood, palette.wood))
    rim = min(height // 8, 3)
    inside = rounded(width, height, width - 2 * rim, 2 * (height - rim), height / 3 - rim)
    canvas.stamp(board.x, board.y, inside, palette.bowl)


def _title(palette: ForogPalette, finale: Finale, width: int) -> list[Span]:
    """Put a winner's title on their own colour, between stars if there is room."""
    winner = finale.winner if finale.mood.is_festive else None
    ink = palette.sides[winner] if winner else _bold(palette)
    plate = (f" {shorten(finale.title, width - 2)} ", ink)
    stars = _STARS.get(finale.mood, "")
    starred = [(f"{stars} ", palette.star), plate, (f" {stars}", palette.star)]
    return starred if stars and width_of(starred) <= width else [plate]


def _bold(palette: ForogPalette) -> Ink:
    return palette.on_bowl._replace(bold=True)


def _lines(palette: ForogPalette, finale: Finale, floor: Region) -> list[list[Span]]:
    """Set the sentences, but only as many as leave room for the title and a row of marbles."""
    inks = (palette.on_bowl, _bold(palette), palette.star._replace(bold=False))
    lines: list[list[Span]] = []
    for text, ink in zip((finale.margin, finale.score, finale.next_step), inks, strict=True):
        rows = wrap(text, floor.width)
        if len(lines) + len(rows) + 2 <= floor.height:
            lines += [[(row, ink)] for row in rows]
    return lines


def _largest_size(palette: ForogPalette, width: int, height: int) -> MarbleSize:
    sizes = sizes_for(palette) if palette.ascii else [_LARGEST_BALL, *BALLS]
    fitting = (it for it in sizes if it.rows <= height and 2 * groove_width(it) + _GAP <= width)
    return next(fitting, CHIP)


def _write_centred(canvas: ForogCanvas, area: Region, y: int, spans: list[Span]) -> None:
    canvas.write_spans(area.x + (area.width - width_of(spans)) // 2, y, spans)
