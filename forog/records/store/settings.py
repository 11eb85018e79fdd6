"""The player's settings: one JSON object in the user's configuration folder."""

from dataclasses import dataclass
from pathlib import Path
from typing import get_type_hints

from forog.records.format.errors import Fault, RecordError
from forog.records.store import places
from forog.records.store.json_files import JsonObject, load_object, update_object


@dataclass(frozen=True)
class Settings:
    """What a player has chosen. Each field is a key of the file, whose value must have its type."""

    language: str = ""  # Empty for the system's.
    light: bool = False
    ascii: bool | None = None  # None to use it where the terminal needs it.
    animation: bool = True
    threats: bool = True  # Whether a win that the opponent threatens is pointed out.
    bell: bool = True


def settings_file() -> Path:
    """Give the file's path. It need not exist."""
    return places.user_path("config", "settings.json")


def load_settings() -> Settings:
    """Read the settings. Raises `OSError` or `RecordError` if their file cannot be read."""
    return _settings_in(load_object(settings_file, Fault.NOT_SETTINGS) or {})


def save_settings(changes: dict[str, object]) -> None:
    """Store some settings. Raises `OSError` or `RecordError`.

    All else in the file is kept, as another copy or a later release may have put it there.
    """

    def with_changes(stored: JsonObject | None) -> JsonObject:
        stored = stored or {}
        _settings_in(stored)  # A file with a wrong value is left for the player to mend.
        return stored | changes

    update_object(settings_file(), Fault.NOT_SETTINGS, with_changes)


def _settings_in(stored: JsonObject) -> Settings:
    """Pick out the settings that this release knows, and refuse a value of the wrong type."""
    values = {}
    for name, expected_type in get_type_hints(Settings).items():
        if name in stored:
            if not isinstance(stored[name], expected_type):
                raise RecordError(Fault.BAD_SETTING, setting=name)
            values[name] = stored[name]
    return Settings(**values)
