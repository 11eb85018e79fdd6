"""The two players, side by side above the board: whose turn it is, and how the race stands."""

from rich.cells import cell_len
from textual.geometry import Offset

from forog.engine import rules
from forog.engine.position import COLOURS, SIDES, Side
from forog.text import narration
from forog.text.message import Message
from forog.tui.art.marbles import CHIP, Slot, draw_marble
from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.canvas import Span, shorten, width_of
from forog.tui.widgets.base import BoardWidget

COLOURS_WIDTH = len(COLOURS["A"]) * CHIP.step
_AROUND_A_NAME = 4  # The mark, and three spaces.


def draw_colours(canvas: ForogCanvas, at: Offset, side: Side) -> None:
    for number, colour in enumerate(COLOURS[side]):
        draw_marble(canvas, Offset(at.x + 1 + number * CHIP.step, at.y), CHIP, Slot(colour))


class Players(BoardWidget):
    def draw(self, canvas: ForogCanvas) -> None:
        middle, ink = self._between_the_names()
        canvas.write((canvas.width - len(middle)) // 2, 0, middle, ink)
        for side in SIDES:
            self._draw_player(canvas, side, room=(canvas.width - len(middle)) // 2 - 2)

    def _between_the_names(self) -> Span:
        scene = self.scene
        if scene.badge:
            return f" {scene.badge.upper()} ", self.palette.chosen
        has_a_row_of_its_own = self.is_narrow
        return "" if has_a_row_of_its_own else scene.score, self.palette.accent

    def _draw_player(self, canvas: ForogCanvas, side: Side, room: int) -> None:
        """Draw the name and the marbles to go, and under them the colours and the threshold."""
        palette, position = self.palette, self.scene.position

        def left_edge(width: int) -> int:
            return 1 if side == "A" else canvas.width - 1 - width

        to_go = (
            f" {narration.to_go(position, side, self._words_for_the_race(room))}",
            palette.accent,
        )
        first_row = [self._plate(side, room - width_of([to_go])), to_go]
        canvas.write_spans(left_edge(width_of(first_row)), 0, first_row)

        threshold = [(f" {self._threshold(side, canvas.width // 2 - 1)}", palette.faint)]
        x = left_edge(COLOURS_WIDTH + width_of(threshold))
        draw_colours(canvas, Offset(x, 1), side)
        canvas.write_spans(x + COLOURS_WIDTH, 1, threshold)

    def _words_for_the_race(self, room: int) -> Message:
        """Say what is counted, if both names leave room for that."""
        longest_plate = max(width_of([self._plate(side, room)]) for side in SIDES)
        has_room = longest_plate + 1 + len(narration.MARBLES_TO_GO(count=2)) <= room
        return narration.MARBLES_TO_GO if has_room else narration.TO_GO

    def _threshold(self, side: Side, room: int) -> str:
        """Say how full a pot must be, in fewer words if the row would run into the other side's."""
        position = self.scene.position
        words = narration.threshold(position, side)
        if COLOURS_WIDTH + 1 + len(words) <= room:
            return words
        return narration.SCORES_FROM(count=rules.threshold(position, side))

    def _plate(self, side: Side, room: int) -> Span:
        """Give a player's name, lit and marked if they are to move or have won."""
        game, name = self.scene.game, self.scene.names[side]
        room -= _AROUND_A_NAME
        if name == narration.PLAYER(side=side):
            label = name if len(name) <= room else side  # Cut short, the two would be alike.
        else:
            labels = (f"{name} ({side})", name, f"{name.split()[0]} ({side})", name.split()[0])
            label = next((it for it in labels if cell_len(it) <= room), shorten(name, room))
        if game.outcome and side == game.outcome.winner:
            return f" ★ {label} ", self.palette.sides[side]
        if not game.outcome and side == game.position.turn:
            return f" ▶ {label} ", self.palette.sides[side]
        return f"   {label} ", self.palette.strong
