"""The player's settings: one JSON object in the user's configuration folder."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from forog.records import folder
from forog.records.errors import Fault, RecordError
from forog.records.json_files import load_object, save_object


@dataclass(frozen=True)
class Settings:
    language: str = ""  # Empty for the system's.
    light: bool = False
    ascii: bool | None = None  # None to use it where the terminal needs it.
    animation: bool = True


def settings_file() -> Path:
    return folder.user_folder("config") / "settings.json"


def load_settings() -> Settings:
    """Raises `OSError` or `RecordError` if the file is there but cannot be read."""
    stored = _stored()
    return Settings(**{name: stored[name] for name in asdict(Settings()) if name in stored})


def save_settings(changes: dict[str, object]) -> None:
    """Keeps all else in the file, which a later release may have put there. Raises as above."""
    save_object(settings_file(), _stored() | changes)


def _stored() -> dict[str, Any]:
    stored = load_object(settings_file, Fault.NOT_SETTINGS) or {}
    for field in fields(Settings):
        if not isinstance(stored.get(field.name, field.default), field.type):  # type: ignore[arg-type]
            raise RecordError(Fault.BAD_SETTING, setting=field.name)
    return stored
