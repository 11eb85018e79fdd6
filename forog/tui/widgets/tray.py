"""The row under the board: the marbles in hand, and a button for each thing that can be done."""

from itertools import groupby

from textual.geometry import Offset, Region

from forog.engine.position import POT_NAMES, POTS
from forog.engine.turn import Turn
from forog.text import labels
from forog.tui.art.marbles import CHIP, LETTERS, MarbleSize, Slot, draw_marble, sizes_for
from forog.tui.controls import Controls
from forog.tui.kit.canvas import Canvas
from forog.tui.kit.widget import CanvasWidget

_BUTTONS = {"enter": labels.PLAY, "backspace": labels.TAKE_BACK}


class Tray(CanvasWidget):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls = controls

    def draw(self, canvas: Canvas) -> None:
        """Try ever smaller marbles, and at last fewer words, until the row fits."""
        sizes = [g for g in sizes_for(self.theme) if g.rows <= canvas.height and g.diameter <= 4]
        for size, terse in [*((g, False) for g in sizes), (CHIP, True), (LETTERS[-1], True)]:
            canvas.fill(canvas.size.region, self.theme.page)
            canvas.hotspots.clear()
            if size != LETTERS[0] and self._draw_row(canvas, size, terse) <= canvas.width:
                return

    def _draw_row(self, canvas: Canvas, size: MarbleSize, terse: bool) -> int:
        turn, x, y = self.controls.turn, 0, canvas.height // 2
        if turn:
            x = (
                0
                if terse or not turn.hand
                else canvas.write(1, y, labels.IN_HAND() + " ", self.theme.faint)
            )
            for marble, run in groupby(turn.hand):
                x = self._draw_marbles(canvas, x, size, marble.lower(), "".join(run))
            if turn.scorable:
                label = "+" if terse else f"  {labels.SCORE()}"
                x = canvas.write(x + 1, y, label, self.theme.accent, key="+")
            for marble in turn.scorable:
                x = self._draw_marbles(canvas, x, size, f"score {marble.lower()}", marble)
            x += not terse
        for key in self.controls.choices:
            if label := self._label(key, turn, terse):
                x = self._draw_button(canvas, x, key, label)
        return x + 1

    def _label(self, key: str, turn: Turn | None, terse: bool) -> str:
        position = self.controls.table.game.position
        if key.startswith("pot "):
            pot = int(key.removeprefix("pot "))
            last = Turn(position, pot).targets[-1]
            reach = "" if terse else f"→{POT_NAMES[last]}"
            return f"{POTS[position.turn].index(pot) + 1}: {POT_NAMES[pot]}{reach}"
        if not turn:
            return self.controls.host.buttons()[key]
        if key not in _BUTTONS:
            return ""
        return "←" if terse and key == "backspace" else _BUTTONS[key]()

    def _draw_button(self, canvas: Canvas, x: int, key: str, label: str) -> int:
        chosen = key == self.controls.choice
        text, ink = (
            (f"▶{label}◀", self.theme.chosen) if chosen else (f" {label} ", self.theme.button)
        )
        return canvas.write(x + 1, canvas.height // 2, text, ink, key)

    def _draw_marbles(
        self, canvas: Canvas, x: int, size: MarbleSize, key: str, marbles: str
    ) -> int:
        """Draw like marbles as one button. The columns on both sides are for the cursor."""
        y, width = canvas.height // 2, (len(marbles) - 1) * size.step + size.columns
        for n, marble in enumerate(marbles):
            at = Offset(x + 1 + size.columns // 2 + n * size.step, y)
            draw_marble(canvas, at, size, Slot(marble))
        canvas.hotspots.append((Region(x + 1, 0, width, canvas.height), key))
        if key == self.controls.choice:
            canvas.write(x, y, "▶", self.theme.accent)
            canvas.write(x + 1 + width, y, "◀", self.theme.accent)
        return x + 1 + width
