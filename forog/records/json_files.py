"""Small files of our own that each hold one JSON object."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from forog.records import disk, folder
from forog.records.errors import Fault, RecordError


def load_object(file: Callable[[], Path], fault: Fault) -> dict[str, Any] | None:
    """None if there is no such file. `fault` is raised for one that holds anything else."""
    try:
        stored = json.loads(disk.read(file()))
    except (FileNotFoundError, NotADirectoryError, folder.NoHomeError):
        return None
    except (ValueError, RecursionError) as error:
        raise RecordError(fault) from error
    if not isinstance(stored, dict):
        raise RecordError(fault)
    return stored


def save_object(path: Path, stored: dict[str, Any]) -> None:
    disk.overwrite(path, (json.dumps(stored, indent=2) + "\n").encode())
