"""Where Forog keeps a user's files, on each system.

On macOS, platformdirs obeys the XDG variables from its version 4.6, and not before. So the same
Forog has stored files in either of two folders, or in both. There we do not ask platformdirs: we
look in both, and no upgrade can hide anything.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

import platformdirs

from forog.records.store import disk

Kind = Literal["data", "config", "cache"]

_NAME = "forog"
_IS_MACOS = sys.platform == "darwin"
_IS_WINDOWS = sys.platform == "win32"


class NoHomeError(OSError):
    """The system does not say where the user's home folder is."""


def user_folder(kind: Kind) -> Path:
    """Find the folder in which new files of a kind go. It need not exist yet."""
    return user_folders(kind)[0]


def user_path(kind: Kind, *names: str) -> Path:
    """Find a file or folder of ours wherever it is stored, or else give the place for a new one."""
    paths = [folder.joinpath(*names) for folder in user_folders(kind)]
    for path in paths:
        if _may_exist(path):
            return path
    return paths[0]


def user_folders(kind: Kind) -> list[Path]:
    """List the folders that may hold files of a kind. Raises `NoHomeError` if there is none."""
    try:
        folders = _folders_on_macos(kind) if _IS_MACOS else [_usual_folder(kind)]
    except (RuntimeError, KeyError) as error:
        raise NoHomeError from error
    # With no home, a folder may be "~/...", which is under the current one.
    folders = [folder for folder in folders if folder.is_absolute()]
    if not folders:
        raise NoHomeError
    return folders


def as_others_see(path: Path) -> Path:
    """Give the path at which other programs find one of our files.

    The Microsoft Store's Python moves what is written under AppData into a folder of its own. That
    shows only once the file exists, so ask just before telling a player.
    """
    if _IS_WINDOWS and path.is_absolute():
        with suppress(OSError):  # A path that is out of reach must still be named in the report.
            return Path(os.path.realpath(path))
    return path


def _usual_folder(kind: Kind) -> Path:
    match kind:
        case "data":
            return platformdirs.user_data_path(_NAME, appauthor=False)
        case "config":
            return platformdirs.user_config_path(_NAME, appauthor=False)
        case "cache":
            return platformdirs.user_cache_path(_NAME, appauthor=False)


def _folders_on_macos(kind: Kind) -> list[Path]:
    """Give the folder in ~/Library, after the one under an XDG variable if that is in use."""
    library = Path(os.path.expanduser("~/Library"))  # noqa: PTH111 (Path's raises with no home)
    if kind == "cache":
        return [library / "Caches" / _NAME]
    usual = library / "Application Support" / _NAME
    under_xdg = os.environ.get(f"XDG_{kind.upper()}_HOME", "").strip()
    if not under_xdg:
        return [usual]
    other = Path(under_xdg, _NAME)
    is_in_use = _may_exist(other) and os.path.realpath(other) != os.path.realpath(usual)
    return [other, usual] if is_in_use else [usual]


def _may_exist(path: Path) -> bool:
    """Say whether a path exists, or may but is out of reach, which reading it will report."""
    try:
        return disk.exists(path)
    except OSError:
        return True
