"""The Textual app: it picks the theme, hands each key to the screen on top, and ends cleanly."""

import asyncio
import signal
import sys
from dataclasses import replace
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.errors import NoWidget

from forog.flow.controller import Controller
from forog.records.settings import Settings
from forog.text import encoding, language
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.theme import Theme, choose_theme
from forog.tui.kit.widget import CanvasWidget
from forog.tui.screens.board import BoardScreen

# Other names that terminals give to the same keys.
_ALIASES = {"ctrl+j": "enter", "ctrl+h": "backspace"}
_QUIT_KEYS = ("ctrl+c", "ctrl+q")


class ForogApp(App[None], inherit_bindings=False):
    CSS_PATH = "forog.tcss"
    ENABLE_COMMAND_PALETTE: ClassVar[bool] = False
    TITLE = "Forog"

    def __init__(self, controller: Controller, settings: Settings) -> None:
        # With ansi_color, Textual leaves the terminal's own sixteen colours as they are.
        super().__init__(ansi_color=True)
        self.controller, self.settings = controller, settings
        self.palette = self._choose_theme()
        self._hovered: object = None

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

    def get_default_screen(self) -> BoardScreen:
        return BoardScreen(self.controller)

    def on_load(self) -> None:
        """Left to themselves, these signals end the process with the terminal's echo off."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    @property
    def top(self) -> KeyScreen:
        assert isinstance(self.screen, KeyScreen)
        return self.screen

    async def on_event(self, event: events.Event) -> None:
        """Input skips the widgets' queues, in which it could reach the wrong screen."""
        if isinstance(event, events.Key):
            key = event.character if event.character and event.is_printable else event.key
            self.press(_ALIASES.get(key, key))
        elif isinstance(event, events.Paste):
            self.top.paste(event.text)
        elif isinstance(event, events.MouseEvent):
            self._use_mouse(event)
        else:
            await super().on_event(event)

    def press(self, key: str) -> None:
        if key in _QUIT_KEYS or (key.lower() == "q" and not self.top.typing):
            self.exit()
        elif not self._exit:
            self.top.press(key)

    def _use_mouse(self, event: events.MouseEvent) -> None:
        try:
            widget, area = self.top.get_widget_at(event.x, event.y)
        except NoWidget:
            return
        canvas = widget.canvas if isinstance(widget, CanvasWidget) else None
        target = canvas.target_at(event.x - area.x, event.y - area.y) if canvas else None
        match event:
            case events.MouseDown() if isinstance(target, str):
                self.press(target)
            case events.MouseDown():
                self.top.click(target)
            case events.MouseMove() if target != self._hovered:
                self._hovered = target
                self.top.hover(target)
            case events.MouseScrollUp() | events.MouseScrollDown() if canvas:
                assert isinstance(widget, CanvasWidget)
                widget.scroll_by(-1 if isinstance(event, events.MouseScrollUp) else 1)
