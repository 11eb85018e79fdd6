"""The moves in notation: a list beside the board or, where that has no room, the last one."""

from collections.abc import Iterator

from forog.flow.actions import GoTo
from forog.flow.view import View
from forog.records import Record, lines
from forog.records.lines import Place
from forog.records.record import main_line, move_number, numbered
from forog.text import labels, narration
from forog.text.safety import harmless
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.canvas import Span, shorten, wrap
from forog.tui.widgets.base import BoardWidget

_NUMBER_WIDTH = 4
_DEEPEST_INDENT = 2


def _setup(view: View) -> list[str]:
    only = [labels.ONLY(name=view.names[view.only])] if view.only else []
    return only or narration.setup(view.record)


class MoveList(BoardWidget):
    _record: Record | None = None
    _here: object = None
    _last = 0  # How many moves there are, up to the last one in view.

    def scroll_by(self, step: int) -> None:
        self._last += 2 * step
        self.redraw()

    def draw(self, canvas: ForogCanvas) -> None:
        theme = self.theme
        canvas.fill(canvas.size.region, theme.panel)
        canvas.write(1, 0, "F O R O G", theme.accent)
        terms = [term.replace(" ", "\xa0") for term in _setup(self.view)]
        setup = wrap(", ".join(terms), canvas.width - 1) or [""]
        for y, line in enumerate(setup, 1):
            canvas.write(1, y, line, theme.text)
        top = len(setup) + 2
        canvas.write(1, top - 1, labels.MOVES(), theme.faint)
        rows = self._rows_in_view(canvas.width, canvas.height - top)
        if not rows:
            canvas.write(1, top, labels.NO_MOVES(), theme.faint)
        for y, (place, spans) in enumerate(rows, top):
            canvas.write_spans(0, y, spans, GoTo(place.ply, place.route))

    def _rows_in_view(self, width: int, room: int) -> list[tuple[Place, list[Span]]]:
        history = self.view.history
        if self._record is not history.record:
            self._record, self._places = history.record, [*lines.places(main_line(history.record))]
            self._counts = {place[:2]: n for n, place in enumerate(self._places, 1)}
        here = history.path, history.ply
        if self._here != here:
            self._here, self._last = here, self._counts.get(here, 0) + room // 4
        self._last = min(max(self._last, room), len(self._places))
        shown = self._places[max(self._last - room, 0) : self._last]
        rows = [(place, spans) for place in shown for spans in self._rows_of(place, width)]
        # Long moves and comments take more rows, which must not push the current move out of view.
        current = next((n for n, (place, _) in enumerate(rows) if place[:2] == here), len(rows))
        first = min(max(len(rows) - room, 0), current if history.ply else 0)
        return rows[first : first + room]

    def _rows_of(self, place: Place, width: int) -> Iterator[list[Span]]:
        (path, ply, line), theme, history = place, self.theme, self.view.history
        is_here = (path, ply) == (history.path, history.ply)
        is_played = history.path[: len(path)] == path and ply <= history.ply
        if is_played and path != history.path:  # The line on show leaves this one somewhere.
            is_played = ply < line.side_lines[history.path[len(path)]].ply
        ink = theme.accent if is_here else theme.text if is_played else theme.faint
        bar = " " * bool(path) + "│" * min(len(path), _DEEPEST_INDENT)
        number = f"{move_number(ply)}." if ply % 2 else f"{move_number(ply)}…" * (ply == line.ply)
        room = width - len(bar) - _NUMBER_WIDTH
        move = f"{line.moves[ply - line.ply]}{line.marks.get(ply, '')}"
        for n, text in enumerate(wrap(move, room)):
            mark = "▶" if is_here and not n else ""
            margin = f"{'' if n else number:>3} "[: _NUMBER_WIDTH - len(mark)]
            yield [(bar + margin, theme.faint), (mark + text, ink)]
        if comment := harmless(" ".join(" ".join(line.comments.get(ply, ()))[:200].split())):
            yield [(bar + " " * _NUMBER_WIDTH, theme.faint), (shorten(comment, room), theme.gentle)]


class LastMove(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        history, setup = self.view.history, ", ".join(_setup(self.view))
        x = 0
        if ply := history.ply:
            move = numbered(ply, history.game.moves[-1]) + history.line.marks.get(ply, "")
            x = canvas.write(1, 0, labels.LAST_MOVE(move=move), self.theme.text)
        setup = shorten(setup, canvas.width - x - 3)
        canvas.write(canvas.width - len(setup) - 1, 0, setup, self.theme.faint)
