"""Keeping games and progress on the disk, in the background, and never giving up on them."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable
from concurrent import futures
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from forog.records import Record, RecordError, read_record, write_record
from forog.records.format.decoding import decode
from forog.records.matches import identity
from forog.records.store import disk, folder
from forog.text import page_labels, storage
from forog.text.message import Message, Notice

T = TypeVar("T")

QUICK_WRITE = 0.05  # Seconds. The board waits no longer than this for the disk.
SLOW_WRITE = 0.3  # And after this, the players are told.


@dataclass(eq=False)
class GameFile:
    """Where one game is kept. The saver's thread keeps it up to date."""

    path: Path | None = None  # None until it has a file in the data folder.
    content: bytes | None = None  # What we last read there, or wrote.
    is_opened: bool = False  # The game was read from it, and not begun here.
    is_guessed: bool = False  # The encoding of `content`, which is therefore to be kept.
    is_deleted: bool = False  # Nothing is written to it again.


class _Unsaved(NamedTuple):
    record: Record
    is_played: bool  # It has been played in, so it becomes the game that `forog` opens.


class _Failure(NamedTuple):
    message: Message
    error: OSError | RecordError


def _opened(path: Path, content: bytes) -> tuple[GameFile, Record]:
    record = read_record(content)
    file = GameFile(path, content, is_opened=True, is_guessed=decode(content).is_guessed)
    return file, identity.opened(record, path)


