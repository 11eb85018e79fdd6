"""The game menu, and the questions that it asks before ending a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from forog.engine.position import OPPONENT
from forog.text import files, screens
from forog.text.message import Message
from forog.tui.dialog import Dialog
from forog.tui.rows import Button, Paragraph, Row
from forog.tui.settings import SettingsDialog

if TYPE_CHECKING:
    from forog.tui.game import GameScreen


class GameMenu(Dialog):
    def __init__(self, game: GameScreen) -> None:
        super().__init__()
        self._game = game

    def heading(self) -> str:
        return screens.GAME_MENU()

    def rows(self) -> list[Row]:
        game, table = self._game, self._game.table
        rows: list[Row] = [Button(screens.BACK_TO_BOARD(), lambda: None, "g")]
        if table.game.outcome:
            rows.append(self._shortcut(screens.REMATCH, "r"))
        rows += [] if game.why_no_move() else [self._shortcut(screens.HINT, "h")]
        rows += [self._shortcut(screens.UNDO_MOVE, "u")] if table.can_undo else []
        rows += [self._shortcut(screens.REDO_MOVE, "y")] if table.can_redo else []
        rows += [self._shortcut(screens.REVIEW, "v")] if table.length else []
        if not table.game.outcome:
            resign = partial(self._ask, screens.RESIGN_QUESTION, screens.RESIGN, game.resign)
            draw = partial(self._ask, screens.DRAW_QUESTION, screens.ACCEPT_DRAW, game.agree_draw)
            if table.record.computer:
                offer = game.seat.offer_draw
                draw = partial(self._ask, screens.OFFER_QUESTION, screens.OFFER_DRAW, offer)
            rows += [Button(screens.RESIGN(), resign, "r"), Button(screens.AGREE_DRAW(), draw, "d")]
        return [
            *rows,
            self._shortcut(screens.NEW_GAME, "n"),
            self._shortcut(screens.OPEN_GAME, "o"),
            Button(screens.SETTINGS(), self._settings, "s"),
            self._shortcut(screens.TUTORIAL, "l"),
            self._shortcut(screens.HELP, "?"),
            Button(screens.QUIT(), self.app.exit, "q"),
        ]

    def footnote(self) -> str:
        path = self._game.table.file.path
        return screens.SAVED_IN(path=files.shown(path.absolute())) if path else ""

    def _settings(self) -> None:
        app = self._game.app
        app.push_screen(SettingsDialog(app.settings, app.change_settings))

    def _shortcut(self, label: Message, key: str) -> Button:
        """A button for something that has a key on the board too."""
        return Button(label(), partial(self._game.press, key), key)

    def _ask(self, question: Message, answer: Message, action: Callable[[], None]) -> None:
        names, side = self._game.table.names, self._game.table.person
        text = question(name=names[side], other=names[OPPONENT[side]])
        self._game.app.push_screen(Confirmation(text, answer(), action))


class Confirmation(Dialog):
    """The cursor starts on the answer that changes nothing."""

    def __init__(self, question: str, answer: str, action: Callable[[], None]) -> None:
        super().__init__()
        self._rows = [
            Paragraph(question),
            Row(),
            Button(screens.PLAY_ON(), lambda: None),
            Button(answer, action),
        ]

    def heading(self) -> str:
        return screens.GAME_MENU()

    def rows(self) -> list[Row]:
        return self._rows
