"""The Textual app: it picks the theme, hands each key to the screen on top, and ends cleanly."""

import asyncio
import signal
import sys
from dataclasses import replace
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver

from forog.flow.table import Table
from forog.records.settings import Settings
from forog.text import encoding, language
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.theme import Theme, choose_theme
from forog.tui.kit.widget import Pressed
from forog.tui.screens.game import GameScreen
from forog.tui.thinker import Thinker

# Other names that terminals give to the same keys.
_ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_QUIT_KEYS = ("ctrl+c", "ctrl+q")


class ForogApp(App[None], inherit_bindings=False):
    CSS_PATH = "forog.tcss"
    ENABLE_COMMAND_PALETTE: ClassVar[bool] = False
    TITLE = "Forog"

    def __init__(self, table: Table, settings: Settings, learning: bool = False) -> None:
        # With ansi_color, Textual leaves the terminal's own sixteen colours as they are.
        super().__init__(ansi_color=True)
        self.table, self.settings, self._learning = table, settings, learning
        self.palette = self._choose_theme()
        self.thinker = Thinker(self)

    def _choose_theme(self) -> Theme:
        colours = None if self.no_color else self.console.color_system
        ascii = encoding.lacks_symbols() if self.settings.ascii is None else self.settings.ascii
        theme = choose_theme(colours, self.settings.light, ascii)
        return replace(theme, encoding=encoding.of_the_terminal() if ascii else "utf-8")

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            language.speak(self.settings.language)
        self.palette = self._choose_theme()

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from forog.tui.kit.driver import KeyboardDriver

        return KeyboardDriver

    def get_default_screen(self) -> GameScreen:
        return GameScreen(self.table)

    def on_load(self) -> None:
        """Left to themselves, these signals end the process with the terminal's echo off."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_mount(self) -> None:
        if self._learning:
            self.press("l")
        self.catch_up()

    def on_unmount(self) -> None:
        self.thinker.cancel()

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
        if key not in _QUIT_KEYS and screen.holds_back(key):
            return
        if key in _QUIT_KEYS or (key.lower() == "q" and not screen.typing):
            self.thinker.cancel()
            self.exit()
        elif not self._exit:
            self.thinker.give_way()
            screen.press(key)
            self.catch_up()

    def catch_up(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, KeyScreen):
                screen.catch_up()
