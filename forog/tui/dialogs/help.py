"""The help: what the mode on show is for, its keys, the signs on the board and the rules."""

from collections.abc import Iterable, Sequence

from forog.flow.controller import Controller
from forog.flow.core.actions import OpenLessons
from forog.text import labels, rulebook
from forog.text.message import Message
from forog.tui import key_names
from forog.tui.dialogs.base import GameDialog, GiveBack
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Heading, Paragraph, Row

_KEYS_WIDTH = 16
_SIGN_WIDTH = 4

KeysAndMeaning = tuple[Iterable[str], Message]


class KeysDialog(GameDialog):
    """What a screen is for, and its keys."""

    def __init__(
        self,
        controller: Controller,
        give_back: GiveBack,
        about: Message,
        keys: Sequence[KeysAndMeaning],
    ) -> None:
        super().__init__(controller, give_back)
        self._about = about
        self._keys = keys

    def heading(self) -> str:
        return labels.HELP()

    def rows(self) -> list[Row]:
        rows = [Paragraph(self._about()), Row(), Heading(labels.KEYS())]
        for keys, meaning in self._keys:
            rows.append(Paragraph(meaning(), " ".join(map(key_names.shown, keys)), _KEYS_WIDTH))
        return rows

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.SCROLL(), "pagedown"),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        super().press("escape" if key in ("?", "enter", " ") else key)


class HelpDialog(KeysDialog):
    """The board's help. Its `preface` is a message for which the board had too little room."""

    def __init__(self, controller: Controller, give_back: GiveBack, preface: str) -> None:
        keys = [(row.keys, row.help) for row in controller.commands if row.help]
        super().__init__(controller, give_back, controller.state.mode.about, keys)
        self._preface = [Paragraph(preface), Row()] if preface else []
        self._offers_lessons = not controller.why_not(OpenLessons())

    def rows(self) -> list[Row]:
        rows = [*self._preface, *super().rows()]
        rows.append(Paragraph(labels.ARROWS_HELP(), labels.ARROWS(), _KEYS_WIDTH))
        rows += [Row(), Heading(labels.SIGNS())]
        rows += [Paragraph(meaning(), sign, _SIGN_WIDTH) for sign, meaning in labels.SIGN_GUIDE]
        for title, text in rulebook.SECTIONS:
            rows += [Row(), Heading(title()), Paragraph(text())]
        return rows

    def key_hints(self) -> list[KeyHint]:
        scroll, close = super().key_hints()
        if self._offers_lessons:
            return [scroll, KeyHint("L", labels.TUTORIAL(), "l"), close]
        return [scroll, close]

    def press(self, key: str) -> None:
        if key.lower() == "l" and self._offers_lessons:
            self.give_back(OpenLessons())
        else:
            super().press(key)
