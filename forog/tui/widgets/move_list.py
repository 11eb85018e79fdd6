"""The moves in notation: a list beside the board or, where that has no room, the last one."""

from collections.abc import Iterator, Sequence

from forog.flow.core.actions import GoTo
from forog.flow.core.scene import Scene
from forog.records.format import lines
from forog.records.format.lines import Place, Route
from forog.records.format.record import main_line, move_number, numbered
from forog.text import labels, narration
from forog.text.safety import harmless
from forog.tui.art.palette import ForogCanvas
from forog.tui.controls import Controls
from forog.tui.kit.canvas import Span, shorten
from forog.tui.widgets.base import BoardWidget
from forog.tui.widgets.move_order import MoveOrder
from forog.tui.widgets.writing import move_in_colour, wrap_words

_NARROWEST = 14  # As in forog.tcss.
_NUMBER_WIDTH = 4
_DEEPEST_INDENT = 2
_MOST_OF_A_COMMENT = 200  # No row is wider, so no more of a long one is looked at.
_MOVES_A_SCROLL = 2


Row = tuple[Place, list[Span]]


def _captions(scene: Scene) -> list[str]:
    """List the game's terms, unless the scene has a caption of its own."""
    if scene.caption:
        return [scene.caption]
    return narration.setup(scene.record, explains_variants=True)


def may_cut_the_move_on_show(scene: Scene) -> bool:
    """Say whether the move that leads to the position on show can be too long for the list."""
    if not scene.ply:
        return False
    move = f"{scene.game.moves[-1]}{scene.line.marks.get(scene.ply, '')}"
    return len(_margin(scene.route, f"{move_number(scene.ply)}.")) + 1 + len(move) > _NARROWEST


