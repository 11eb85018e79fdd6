"""Which lessons of the tutorial a player has passed: one JSON object in the data folder.

A lesson is known by its name, as another release may have other lessons, or another order.
"""

from pathlib import Path

from forog.records.format.errors import Fault, RecordError
from forog.records.store import places
from forog.records.store.json_files import JsonObject, load_object, update_object

_FORMAT = 1


def lessons_file() -> Path:
    """Give the file's path. It need not exist."""
    return places.user_path("data", "lessons.json")


def load_passed_lessons() -> set[str]:
    """Read the names. Raises `OSError` or `RecordError` if their file cannot be read."""
    return _names_in(load_object(lessons_file, Fault.NOT_PROGRESS))


def save_passed_lesson(name: str) -> None:
    """Add a name to the file as it now stands, since another copy may have added to it."""

    def with_name(stored: JsonObject | None) -> JsonObject:
        return (stored or {}) | {"format": _FORMAT, "passed": sorted(_names_in(stored) | {name})}

    update_object(lessons_file(), Fault.NOT_PROGRESS, with_name)


def _names_in(stored: JsonObject | None) -> set[str]:
    """Read a file's object, and refuse one of another format or shape."""
    if stored is None:
        return set()
    names = stored.get("passed")
    if (
        stored.get("format") == _FORMAT
        and isinstance(names, list)
        and all(isinstance(name, str) for name in names)
    ):
        return set(names)
    raise RecordError(Fault.NOT_PROGRESS)
