"""The lock by which copies of Forog take turns to write in a folder.

Where the system allows, the folder itself is locked. So no lock file is left among a player's own
files, and all who can reach the folder share one lock.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PATIENCE = 1.0  # In seconds.
_PAUSE = 0.005

if sys.platform == "win32":
    import msvcrt
    import tempfile

    def _open(folder: Path) -> int:
        # Windows cannot lock a folder, so one file stands for them all.
        return os.open(Path(tempfile.gettempdir(), "forog.lock"), os.O_CREAT | os.O_RDWR)

    def _try_to_lock(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

    def _close(handle: int) -> None:
        with suppress(OSError):  # Closing alone would free the lock only some time later.
            msvcrt.locking(handle, msvcrt.LK_UNLCK, 1)
        os.close(handle)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _try_to_lock(handle: int) -> None:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _close(handle: int) -> None:
        os.close(handle)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other copies of Forog out of a folder. The lock ends with the process, at the latest.

    Raises `BlockingIOError` if another copy holds it for too long.
    """
    handle = _open(folder)
    try:
        _wait_for_lock(handle)
        yield
        with suppress(OSError):
            os.fsync(handle)  # This makes durable any renaming in the folder.
    finally:
        _close(handle)


@contextmanager
def claimed(lock_file: Path) -> Iterator[None]:
    """Keep a long job to one copy of Forog, by a file of the job's own. No folder is locked.

    The file stays, and means nothing by itself: the claim ends with the process, at the latest.
    Raises `BlockingIOError` if another copy has the claim.
    """
    handle = os.open(lock_file, os.O_CREAT | os.O_RDWR, 0o666)
    try:
        _wait_for_lock(handle)
        yield
    finally:
        _close(handle)


def _wait_for_lock(handle: int) -> None:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            _try_to_lock(handle)
        except (BlockingIOError, PermissionError) as error:  # The second is Windows's.
            if time.monotonic() > deadline:
                raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from error
            time.sleep(_PAUSE)
        except OSError:
            return  # Some network file systems have no locks. The writer still checks for changes.
        else:
            return