class Saver:
    """Writes on a thread of its own, so that a slow disk does not hold up the board.

    On a quick disk each save waits for the one before, so a crash can lose only the last move.
    """

    def __init__(self, patience: float = QUICK_WRITE) -> None:
        self._patience = patience  # The seconds for which a move may wait for the disk.
        self.on_change: Callable[[], object] | None = None  # Called on the saving thread.
        self._unsaved: dict[GameFile, _Unsaved] = {}
        # What is to be added to each file of progress, in order, by the warning for that file.
        self._additions: dict[Message, deque[Callable[[], None]]] = {}
        self._failure: _Failure | None = None
        self._notices: deque[Notice] = deque()
        self._lock = Lock()
        self._thread = futures.ThreadPoolExecutor(1, "forog-saver")
        self._latest_work: futures.Future[Any] | None = None
        self._busy_since = math.inf

    # How saving stands

    @property
    def is_busy(self) -> bool:
        return bool(self._latest_work and not self._latest_work.done())

    @property
    def has_failed(self) -> bool:
        return bool(self._failure)

    @property
    def warning(self) -> Notice | None:
        """Why something is not on the disk yet."""
        failure = self._failure
        if failure:
            return lambda: failure.message(cause=storage.cause(failure.error))
        is_slow = self._unsaved and monotonic() - self._busy_since > SLOW_WRITE
        return storage.SAVING if is_slow else None

    def take_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def unsaved_records(self) -> list[Record]:
        return [unsaved.record for unsaved in self._unsaved.copy().values()]

    # What it is asked to do

    def open(self, path: Path) -> tuple[GameFile, Record]:
        """Read a game, with any moves that its file has yet to take.

        Raises `OSError` or `RecordError`.
        """
        for file, unsaved in self._unsaved.copy().items():
            if file.path and file.path.absolute() == path.absolute():
                file.is_opened = True
                return file, unsaved.record
        return _opened(path, disk.read(path))

    def moved_on(self, file: GameFile) -> tuple[GameFile, Record] | None:
        """Open a game afresh, if another copy of Forog or an editor has changed it in its file.

        It gives None if the disk is too slow to tell, or if the file no longer holds that game.
        The next save then finds any change, and goes to a new file.
        """
        look = self.later(partial(self._content_if_changed, file))
        self.wait_a_moment()
        content = look.result() if look.done() else None
        if file.path and file.content is not None and content is not None:
            with suppress(RecordError):
                if identity.is_still_the_game(read_record(file.content), read_record(content)):
                    return _opened(file.path, content)
        return None

    def save(self, file: GameFile, record: Record, is_played: bool = False) -> None:
        """Save a game soon. Notes or study must not take the place of the game last played."""
        if file.is_deleted:
            return
        self.wait_a_moment()
        with self._lock:
            waiting = self._unsaved.get(file)
            was_played = bool(waiting and waiting.is_played and not record.followed)
            self._unsaved[file] = _Unsaved(record, is_played or was_played)
        self.later(self._write_all)

    def add(self, write: Callable[[], None], warning: Message) -> None:
        """Add to a file of progress soon. Each file has its own `warning`, for when that fails."""
        self._additions.setdefault(warning, deque()).append(write)
        self.later(self._write_all)

    def save_web_page(self, make: Callable[[], str]) -> None:
        """Make a page and write it soon. A notice says where, or why not: it is not tried again."""
        self.later(partial(self._write_web_page, make))

    def remember(self, path: Path) -> None:
        """Make a file the game that `forog` opens."""
        self.later(partial(folder.remember, path))

    def delete(self, path: Path, in_play: GameFile) -> None:
        """Delete a game, with any moves that it has yet to take.

        Call it only while not `is_busy`. Raises `OSError`.
        """
        files = [file for file in (in_play, *self._unsaved) if folder.leads_to(file.path, path)]
        folder.delete_game(path)
        for file in files:
            file.is_deleted = True
            self._unsaved.pop(file, None)
        if not (self._unsaved or any(self._additions.values())):
            self._failure = None
        self._say_it_has_changed()

    def retry(self) -> None:
        if self._failure and not self.is_busy:
            self.later(self._write_all)

    def later(self, work: Callable[[], T]) -> futures.Future[T]:
        """Have any other work with the disk take its turn on the same thread."""
        if not self.is_busy:
            self._busy_since = monotonic()
        future = self._latest_work = self._thread.submit(work)
        return future

    def wait_a_moment(self) -> None:
        """Wait for the work under way, unless the disk has shown itself to be slow."""
        if self.is_busy:
            self.wait(max(self._busy_since + self._patience - monotonic(), 0))

    def wait(self, seconds: float | None = None) -> None:
        if self._latest_work:
            futures.wait([self._latest_work], seconds)

    def close(self) -> list[Record]:
        """Wait, try once more, and give the games that still are not saved."""
        self.on_change = None
        self.wait()
        self._write_all()
        return self.unsaved_records()

    # On the saving thread

    def _say_it_has_changed(self) -> None:
        on_change = self.on_change
        if on_change:
            on_change()

    def _content_if_changed(self, file: GameFile) -> bytes | None:
        if not file.path or file in self._unsaved:  # Moves that it has yet to take must be kept.
            return None
        with suppress(OSError):
            if disk.is_file(file.path) and (content := disk.read(file.path)) != file.content:
                return content
        return None

    def _write_web_page(self, make: Callable[[], str]) -> None:
        try:
            path = folder.add_web_page(make().encode())
        except OSError as error:
            self._notices.append(partial(page_labels.NOT_SAVED, cause=storage.cause(error)))
        else:
            self._notices.append(partial(page_labels.SAVED, path=storage.shown(path)))
        self._say_it_has_changed()

    def _write_all(self) -> None:
        self._say_it_has_changed()
        game_failure = self._write_games()
        progress_failure = self._write_additions()
        had_failed = self._failure and self._failure.message is storage.NOT_SAVED
        if had_failed and not game_failure:
            self._notices.append(storage.SAVED_AGAIN)
        self._failure = game_failure or progress_failure
        self._say_it_has_changed()

    def _write_games(self) -> _Failure | None:
        """Write the games. One that has passed its score on waits until the rest are safe."""
        failure = None
        games = sorted(self._unsaved.copy().items(), key=lambda game: game[1].record.followed)
        for file, unsaved in games:
            if failure and unsaved.record.followed:
                break
            try:
                self._write_game(file, unsaved)
            except (OSError, RecordError) as error:
                failure = _Failure(storage.NOT_SAVED, error)
                continue
            with self._lock:
                if self._unsaved[file] is unsaved:  # Otherwise a newer move has come meanwhile.
                    del self._unsaved[file]
        return failure

    def _write_additions(self) -> _Failure | None:
        """Add to the files of progress. One that fails does not hold up the others."""
        failure = None
        for warning, writes in self._additions.copy().items():
            try:
                while writes:
                    writes[0]()
                    writes.popleft()
            except (OSError, RecordError) as error:
                failure = failure or _Failure(warning, error)
        return failure

    def _write_game(self, file: GameFile, unsaved: _Unsaved) -> None:
        old_path = file.path
        path = self._write(file, write_record(unsaved.record).encode())
        has_last_game_moved = old_path and path != old_path and folder.is_last_game(old_path)
        if unsaved.is_played or has_last_game_moved:
            folder.remember(path)

    def _write(self, file: GameFile, data: bytes) -> Path:
        """Write to a game's own file or, if that fails, to a new one in the data folder."""
        why_moved: Callable[..., str] | None = None
        if file.path:
            try:
                self._write_in_place(file, file.path, data)
            except disk.ChangedError:
                why_moved = storage.CHANGED_ELSEWHERE
            except OSError as error:
                why_moved = partial(storage.moved, error)
            else:
                return file.path
        file.path = folder.add_game(data)
        file.content = data
        file.is_guessed = False
        if why_moved:
            self._notices.append(partial(why_moved, path=storage.shown(file.path)))
        return file.path

    def _write_in_place(self, file: GameFile, path: Path, data: bytes) -> None:
        if file.is_guessed and file.content:
            kept = folder.keep_original(file.content)
            self._notices.append(partial(storage.ORIGINAL_KEPT, path=storage.shown(kept)))
            file.is_guessed = False
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(path, data, expecting=file.content)
        file.content = data
