"""Which dialog shows each page that needs nothing but the controller."""

from forog.flow.controller import Controller
from forog.flow.core.actions import Page
from forog.flow.core.state import Question
from forog.tui.dialogs.base import GameDialog, GiveBack
from forog.tui.dialogs.menu import GameMenu, QuestionDialog
from forog.tui.dialogs.new_game import NewGameDialog
from forog.tui.dialogs.settings import SettingsDialog
from forog.tui.dialogs.study import CommentDialog, PlayOnDialog

_DIALOGS: dict[Page, type[GameDialog]] = {
    Page.MENU: GameMenu,
    Page.NEW_GAME: NewGameDialog,
    Page.SETTINGS: SettingsDialog,
    Page.COMMENT: CommentDialog,
    Page.PLAY_ON: PlayOnDialog,
}


def dialog_for(page: Page | Question, controller: Controller, give_back: GiveBack) -> GameDialog:
    if isinstance(page, Question):
        return QuestionDialog(controller, give_back)
    if page is Page.SAVED_GAMES:
        from forog.tui.dialogs.saved_games import SavedGamesDialog  # Most starts never need it.

        return SavedGamesDialog(controller, give_back)
    return _DIALOGS[page](controller, give_back)
