"""Which puzzles a player has solved or missed: one JSON object in the data folder."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from forog.records import folder
from forog.records.errors import Fault, RecordError
from forog.records.json_files import load_object, save_object

_FORMAT = 1
_COMES_BACK_AFTER = 5


@dataclass(frozen=True)
class Progress:
    """A puzzle is known by its rules and position, as a later release may number it otherwise."""

    solved: frozenset[str] = frozenset()
    missed: dict[str, int] = field(default_factory=dict)  # How many others until it comes back.

    def after(self, puzzle: str, is_solved: bool) -> "Progress":
        missed = {other: max(wait - 1, 0) for other, wait in self.missed.items() if other != puzzle}
        if is_solved:
            return Progress(self.solved | {puzzle}, missed)
        return replace(self, missed=missed | {puzzle: _COMES_BACK_AFTER})


def progress_file() -> Path:
    return folder.user_folder("data") / "puzzles.json"


def load_progress() -> Progress:
    """Raises `OSError` or `RecordError` if the file is there but cannot be read."""
    stored = _stored()
    return Progress(frozenset(stored["solved"]), stored["missed"])


def save_result(puzzle: str, is_solved: bool) -> None:
    """The file is read again first, as another copy of Forog may have added to it."""
    stored = _stored()
    progress = Progress(frozenset(stored["solved"]), stored["missed"]).after(puzzle, is_solved)
    stored |= {"solved": sorted(progress.solved), "missed": progress.missed}
    save_object(progress_file(), stored)


def _stored() -> dict[str, Any]:
    match stored := load_object(progress_file, Fault.NOT_PROGRESS):
        case None:
            return {"format": _FORMAT, "solved": [], "missed": {}}
        case {"format": 1, "solved": list(solved), "missed": dict(missed)} if all(
            isinstance(puzzle, str) for puzzle in solved
        ) and all(isinstance(wait, int) for wait in missed.values()):
            return dict(stored)
    raise RecordError(Fault.NOT_PROGRESS)
