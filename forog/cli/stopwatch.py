"""The time that the players' clocks go by: only that in which the program is running."""

from threading import Event, RLock, Thread
from time import monotonic

from forog.plain.signals import leave_signals_to_the_main_thread

# Both in seconds.
_BEAT = 0.2
_LONGEST_GAP = 1.0  # Between two readings. A busy machine delays a beat by far less.


class Stopwatch:
    """Seconds that leave out a laptop's sleep, Ctrl+Z and SIGSTOP, with no need to be told of them.

    While a clock runs, a thread reads the time on every beat, whatever else the program is waiting
    for. So a long gap between two readings means that nothing was running, and it is not counted.
    """

    def __init__(self) -> None:
        self._lock = RLock()  # A signal's handler may read the time in the middle of a reading.
        self._read_at = monotonic()
        self._seconds = 0.0
        self._stop_beating: Event | None = None

    def now(self) -> float:
        """Give the seconds counted so far."""
        with self._lock:
            moment = monotonic()
            gap = moment - self._read_at
            self._read_at = moment
            if 0 < gap <= _LONGEST_GAP:
                self._seconds += gap
            return self._seconds

    def follow(self, is_a_clock_running: bool) -> None:
        """Start or end the thread, which is needed only while a clock runs."""
        if is_a_clock_running and not self._stop_beating:
            self._stop_beating = Event()
            Thread(target=self._beat, args=[self._stop_beating], daemon=True).start()
        elif not is_a_clock_running and self._stop_beating:
            self._stop_beating.set()
            self._stop_beating = None

    def _beat(self, until: Event) -> None:
        leave_signals_to_the_main_thread()
        while not until.wait(_BEAT):
            self.now()
