"""The user's folder of saved games, and which game was played last."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from forog.records import disk

SUFFIX = ".forog"


class NoHomeError(OSError):
    """The system does not say where the user's home folder is."""


def user_folder(kind: str) -> Path:
    """Find Forog's "data" or "config" folder. It need not exist yet."""
    find = platformdirs.user_data_path if kind == "data" else platformdirs.user_config_path
    try:
        path = find("forog", appauthor=False)
    except (RuntimeError, KeyError) as error:
        raise NoHomeError from error
    if not path.is_absolute():  # With no home it may be "~/...", under the current folder.
        raise NoHomeError
    return path


def games_folder() -> Path:
    return user_folder("data") / "games"


def _note_of_last_game() -> Path:
    return user_folder("data") / "last-game"


def saved_games() -> list[Path]:
    """List the files in the folder, the last written first. None is opened."""
    return [Path(path) for _, path in dated_games()]


def dated_games(also: Path | None = None) -> list[tuple[float, str]]:
    """List the same files, each after the time at which it was written.

    `also` is a game's file from anywhere. It comes first, unless it is one of those.
    """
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
    return path.name.endswith(SUFFIX) and leads_to(path, games_folder() / path.name)


def leads_to(path: Path | None, file: Path) -> bool:
    """Say whether a path is that file under any spelling, or a link to it."""
    if path is None:
        return False
    return _in_its_real_folder(file) in (_in_its_real_folder(path), Path(os.path.realpath(path)))


def _in_its_real_folder(path: Path) -> Path:
    return Path(os.path.realpath(path.parent), path.name)


def add_game(data: bytes) -> Path:
    """Write a game to a file that did not exist, named for this moment."""
    return _add(games_folder(), data)


def keep_original(data: bytes) -> Path:
    """Keep the bytes of a file that is about to be rewritten in another encoding."""
    return _add(user_folder("data") / "originals", data)


def _add(folder: Path, data: bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    moment = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    path = folder / f"{moment}{SUFFIX}"
    number = 1
    while True:
        try:
            disk.write(path, data, expecting=None)
        except disk.ChangedError:  # Another game has that name.
            number += 1
            path = folder / f"{moment}-{number}{SUFFIX}"
        else:
            return path


def delete_game(path: Path) -> None:
    """Delete a file. If it was the last game, there is none now: no older one is resumed."""
    was_last = is_last_game(path)
    path.unlink(missing_ok=True)
    if was_last:
        with suppress(OSError):
            disk.overwrite(_note_of_last_game(), b"")


def last_game() -> Path | None:
    """Find the file that was last played in, wherever it is. Without a note of one, the newest."""
    try:
        path = Path(os.fsdecode(disk.read(_note_of_last_game())))
        return path if path.is_file() else None
    except (OSError, ValueError):
        games = saved_games()
        return games[0] if games else None


def is_last_game(path: Path) -> bool:
    return leads_to(last_game(), path)


def remember(path: Path) -> None:
    """Note the last game. It is only a convenience, so a failure is not reported.

    The note is read each time, as another copy of Forog may have changed it.
    """
    wanted = os.fsencode(path.absolute())
    with suppress(OSError):
        note = _note_of_last_game()
        if not note.exists() or disk.read(note) != wanted:
            disk.overwrite(note, wanted)
