"""The Textual app: it picks the look, and hands each key to the screen on top."""

import sys
from typing import ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver

from forog.flow.table import Table
from forog.tui.drawing import Pressed
from forog.tui.game import GameScreen
from forog.tui.look import choose_look
from forog.tui.screen import KeyScreen

# Other names that terminals give to the same keys.
_ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_QUIT_KEYS = ("ctrl+c", "ctrl+q")


class ForogApp(App[None], inherit_bindings=False):
    CSS_PATH = "forog.tcss"
    ENABLE_COMMAND_PALETTE: ClassVar[bool] = False
    TITLE = "Forog"

    def __init__(self, table: Table) -> None:
        # With ansi_color, Textual leaves the terminal's own sixteen colours as they are.
        super().__init__(ansi_color=True)
        self.table = table
        self.look = choose_look(None if self.no_color else self.console.color_system, False, False)

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from forog.tui.driver import KeyboardDriver

        return KeyboardDriver

    def get_default_screen(self) -> GameScreen:
        return GameScreen(self.table)

    async def on_event(self, event: events.Event) -> None:
        """Keys skip the widgets' queues, in which one typed ahead could reach the wrong screen."""
        if isinstance(event, events.Key):
            key = event.character if event.character and event.is_printable else event.key
            self.press(_ALIASES.get(key, key))
        elif isinstance(event, events.Paste) and isinstance(self.screen, KeyScreen):
            self.screen.paste(event.text)
            self.screen.redraw()
        else:
            await super().on_event(event)

    def on_pressed(self, message: Pressed) -> None:
        self.press(message.key)

    def press(self, key: str) -> None:
        screen = self.screen
        assert isinstance(screen, KeyScreen)
        if key in _QUIT_KEYS or (key.lower() == "q" and not screen.typing):
            self.exit()
        elif not self._exit:
            screen.press(key)
            self.redraw()

    def redraw(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, KeyScreen):
                screen.redraw()
