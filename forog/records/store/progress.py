"""Which puzzles a player has solved or missed: one JSON object in the data folder."""

from dataclasses import dataclass, field
from pathlib import Path

from forog.records.format.errors import Fault, RecordError
from forog.records.store import places
from forog.records.store.json_files import JsonObject, load_object, update_object

_FORMAT = 1
_COMES_BACK_AFTER = 5  # A missed puzzle is set again after so many others.


@dataclass(frozen=True)
class Progress:
    """The puzzles that are solved, and those that were missed and will come back.

    A puzzle is known by its rules and position, as a later release may number it otherwise.
    """

    solved: frozenset[str] = frozenset()
    missed: dict[str, int] = field(default_factory=dict)  # How many others until it comes back.

    def after(self, puzzle: str, is_solved: bool) -> "Progress":
        """Add one result, which brings every other missed puzzle a step nearer."""
        missed = {other: max(wait - 1, 0) for other, wait in self.missed.items() if other != puzzle}
        if is_solved:
            return Progress(self.solved | {puzzle}, missed)
        return Progress(self.solved, missed | {puzzle: _COMES_BACK_AFTER})


def progress_file() -> Path:
    """Give the file's path. It need not exist."""
    return places.user_path("data", "puzzles.json")


def load_progress() -> Progress:
    """Read the progress. Raises `OSError` or `RecordError` if its file cannot be read."""
    return _progress_in(load_object(progress_file, Fault.NOT_PROGRESS))


def save_result(puzzle: str, is_solved: bool) -> None:
    """Add a result to the file as it now stands, since another copy may have added to it."""

    def with_result(stored: JsonObject | None) -> JsonObject:
        progress = _progress_in(stored).after(puzzle, is_solved)
        changes = {"format": _FORMAT, "solved": sorted(progress.solved), "missed": progress.missed}
        return (stored or {}) | changes

    update_object(progress_file(), Fault.NOT_PROGRESS, with_result)


def _progress_in(stored: JsonObject | None) -> Progress:
    """Read a file's object, and refuse one of another format or shape."""
    if stored is None:
        return Progress()
    solved = stored.get("solved")
    missed = stored.get("missed")
    if (
        stored.get("format") == _FORMAT
        and isinstance(solved, list)
        and isinstance(missed, dict)
        and all(isinstance(puzzle, str) for puzzle in solved)
        and all(isinstance(wait, int) for wait in missed.values())
    ):
        return Progress(frozenset(solved), missed)
    raise RecordError(Fault.NOT_PROGRESS)
