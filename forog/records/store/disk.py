"""Replacing a file so that no crash, full disk or second writer can damage it."""

import errno
import os
import shutil
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from forog.records.format.record import LARGEST_FILE
from forog.records.store.locks import locked

_PIECE = 64 * 1024  # The bytes that are read at once.
_UNCHANGED = -1  # For an owner or a group.
_TRIES_TO_UPDATE = 5
_TRIES_TO_RENAME = 20
_PAUSE_BEFORE_RENAMING = 0.05  # In seconds.
_LONGEST_DRAFT_STEM = 50  # So that a draft's name is never too long where the file's is not.


class ChangedError(Exception):
    """The file no longer holds what we last saw in it."""


def exists(path: Path) -> bool:
    """Say whether a path leads to anything. Raises `OSError` if that cannot be known.

    From Python 3.14, `Path.exists`, `is_file` and `is_dir` say no where they may not look, and a
    game that is out of reach would pass for a missing one. So Forog uses these three instead.
    """
    return _mode_of(path) is not None


def is_file(path: Path) -> bool:
    """Say whether a path leads to an ordinary file. Raises `OSError` if that cannot be known."""
    return stat.S_ISREG(_mode_of(path) or 0)


def is_folder(path: Path) -> bool:
    """Say whether a path leads to a folder. Raises `OSError` if that cannot be known."""
    return stat.S_ISDIR(_mode_of(path) or 0)


def _mode_of(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return None


def read(path: Path | str) -> bytes:
    """Read a file, but only enough of a huge one to tell that it is too large."""
    data = b""
    try:
        # A list reads thousands of small files. A `Path`, a buffer, or room for the largest file
        # would each take longer to make than the reading does.
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            while piece := file.read(min(_PIECE, LARGEST_FILE + 1 - len(data))):
                data += piece
    except PermissionError:
        if is_folder(Path(path)):  # Windows says only that permission is denied.
            raise _system_error(errno.EISDIR) from None
        raise
    return data


def write(path: Path, data: bytes, *, expecting: bytes | None) -> None:
    """Replace a file whole and durably, provided that it is missing or holds what we expect.

    Raises `ChangedError` if it holds anything else.
    """
    path = _target_of(path)
    with locked(path.parent):
        _replace_if_unchanged(path, data, expecting)


def update(path: Path, change: Callable[[bytes | None], bytes]) -> None:
    """Replace a small file of our own by what `change` makes of its bytes, or of None if missing.

    The lock is held from the reading to the writing, so no other copy's change is lost in between.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    path = _target_of(path)
    with locked(path.parent):
        for _ in range(_TRIES_TO_UPDATE):
            old = read(path) if exists(path) else None
            with suppress(ChangedError):  # An editor takes no lock: start again from its change.
                _replace_if_unchanged(path, change(old), expecting=old)
                return
    raise _system_error(errno.EAGAIN)


def overwrite(path: Path, data: bytes) -> None:
    """Replace a small file of our own, whatever it holds. The last writer wins."""
    update(path, lambda old: data)


def replace(path: Path, data: bytes) -> None:
    """Replace a file of any size without reading it. The caller holds the lock."""
    with _draft_of(path, data) as draft:
        rename(draft, path)


def _target_of(path: Path) -> Path:
    """Follow any link, so that we write through it and not over it."""
    return Path(os.path.realpath(path))


def _replace_if_unchanged(path: Path, data: bytes, expecting: bytes | None) -> None:
    """Write a draft beside a file, and rename it over the file. The caller holds the lock."""
    with _draft_of(path, data) as draft:
        # This comes last, to leave an editor the least time in which to slip a change in.
        if exists(path):
            if read(path) != expecting:
                raise ChangedError
            if not os.access(path, os.W_OK):
                raise _system_error(errno.EACCES)
        rename(draft, path)


@contextmanager
def _draft_of(path: Path, data: bytes) -> Iterator[Path]:
    """Write a file's next bytes beside it, and clear them away afterwards unless renamed."""
    if exists(path) and not is_file(path):  # Renaming would put a file in a device's place.
        raise _system_error(errno.EACCES)
    # One draft name for each file, so that drafts left by crashes do not pile up.
    draft = path.with_name(f".{path.name[:_LONGEST_DRAFT_STEM]}.draft")
    try:
        draft.unlink(missing_ok=True)
        with draft.open("xb") as file:
            if os.access(path, os.W_OK):  # First, so that a private game is never on view.
                _copy_ownership(path, file)
                with suppress(OSError):  # Some file systems have no modes.
                    shutil.copystat(path, draft)  # On Linux, with its ACL and other attributes.
                    os.utime(draft)
            _write_durably(file, data)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_ownership(path: Path, draft: BinaryIO) -> None:
    """Give a draft a file's group and owner, as far as the system allows.

    Any member of a group may give a file to it, but only root may give one to another user.
    """
    if sys.platform != "win32":
        with suppress(OSError):
            os.fchown(draft.fileno(), _UNCHANGED, path.stat().st_gid)
        with suppress(OSError):
            os.fchown(draft.fileno(), path.stat().st_uid, _UNCHANGED)


def _write_durably(file: BinaryIO, data: bytes) -> None:
    """Write to a file, and wait until the disk has it."""
    file.write(data)
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def rename(draft: Path, path: Path) -> None:
    """Rename a draft over a file, trying for a while.

    Windows refuses while anything has the file open, as a virus scanner briefly does.
    """
    for _ in range(_TRIES_TO_RENAME - 1):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE_BEFORE_RENAMING)
    draft.replace(path)


def _system_error(code: int) -> OSError:
    """Make the error that the system would raise. `OSError` picks the subclass by the code."""
    return OSError(code, os.strerror(code))
