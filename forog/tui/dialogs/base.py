"""The base of the game's dialogs: each reads the controller, and gives back an action."""

from collections.abc import Callable
from functools import partial

from forog.flow.controller import Controller
from forog.flow.core.actions import Action, Close
from forog.text import labels
from forog.tui.kit.dialog import Dialog
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Button

GiveBack = Callable[[Action], object]


class GameDialog(Dialog):
    def __init__(self, controller: Controller, give_back: GiveBack) -> None:
        super().__init__()
        self.controller = controller
        self.give_back = give_back
        self.prepare()

    def prepare(self) -> None:
        """Make the rows that keep a value."""

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.MOVE()),
            KeyHint(labels.ENTER_KEY(), labels.CHOOSE(), "enter"),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def close(self) -> None:
        self.give_back(Close())

    def button(self, label: str, action: Action, key: str = "", detail: str = "") -> Button:
        """Make a button that gives an action back."""
        return Button(label, partial(self.give_back, action), key, detail)
