"""The moves in notation: a list beside the board or, where that has no room, the last one."""

from forog.flow.actions import GoTo
from forog.records.record import move_number, numbered
from forog.text import labels, narration
from forog.tui.kit.canvas import Canvas, wrap
from forog.tui.widgets.base import BoardWidget

_NUMBER_WIDTH = 4


class MoveList(BoardWidget):
    _ply = -1
    _last = 0  # The last move in view.

    def scroll_by(self, step: int) -> None:
        self._last += 2 * step
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        theme, history = self.theme, self.view.history
        canvas.fill(canvas.size.region, theme.panel)
        canvas.write(1, 0, "F O R O G", theme.accent)
        setup = wrap(narration.setup(history.record), canvas.width - 2) or [""]
        for y, line in enumerate(setup, 1):
            canvas.write(1, y, line, theme.text)
        top = len(setup) + 2
        canvas.write(1, top - 1, labels.MOVES(), theme.faint)
        if not history.length:
            canvas.write(1, top, labels.NO_MOVES(), theme.faint)
        room = canvas.height - top
        if self._ply != history.ply:
            self._ply, self._last = history.ply, history.ply + room // 4
        self._last = min(max(self._last, room), history.length)
        rows = [
            (ply, n, text)
            for ply in range(max(self._last - room, 0) + 1, self._last + 1)
            for n, text in enumerate(wrap(self._spelling(ply), canvas.width - _NUMBER_WIDTH))
        ]
        # Long moves take several rows, which must not push the current move out of view.
        current = next((n for n, row in enumerate(rows) if row[0] == history.ply), len(rows))
        first = min(max(len(rows) - room, 0), current if history.ply else 0)
        for y, (ply, n, text) in enumerate(rows[first : first + room], top):
            number = f"{move_number(ply)}." if ply % 2 and not n else ""
            mark = "▶" if ply == history.ply and not n else ""
            ink = (
                theme.accent
                if ply == history.ply
                else theme.text
                if ply < history.ply
                else theme.faint
            )
            spans = [
                (f"{number:>3} "[: _NUMBER_WIDTH - bool(mark)], theme.faint),
                (mark + text, ink),
            ]
            canvas.write_spans(0, y, spans, GoTo(ply))

    def _spelling(self, ply: int) -> str:
        return str(self.view.record.game.moves[ply - 1])


class LastMove(BoardWidget):
    def draw(self, canvas: Canvas) -> None:
        game = self.view.game
        setup = narration.setup(self.view.record)
        canvas.write(canvas.width - len(setup) - 1, 0, setup, self.theme.faint)
        if game.moves:
            move = numbered(len(game.moves), game.moves[-1])
            canvas.write(1, 0, labels.LAST_MOVE(move=move) + " ", self.theme.text)
