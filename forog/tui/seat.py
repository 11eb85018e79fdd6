"""The computer's seat at the board: its moves, its hints and its answer to a draw offer."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from forog.engine.position import Move
from forog.engine.turn import Turn
from forog.flow import computer
from forog.text import play
from forog.tui.board import BoardScreen

T = TypeVar("T")

_PAUSE = 0.5  # Lets the player's own marbles land first.
_SLOW_FLIGHT = 0.55


class Seat:
    """`remark` is what was last said about the position on show."""

    def __init__(self, board: BoardScreen) -> None:
        self._board, self._table = board, board.table
        self._game = board.table.game
        self._hinted: Turn | None = None
        self._typed_ahead: list[str] = []
        self.remark = ""

    @property
    def job(self) -> str:
        return self._board.app.thinker.job

    def catch_up(self) -> None:
        """Drop what no longer applies, and think if it is time to. Under a dialog, it waits."""
        app, table = self._board.app, self._table
        on_top, moved = app.screen is self._board, table.game is not self._game
        if self.job != "review" and (moved or not on_top):
            app.thinker.cancel()
        if moved or (self._hinted and self._hinted != self._board.controls.turn):
            self._game, self._hinted, self.remark = table.game, None, ""
        if on_top and table.awaits_computer and not self.job:
            self._ask("move", computer.reply, self._play, _PAUSE * app.settings.animation)

    def say(self, remark: str) -> None:
        self._game, self.remark = self._table.game, remark

    def holds_back(self, key: str) -> bool:
        """Enter may be typed before the hint that it accepts. Other keys call a hint off."""
        if self.job == "hint" and (key == "enter" or self._typed_ahead):
            self._typed_ahead.append(key)
            return True
        if self.job == "hint" and not key.startswith("point "):
            self._board.app.thinker.cancel()
        if self._hinted and self._board.controls.lifts(key):
            self._board.controls.put_back()
        return False

    def ask_hint(self) -> None:
        self._board.controls.put_back()
        self._ask("hint", computer.hint, self._show_hint)

    def offer_draw(self) -> None:
        self._ask("draw", computer.accepts_draw, self._answer_offer)

    def _ask(
        self, job: str, work: Callable[..., T], then: Callable[[T], None], delay: float = 0
    ) -> None:
        app, table = self._board.app, self._table

        def finish(answer: T) -> None:
            then(answer)
            app.catch_up()

        app.thinker.start(job, partial(work, table.record, table.game), finish, delay)

    def _play(self, move: Move) -> None:
        self._table.play(move)
        self._board.controls.put_back()
        self._board.controls.refusal = ""
        self._board.animate_move(move, Move(move.pot, ""), _SLOW_FLIGHT)

    def _show_hint(self, hint: tuple[Move, str]) -> None:
        move, self.remark = hint
        self._hinted = Turn(self._table.game.position, *move)
        self._board.controls.hold(self._hinted)
        keys, self._typed_ahead = self._typed_ahead, []
        for key in keys:
            self._board.app.press(key)

    def _answer_offer(self, accepted: bool) -> None:
        if accepted:
            self._table.agree_draw()
            self._board.controls.put_back()
        else:
            self.say(play.DECLINED())
