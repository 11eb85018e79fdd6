"""The thread that reads the files in the list of games, so that no file can hold up a key."""

import atexit
from collections import deque
from collections.abc import Iterator, Sequence
from threading import Event, Thread
from time import monotonic

from forog.flow.game_list import Entry
from forog.records.matches.summary import Summary
from forog.records.store.index import Index

_LONGEST_WAIT = 0.05  # Seconds, so that a short list is whole and in order when first drawn.
_TIME_TO_PAINT = 0.02
_TIME_TO_SAVE = 1.0


class ListReader:
    """A reader of games' summaries, in the order of the list, on a thread of its own."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = tuple(entries)
        self._summaries: deque[tuple[Entry, Summary | None]] = deque()
        self._index = Index()
        self._finished = Event()
        self._stopped = Event()
        self._resume_at = 0.0
        self._thread = Thread(target=self._read, name="forog-list", daemon=True)

    def start(self) -> None:
        """Begin reading, and wait a moment for it to finish."""
        atexit.register(self._let_it_save)
        self._thread.start()
        self._finished.wait(_LONGEST_WAIT)

    def stop(self) -> None:
        self._stopped.set()

    def give_way(self) -> None:
        """Pause briefly, to leave the processor to a key that is being answered."""
        self._resume_at = monotonic() + _TIME_TO_PAINT

    def take(self) -> Iterator[tuple[Entry, Summary | None]]:
        """Hand over what has been read since the last call. A damaged file has no summary."""
        for _ in range(len(self._summaries)):
            yield self._summaries.popleft()

    def _read(self) -> None:
        """Read the games. If the list is closed first, the index still keeps what was read."""
        self._index.load()
        for entry in self._entries:
            pause = self._resume_at - monotonic()
            if pause > 0:
                self._stopped.wait(pause)
            if self._stopped.is_set():
                break
            self._summaries.append((entry, self._index.summarise(entry.file)))
        self._finished.set()
        self._index.save()
        atexit.unregister(self._let_it_save)

    def _let_it_save(self) -> None:
        """Give the index a moment to be stored as Forog ends, but never hang on a slow disk."""
        self.stop()
        self._thread.join(_TIME_TO_SAVE)
