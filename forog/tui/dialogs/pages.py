"""Which dialog shows each page that needs nothing but the controller."""

from collections.abc import Callable

from forog.flow.actions import Action, Page
from forog.flow.controller import Controller
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.menu import Confirmation, GameMenu
from forog.tui.dialogs.new_game import NewGameDialog
from forog.tui.dialogs.settings import SettingsDialog
from forog.tui.dialogs.study import CommentDialog, DeleteLineDialog, PlayOnDialog

_DIALOGS: dict[Page, type[GameDialog]] = {
    Page.MENU: GameMenu,
    Page.NEW_GAME: NewGameDialog,
    Page.FIRST_GAME: NewGameDialog,
    Page.SETTINGS: SettingsDialog,
    Page.RESIGN: Confirmation,
    Page.DRAW: Confirmation,
    Page.COMMENT: CommentDialog,
    Page.DELETE_LINE: DeleteLineDialog,
    Page.PLAY_ON: PlayOnDialog,
}


def dialog_for(
    page: Page, controller: Controller, give_back: Callable[[Action], None]
) -> GameDialog:
    if page is Page.SAVED_GAMES:
        from forog.tui.dialogs.saved_games import SavedGamesDialog  # Most starts never need it.

        return SavedGamesDialog(controller, give_back)
    return _DIALOGS[page](controller, give_back)
