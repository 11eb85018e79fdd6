"""Small files of our own that each hold one JSON object."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from forog.records.format.errors import Fault, RecordError
from forog.records.store import disk, places

JsonObject = dict[str, Any]


def load_object(locate: Callable[[], Path], fault: Fault) -> JsonObject | None:
    """Read a file's object, or give None if there is no such file, or no home folder to hold it.

    A file that holds anything but an object is refused with `fault`.
    """
    try:
        data = disk.read(locate())
    except (FileNotFoundError, NotADirectoryError, places.NoHomeError):
        return None
    return _parse(data, fault)


def update_object(
    path: Path, fault: Fault, change: Callable[[JsonObject | None], JsonObject]
) -> None:
    """Store what `change` makes of a file's object, or of None if there is no such file.

    No other copy of Forog can write in between. A damaged file is refused, and left as it is.
    """

    def change_bytes(data: bytes | None) -> bytes:
        stored = None if data is None else _parse(data, fault)
        return (json.dumps(change(stored), indent=2) + "\n").encode()

    disk.update(path, change_bytes)


def _parse(data: bytes, fault: Fault) -> JsonObject:
    try:
        stored = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise RecordError(fault) from error
    if not isinstance(stored, dict):
        raise RecordError(fault)
    return stored
