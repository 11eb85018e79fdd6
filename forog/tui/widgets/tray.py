"""The row under the board: the marbles in hand, and a button for each thing that can be done.

In a turn, it is laid out for the whole pot. What has gone leaves a gap, so nothing slides away from
under the pointer.
"""

from collections.abc import Iterator
from itertools import groupby

from textual.geometry import Offset, Region

from forog.engine.position import POT_NAMES, POTS
from forog.engine.turn import Turn
from forog.flow.core.actions import Action, Drop, Lift, PickUp, Score
from forog.flow.core.commands import Command, When
from forog.flow.shared.commentary import said
from forog.text import labels
from forog.tui.art.marbles import CHIP, LETTERS, MarbleSize, Slot, draw_marble, sizes_for
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.canvas import width_of
from forog.tui.widgets.base import BoardWidget
from forog.tui.widgets.move_list import may_cut_the_move_on_show
from forog.tui.widgets.writing import move_in_colour

_LARGEST_BALL = 4  # Its diameter.


class Tray(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        if self.scene.turn:
            self._draw_turn(canvas, self.scene.turn)
        else:
            self._draw_between_turns(canvas)

    def _draw_between_turns(self, canvas: ForogCanvas) -> None:
        x, cursor = 0, self.controls.cursor
        for action in cursor.choices:
            if isinstance(action, Lift):
                key = POTS[self.scene.game.position.turn].index(action.pot) + 1
                label = f"{key}: {POT_NAMES[action.pot]}"
            else:
                label = said(cursor.buttons[action].label)
            x = self._draw_button(canvas, x, action, label)
        self._draw_long_move(canvas, x + 2)

    def _draw_long_move(self, canvas: ForogCanvas, left: int) -> None:
        """Write the move on show in full, under a list that has had to cut it."""
        scene = self.scene
        has_a_list = not (self.is_narrow or scene.heading)
        if has_a_list and not scene.is_covered and may_cut_the_move_on_show(scene):
            mark = scene.line.marks.get(scene.ply, "")
            spans = move_in_colour(scene.game.moves[-1], mark, canvas.width - left, self.palette)
            canvas.write_spans(max(canvas.width - width_of(spans), left), canvas.height // 2, spans)

    def _draw_turn(self, canvas: ForogCanvas, turn: Turn) -> None:
        """Try ever smaller marbles, and at last fewer words, until the row fits."""
        for size, is_terse in self._ways_to_draw(canvas.height):
            canvas.fill(canvas.size.region, self.palette.page)
            canvas.hotspots.clear()
            x = self._draw_hand(canvas, turn, size, is_terse)
            for command in self.controls.controller.commands:
                if When.IN_TURN in command.button:
                    x = self._draw_button(canvas, x, command.action, _label(command, is_terse))
            if x < canvas.width:
                return

    def _ways_to_draw(self, height: int) -> Iterator[tuple[MarbleSize, bool]]:
        spaced_letters, bare_letters = LETTERS
        for size in sizes_for(self.palette):
            if size.rows <= height and size.diameter <= _LARGEST_BALL and size != spaced_letters:
                yield size, False
        yield CHIP, True
        yield bare_letters, True

    def _draw_hand(self, canvas: ForogCanvas, turn: Turn, size: MarbleSize, is_terse: bool) -> int:
        """Draw the marbles to drop and those that can be scored, and give the next free column."""
        x, y, palette = 0, canvas.height // 2, self.palette
        as_lifted = Turn(turn.position, turn.pot)
        if not is_terse:
            label = labels.IN_HAND() + " "
            if turn.hand:
                canvas.write(1, y, label, palette.faint)
            x = 1 + len(label)
        for marble, alike in groupby(as_lifted.hand):
            width = size.width_of_row(len(list(alike)))
            self._draw_marbles(canvas, x, width, size, Drop(marble), turn.hand.count(marble))
            x += 1 + width
        if as_lifted.scorable:
            label = "+" if is_terse else f"  {labels.SCORE()}"
            if turn.scorable:
                canvas.write(x + 1, y, label, palette.accent, Score())
            x += 1 + len(label)
        for marble in as_lifted.scorable:
            count = turn.scorable.count(marble)
            self._draw_marbles(canvas, x, size.columns, size, Score(marble), count)
            x += 1 + size.columns
        return x if is_terse else x + 1

    def _draw_button(self, canvas: ForogCanvas, x: int, action: Action, label: str) -> int:
        """Draw a button, or leave its place empty if it cannot be pressed. Give the next column."""
        y, cursor = canvas.height // 2, self.controls.cursor
        if action == cursor.choice:
            canvas.write(x + 1, y, f"▶{label}◀", self.palette.chosen, action)
        elif action in cursor.choices:
            canvas.write(x + 1, y, f" {label} ", self.palette.button, action)
        return x + 1 + len(f" {label} ")

    def _draw_marbles(
        self,
        canvas: ForogCanvas,
        x: int,
        width: int,
        size: MarbleSize,
        action: Drop | Score,
        count: int,
    ) -> None:
        """Draw like marbles as one button. The columns on both sides are for the cursor."""
        if not count:
            return
        y = canvas.height // 2
        for number in range(count):
            at = Offset(x + 1 + size.columns // 2 + number * size.step, y)
            draw_marble(canvas, at, size, Slot(action.marble))
        canvas.hotspots.append((Region(x + 1, 0, width, canvas.height), action))
        if action == self.controls.cursor.choice:
            canvas.write(x, y, "▶", self.palette.accent)
            canvas.write(x + 1 + size.width_of_row(count), y, "◀", self.palette.accent)


def _label(command: Command, is_terse: bool) -> str:
    return "←" if is_terse and command.action == PickUp() else said(command.label)
