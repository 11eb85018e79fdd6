"""The help. It opens on what the mode is for and what can be done now, with all else a key away."""

from collections.abc import Iterable, Sequence

from forog.engine.position import POT_NAMES
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.text import labels, rulebook, strategy
from forog.text.message import Message
from forog.tui import key_names
from forog.tui.dialogs.base import GameDialog, GiveBack
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.long_text import Passage
from forog.tui.kit.rows import Paragraph, Row, Subheading

_KEYS_WIDTH = 16
_FEW_KEYS_WIDTH = 8
_SIGN_WIDTH = 4

KeysAndMeaning = tuple[Iterable[str], Message]


def _key_row(keys: Iterable[str], meaning: str, width: int = _KEYS_WIDTH) -> Row:
    shown = " ".join(map(key_names.shown, keys))
    return Paragraph(meaning, shown, max(width, len(shown) + 1))


class ReadingDialog(GameDialog):
    """Text to read and scroll through. Any of the usual keys closes it."""

    def heading(self) -> str:
        return labels.HELP()

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.SCROLL(), "pagedown"),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        super().press("escape" if key in ("?", "enter", " ") else key)


class KeysDialog(ReadingDialog):
    """What a screen other than the board is for, and its keys."""

    def __init__(
        self,
        controller: Controller,
        give_back: GiveBack,
        about: Message,
        keys: Sequence[KeysAndMeaning],
    ) -> None:
        super().__init__(controller, give_back)
        self._rows = [Paragraph(about()), Row()]
        self._rows += [_key_row(names, meaning()) for names, meaning in keys]

    def rows(self) -> list[Row]:
        return self._rows


class HelpDialog(ReadingDialog):
    """The board's help. Its `preface` is a message for which the board had too little room."""

    def __init__(self, controller: Controller, give_back: GiveBack, preface: str) -> None:
        super().__init__(controller, give_back)
        self._offers_lessons = not controller.why_not(act.OpenLessons())
        self._heading = labels.HELP
        self._rows: list[Row] = [Passage(preface.strip()), Row()] if preface else []
        self._rows += [Paragraph(controller.state.mode.about()), Row(), *self._choices()]

    def heading(self) -> str:
        return self._heading()

    def rows(self) -> list[Row]:
        return self._rows

    def key_hints(self) -> list[KeyHint]:
        scroll, close = super().key_hints()
        hints = [
            KeyHint("k", labels.KEYS(), "k"),
            KeyHint("r", labels.RULES(), "r"),
            KeyHint("s", labels.STRATEGY(), "s"),
        ]
        if self._offers_lessons:
            hints.append(KeyHint("L", labels.TUTORIAL(), "l"))
        return [*hints, close] if self._heading is labels.HELP else [scroll, *hints, close]

    def press(self, key: str) -> None:
        match key.lower():
            case "k":
                self._turn_to(labels.KEYS, self._keys_and_signs())
            case "r":
                self._turn_to(
                    labels.RULES, _sections((title(), text()) for title, text in rulebook.SECTIONS)
                )
            case "s":
                self._turn_to(labels.STRATEGY, _sections(strategy.sections()))
            case "l" if self._offers_lessons:
                self.give_back(act.OpenLessons())
            case _:
                super().press(key)

    def _turn_to(self, heading: Message, rows: list[Row]) -> None:
        self._heading = heading
        self._rows = rows
        self.panel.top = 0
        self.redraw()

    def _choices(self) -> list[Row]:
        """List what can be done now with the marbles, or with a button."""
        scene = self.controller.scene
        buttons = offers.buttons(self.controller)
        rows: list[Row] = []
        for command, keys in offers.footer(self.controller):
            if isinstance(command.action, act.LiftOwn) and not scene.is_covered:
                rows += [
                    _key_row(key, self._lifting(int(key) - 1), _FEW_KEYS_WIDTH) for key in keys
                ]
            elif isinstance(command.action, act.TurnAction) or command in buttons:
                meaning = command.help or command.label
                rows.append(_key_row(keys, meaning() if meaning else "", _FEW_KEYS_WIDTH))
        return rows

    def _lifting(self, number: int) -> str:
        """Say what lifting one of the player's pots would do."""
        turn = self.controller.scene_after(act.LiftOwn(number)).turn
        assert turn
        say = labels.LIFT_TO_SCORE if turn.scorable else labels.LIFT_TO_SOW
        return say(pot=POT_NAMES[turn.pot], count=len(turn.hand), last=POT_NAMES[turn.targets[-1]])

    def _keys_and_signs(self) -> list[Row]:
        rows = [_key_row(row.keys, row.help()) for row in self.controller.commands if row.help]
        rows.append(Paragraph(labels.ARROWS_HELP(), labels.ARROWS(), _KEYS_WIDTH))
        rows += [Row(), Subheading(labels.SIGNS())]
        rows += [Paragraph(meaning(), sign, _SIGN_WIDTH) for sign, meaning in labels.SIGN_GUIDE]
        return rows


def _sections(sections: Iterable[tuple[str, str]]) -> list[Row]:
    rows: list[Row] = []
    for title, text in sections:
        rows += [Subheading(title), Paragraph(text), Row()]
    return rows[:-1]
