"""The settings dialog."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from forog.records import RecordError
from forog.records.store.settings import save_settings
from forog.text import labels, language, storage
from forog.tui.dialogs.base import GameDialog
from forog.tui.host import host_of
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Choice, Row


class SettingsDialog(GameDialog):
    """A row for each setting. A change takes effect, and is stored, at once."""

    def prepare(self) -> None:
        settings = host_of(self).settings
        self._save_warning = ""  # Why the last change could not be stored.
        # By the name of the field in `Settings`.
        self._choices: dict[str, Choice[Any]] = {
            "language": Choice(
                labels.LANGUAGE, language.available(), language.current(), _language_name
            ),
            "light": Choice(labels.THEME, (False, True), settings.light, _light_or_dark),
            "ascii": Choice(
                labels.ASCII, (None, True, False), settings.ascii, _on_off_or_automatic
            ),
            "animation": Choice(labels.ANIMATION, (False, True), settings.animation, _on_or_off),
            "threats": Choice(labels.THREATS, (False, True), settings.threats, _on_or_off),
            "bell": Choice(labels.BELL, (False, True), settings.bell, _on_or_off),
        }

    def heading(self) -> str:
        return labels.SETTINGS()

    def rows(self) -> list[Row]:
        return list(self._choices.values())

    def footnote(self) -> str:
        """Say why a change was not stored, or else why the palette may change nothing."""
        if self._save_warning:
            return self._save_warning
        has_exact_colours = host_of(self).palette.page.startswith("#")
        return "" if has_exact_colours else labels.OWN_COLOURS()

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("↑ ↓", labels.MOVE()),
            KeyHint("← →", labels.CHANGE(), "right"),
            KeyHint(labels.ESCAPE_KEY(), labels.CLOSE(), "escape"),
        ]

    def press(self, key: str) -> None:
        """Obey a key, then apply and store any setting that it has changed."""
        before = self._values()
        super().press(key)
        changes = {name: value for name, value in self._values().items() if value != before[name]}
        if changes:
            host_of(self).change_settings(**changes)
            self._store(changes)

    def _values(self) -> dict[str, Any]:
        return {name: choice.value for name, choice in self._choices.items()}

    def _store(self, changes: dict[str, Any]) -> None:
        """Write changes on the saver's thread, so that a slow disk holds up no key."""
        assert self.controller.saver
        saving = self.controller.saver.later(partial(save_settings, changes))
        saving.add_done_callback(partial(self.call_later, self._report))

    def _report(self, saving: Future[Any]) -> None:
        """Show whether a change has been stored."""
        error = saving.exception()
        if isinstance(error, OSError | RecordError):
            self._save_warning = storage.SETTINGS_NOT_SAVED(cause=storage.cause(error))
        else:
            self._save_warning = ""
        self.redraw()


def _language_name(code: str) -> str:
    """Name a language in that language."""
    return language.catalogue(code).gettext(labels.OWN_NAME.text)


def _light_or_dark(light: bool) -> str:
    return labels.LIGHT() if light else labels.DARK()


def _on_or_off(on: bool) -> str:
    return labels.ON() if on else labels.OFF()


def _on_off_or_automatic(on: bool | None) -> str:
    return labels.AUTOMATIC() if on is None else _on_or_off(on)
