"""The settings dialog. Each change takes effect, and is stored, at once."""

from functools import partial
from typing import Any

from forog.records import RecordError
from forog.records.settings import save_settings
from forog.text import labels, language, storage
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Choice, Row, on_or_off, switch


class SettingsDialog(GameDialog):
    def prepare(self) -> None:
        settings = self.host.settings
        self._trouble = ""
        self._choices: dict[str, Choice[Any]] = {
            "language": Choice(labels.LANGUAGE, language.available(), language.current(), _name),
            "light": Choice(labels.THEME, (False, True), settings.light, _theme),
            "ascii": Choice(labels.ASCII, (None, True, False), settings.ascii, _automatic),
            "animation": switch(labels.ANIMATION, settings.animation),
        }

    def heading(self) -> str:
        return labels.SETTINGS()

    def rows(self) -> list[Row]:
        return [*self._choices.values()]

    def footnote(self) -> str:
        own_colours = not self.host.palette.page.startswith("#")
        return self._trouble or (labels.OWN_COLOURS() if own_colours else "")

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.MOVE()),
            KeyHint("← →", labels.CHANGE(), "right"),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        before = {name: choice.value for name, choice in self._choices.items()}
        super().press(key)
        if changes := {n: c.value for n, c in self._choices.items() if c.value != before[n]}:
            self.host.change_settings(**changes)
            assert self.controller.saver
            saving = self.controller.saver.later(partial(save_settings, changes))
            saving.add_done_callback(lambda done: self.call_later(self._report, done.exception()))

    def _report(self, error: BaseException | None) -> None:
        self._trouble = ""
        if isinstance(error, OSError | RecordError):
            self._trouble = storage.SETTINGS_NOT_SAVED(cause=storage.cause(error))
        self.redraw()


def _name(code: str) -> str:
    return language.catalogue(code).gettext(labels.OWN_NAME.text)


def _theme(light: bool) -> str:
    return (labels.LIGHT if light else labels.DARK)()


def _automatic(on: bool | None) -> str:
    return labels.AUTOMATIC() if on is None else on_or_off(on)
