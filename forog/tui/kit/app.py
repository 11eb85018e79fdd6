"""The base of the app: it hands input to the screen on top, and stops and ends cleanly."""

import asyncio
import signal
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.errors import NoWidget
from textual.geometry import Offset, Region

from forog.tui.kit.driver import mended
from forog.tui.kit.palette import PaletteT
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.widget import CanvasWidget

_SHOW_CURSOR = "\x1b[?25h"
_HIDE_CURSOR = "\x1b[?25l"
_QUIT_KEYS = ("ctrl+c", "ctrl+q")
_RIGHT_BUTTON = 3  # As Textual numbers them.
_LONGEST_BACKLOG = 0.5  # For so many seconds after Ctrl+C, the keys typed before it are obeyed.

# The signals that would otherwise end the process with the terminal's echo off.
if sys.platform == "win32":
    _ENDING_SIGNALS = (signal.SIGBREAK,)
else:
    _ENDING_SIGNALS = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT)


@dataclass
class _Press:
    """The left button, while it is down."""

    screen: KeyScreen
    area: Region  # Of the hotspot on which it went down.
    is_a_drag: bool = False  # Whether the pointer has left that area since.


class KeyApp(App[None], Generic[PaletteT], inherit_bindings=False):
    """An app whose screens are all `KeyScreen`s. A subclass sets `palette` before it runs.

    Ctrl+C and Ctrl+Q quit, as does q unless text is being typed. Ctrl+Z suspends.
    """

    ENABLE_COMMAND_PALETTE: ClassVar[bool] = False

    palette: PaletteT

    def __init__(self) -> None:
        # With ansi_color, Textual leaves the terminal's own sixteen colours as they are.
        super().__init__(ansi_color=True)
        self._is_cursor_shown = False
        self._hovered: object = None
        self._press: _Press | None = None

    @property
    def top(self) -> KeyScreen:
        """The screen that takes the input."""
        assert isinstance(self.screen, KeyScreen)
        return self.screen

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Hand input straight to the top screen. In the widgets' queues it could reach another."""
        if isinstance(event, events.Key):
            self.press(event.character if event.character and event.is_printable else event.key)
        elif isinstance(event, events.Paste):
            self.top.paste(event.text)
        elif isinstance(event, events.MouseEvent):
            self._use_mouse(event)
        else:
            await super().on_event(event)

    def press(self, key: str) -> None:
        """Obey a key: a character as typed, or else Textual's name for it."""
        if self._exit:
            return
        if self._is_quit_key(key) or self._is_interrupt_overdue():
            self.exit()
        elif key == "ctrl+z":
            self._suspend()
        else:
            self.top.press(key)

    def _is_quit_key(self, key: str) -> bool:
        return key in _QUIT_KEYS or (key.lower() == "q" and not self.top.typing)

    def _is_interrupt_overdue(self) -> bool:
        """Tell whether a Ctrl+C has waited too long behind the keys that came before it."""
        read_at: float | None = getattr(self._driver, "interrupted_at", None)
        return read_at is not None and time.monotonic() - read_at > _LONGEST_BACKLOG

    def _use_mouse(self, event: events.MouseEvent) -> None:
        self.top.draw_now()  # So that the hotspots are those of the latest key.
        widget, area, target = self._under_pointer(event)
        if self._press and not self._press.area.contains(event.x, event.y):
            self._press.is_a_drag = True
        match event:
            case events.MouseDown() if event.button == _RIGHT_BUTTON:
                self._call_off_a_drag()
            case events.MouseDown():
                self._press_button(area, target)
            case events.MouseUp():
                self._release_button(target)
            case events.MouseMove() if target != self._hovered:
                self._hovered = target
                self.top.hover(target)
            case events.MouseScrollUp() if widget:
                widget.scroll_by(-1)
            case events.MouseScrollDown() if widget:
                widget.scroll_by(+1)

    def _under_pointer(
        self, event: events.MouseEvent
    ) -> tuple[CanvasWidget[Any] | None, Region, object]:
        """Find the drawn widget under the pointer, its hotspot there, and what that stands for."""
        try:
            widget, place = self.top.get_widget_at(event.x, event.y)
        except NoWidget:
            return None, Region(), None
        if not (isinstance(widget, CanvasWidget) and widget.canvas):
            return None, Region(), None
        for area, target in reversed(widget.canvas.hotspots):
            if area.contains(event.x - place.x, event.y - place.y):
                return widget, area.translate(place.offset), target
        return widget, Region(), None

    def _press_button(self, area: Region, target: object) -> None:
        """Obey a click. A hotspot that holds a string stands for that key."""
        self._press = _Press(self.top, area)
        if isinstance(target, str):
            self.press(target)
        else:
            self.top.click(target)

    def _release_button(self, target: object) -> None:
        """End a drag, unless the click that began it has opened or closed a screen."""
        press, self._press = self._press, None
        if press and press.is_a_drag and press.screen is self.top:
            self.top.release(target)

    def _call_off_a_drag(self) -> None:
        if self._press:
            self._press.is_a_drag = True
            self._release_button(None)

    # The terminal

    def get_driver_class(self) -> type[Driver]:
        return mended(super().get_driver_class())

    def place_cursor(self, at: Offset | None) -> None:
        """Show the terminal's cursor at a place, or hide it. Input methods open beside it."""
        is_shown = at is not None
        if self._driver and is_shown != self._is_cursor_shown:
            self._driver.write(_SHOW_CURSOR if is_shown else _HIDE_CURSOR)
        self._is_cursor_shown = is_shown
        self.cursor_position = at or Offset()

    # Signals

    def on_load(self) -> None:
        """Have the ending signals end the app cleanly.

        The loop's own handlers would go with the loop, and let a second SIGHUP cut a save short.
        """
        loop = asyncio.get_running_loop()

        def end(*_: object) -> None:
            with suppress(RuntimeError):  # The loop has closed, so the app has ended already.
                loop.call_soon_threadsafe(self.exit)

        if not self.is_headless:
            for number in _ENDING_SIGNALS:
                signal.signal(number, end)

    def _suspend(self) -> None:
        """Obey Ctrl+Z, if the driver has job control."""
        suspend = getattr(self._driver, "suspend", None)
        if suspend:
            suspend(whole_job=True)

    def before_suspension(self) -> None:
        """Prepare to be stopped, perhaps for ever. It is for subclasses to fill."""

    def after_suspension(self) -> None:
        """Paint everything again, as the driver has taken the terminal afresh."""
        self._is_cursor_shown = False  # The driver has hidden it again.
        for widget in self.top.query(CanvasWidget):
            widget.canvas = None
        self.top.refresh(layout=True)
