"""The Textual app: it holds the settings and the palette, and opens the board."""

from dataclasses import replace
from typing import Any

from forog.flow.controller import Controller
from forog.flow.core.actions import UseSettings
from forog.records.store.settings import Settings
from forog.text import encoding, language
from forog.tui.art.palette import ForogPalette, choose_palette
from forog.tui.kit.app import KeyApp
from forog.tui.screens.board import BoardScreen


class ForogApp(KeyApp[ForogPalette]):
    """Forog on the full screen. Input, signals and the terminal are the business of `KeyApp`."""

    CSS_PATH = "forog.tcss"
    TITLE = "Forog"

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.palette = self._choose_palette()

    @property
    def settings(self) -> Settings:
        return self.controller.state.settings

    def get_default_screen(self) -> BoardScreen:
        return BoardScreen(self.controller)

    def change_settings(self, **changes: Any) -> None:
        """Put changed settings into effect, without storing them."""
        self.controller.do(UseSettings(replace(self.settings, **changes)))
        if "language" in changes:
            language.speak(self.settings.language)
        self.palette = self._choose_palette()

    def before_suspension(self) -> None:
        self.controller.save_before_stopping()

    def _choose_palette(self) -> ForogPalette:
        colour_system = None if self.no_color else self.console.color_system
        ascii = encoding.lacks_symbols() if self.settings.ascii is None else self.settings.ascii
        return choose_palette(colour_system, self.settings.light, ascii)
