"""The game menu, and the questions that it asks before ending a game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from forog.engine.position import OPPONENT
from forog.text import labels, storage
from forog.text.message import Message
from forog.tui.dialogs.settings import SettingsDialog
from forog.tui.kit.dialog import Dialog
from forog.tui.kit.rows import Button, Paragraph, Row

if TYPE_CHECKING:
    from forog.tui.screens.game import GameScreen


class GameMenu(Dialog):
    def __init__(self, game: GameScreen) -> None:
        super().__init__()
        self._game = game

    def heading(self) -> str:
        return labels.GAME_MENU()

    def rows(self) -> list[Row]:
        game, table = self._game, self._game.table
        rows: list[Row] = [Button(labels.BACK_TO_BOARD(), lambda: None, "g")]
        if table.game.outcome:
            rows.append(self._shortcut(labels.REMATCH, "r"))
        rows += [] if game.why_no_move() else [self._shortcut(labels.HINT, "h")]
        rows += [self._shortcut(labels.UNDO_MOVE, "u")] if table.can_undo else []
        rows += [self._shortcut(labels.REDO_MOVE, "y")] if table.can_redo else []
        rows += [self._shortcut(labels.REVIEW, "v")] if table.length else []
        if not table.game.outcome:
            resign = partial(self._ask, labels.RESIGN_QUESTION, labels.RESIGN, game.resign)
            draw = partial(self._ask, labels.DRAW_QUESTION, labels.ACCEPT_DRAW, game.agree_draw)
            if table.record.computer:
                offer = game.seat.offer_draw
                draw = partial(self._ask, labels.OFFER_QUESTION, labels.OFFER_DRAW, offer)
            rows += [Button(labels.RESIGN(), resign, "r"), Button(labels.AGREE_DRAW(), draw, "d")]
        return [
            *rows,
            self._shortcut(labels.NEW_GAME, "n"),
            self._shortcut(labels.OPEN_GAME, "o"),
            Button(labels.SETTINGS(), self._settings, "s"),
            self._shortcut(labels.TUTORIAL, "l"),
            self._shortcut(labels.HELP, "?"),
            Button(labels.QUIT(), self.app.exit, "q"),
        ]

    def footnote(self) -> str:
        path = self._game.table.file.path
        return labels.SAVED_IN(path=storage.shown(path.absolute())) if path else ""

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
            Button(labels.PLAY_ON(), lambda: None),
            Button(answer, action),
        ]

    def heading(self) -> str:
        return labels.GAME_MENU()

    def rows(self) -> list[Row]:
        return self._rows
