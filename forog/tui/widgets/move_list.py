"""The moves in notation: a list beside the board or, where that has no room, the last one."""

from textual import events

from forog.flow.table import Table
from forog.text import labels, narration
from forog.tui.kit.canvas import Canvas, wrap
from forog.tui.kit.widget import CanvasWidget


class MoveList(CanvasWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self._ply = -1
        self._last = 0  # The last move in view.

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self._last -= 2
        self.redraw()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self._last += 2
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        theme, table = self.theme, self.table
        canvas.fill(canvas.size.region, theme.panel)
        canvas.write(1, 0, "F O R O G", theme.accent)
        setup = wrap(narration.setup(table.record), canvas.width - 2) or [""]
        for y, line in enumerate(setup, 1):
            canvas.write(1, y, line, theme.text)
        top = len(setup) + 2
        canvas.write(1, top - 1, labels.MOVES(), theme.faint)
        if not table.length:
            canvas.write(1, top, labels.NO_MOVES(), theme.faint)
        room = canvas.height - top
        if self._ply != table.ply:
            self._ply, self._last = table.ply, table.ply + room // 4
        self._last = min(max(self._last, room), table.length)
        digits = len(str((table.length + 1) // 2))
        rows = [
            (ply, n, text)
            for ply in range(max(self._last - room, 0) + 1, self._last + 1)
            for n, text in enumerate(wrap(self._spelling(ply), canvas.width - digits - 4))
        ]
        # Long moves take several rows, which must not push the current move out of view.
        current = next((n for n, row in enumerate(rows) if row[0] == table.ply), len(rows))
        first = min(max(len(rows) - room, 0), current if table.ply else 0)
        for y, (ply, n, text) in enumerate(rows[first : first + room], top):
            number = f"{(ply + 1) // 2}." if ply % 2 and not n else ""
            mark = "▶" if ply == table.ply and not n else " "
            ink = (
                theme.accent if ply == table.ply else theme.text if ply < table.ply else theme.faint
            )
            spans = [(f" {number:>{digits + 1}}", theme.faint), (mark + text, ink)]
            canvas.write_spans(0, y, spans, key=f"ply {ply}")

    def _spelling(self, ply: int) -> str:
        return str(self.table.record.game.moves[ply - 1])


class LastMove(CanvasWidget):
    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table

    def draw(self, canvas: Canvas) -> None:
        game = self.table.game
        setup = narration.setup(self.table.record)
        canvas.write(canvas.width - len(setup) - 1, 0, setup, self.theme.faint)
        if game.moves:
            move = f"{(len(game.moves) + 1) // 2}. {game.moves[-1]}"
            canvas.write(1, 0, labels.LAST_MOVE(move=move) + " ", self.theme.text)
