"""The menu, and the question that is asked before something is ended or deleted."""

from forog.flow import offers
from forog.flow.core.actions import Close
from forog.flow.core.state import Question
from forog.text import labels, storage
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.rows import Paragraph, Row


class GameMenu(GameDialog):
    def prepare(self) -> None:
        self._commands = offers.menu(self.controller)

    def heading(self) -> str:
        return labels.GAME_MENU()

    def rows(self) -> list[Row]:
        rows: list[Row] = [self.button(labels.BACK_TO_BOARD(), Close(), "g")]
        rows += [self.button(row.menu(), row.action, row.key) for row in self._commands if row.menu]
        return rows

    def footnote(self) -> str:
        path = self.controller.state.file.path
        return labels.SAVED_IN(path=storage.shown(path.absolute())) if path else ""


class QuestionDialog(GameDialog):
    """The cursor starts on the answer that changes nothing."""

    def prepare(self) -> None:
        page = self.controller.state.page
        assert isinstance(page, Question)
        self._question = page

    def heading(self) -> str:
        return self._question.title()

    def rows(self) -> list[Row]:
        question = self._question
        return [
            Paragraph(question.text()),
            Row(),
            self.button(question.no(), Close()),
            self.button(question.yes(), question.action),
        ]
