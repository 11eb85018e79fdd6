"""Keeping games on disk, in the background, and never giving up on one."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from concurrent import futures
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Lock
from time import monotonic

from forog.engine.game import Ending, Game, checked_game
from forog.records import Fault, Record, RecordError, disk, folder, read_record, write_record
from forog.records.decoding import decode
from forog.text import storage
from forog.text.message import Notice

QUICK_WRITE = 0.05  # A write that has taken longer than this is no longer waited for.
SLOW_WRITE = 0.3  # And after this, the players are told.
_LAST_MOVES = 1000


@dataclass(eq=False)
class GameFile:
    path: Path | None = None  # None until it has a file in the data folder.
    content: bytes | None = None  # What we last read there, or wrote.
    is_guessed: bool = False  # The encoding of `content`, which is therefore to be kept.
    is_deleted: bool = False  # Nothing is written to it again.


class Saver:
    """Writes on a thread of its own, so that a slow disk does not hold up the board.

    On a quick disk each save waits for the one before, so a crash can lose only the last move.
    """

    def __init__(self) -> None:
        self._news: deque[Notice] = deque()
        self._unsaved: dict[GameFile, Record] = {}
        self._lock = Lock()
        self._thread = futures.ThreadPoolExecutor(1, "forog-saver")
        self._latest: futures.Future[None] | None = None
        self._busy_since = math.inf
        self._remembered: Path | None = None
        self.failure: OSError | RecordError | None = None
        self.on_change: Callable[[], object] = lambda: None  # Called on the saving thread.

    @property
    def is_busy(self) -> bool:
        return bool(self._latest and not self._latest.done())

    @property
    def trouble(self) -> Notice:
        """Why games are not on the disk yet. It has no words if they are."""
        if failure := self.failure:
            return lambda: storage.NOT_SAVED(cause=storage.cause(failure))
        is_slow = self._unsaved and monotonic() - self._busy_since > SLOW_WRITE
        return storage.SAVING if is_slow else str

    def take_news(self) -> list[Notice]:
        return [self._news.popleft() for _ in range(len(self._news))]

    def open(self, path: Path) -> tuple[GameFile, Record]:
        """With any moves that its file has yet to take. Raises `OSError` or `RecordError`."""
        for file, record in self._unsaved.copy().items():
            if file.path and file.path.absolute() == path.absolute():
                return file, record
        content = disk.read(path)
        record = read_record(content)
        return GameFile(path, content, decode(content)[1]), record

    def save(self, file: GameFile, record: Record) -> None:
        if file.is_deleted:
            return
        self.wait_a_moment()
        with self._lock:
            self._unsaved[file] = record
        self.later(self._write_all)

    def delete(self, path: Path, in_play: GameFile) -> None:
        """With any moves that it has yet to take. Not while `is_busy`. Raises `OSError`."""
        files = [file for file in (in_play, *self._unsaved) if folder.leads_to(file.path, path)]
        folder.delete_game(path)
        for file in files:
            file.is_deleted = True
            self._unsaved.pop(file, None)
        self._remembered = None
        self.failure = self.failure if self._unsaved else None
        self.on_change()

    def remember(self, path: Path) -> None:
        self.later(partial(self._remember, path))

    def retry(self) -> None:
        if self._unsaved and not self.is_busy:
            self.later(self._write_all)

    def later(self, write: Callable[[], None]) -> futures.Future[None]:
        """Any other writing takes its turn on the same thread."""
        self._busy_since = self._busy_since if self.is_busy else monotonic()
        self._latest = self._thread.submit(write)
        return self._latest

    def wait_a_moment(self) -> None:
        self.wait(max(self._busy_since + QUICK_WRITE - monotonic(), 0) if self.is_busy else 0)

    def wait(self, seconds: float | None = None) -> None:
        futures.wait([self._latest] if self._latest else [], seconds)

    def close(self) -> list[Record]:
        """Wait, and try once more. Gives the games that still are not saved."""
        self.on_change = lambda: None
        self.wait()
        self._write_all()
        return [*self._unsaved.values()]

    def _write_all(self) -> None:
        failure: OSError | RecordError | None = None
        self.on_change()
        for file, record in self._unsaved.copy().items():
            try:
                # Study, or notes on a finished game, must not take the place of one in progress.
                is_play, had = not record.game.outcome or file.content is None, file.path
                is_study = record.side_lines and not record.game.moves
                if ((path := self._write(file, record)) != had or is_play) and not is_study:
                    self._remember(path)
            except (OSError, RecordError) as error:
                failure = error
                continue
            with self._lock:
                if self._unsaved[file] is record:
                    del self._unsaved[file]
        if self.failure and not failure:
            self._news.append(storage.SAVED_AGAIN)
        self.failure = failure
        self.on_change()

    def _remember(self, path: Path) -> None:
        if path != self._remembered:
            self._remembered = path
            folder.remember(path)

    def _write(self, file: GameFile, record: Record) -> Path:
        """To the game's own file or, if that will not take it, to a new one in the data folder."""
        data, is_whole = fitted(record)
        news: Callable[..., str] | None = None
        if file.path:
            try:
                if not is_whole and file.content and len(file.content) > len(data):
                    raise RecordError(Fault.TOO_LARGE)  # What is left out must stay in that file.
                self._write_in_place(file, file.path, data)
                return file.path
            except disk.ChangedError:
                news = storage.CHANGED_ELSEWHERE
            except (OSError, RecordError) as error:
                news = partial(storage.moved, error)
        file.path, file.content, file.is_guessed = folder.add_game(data), data, False
        if news:
            self._news.append(partial(news, path=storage.shown(file.path)))
        return file.path

    def _write_in_place(self, file: GameFile, path: Path, data: bytes) -> None:
        if file.is_guessed and file.content:
            kept = folder.keep_original(file.content)
            self._news.append(partial(storage.ORIGINAL_KEPT, path=storage.shown(kept)))
            file.is_guessed = False
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(path, data, expecting=file.content)
        file.content = data


def fitted(record: Record) -> tuple[bytes, bool]:
    """As much of a record as a file can hold, and whether that is all of it."""
    for each in _ever_smaller(record):
        try:
            return write_record(each).encode(), each is record
        except RecordError as error:
            if error.reason is not Fault.TOO_LARGE:
                raise
    raise RecordError(Fault.TOO_LARGE)


def _ever_smaller(record: Record) -> Iterator[Record]:
    yield record
    game = record.game
    bare = replace(record, title="", date=record.date[:40], tags=(), comments={})
    yield bare
    yield (bare := replace(bare, marks={}, times={}, side_lines=()))
    start = game.at(len(game.moves) - _LAST_MOVES).position
    recent = Game(start).play_all(game.moves[-_LAST_MOVES:])
    if game.outcome and game.outcome.ending is not Ending.REPETITION:
        recent = checked_game(recent.positions, recent.moves, game.outcome)
    yield replace(bare, game=recent)
