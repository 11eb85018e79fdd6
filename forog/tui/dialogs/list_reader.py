"""The thread that reads the files in the list of games, so that no file can hold up a key."""

from collections import deque
from collections.abc import Iterator, Sequence
from threading import Event, Thread
from time import monotonic

from forog.flow.game_list import Entry
from forog.records.summary import Summary, summarise

_FIRST_SCREEN = 16  # No screen shows more games than this.
_LONGEST_WAIT = 0.05  # Seconds, for the first screen, which would otherwise flicker.
_TIME_TO_PAINT = 0.02


class ListReader:
    """A reader of games' summaries, in the order of the list, on a thread of its own."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = tuple(entries)
        self._summaries: deque[tuple[Entry, Summary | None]] = deque()
        self._has_first_screen = Event()
        self._stopped = Event()
        self._resume_at = 0.0

    def start(self) -> None:
        """Begin reading, and wait a moment for the first screenful."""
        Thread(target=self._read, name="forog-list", daemon=True).start()
        self._has_first_screen.wait(_LONGEST_WAIT)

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
        for count, entry in enumerate(self._entries, 1):
            pause = max(self._resume_at - monotonic(), 0)
            if self._stopped.wait(pause):
                return
            self._summaries.append((entry, summarise(entry.path)))
            if count == _FIRST_SCREEN:
                self._has_first_screen.set()
        self._has_first_screen.set()
