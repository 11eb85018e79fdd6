"""Letting the computer think while the board stays quick."""

import sys
import time
from collections.abc import Callable
from enum import Enum, auto
from threading import Event, Thread
from typing import TypeVar

from textual.app import App

from forog.flow.computer import Cancelled

T = TypeVar("T")

_TURN = 0.0005  # How long one thread may keep the interpreter from another. Python allows 5 ms.
_TIME_TO_PAINT = 0.02


class Job(Enum):
    MOVE = auto()
    HINT = auto()
    DRAW = auto()
    REVIEW = auto()


class Thinker:
    """One job at a time, on a thread, which cannot outlive the program as a process could."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._cancelled = Event()
        self._paused_until = 0.0
        self.job: Job | None = None

    def start(
        self, job: Job, work: Callable[[Cancelled], T], then: Callable[[T], None], delay: float = 0
    ) -> None:
        """`then` gets the answer, on the app's thread, unless the job has been cancelled."""
        self.cancel()
        self.job, self._cancelled = job, (cancelled := Event())

        def deliver(answer: T) -> None:
            if not cancelled.is_set():
                self.job = None
                then(answer)

        def is_cancelled() -> bool:
            pause = self._paused_until - time.monotonic()
            return cancelled.wait(pause) if pause > 0 else cancelled.is_set()

        def run() -> None:
            if not cancelled.wait(delay):
                answer = work(is_cancelled)
                if not cancelled.is_set():
                    self._app.call_later(deliver, answer)

        sys.setswitchinterval(_TURN)
        self._app.call_after_refresh(Thread(target=run, name="forog-thinker", daemon=True).start)

    def give_way(self) -> None:
        """Pause while the board answers a key."""
        self._paused_until = time.monotonic() + _TIME_TO_PAINT

    def cancel(self) -> None:
        self._cancelled.set()
        self.job = None
