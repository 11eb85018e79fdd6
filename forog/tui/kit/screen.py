"""The base of every screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.screen import Screen

from forog.tui.kit.widget import CanvasWidget

if TYPE_CHECKING:
    from forog.tui.app import ForogApp


class KeyScreen(Screen[None]):
    """A screen that the app hands each key directly, so that no key can overtake another."""

    app: ForogApp

    typing = False  # Whether letters, q included, are going into a name.

    def press(self, key: str) -> None:
        """Obey a key: a printable character as typed, or else Textual's name for it."""
        raise NotImplementedError

    def holds_back(self, key: str) -> bool:
        """Whether the screen keeps this key, to press it again when it is ready."""
        return False

    def paste(self, text: str) -> None:
        """Only a dialog has a place for pasted text."""

    def catch_up(self) -> None:
        """Something has happened, perhaps on another screen."""
        self.redraw()

    def redraw(self) -> None:
        for widget in self.walk_children(CanvasWidget):
            if widget.display:
                widget.redraw()
            else:
                widget.canvas = None
