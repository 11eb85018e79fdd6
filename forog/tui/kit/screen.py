"""The base of every screen, and what a screen can ask of the app."""

from typing import Protocol, cast

from textual.events import ScreenResume
from textual.geometry import Offset
from textual.screen import Screen

from forog.tui.kit.widget import CanvasWidget


class Host(Protocol):
    """A `KeyApp`, as its screens see it."""

    def press(self, key: str) -> None:
        """Obey a key as if it had just been typed."""

    def place_cursor(self, at: Offset | None) -> None:
        """Show the terminal's cursor at a place on the screen, or hide it."""


class KeyScreen(Screen[None]):
    """A screen that the app hands keys and clicks directly, so that none can overtake another.

    A drag is a `click`, then a `hover` for each hotspot that it crosses, then a `release`.
    """

    _is_stale = False  # Whether the widgets have yet to show the latest change.

    def __init__(self) -> None:
        super().__init__()
        # Textual sets these only after the first frame, which would so be laid out and drawn twice.
        width, height = self.app.size
        self.add_class(
            *self._get_breakpoint_classes(width, self.HORIZONTAL_BREAKPOINTS or []),
            *self._get_breakpoint_classes(height, self.VERTICAL_BREAKPOINTS or []),
            update=False,
        )

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def typing(self) -> bool:
        """Whether letters are being typed as text, so that q must not quit."""
        return False

    def press(self, key: str) -> None:
        """Obey a key: a character as typed, or else Textual's name for it."""

    def click(self, target: object) -> None:
        """Obey the left button going down on a hotspot that is not a key, or on nothing (None)."""

    def release(self, target: object) -> None:
        """Obey the end of a drag: over a hotspot, or else over nothing or called off (None).

        A click becomes a drag once it leaves its hotspot. Only the screen that had it is told.
        """

    def hover(self, target: object) -> None:
        """Follow the mouse to a hotspot, or away from one (None)."""

    def paste(self, text: str) -> None:
        """Take pasted text, if this screen has a use for it."""

    def redraw(self) -> None:
        """Redraw the widgets soon: once, however many keys come in a burst."""
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self.draw_now)

    def draw_now(self) -> None:
        """Do at once any redrawing that has been asked for."""
        if not self._is_stale or self not in self.app.screen_stack:
            return
        self._is_stale = False
        for widget in self.walk_children(CanvasWidget):
            if all(node.display for node in widget.ancestors_with_self):
                widget.redraw()
            else:
                widget.canvas = None  # It is drawn afresh when it is next shown.

    def on_screen_resume(self, event: ScreenResume) -> None:
        event.refresh_styles = False  # No style depends on which screen is on top, and it is slow.
        self._is_stale = True
        self.draw_now()
