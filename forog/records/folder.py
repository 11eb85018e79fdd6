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
    return [Path(path) for _, path in dated_games()]


def dated_games(also: Path | None = None) -> list[tuple[float, str]]:
    """The same, each after the time it was written. A file from elsewhere may come first."""
    found = []
    with suppress(OSError), os.scandir(games_folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SUFFIX) and entry.is_file():
                    found.append((entry.stat().st_mtime, entry.path))
    found.sort(reverse=True)
    with suppress(OSError):
        if also and also.is_file() and not (found and _is_listed(also)):
            found.insert(0, (also.stat().st_mtime, str(also)))
    return found


def _is_listed(path: Path) -> bool:
    listed = games_folder() / path.name
    return path.name.endswith(SUFFIX) and leads_to(path, listed)


def leads_to(path: Path | None, file: Path) -> bool:
    """Whether a path is that file under any spelling, or a link to it."""
    return path is not None and _place(file) in (_place(path), Path(os.path.realpath(path)))


def _place(path: Path) -> Path:
    return Path(os.path.realpath(path.parent), path.name)


def delete_game(path: Path) -> None:
    """If it was the last game, there is none now: no older one is resumed in its place."""
    was_last = leads_to(last_game(), path)
    path.unlink(missing_ok=True)
    if was_last:
        with suppress(OSError):
            disk.overwrite(user_folder("data") / "last-game", b"")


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
