"""The clocks: large beside the board or, where that has no room, in a row with the score."""

from forog.engine.position import SIDES, Side
from forog.flow.clock import running
from forog.records.record import time_left
from forog.text.narration import clock_face
from forog.tui.art.digits import large
from forog.tui.art.theme import ForogCanvas
from forog.tui.kit.theme import Ink
from forog.tui.widgets.base import BoardWidget

_SHORT_OF_TIME, _SHORT_SHARE = 30, 1 / 3  # Under so many seconds, and this share of the start.
_ROWS = 3


class Clocks(BoardWidget):
    def reading(self, side: Side) -> tuple[str, str, Ink]:
        """What a clock shows, its warning if time is short, and their ink."""
        view, theme = self.view, self.theme
        left = self.controls.controller.seconds_left(side)
        if view.record.game.outcome and not view.history.is_at_end and not view.history.path:
            left = time_left(view.record, side, view.history.ply)
        if left <= min(_SHORT_OF_TIME, view.record.clock[side].minutes * 60 * _SHORT_SHARE):
            return clock_face(left), "!", theme.alarm
        return clock_face(left), " ", theme.strong if running(view) == side else theme.faint

    def badge(self, side: Side) -> tuple[str, Ink]:
        is_running = running(self.view) == side
        return (f"▶{side}", self.theme.sides[side]) if is_running else (f" {side}", self.theme.text)


class LargeClocks(Clocks):
    def draw(self, canvas: ForogCanvas) -> None:
        canvas.fill(canvas.size.region, self.theme.panel)
        for top, side in zip((0, _ROWS), SIDES if self.view.record.clock else (), strict=False):
            face, warning, ink = self.reading(side)
            canvas.write(1, top + 1, *self.badge(side))
            rows = large(face, self.theme.ascii)
            for y, row in enumerate(rows if len(rows[0]) <= canvas.width - 5 else ["", face, ""]):
                canvas.write(canvas.width - len(row) - 2, top + y, row + warning, ink)
        canvas.hotspots.append((canvas.size.region, "p"))


class ScoreRow(Clocks):
    def draw(self, canvas: ForogCanvas) -> None:
        score = self.view.score
        canvas.write((canvas.width - len(score)) // 2, 0, score, self.theme.accent)
        for side in SIDES if self.view.record.clock else ():
            face, warning, ink = self.reading(side)
            x = 1 if side == "A" else canvas.width - len(face) - 6
            canvas.write_spans(x, 0, [self.badge(side), (f" {face} {warning}", ink)], "p")
