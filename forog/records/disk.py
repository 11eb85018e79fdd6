"""Replacing a file so that no crash, full disk or second writer can damage it."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from forog.records.record import LARGEST_FILE

_PATIENCE = 1.0  # With a lock, or a file that is open elsewhere.
_TRIES_TO_REPLACE = 20


class ChangedError(Exception):
    """The file no longer holds what we last saw in it."""


def read(path: Path) -> bytes:
    """A file's bytes, but only enough of a huge one to tell that it is too large."""
    if path.is_dir():  # Windows would only say that permission is denied.
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def write(path: Path, data: bytes, *, expecting: bytes | None) -> None:
    """Replace a file whole and durably, provided that it is missing or holds what we expect."""
    path = Path(os.path.realpath(path))  # Write through a link, not over it.
    if path.exists() and not path.is_file():  # Renaming would put a file in a device's place.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    # One draft name for each file, so that a draft left by a crash is used again.
    draft = path.with_name(f".{path.name[:50]}.draft")
    with _locked(path.parent):
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                _flush_to_disk(file.fileno())
            # This comes last, to leave an editor the least time in which to slip a change in.
            if path.exists():
                if read(path) != expecting:
                    raise ChangedError
                if not os.access(path, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
                with suppress(OSError):  # Some file systems have no modes.
                    shutil.copymode(path, draft)
            _replace(draft, path)
        finally:
            with suppress(OSError):
                draft.unlink()


def _flush_to_disk(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while anything has the file open, as a virus scanner briefly does."""
    for _ in range(_TRIES_TO_REPLACE - 1):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PATIENCE / _TRIES_TO_REPLACE)
    draft.replace(path)


def overwrite(path: Path, data: bytes) -> None:
    """Replace a small file of our own, whatever it holds. The last writer wins."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(ChangedError):
        write(path, data, expecting=read(path) if path.exists() else None)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep other copies of Forog out of a folder. The lock ends with the process."""
    if sys.platform == "win32":
        import msvcrt
        import tempfile

        # Windows cannot lock a folder, so one file stands for them all.
        handle = os.open(Path(tempfile.gettempdir(), "forog.lock"), os.O_CREAT | os.O_RDWR)

        def lock() -> None:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)

        def lock() -> None:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    try:
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                lock()
            except (BlockingIOError, PermissionError) as error:  # The second is Windows's.
                if time.monotonic() > deadline:
                    raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from error
                time.sleep(0.005)
                continue
            except OSError:
                pass  # Some network file systems have no locks. The check for changes remains.
            break
        yield
        with suppress(OSError):
            os.fsync(handle)  # On a folder, this makes the renaming durable.
    finally:
        if sys.platform == "win32":  # Closing would free it only some time later.
            with suppress(OSError):
                msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)
