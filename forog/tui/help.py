"""The keys, the signs on the board and the rules."""

from collections.abc import Callable

from forog.text import rulebook, screens
from forog.tui.dialog import Dialog
from forog.tui.prompt import KeyHint
from forog.tui.rows import Heading, Paragraph, Row


class HelpDialog(Dialog):
    def __init__(self, learn: Callable[[], None] | None = None) -> None:
        super().__init__()
        self._learn = learn

    def heading(self) -> str:
        return screens.HELP()

    def rows(self) -> list[Row]:
        goal, *rules = ([Heading(title()), Paragraph(text())] for title, text in rulebook.SECTIONS)
        rows: list[Row] = [*goal, Row(), Heading(screens.KEYS())]
        rows += [Paragraph(meaning(), keys(), 16) for keys, meaning in screens.KEY_GUIDE]
        rows += [Row(), Heading(screens.SIGNS())]
        rows += [Paragraph(meaning(), sign, 4) for sign, meaning in screens.SIGN_GUIDE]
        for section in rules:
            rows += [Row(), *section]
        return rows

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", screens.SCROLL(), "pagedown"),
            *([KeyHint("L", screens.TUTORIAL(), "l")] if self._learn else []),
            KeyHint(screens.ESCAPE_KEY(), screens.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        if self._learn and key.lower() == "l":
            self.close()
            self._learn()
        else:
            super().press("escape" if key in ("?", "enter", " ") else key)