class MoveList(BoardWidget):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._record = self.scene.record
        self._places = MoveOrder(main_line(self._record))
        self._top = 0  # The number of the first place in view.
        self._followed: object = None  # The move on show, and the room, when it was last drawn.

    def scroll_by(self, step: int) -> None:
        self._top += _MOVES_A_SCROLL * step
        self.redraw()

    def draw(self, canvas: ForogCanvas) -> None:
        canvas.fill(canvas.size.region, self.palette.panel)
        top = self._draw_heading(canvas)
        room = max(canvas.height - top, 0)
        self._follow_the_scene(canvas.width, room)
        rows = self._rows_in_view(canvas.width, room)
        for y, (place, spans) in enumerate(rows, top):
            canvas.write_spans(0, y, spans, GoTo(place.ply, place.route))

    def _draw_heading(self, canvas: ForogCanvas) -> int:
        """Draw the title and the game's terms, and give the first row that is left."""
        palette = self.palette
        canvas.write(1, 0, "F O R O G", palette.accent)
        caption_lines = [
            line for text in _captions(self.scene) for line in wrap_words(text, canvas.width - 1)
        ]
        for y, line in enumerate(caption_lines, 1):
            canvas.write(1, y, line, palette.faint)
        return len(caption_lines) + 2

    def _follow_the_scene(self, width: int, room: int) -> None:
        """Take in a changed record. Scroll only to bring a new move on show into view."""
        scene = self.scene
        if self._record is not scene.record:
            self._record = scene.record
            self._places = MoveOrder(main_line(scene.record))
        lowest_top = self._top_for(len(self._places), width, room)
        self._top = max(min(self._top, lowest_top), 0)
        if self._followed == (scene.route, scene.ply, room):
            return
        self._followed = (scene.route, scene.ply, room)
        if not any(self._is_on_show(place) for place, _ in self._rows_in_view(width, room)):
            count = self._places.count_up_to(scene.route, scene.ply)
            end = min(count + room // 4, len(self._places))
            self._top = min(self._top_for(end, width, room), max(count - 1, 0))

    def _top_for(self, end: int, width: int, room: int) -> int:
        """Find the first place in view, if the last one is to be that before number `end`."""
        for number in reversed(range(end)):
            room -= len(self._rows_at(number, width))
            if room < 0:
                return min(number + 1, end - 1)
        return 0

    def _rows_in_view(self, width: int, room: int) -> list[Row]:
        numbers = range(self._top, min(self._top + room, len(self._places)))
        return [row for number in numbers for row in self._rows_at(number, width)][:room]

    def _rows_at(self, number: int, width: int) -> list[Row]:
        """Give a move's row, and one for each group of comments that stands by it."""
        place = self._places[number]
        route, ply, line = place.route, place.ply, place.line
        opening = line.comments.get(ply - 1, ()) if route and ply == line.ply else ()
        rows = [
            *self._comment_rows(opening, route, width),
            self._move_row(place, width),
            *self._comment_rows(lines.comments_before_side_lines(line, ply), route, width),
        ]
        return [*((place, spans) for spans in rows), *self._rows_after_side_lines(number, width)]

    def _move_row(self, place: Place, width: int) -> list[Span]:
        palette, line, ply = self.palette, place.line, place.ply
        margin = _margin(place.route, _number_of(place))
        move, mark = line.moves[ply - line.ply], line.marks.get(ply, "")
        spans = move_in_colour(move, mark, width - len(margin) - 1, palette)
        if self._is_on_show(place):
            in_bold = [(text, ink._replace(bold=True)) for text, ink in spans]
            return [(margin, palette.faint), ("▶", palette.accent), *in_bold]
        if not self._leads_to_the_move_on_show(place):
            # A score keeps its plate, so that one can look ahead for it.
            spans = [(text, ink if text.endswith("+") else palette.faint) for text, ink in spans]
        return [(f"{margin} ", palette.faint), *spans]

    def _rows_after_side_lines(self, number: int, width: int) -> Iterator[Row]:
        """Give a row for the comments after each side line that ends with one of the places."""
        route = self._places[number].route
        next_route = self._places[number + 1].route if number + 1 < len(self._places) else ()
        entered = lines.along(main_line(self.scene.record), route)
        while route != next_route[: len(route)]:
            index = route[-1]
            route = route[:-1]
            parent = entered[len(route)]
            ply = lines.ply_before_bracket(parent, parent.side_lines[index])
            comments = lines.comments_after_side_line(parent, index)
            for spans in self._comment_rows(comments, route, width):
                yield Place(route, ply, parent), spans

    def _comment_rows(self, comments: Sequence[str], route: Route, width: int) -> list[list[Span]]:
        """Give the beginning of some comments in one row, or no row if they are blank."""
        words = " ".join(comments).split(maxsplit=width)[:width]
        if not words:
            return []
        margin = _bar(route) + " " * _NUMBER_WIDTH
        text = shorten(harmless(" ".join(words)[:_MOST_OF_A_COMMENT]), width - len(margin))
        return [[(margin, self.palette.faint), (text, self.palette.gentle)]]

    def _is_on_show(self, place: Place) -> bool:
        return (place.route, place.ply) == (self.scene.route, self.scene.ply)

    def _leads_to_the_move_on_show(self, place: Place) -> bool:
        route, ply = self.scene.route, self.scene.ply
        depth = len(place.route)
        if route[:depth] != place.route:
            return False
        if depth < len(route):  # The line on show branches from this one.
            ply = place.line.side_lines[route[depth]].ply - 1
        return place.ply <= ply


def _margin(route: Route, number: str) -> str:
    """Give what stands before a move and its pointer. A long number loses its dot."""
    digits = number if len(number) < _NUMBER_WIDTH else number[:-1]
    return _bar(route) + digits.rjust(_NUMBER_WIDTH - 1)


def _bar(route: Route) -> str:
    """Give the margin that shows how deep a side line is."""
    return " " + "│" * min(len(route), _DEEPEST_INDENT) if route else ""


def _number_of(place: Place) -> str:
    """Number the first move of a pair, and the second only where it begins a side line."""
    if place.ply % 2:
        return f"{move_number(place.ply)}."
    return f"{move_number(place.ply)}…" if place.ply == place.line.ply else ""


class LastMove(BoardWidget):
    """The sentence about the last move or, while there is none, that move in notation."""

    def draw(self, canvas: ForogCanvas) -> None:
        scene = self.scene
        text = scene.last_move
        if not text and scene.ply and not scene.is_covered:
            move = numbered(scene.ply, scene.game.moves[-1]) + scene.line.marks.get(scene.ply, "")
            text = labels.LAST_MOVE(move=move)
        x = canvas.write(1, 0, shorten(text, canvas.width - 1), self.palette.text)
        caption = ", ".join(_captions(scene))
        if x + len(caption) + 3 <= canvas.width:
            canvas.write(canvas.width - len(caption) - 1, 0, caption, self.palette.faint)
