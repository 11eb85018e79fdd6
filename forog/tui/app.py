"""The Textual app: it picks the theme, hands each key to the screen on top, and ends cleanly."""

import asyncio
import math
import os
import signal
import sys
import time
from dataclasses import replace
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.errors import NoWidget
from textual.geometry import Offset

from forog.flow.controller import Controller
from forog.records.settings import Settings
from forog.text import encoding, language
from forog.tui.kit.driver import mended
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.theme import Theme, choose_theme
from forog.tui.kit.widget import CanvasWidget
from forog.tui.screens.board import BoardScreen

_SHOW_CURSOR, _HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"
_QUIT_KEYS = ("ctrl+c", "ctrl+q")
_LONGEST_BACKLOG = 0.5  # For so many seconds after Ctrl+C, the keys typed before it are obeyed.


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
        self._caret: Offset | None = None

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
        return mended(super().get_driver_class())

    def place_cursor(self, at: Offset | None) -> None:
        """Input methods open their window at the terminal's cursor."""
        if self._driver and (at is None) != (self._caret is None):
            self._driver.write(_HIDE_CURSOR if at is None else _SHOW_CURSOR)
        self._caret, self.cursor_position = at, at or Offset()

    def get_default_screen(self) -> BoardScreen:
        return BoardScreen(self.controller)

    def on_load(self) -> None:
        """Left to themselves, these signals end the process with the terminal's echo off."""
        if sys.platform != "win32" and not self.is_headless:
            for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.exit)

    def on_mount(self) -> None:
        """The driver has its own handler until now, which would not repaint."""
        if sys.platform != "win32" and not self.is_headless:
            asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, self._stop_until_fg)

    def _stop_until_fg(self) -> None:
        if sys.platform != "win32" and self._driver and self._driver.can_suspend:
            with self.controller.clock_stopped(), self.suspend():
                os.kill(os.getpid(), signal.SIGSTOP)
            if isinstance(self.top, BoardScreen):
                self.top.update()
            self._caret = None
            for widget in self.top.query(CanvasWidget):
                widget.canvas = None
            self.top.refresh(layout=True)

    @property
    def top(self) -> KeyScreen:
        assert isinstance(self.screen, KeyScreen)
        return self.screen

    async def on_event(self, event: events.Event) -> None:
        """Input skips the widgets' queues, in which it could reach the wrong screen."""
        if isinstance(event, events.Key):
            key = event.character if event.character and event.is_printable else event.key
            self.press(key)
        elif isinstance(event, events.Paste):
            self.top.paste(event.text)
        elif isinstance(event, events.MouseEvent):
            self._use_mouse(event)
        else:
            await super().on_event(event)

    def press(self, key: str) -> None:
        if self._exit:
            return
        is_overdue = (
            time.monotonic() - getattr(self._driver, "interrupted_at", math.inf) > _LONGEST_BACKLOG
        )
        if is_overdue or key in _QUIT_KEYS or (key.lower() == "q" and not self.top.typing):
            self.exit()
        elif key != "ctrl+z":
            self.top.press(key)
        elif sys.platform != "win32" and self._driver and self._driver.can_suspend:
            os.killpg(0, signal.SIGTSTP)  # As a terminal does, so that a launcher stops too.

    def _use_mouse(self, event: events.MouseEvent) -> None:
        self.top.draw_now()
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
