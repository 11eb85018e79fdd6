"""The settings dialog. Each change takes effect, and is stored, at once."""

from collections.abc import Callable
from typing import Any

from forog.records import RecordError
from forog.records.settings import Settings, save_settings
from forog.text import files, language, screens
from forog.tui.dialog import Dialog
from forog.tui.prompt import KeyHint
from forog.tui.rows import Choice, Row, on_or_off, switch


class SettingsDialog(Dialog):
    def __init__(self, settings: Settings, apply: Callable[..., None]) -> None:
        super().__init__()
        self._apply = apply
        self._trouble = ""
        self._choices: dict[str, Choice[Any]] = {
            "language": Choice(screens.LANGUAGE, language.available(), language.current(), _name),
            "light": Choice(screens.THEME, (False, True), settings.light, _theme),
            "ascii": Choice(screens.ASCII, (None, True, False), settings.ascii, _automatic),
            "animation": switch(screens.ANIMATION, settings.animation),
        }

    def heading(self) -> str:
        return screens.SETTINGS()

    def rows(self) -> list[Row]:
        return [*self._choices.values()]

    def footnote(self) -> str:
        own_colours = not self.app.look.page.startswith("#")
        return self._trouble or (screens.OWN_COLOURS() if own_colours else "")

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", screens.MOVE()),
            KeyHint("← →", screens.CHANGE(), "right"),
            KeyHint(screens.ESCAPE_KEY(), screens.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        before = {name: choice.value for name, choice in self._choices.items()}
        super().press(key)
        if changes := {n: c.value for n, c in self._choices.items() if c.value != before[n]}:
            self._apply(**changes)
            try:
                save_settings(changes)
            except (OSError, RecordError) as error:
                self._trouble = files.SETTINGS_NOT_SAVED(cause=files.cause(error))
            else:
                self._trouble = ""


def _name(code: str) -> str:
    return language.catalogue(code).gettext(screens.OWN_NAME.text)


def _theme(light: bool) -> str:
    return (screens.LIGHT if light else screens.DARK)()


def _automatic(on: bool | None) -> str:
    return screens.AUTOMATIC() if on is None else on_or_off(on)
