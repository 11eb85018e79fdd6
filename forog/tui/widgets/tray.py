"""The row under the board: the marbles in hand, and a button for each thing that can be done."""

from itertools import groupby

from textual.geometry import Offset, Region

from forog.engine.position import POT_NAMES, POTS
from forog.engine.turn import Turn
from forog.flow.actions import Action, Drop, Lift, Score, TakeBack
from forog.text import labels
from forog.tui.art.marbles import CHIP, LETTERS, MarbleSize, Slot, draw_marble, sizes_for
from forog.tui.art.theme import ForogCanvas
from forog.tui.widgets.base import BoardWidget


class Tray(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        """Try ever smaller marbles, and at last fewer words, until the row fits."""
        sizes = [g for g in sizes_for(self.theme) if g.rows <= canvas.height and g.diameter <= 4]
        for size, terse in [*((g, False) for g in sizes), (CHIP, True), (LETTERS[-1], True)]:
            canvas.fill(canvas.size.region, self.theme.page)
            canvas.hotspots.clear()
            if size != LETTERS[0] and self._draw_row(canvas, size, terse) <= canvas.width:
                return

    def _draw_row(self, canvas: ForogCanvas, size: MarbleSize, terse: bool) -> int:
        turn, x, y = self.view.turn, 0, canvas.height // 2
        if turn:
            x = (
                0
                if terse or not turn.hand
                else canvas.write(1, y, labels.IN_HAND() + " ", self.theme.faint)
            )
            for marble, run in groupby(turn.hand):
                x = self._draw_marbles(canvas, x, size, Drop(marble), "".join(run))
            if turn.scorable:
                label = "+" if terse else f"  {labels.SCORE()}"
                x = canvas.write(x + 1, y, label, self.theme.accent, Score())
            for marble in turn.scorable:
                x = self._draw_marbles(canvas, x, size, Score(marble), marble)
            x += not terse
        for action in self.controls.cursor.choices:
            if label := self._label(action, terse):
                x = self._draw_button(canvas, x, action, label)
        return x + 1

    def _label(self, action: Action, terse: bool) -> str:
        position = self.view.game.position
        if isinstance(action, Lift):
            pot = action.pot
            reach = "" if terse else f"→{POT_NAMES[Turn(position, pot).targets[-1]]}"
            return f"{POTS[position.turn].index(pot) + 1}: {POT_NAMES[pot]}{reach}"
        command = self.controls.cursor.buttons.get(action)
        if terse and action == TakeBack():
            return "←"
        return command.label() if command and command.label else ""

    def _draw_button(self, canvas: ForogCanvas, x: int, action: Action, label: str) -> int:
        chosen = action == self.controls.cursor.choice
        text, ink = (
            (f"▶{label}◀", self.theme.chosen) if chosen else (f" {label} ", self.theme.button)
        )
        return canvas.write(x + 1, canvas.height // 2, text, ink, action)

    def _draw_marbles(
        self, canvas: ForogCanvas, x: int, size: MarbleSize, action: Action, marbles: str
    ) -> int:
        """Draw like marbles as one button. The columns on both sides are for the cursor."""
        y, width = canvas.height // 2, (len(marbles) - 1) * size.step + size.columns
        for n, marble in enumerate(marbles):
            at = Offset(x + 1 + size.columns // 2 + n * size.step, y)
            draw_marble(canvas, at, size, Slot(marble))
        canvas.hotspots.append((Region(x + 1, 0, width, canvas.height), action))
        if action == self.controls.cursor.choice:
            canvas.write(x, y, "▶", self.theme.accent)
            canvas.write(x + 1 + width, y, "◀", self.theme.accent)
        return x + 1 + width
