"""Keeping games on disk, in the background, and never giving up on one."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from threading import Thread

from forog.records import Record, RecordError, disk, folder, read_record, write_record
from forog.text import storage
from forog.text.message import Message, Notice


@dataclass(eq=False)
class GameFile:
    """Where a game is kept, and what has still to be written for it."""

    path: Path | None = None  # None until it has a file in the data folder.
    content: bytes | None = None  # What we last read there, or wrote.
    copies: list[Record] = field(default_factory=list)  # To keep before the file is overwritten.


class Saver:
    """Writes on a thread of its own, so that a slow disk does not hold up the board.

    Each save waits for the one before, so a crash can lose only the very last move.
    """

    def __init__(self) -> None:
        self._news: deque[Notice] = deque()
        self._unsaved: dict[GameFile, Record] = {}
        self._thread: Thread | None = None
        self._remembered: Path | None = None
        self.failure: OSError | RecordError | None = None
        self.on_done: Callable[[], object] = lambda: None  # Called on the saving thread.

    @property
    def trouble(self) -> Notice:
        """Why games are not being saved. It has no words if they are."""
        failure = self.failure
        return lambda: storage.NOT_SAVED(cause=storage.cause(failure)) if failure else ""

    def take_news(self) -> list[Notice]:
        return [self._news.popleft() for _ in range(len(self._news))]

    def open(self, path: Path) -> tuple[GameFile, Record]:
        """With any moves that its file has yet to take. Raises `OSError` or `RecordError`."""
        self.wait()
        for file, record in self._unsaved.items():
            if file.path and file.path.absolute() == path.absolute():
                return file, record
        content = disk.read(path)
        return GameFile(path, content), read_record(content)

    def save(self, file: GameFile, record: Record, keeping: Record | None = None) -> None:
        self.wait()
        if keeping:
            file.copies.append(keeping)
        self._unsaved[file] = record
        self.retry()

    def retry(self) -> None:
        if not (self._thread and self._thread.is_alive()) and self._unsaved:
            self._thread = Thread(target=self._write_all, name="forog-saver")
            self._thread.start()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def remember(self, path: Path) -> None:
        if path != self._remembered:
            self._remembered = path
            folder.remember(path)

    def close(self) -> list[Record]:
        """Try once more, then try the data folder. Returns the games that still are not saved."""
        self.on_done = lambda: None
        self.wait()
        self._write_all()
        for file in self._unsaved:
            file.path = None
        self._write_all(news=storage.RESCUED)
        return [game for file, record in self._unsaved.items() for game in (*file.copies, record)]

    def _write_all(self, news: Message | None = None) -> None:
        failure: OSError | RecordError | None = None
        for file, record in list(self._unsaved.items()):
            try:
                path = self._write(file, record)
            except (OSError, RecordError) as error:
                failure = error
            else:
                del self._unsaved[file]
                self.remember(path)
                if news:
                    self._tell_where(news, path)
        if self.failure and not failure and not news:
            self._news.append(storage.SAVED_AGAIN)
        self.failure = failure
        self.on_done()

    def _write(self, file: GameFile, record: Record) -> Path:
        while file.copies:
            copy = folder.add_game(write_record(file.copies[0]).encode())
            del file.copies[0]
            self._tell_where(storage.COPY_KEPT, copy)
        data = write_record(record).encode()
        if not file.path:
            file.path = folder.add_game(data)
        else:
            try:
                file.path.parent.mkdir(parents=True, exist_ok=True)
                disk.write(file.path, data, expecting=file.content)
            except disk.ChangedError:
                file.path = folder.add_game(data)
                self._tell_where(storage.CHANGED_ELSEWHERE, file.path)
        file.content = data
        return file.path

    def _tell_where(self, message: Message, path: Path) -> None:
        self._news.append(partial(message, path=storage.shown(path)))
