"""The screen of a game: the board, with its history, its menu and what is said about it."""

from pathlib import Path

from textual.message import Message

from forog.engine.errors import Reason
from forog.engine.position import POT_NAMES, Move
from forog.records import Record, RecordError
from forog.text import files, play, screens
from forog.text.refusals import SENTENCES
from forog.tui.board import BoardScreen
from forog.tui.canvas import Span
from forog.tui.drawing import Drawing
from forog.tui.help import HelpDialog
from forog.tui.menu import GameMenu
from forog.tui.move_list import LastMove, MoveList
from forog.tui.new_game import NewGameDialog
from forog.tui.prompt import KeyHint
from forog.tui.saved_games import SavedGamesDialog

_RETRY_SAVING = 1.0


class SaveEnded(Message):
    """Posted from the saving thread."""


class GameScreen(BoardScreen):
    _retrying = False
    _news: tuple[str, ...] = ("",)  # What the saver has given us to show.

    def record_widgets(self) -> tuple[list[Drawing], list[Drawing]]:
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

    def command(self, key: str) -> bool:
        table = self.table
        match key.split():
            case ["u"] if self.controls.turn:
                self.controls.put_back()
            case ["u"]:
                self.go_to(table.ply - 1)
            case ["y"]:
                self.go_to(table.ply + 1)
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
        from forog.tui.lesson import LessonScreen  # Reading the lessons would slow every start.

        self.table.notices.clear()
        self.app.push_screen(
            LessonScreen(finished=lambda: self.table.notices.append(screens.AFTER_TUTORIAL))
        )

    def why_no_move(self) -> str:
        return SENTENCES[Reason.GAME_OVER]() if self.table.game.outcome else ""

    def buttons(self) -> dict[str, str]:
        after_the_end = {"r": screens.REMATCH(), "n": screens.NEW_GAME()}
        return {"g": screens.MENU(), **(after_the_end if self.table.game.outcome else {})}

    def play(self, move: Move) -> None:
        self.table.notices.clear()
        super().play(move)

    def go_to(self, ply: int) -> None:
        if ply < 0:
            self.controls.refusal = screens.AT_START()
        elif ply > self.table.length:
            self.controls.refusal = screens.AT_END()
        else:
            self.table.go_to(ply)
            self.controls.put_back()

    def begin(self, record: Record) -> None:
        self.table.begin(record)
        self.controls.put_back()

    def open(self, path: Path) -> None:
        try:
            self.table.open(path)
        except (OSError, RecordError) as error:
            self.controls.refusal = files.problem(path, error)
        else:
            self.controls.put_back()

    def rematch(self) -> None:
        self.table.rematch()
        self.controls.put_back()

    def resign(self) -> None:
        self.table.resign()
        self.controls.put_back()

    def agree_draw(self) -> None:
        self.table.agree_draw()
        self.controls.put_back()

    def sentences(self) -> list[Span]:
        look, table = self.app.look, self.table
        if outcome := table.game.outcome:
            ending = play.ending(outcome, table.names)
            first = (f"★ {ending} ★" if outcome.winner else ending, look.chosen)
        else:
            first = (self.question(), look.strong)
        if self.controls.refusal:
            second = (self.controls.refusal, look.alarm)
        else:
            news = [] if self.controls.turn else table.news
            second = (" ".join([*news, self._advice()]).strip(), look.gentle)
        return [first, second, (table.trouble, look.alarm)]

    def _advice(self) -> str:
        table, turn = self.table, self.controls.turn
        if table.game.outcome:
            score = play.MATCH(a=table.names["A"], b=table.names["B"], points=table.points)
            return f"{play.GAME_LENGTH(count=table.ply)} {score}"
        if not turn and table.ply < table.length:
            return play.LOOKING_BACK(ply=table.ply, total=table.length)
        if not turn:
            return play.advice(table.game, table.names)
        if turn.scorable and not self.controls.scoring:
            return play.MAY_SCORE_FIRST()
        if turn.sown + turn.scored and 0 < len(turn.targets) < len(turn.hand):
            return play.STAY(count=len(turn.hand) - len(turn.targets), pot=POT_NAMES[turn.pot])
        return play.repetition_warning(table.game)

    def key_hints(self) -> list[KeyHint]:
        table, hints = self.table, super().key_hints()
        if table.game.outcome:
            hints.append(KeyHint("r", screens.REMATCH(), "r"))
        if not self.controls.turn:
            hints += [KeyHint("u", screens.UNDO(), "u")] if table.ply else []
            hints += [KeyHint("y", screens.REDO(), "y")] if table.ply < table.length else []
            hints += [KeyHint("g", screens.MENU(), "g"), KeyHint("n", screens.NEW(), "n")]
            hints += [KeyHint("o", screens.OPEN(), "o")]
        return hints
