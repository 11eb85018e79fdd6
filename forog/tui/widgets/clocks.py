"""The clocks: large beside the board or, where that has no room, in a row with the score."""

from typing import NamedTuple

from forog.engine.position import SIDES, Side
from forog.flow import offers
from forog.flow.core.actions import Pause
from forog.flow.referee.clock import is_short_of_time
from forog.text.narration import clock_face
from forog.tui.art.digits import large
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.canvas import Span
from forog.tui.kit.palette import Ink
from forog.tui.widgets.base import BoardWidget

_ROWS_OF_A_CLOCK = 3


class Reading(NamedTuple):
    face: str
    warning: str  # One character, which is a space while time is not short.
    ink: Ink


class Clocks(BoardWidget):
    """The base of the two ways to show the clocks."""

    @property
    def pause_key(self) -> str | None:
        """What a click on a clock presses."""
        return offers.key_of(self.controls.controller, Pause())

    def reading(self, side: Side) -> Reading:
        controller, palette = self.controls.controller, self.palette
        seconds = controller.seconds_on_show(side)
        if is_short_of_time(self.scene.record, side, seconds):
            return Reading(clock_face(seconds), "!", palette.alarm)
        ink = palette.strong if controller.running_clock == side else palette.faint
        return Reading(clock_face(seconds), " ", ink)

    def badge(self, side: Side) -> Span:
        if self.controls.controller.running_clock == side:
            return f"▶{side}", self.palette.sides[side]
        return f" {side}", self.palette.text


class LargeClocks(Clocks):
    def draw(self, canvas: ForogCanvas) -> None:
        canvas.fill(canvas.size.region, self.palette.panel)
        canvas.hotspots.append((canvas.size.region, self.pause_key))
        if self.scene.shows_clocks:
            self._draw_clock(canvas, "A", top=0)
            self._draw_clock(canvas, "B", top=_ROWS_OF_A_CLOCK)

    def _draw_clock(self, canvas: ForogCanvas, side: Side, top: int) -> None:
        reading = self.reading(side)
        canvas.write_spans(0, top + 1, [self.badge(side)])
        rows = large(reading.face, self.palette.ascii)
        if len(rows[0]) > canvas.width - 4:  # The badge, a space and the warning.
            rows = ["", reading.face, ""]
        for y, row in enumerate(rows, top):
            canvas.write(canvas.width - len(row) - 1, y, row + reading.warning, reading.ink)


class ScoreRow(Clocks):
    def draw(self, canvas: ForogCanvas) -> None:
        score = self.scene.score
        canvas.write((canvas.width - len(score)) // 2, 0, score, self.palette.accent)
        if not self.scene.shows_clocks:
            return
        for side in SIDES:
            reading = self.reading(side)
            spans = [self.badge(side), (f" {reading.face} {reading.warning}", reading.ink)]
            x = 1 if side == "A" else canvas.width - len(reading.face) - 6
            canvas.write_spans(x, 0, spans, self.pause_key)
