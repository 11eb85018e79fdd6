"""The row under the board: the marbles in hand, and a button for each thing that can be done."""

from collections.abc import Iterator
from itertools import groupby

from textual.geometry import Offset, Region

from forog.engine.position import POT_NAMES, POTS
from forog.engine.turn import Turn
from forog.flow.core.actions import Action, Drop, Lift, PickUp, Score
from forog.flow.shared.commentary import said
from forog.text import labels
from forog.tui.art.marbles import CHIP, LETTERS, MarbleSize, Slot, draw_marble, sizes_for
from forog.tui.art.palette import ForogCanvas
from forog.tui.widgets.base import BoardWidget

_LARGEST_BALL = 4  # Its diameter.


class Tray(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        """Try ever smaller marbles, and at last fewer words, until the row fits."""
        for size, is_terse in self._ways_to_draw(canvas.height):
            canvas.fill(canvas.size.region, self.palette.page)
            canvas.hotspots.clear()
            if self._draw_row(canvas, size, is_terse) <= canvas.width:
                return

    def _ways_to_draw(self, height: int) -> Iterator[tuple[MarbleSize, bool]]:
        spaced_letters, bare_letters = LETTERS
        for size in sizes_for(self.palette):
            if size.rows <= height and size.diameter <= _LARGEST_BALL and size != spaced_letters:
                yield size, False
        yield CHIP, True
        yield bare_letters, True

    def _draw_row(self, canvas: ForogCanvas, size: MarbleSize, is_terse: bool) -> int:
        """Draw the row, and give the width that it takes."""
        turn = self.scene.turn
        x = self._draw_hand(canvas, turn, size, is_terse) if turn else 0
        for action in self.controls.cursor.choices:
            label = self._label(action, is_terse)
            if label:
                x = self._draw_button(canvas, x, action, label)
        return x + 1

    def _draw_hand(self, canvas: ForogCanvas, turn: Turn, size: MarbleSize, is_terse: bool) -> int:
        """Draw the marbles to drop and those that can be scored, and give the next free column."""
        x, y = 0, canvas.height // 2
        if turn.hand and not is_terse:
            x = canvas.write(1, y, labels.IN_HAND() + " ", self.palette.faint)
        for marble, alike in groupby(turn.hand):
            x = self._draw_marbles(canvas, x, size, Drop(marble), "".join(alike))
        if turn.scorable:
            label = "+" if is_terse else f"  {labels.SCORE()}"
            x = canvas.write(x + 1, y, label, self.palette.accent, Score())
        for marble in turn.scorable:
            x = self._draw_marbles(canvas, x, size, Score(marble), marble)
        return x if is_terse else x + 1

    def _label(self, action: Action, is_terse: bool) -> str:
        """Give a button's label. A marble has none, as it is drawn instead."""
        if isinstance(action, Lift):
            position = self.scene.game.position
            key = POTS[position.turn].index(action.pot) + 1
            return f"{key}: {POT_NAMES[action.pot]}"
        if is_terse and action == PickUp():
            return "←"
        command = self.controls.cursor.buttons.get(action)
        return said(command.label) if command else ""

    def _draw_button(self, canvas: ForogCanvas, x: int, action: Action, label: str) -> int:
        y = canvas.height // 2
        if action == self.controls.cursor.choice:
            return canvas.write(x + 1, y, f"▶{label}◀", self.palette.chosen, action)
        return canvas.write(x + 1, y, f" {label} ", self.palette.button, action)

    def _draw_marbles(
        self, canvas: ForogCanvas, x: int, size: MarbleSize, action: Action, marbles: str
    ) -> int:
        """Draw like marbles as one button. The columns on both sides are for the cursor."""
        y = canvas.height // 2
        width = (len(marbles) - 1) * size.step + size.columns
        for number, marble in enumerate(marbles):
            at = Offset(x + 1 + size.columns // 2 + number * size.step, y)
            draw_marble(canvas, at, size, Slot(marble))
        canvas.hotspots.append((Region(x + 1, 0, width, canvas.height), action))
        if action == self.controls.cursor.choice:
            canvas.write(x, y, "▶", self.palette.accent)
            canvas.write(x + 1 + width, y, "◀", self.palette.accent)
        return x + 1 + width
