"""The user's folder of saved games, and which game was played last."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from forog.records.store import disk
from forog.records.store.places import NoHomeError, user_folder, user_folders, user_path

SUFFIX = ".forog"


def games_folder() -> Path:
    """Give the folder in which new games go."""
    return user_path("data", "games")


def _note_of_last_game() -> Path:
    return user_path("data", "last-game")


class GameFiles(NamedTuple):
    """The files of the saved games, in no order. Making thousands of `Path`s would be slow."""

    files: list[str]
    failures: list[tuple[Path, OSError]]  # The folders that could not be listed.


def game_files(also: Path | None = None) -> GameFiles:
    """List the saved games. None is opened. `also` is a game's file from anywhere."""
    found = GameFiles([], [])
    folders = _games_folders()
    for folder in folders:
        try:
            with os.scandir(folder) as entries:
                found.files.extend(entry.path for entry in entries if _may_be_a_game(entry))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            found.failures.append((folder, error))
    with suppress(OSError):
        if also and disk.is_file(also) and not any(_is_in(folder, also) for folder in folders):
            found.files.append(str(also.absolute()))
    return found


def saved_games() -> list[Path]:
    """List the saved games, the last written first. None is opened."""
    written = []
    for path in map(Path, game_files().files):
        with suppress(OSError):
            written.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(written, reverse=True)]


def _games_folders() -> list[Path]:
    """List the folders that may hold games. Only macOS can have two, and one may be a link."""
    try:
        folders = [folder / "games" for folder in user_folders("data")]
    except NoHomeError:
        return []
    return list({os.path.realpath(folder): folder for folder in folders}.values())


def _is_a_games_name(name: str) -> bool:
    """On a USB stick, macOS keeps each file's attributes in another whose name begins with "._"."""
    return name.lower().endswith(SUFFIX) and not name.startswith("._")


def _may_be_a_game(entry: os.DirEntry[str]) -> bool:
    if not _is_a_games_name(entry.name):
        return False
    try:
        return entry.is_file()
    except OSError:  # It is a link to somewhere out of reach, which opening it will report.
        return True


def _is_in(folder: Path, path: Path) -> bool:
    return _is_a_games_name(path.name) and leads_to(path, folder / path.name)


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


def add_web_page(data: bytes) -> Path:
    """Write a web page to a file that did not exist, named for this moment."""
    return _add(user_path("data", "pages"), data, ".html")


def _add(folder: Path, data: bytes, suffix: str = SUFFIX) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    moment = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    path = folder / f"{moment}{suffix}"
    number = 1
    while True:
        try:
            disk.write(path, data, expecting=None)
        except disk.ChangedError:  # Another file has that name.
            number += 1
            path = folder / f"{moment}-{number}{suffix}"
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
    except (OSError, ValueError):
        return _last_written()
    try:
        return path if disk.is_file(path) else None
    except OSError:
        return path  # It is out of reach, which opening it will report.
    except ValueError:  # The note is damaged.
        return None


def _last_written() -> Path | None:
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
        if not disk.exists(note) or disk.read(note) != wanted:
            disk.overwrite(note, wanted)
