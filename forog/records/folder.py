"""The user's folder of saved games, and which game was played last."""

import os
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from forog.records import disk

SUFFIX = ".forog"


class NoHomeError(OSError):
    """The system does not say where the user's home folder is."""


def user_folder(kind: str) -> Path:
    """Forog's "data" or "config" folder. It need not exist yet."""
    with suppress(RuntimeError, KeyError):
        path: Path = getattr(platformdirs, f"user_{kind}_path")("forog", appauthor=False)
        if path.is_absolute():  # With no home it may be "~/...", under the current folder.
            return path
    raise NoHomeError


def games_folder() -> Path:
    return user_folder("data") / "games"


def saved_games() -> list[Path]:
    """The files in the folder, newest first. None is opened."""
    found = []
    with suppress(OSError), os.scandir(games_folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    found.append((entry.stat().st_mtime_ns, entry.path))
    return [Path(path) for _, path in sorted(found, reverse=True)]


def add_game(data: bytes) -> Path:
    """Write a game to a file that did not exist, named for this moment."""
    return _add(games_folder(), data)


def keep_original(data: bytes) -> Path:
    """Keep the bytes of a file that is about to be rewritten in another encoding."""
    return _add(user_folder("data") / "originals", data)


def _add(folder: Path, data: bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    numbers = count(2)
    path = folder / f"{stamp}{SUFFIX}"
    while True:
        try:
            disk.write(path, data, expecting=None)
        except disk.ChangedError:
            path = folder / f"{stamp}-{next(numbers)}{SUFFIX}"
        else:
            return path


def last_game() -> Path | None:
    """The file last played in, wherever it is. If we have no note of one, the newest."""
    try:
        path = Path(os.fsdecode(disk.read(user_folder("data") / "last-game")))
        return path if path.is_file() else None
    except (OSError, ValueError):
        return next(iter(saved_games()), None)


def remember(path: Path) -> None:
    """Note the last game. It is only a convenience, so a failure is not reported."""
    with suppress(OSError):
        disk.overwrite(user_folder("data") / "last-game", os.fsencode(path.absolute()))
