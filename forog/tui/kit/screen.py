"""The base of every screen, and what it can ask of the app."""

from typing import Any, Protocol, cast

from textual.geometry import Offset
from textual.screen import Screen

from forog.records.settings import Settings
from forog.tui.kit.theme import Theme
from forog.tui.kit.widget import CanvasWidget


class Host(Protocol):
    settings: Settings
    palette: Theme  # Textual keeps the name `theme` for its own.

    def press(self, key: str) -> None: ...

    def place_cursor(self, at: Offset | None) -> None: ...

    def change_settings(self, **changes: Any) -> None: ...


class KeyScreen(Screen[None]):
    """A screen that the app hands keys and clicks directly, so that none can overtake another."""

    _is_stale = False

    def on_screen_resume(self) -> None:
        self._is_stale = True
        self.draw_now()

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def typing(self) -> bool:
        """Whether letters, q included, are going into a name."""
        return False

    def press(self, key: str) -> None:
        """Obey a key: a character as typed, or else Textual's name for it."""

    def click(self, target: object) -> None:
        """A click on a hotspot that is not a key, or on nothing (None)."""

    def hover(self, target: object) -> None:
        """The mouse has come to a hotspot, or left it (None)."""

    def paste(self, text: str) -> None:
        """Only a dialog has a place for pasted text."""

    def redraw(self) -> None:
        """Once, however many keys come in a burst."""
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self.draw_now)

    def draw_now(self) -> None:
        if not (self._is_stale and self in self.app.screen_stack):
            return
        self._is_stale = False
        for widget in self.walk_children(CanvasWidget):
            if widget.display:
                widget.redraw()
            else:
                widget.canvas = None
