"""The keys, the signs on the board and the rules."""

from collections.abc import Callable

from forog.flow.actions import Action, Page, Show
from forog.flow.controller import Controller
from forog.text import labels, rulebook
from forog.tui.commands import COMMANDS, key_name
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Heading, Paragraph, Row

_KEYS_WIDTH = 16
_LEARN = Show(Page.TUTORIAL)


class HelpDialog(GameDialog):
    def __init__(self, controller: Controller, give_back: Callable[[Action], None], preface: str):
        """The `preface` is a message for which the board had too little room."""
        super().__init__(controller, give_back)
        self._preface = [Paragraph(preface), Row()] if preface else []

    def heading(self) -> str:
        return labels.HELP()

    def rows(self) -> list[Row]:
        goal, *rules = ([Heading(title()), Paragraph(text())] for title, text in rulebook.SECTIONS)
        rows: list[Row] = [*self._preface, *goal, Row(), Heading(labels.KEYS())]
        for command in COMMANDS:
            keys = " ".join(map(key_name, command.keys))
            rows += [Paragraph(command.help(), keys, _KEYS_WIDTH)] if command.help else []
            if command.key == "escape":
                rows.append(Paragraph(labels.ARROWS_HELP(), labels.ARROWS(), _KEYS_WIDTH))
        rows += [Row(), Heading(labels.SIGNS())]
        rows += [Paragraph(meaning(), sign, 4) for sign, meaning in labels.SIGN_GUIDE]
        for section in rules:
            rows += [Row(), *section]
        return rows

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.SCROLL(), "pagedown"),
            *([] if self.controller.why_not(_LEARN) else [KeyHint("L", labels.TUTORIAL(), "l")]),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        if key.lower() == "l" and not self.controller.why_not(_LEARN):
            self.give_back(_LEARN)
        else:
            super().press("escape" if key in ("?", "enter", " ") else key)
