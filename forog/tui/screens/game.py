"""The screen of a game: the board, with its history and its dialogs."""

from pathlib import Path
from typing import TYPE_CHECKING

from textual.message import Message

from forog.engine.errors import Reason
from forog.engine.game import Game
from forog.engine.position import Move
from forog.flow.table import Table
from forog.records import Record, RecordError
from forog.text import labels, narration, storage
from forog.text.refusals import SENTENCES
from forog.tui.commentary import commentary
from forog.tui.dialogs.help import HelpDialog
from forog.tui.dialogs.menu import GameMenu
from forog.tui.dialogs.new_game import NewGameDialog
from forog.tui.dialogs.saved_games import SavedGamesDialog
from forog.tui.kit.canvas import Span
from forog.tui.kit.widget import CanvasWidget
from forog.tui.screens.board import BoardScreen
from forog.tui.seat import Seat
from forog.tui.widgets.move_list import LastMove, MoveList
from forog.tui.widgets.prompt import KeyHint

if TYPE_CHECKING:
    from forog.computer import Review

_RETRY_SAVING = 1.0


class SaveEnded(Message):
    """Posted from the saving thread."""


class GameScreen(BoardScreen):
    _retrying = False
    _news: tuple[str, ...] = ("",)  # What the saver has given us to show.

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.seat = Seat(self, self.agree_draw)
        self._reviews: dict[Game, Review] = {}  # Coming back for the next mistake costs nothing.
        self._lesson = 0  # Where the tutorial was left.

    def record_widgets(self) -> tuple[list[CanvasWidget], list[CanvasWidget]]:
        return [MoveList(self.table)], [LastMove(self.table)]

    def on_mount(self) -> None:
        self.table.saver.on_done = lambda: self.post_message(SaveEnded())
        self.on_save_ended()

    def on_save_ended(self) -> None:
        if self.table.trouble and not self._retrying:
            self._retrying = True
            self.set_timer(_RETRY_SAVING, self._retry_saving)
        if (news := (self.table.trouble, *self.table.news)) != self._news:
            self._news = news
            self.redraw()

    def _retry_saving(self) -> None:
        self._retrying = False
        self.table.saver.retry()

    def catch_up(self) -> None:
        self.seat.catch_up()
        super().catch_up()

    def holds_back(self, key: str) -> bool:
        return self.seat.holds_back(key)

    def command(self, key: str) -> bool:
        table = self.table
        match key.split():
            case ["u"] if self.controls.turn:
                self.controls.put_back()
            case ["u"]:
                self.controls.refusal = "" if table.can_undo else labels.AT_START()
                table.undo()
                self.controls.put_back()
            case ["y"] if table.can_redo:
                table.redo()
                self.controls.put_back()
            case ["y"]:
                self.controls.refusal = labels.AT_END()
            case ["enter"] if table.is_computers_turn:
                table.browsing = False
            case ["h"] if self.why_no_move():
                self.controls.refusal = self.why_no_move()
            case ["h"]:
                self.seat.ask_hint()
            case ["v"] if table.length:
                self.review()
            case ["home"]:
                self.go_to(0)
            case ["end"]:
                self.go_to(table.length)
            case ["ply", number]:
                self.go_to(int(number))
            case ["r"] if table.game.outcome:
                self.rematch()
            case ["n"]:
                self.app.push_screen(NewGameDialog(table.record, self.begin))
            case ["o"]:
                table.saver.wait()
                self.app.push_screen(SavedGamesDialog(self.open, table.file.path))
            case ["g"]:
                self.app.push_screen(GameMenu(self))
            case ["?" | "f1"]:
                self.app.push_screen(HelpDialog(self.learn))
            case ["l"]:
                self.learn()
            case _:
                return False
        return True

    def learn(self) -> None:
        from forog.tui.screens.lesson import (
            LessonScreen,  # Reading the lessons would slow every start.
        )

        def left(lesson: int | None) -> None:
            self._lesson = lesson or 0
            if lesson is None:
                first_game = Record(computer="B", level=1)
                self.app.push_screen(NewGameDialog(first_game, self.begin))

        self.app.push_screen(LessonScreen(self._lesson, left))

    def review(self) -> None:
        from forog.tui.dialogs.review import ReviewDialog  # So would loading the computer.

        def jump(ply: int, verdict: str) -> None:
            self.go_to(ply)
            self.seat.say(verdict)

        self.app.push_screen(ReviewDialog(self.table, self._reviews, jump))

    def why_no_move(self) -> str:
        if self.table.is_computers_turn:
            return (narration.THINKING if self.table.awaits_computer else narration.ITS_TURN)()
        return SENTENCES[Reason.GAME_OVER]() if self.table.game.outcome else ""

    def buttons(self) -> dict[str, str]:
        table, menu = self.table, {"g": labels.MENU()}
        if table.game.outcome:
            review = {"v": labels.REVIEW()} if table.length else {}
            return {**menu, "r": labels.REMATCH(), **review, "n": labels.NEW()}
        if table.awaits_computer:
            return {"": "…", **menu}  # A Space typed ahead must not open the menu.
        return {"enter": labels.LET_IT_PLAY(), **menu} if table.is_computers_turn else menu

    def play(self, move: Move) -> None:
        self.table.notices.clear()
        super().play(move)

    def go_to(self, ply: int) -> None:
        self.table.go_to(ply)
        self.controls.put_back()

    def begin(self, record: Record) -> None:
        self.table.begin(record)
        self.controls.put_back()

    def open(self, path: Path) -> None:
        try:
            self.table.open(path)
        except (OSError, RecordError) as error:
            self.controls.refusal = storage.problem(path, error)
        else:
            self.controls.put_back()

    def rematch(self) -> None:
        self.table.rematch()
        self.controls.put_back()

    def resign(self) -> None:
        self.table.notices.clear()
        self.table.resign()
        self.controls.put_back()

    def agree_draw(self) -> None:
        self.table.notices.clear()
        self.table.agree_draw()
        self.controls.put_back()

    def sentences(self) -> list[Span]:
        return commentary(self, self.seat)

    def key_hints(self) -> list[KeyHint]:
        table, hints = self.table, super().key_hints()
        if table.game.outcome:
            hints.append(KeyHint("r", labels.REMATCH(), "r"))
            hints += [KeyHint("v", labels.REVIEW(), "v")] if table.length else []
        if not self.controls.turn:
            hints += [KeyHint("y", labels.REDO(), "y")] if table.can_redo else []
            hints += [KeyHint("u", labels.UNDO(), "u")] if table.can_undo else []
            hints += [] if self.why_no_move() else [KeyHint("h", labels.HINT(), "h")]
            hints += [KeyHint("g", labels.MENU(), "g"), KeyHint("n", labels.NEW(), "n")]
            hints += [KeyHint("o", labels.OPEN(), "o")]
        return hints
