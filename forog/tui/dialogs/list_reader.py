"""Reads the files of the list of games on a thread, so that not even a huge one holds up a key."""

from collections import deque
from collections.abc import Iterator, Sequence
from threading import Event, Thread
from time import monotonic

from forog.flow.game_list import Entry
from forog.records.summary import Summary, summarise

_FIRST_SCREEN = 16
_LONGEST_WAIT = 0.05  # For the first screen, which would otherwise flicker.
_TIME_TO_PAINT = 0.02


class ListReader:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.urgent: Sequence[Entry] = ()  # These are read before the rest.
        self._entries = tuple(entries)
        self._found: deque[tuple[Entry, Summary | None]] = deque()
        self._has_first_screen, self._stopped = Event(), Event()
        self._resume_at = 0.0

    def start(self) -> None:
        Thread(target=self._read, name="forog-list", daemon=True).start()
        self._has_first_screen.wait(_LONGEST_WAIT)

    def stop(self) -> None:
        self._stopped.set()

    def give_way(self) -> None:
        """Leave the processor to a key that is being answered."""
        self._resume_at = monotonic() + _TIME_TO_PAINT

    def take(self) -> Iterator[tuple[Entry, Summary | None]]:
        return (self._found.popleft() for _ in range(len(self._found)))

    def _read(self) -> None:
        done: set[Entry] = set()
        for in_turn in self._entries:
            while in_turn not in done:
                if self._stopped.wait(max(self._resume_at - monotonic(), 0)):
                    return
                entry = next((each for each in self.urgent if each not in done), in_turn)
                self._found.append((entry, summarise(entry.path)))
                done.add(entry)
                if len(done) == _FIRST_SCREEN:
                    self._has_first_screen.set()
        self._has_first_screen.set()
