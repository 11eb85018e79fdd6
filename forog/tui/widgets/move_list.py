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
from forog.tui.kit.canvas import Span, shorten, wrap
from forog.tui.kit.palette import Ink
from forog.tui.widgets.base import BoardWidget
from forog.tui.widgets.move_order import MoveOrder

_NUMBER_WIDTH = 4
_DEEPEST_INDENT = 2
_MOST_OF_A_COMMENT = 200  # No row is wider, so no more of a long one is looked at.
_MOVES_A_SCROLL = 2


def _captions(scene: Scene) -> list[str]:
    return (
        [scene.caption] if scene.caption else narration.setup(scene.record, explains_variants=True)
    )


class MoveList(BoardWidget):
    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._record = self.scene.record
        self._places = MoveOrder(main_line(self._record))
        self._here: tuple[Route, int] | None = None  # The move on show when it was last drawn.
        self._end = 0  # How many places there are, up to the last one in view.

    def scroll_by(self, step: int) -> None:
        self._end += _MOVES_A_SCROLL * step
        self.redraw()

    def draw(self, canvas: ForogCanvas) -> None:
        canvas.fill(canvas.size.region, self.palette.panel)
        top = self._draw_heading(canvas)
        rows = self._rows_in_view(canvas.width, canvas.height - top)
        for y, (place, spans) in enumerate(rows, top):
            canvas.write_spans(0, y, spans, GoTo(place.ply, place.route))

    def _draw_heading(self, canvas: ForogCanvas) -> int:
        """Draw the title and the game's terms, and give the first row that is left."""
        palette = self.palette
        canvas.write(1, 0, "F O R O G", palette.accent)
        caption_lines = [
            line for text in _captions(self.scene) for line in wrap(text, canvas.width - 1)
        ]
        for y, line in enumerate(caption_lines, 1):
            canvas.write(1, y, line, palette.faint)
        return len(caption_lines) + 2

    def _rows_in_view(self, width: int, room: int) -> list[tuple[Place, list[Span]]]:
        self._follow_the_scene(room)
        rows = []
        for number in range(max(self._end - room, 0), self._end):
            place = self._places[number]
            rows += [(place, spans) for spans in self._rows_of(place, width)]
            rows += self._rows_after_side_lines(number, width)
        first = max(len(rows) - room, 0) if self.scene.ply else 0
        # Long moves and comments take more rows, which must not push the move on show out of view.
        for number, (place, _) in enumerate(rows[:first]):
            if (place.route, place.ply) == self._here:
                first = number
                break
        return rows[first : first + room]

    def _follow_the_scene(self, room: int) -> None:
        """Take in a changed record, and scroll to the move on show if that has changed."""
        scene = self.scene
        if self._record is not scene.record:
            self._record = scene.record
            self._places = MoveOrder(main_line(scene.record))
        here = (scene.route, scene.ply)
        if self._here != here:
            self._here = here
            self._end = self._places.count_up_to(*here) + room // 4
        self._end = min(max(self._end, room), len(self._places))

    def _rows_of(self, place: Place, width: int) -> Iterator[list[Span]]:
        """Give a move's rows, one for its comments, and one for any that open its side line."""
        palette, line, ply = self.palette, place.line, place.ply
        if place.route and ply == line.ply:
            yield from self._comment_rows(line.comments.get(ply - 1, ()), place.route, width)
        bar = _bar(place.route)
        room = width - len(bar) - _NUMBER_WIDTH
        blank_margin = (bar + " " * _NUMBER_WIDTH, palette.faint)

        move = f"{line.moves[ply - line.ply]}{line.marks.get(ply, '')}"
        first, *rest = wrap(move, room)
        ink, margin = self._ink_of(place), f"{bar}{_number_of(place):>3}"[: len(bar) + 3]
        if (place.route, ply) == self._here:
            yield [(margin, palette.faint), (f"▶{first}", ink)]
        else:
            yield [(f"{margin} ", palette.faint), (first, ink)]
        for text in rest:
            yield [blank_margin, (text, ink)]

        comments = lines.comments_before_side_lines(line, ply)
        yield from self._comment_rows(comments, place.route, width)

    def _rows_after_side_lines(self, number: int, width: int) -> Iterator[tuple[Place, list[Span]]]:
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
        words = " ".join(comments).lstrip()[:_MOST_OF_A_COMMENT].split()
        if not words:
            return []
        margin = _bar(route) + " " * _NUMBER_WIDTH
        text = shorten(harmless(" ".join(words)), width - len(margin))
        return [[(margin, self.palette.faint), (text, self.palette.gentle)]]

    def _ink_of(self, place: Place) -> Ink:
        """Choose a move's ink: it is the one on show, or it leads there, or it does not."""
        route, ply = self.scene.route, self.scene.ply
        if (place.route, place.ply) == (route, ply):
            return self.palette.accent
        depth = len(place.route)
        if route[:depth] != place.route:
            return self.palette.faint
        if depth < len(route):  # The line on show branches from this one.
            ply = place.line.side_lines[route[depth]].ply - 1
        return self.palette.text if place.ply <= ply else self.palette.faint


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
