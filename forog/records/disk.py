"""Replacing a file so that no crash, full disk or second writer can damage it."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from forog.records.locks import locked
from forog.records.record import LARGEST_FILE

_TRIES_TO_UPDATE = 5
_TRIES_TO_RENAME = 20
_PAUSE_BEFORE_RENAMING = 0.05  # In seconds.
_LONGEST_DRAFT_STEM = 50  # So that a draft's name is never too long where the file's is not.


class ChangedError(Exception):
    """The file no longer holds what we last saw in it."""


def read(path: Path) -> bytes:
    """Read a file, but only enough of a huge one to tell that it is too large."""
    if path.is_dir():  # Windows would only say that permission is denied.
        raise _system_error(errno.EISDIR)
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def write(path: Path, data: bytes, *, expecting: bytes | None) -> None:
    """Replace a file whole and durably, provided that it is missing or holds what we expect.

    Raises `ChangedError` if it holds anything else.
    """
    path = _target_of(path)
    with locked(path.parent):
        _replace(path, data, expecting)


def update(path: Path, change: Callable[[bytes | None], bytes]) -> None:
    """Replace a small file of our own by what `change` makes of its bytes, or of None if missing.

    The lock is held from the reading to the writing, so no other copy's change is lost in between.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    path = _target_of(path)
    with locked(path.parent):
        for _ in range(_TRIES_TO_UPDATE):
            old = read(path) if path.exists() else None
            with suppress(ChangedError):  # An editor takes no lock: start again from its change.
                _replace(path, change(old), expecting=old)
                return
    raise _system_error(errno.EAGAIN)


def overwrite(path: Path, data: bytes) -> None:
    """Replace a small file of our own, whatever it holds. The last writer wins."""
    update(path, lambda old: data)


def _target_of(path: Path) -> Path:
    """Follow any link, so that we write through it and not over it."""
    return Path(os.path.realpath(path))


def _replace(path: Path, data: bytes, expecting: bytes | None) -> None:
    """Write a draft beside a file, and rename it over the file. The caller holds the lock."""
    if path.exists() and not path.is_file():  # Renaming would put a file in a device's place.
        raise _system_error(errno.EACCES)
    # One draft name for each file, so that a draft left by a crash is used again.
    draft = path.with_name(f".{path.name[:_LONGEST_DRAFT_STEM]}.draft")
    try:
        _write_durably(draft, data)
        # This comes last, to leave an editor the least time in which to slip a change in.
        if path.exists():
            if read(path) != expecting:
                raise ChangedError
            if not os.access(path, os.W_OK):
                raise _system_error(errno.EACCES)
            with suppress(OSError):  # Some file systems have no modes.
                shutil.copymode(path, draft)
        _rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _write_durably(path: Path, data: bytes) -> None:
    """Write a file, and wait until the disk has it."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
        if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def _rename(draft: Path, path: Path) -> None:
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
