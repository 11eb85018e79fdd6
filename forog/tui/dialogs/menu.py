"""The game menu, and the questions that it asks before ending a game."""

from collections.abc import Sequence

from forog.engine.position import OPPONENT
from forog.flow.actions import Action, OfferDraw, Page, Resign, Show
from forog.text import labels, storage
from forog.tui.commands import COMMANDS
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.rows import Paragraph, Row


class GameMenu(GameDialog):
    def heading(self) -> str:
        return labels.GAME_MENU()

    def rows(self) -> Sequence[Row]:
        return [self.button(labels.BACK_TO_BOARD(), Show(None), "g")] + [
            self.button(row.menu(), row.action, row.key)
            for row in COMMANDS
            if row.menu and not self.controller.why_not(row.action)
        ]

    def footnote(self) -> str:
        path = self.view.file.path
        return labels.SAVED_IN(path=storage.shown(path.absolute())) if path else ""


class Confirmation(GameDialog):
    """The cursor starts on the answer that changes nothing."""

    def heading(self) -> str:
        return labels.GAME_MENU()

    def rows(self) -> list[Row]:
        view, side = self.view, self.view.person
        action: Action = OfferDraw()
        question, answer = labels.DRAW_QUESTION, labels.ACCEPT_DRAW
        if view.page is Page.RESIGN:
            question, answer, action = labels.RESIGN_QUESTION, labels.RESIGN, Resign()
        elif view.record.computer:
            question, answer = labels.OFFER_QUESTION, labels.OFFER_DRAW
        return [
            Paragraph(question(name=view.names[side], other=view.names[OPPONENT[side]])),
            Row(),
            self.button(labels.PLAY_ON(), Show(None)),
            self.button(answer(), action),
        ]
