"""The computer's seat at the board: its moves, its hints and its answer to a draw offer."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from forog.engine.position import Move
from forog.engine.turn import Turn
from forog.flow import computer
from forog.text import narration
from forog.tui.screens.board import BoardScreen
from forog.tui.thinker import Job

T = TypeVar("T")

_CALL_A_HINT_OFF = ("escape", "u", "n", "o", "q")
_PAUSE = 0.5  # Lets the player's own marbles land first.
_SLOW_FLIGHT = 0.55


class Seat:
    """`remark` is what was last said about the position on show."""

    def __init__(self, board: BoardScreen, agree_draw: Callable[[], None]) -> None:
        self._board, self._table, self._agree_draw = board, board.table, agree_draw
        self._game = board.table.game
        self._hinted: Turn | None = None
        self._typed_ahead: list[str] = []
        self.remark = ""

    @property
    def job(self) -> Job | None:
        return self._board.app.thinker.job

    def catch_up(self) -> None:
        """Drop what no longer applies, and think if it is time to. Under a dialog, it waits."""
        app, table = self._board.app, self._table
        on_top, moved = app.screen is self._board, table.game is not self._game
        if self.job is not Job.REVIEW and (moved or not on_top):
            app.thinker.cancel()
        if moved or (self._hinted and self._hinted != self._board.controls.turn):
            self._game, self._hinted, self.remark = table.game, None, ""
        if on_top and table.awaits_computer and not self.job:
            self._ask(Job.MOVE, computer.reply, self._play, _PAUSE * app.settings.animation)

    def say(self, remark: str) -> None:
        self._game, self.remark = self._table.game, remark

    def holds_back(self, key: str) -> bool:
        """Keys typed while a hint or an answer is on its way are obeyed once it has come."""
        if self.job is Job.HINT and not self._typed_ahead and key.lower() in _CALL_A_HINT_OFF:
            self._board.app.thinker.cancel()
        if self.job in (Job.HINT, Job.DRAW):
            self._typed_ahead += [] if key.startswith("point ") else [key]
            return True
        if self._hinted and self._board.controls.lifts(key):
            self._board.controls.put_back()
        return False

    def ask_hint(self) -> None:
        self._board.controls.put_back()
        self._ask(Job.HINT, computer.hint, self._show_hint)

    def offer_draw(self) -> None:
        self._ask(Job.DRAW, computer.accepts_draw, self._answer_offer)

    def _ask(
        self, job: Job, work: Callable[..., T], then: Callable[[T], None], delay: float = 0
    ) -> None:
        app, table = self._board.app, self._table

        def finish(answer: T) -> None:
            then(answer)
            app.catch_up()
            keys, self._typed_ahead = self._typed_ahead, []
            for key in keys:
                app.press(key)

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

    def _answer_offer(self, accepted: bool) -> None:
        if accepted:
            self._agree_draw()
        else:
            self.say(narration.DECLINED())
