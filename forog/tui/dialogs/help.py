"""The keys, the signs on the board and the rules."""

from collections.abc import Callable

from forog.text import labels, rulebook
from forog.tui.kit.dialog import Dialog
from forog.tui.kit.rows import Heading, Paragraph, Row
from forog.tui.widgets.prompt import KeyHint


class HelpDialog(Dialog):
    def __init__(self, learn: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._learn = learn

    def heading(self) -> str:
        return labels.HELP()

    def rows(self) -> list[Row]:
        goal, *rules = ([Heading(title()), Paragraph(text())] for title, text in rulebook.SECTIONS)
        rows: list[Row] = [*goal, Row(), Heading(labels.KEYS())]
        rows += [Paragraph(meaning(), keys(), 16) for keys, meaning in labels.KEY_GUIDE]
        rows += [Row(), Heading(labels.SIGNS())]
        rows += [Paragraph(meaning(), sign, 4) for sign, meaning in labels.SIGN_GUIDE]
        for section in rules:
            rows += [Row(), *section]
        return rows

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.SCROLL(), "pagedown"),
            *([KeyHint("L", labels.TUTORIAL(), "l")] if self._learn else []),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        if self._learn and key.lower() == "l":
            self.close()
            self._learn()
        else:
            super().press("escape" if key in ("?", "enter", " ") else key)
