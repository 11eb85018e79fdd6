"""Letting the computer think while the board stays quick."""

import time
from collections.abc import Callable
from threading import Event, Thread
from typing import TypeVar

from textual.app import App

from forog.flow.computer import Cancelled

T = TypeVar("T")

_TURN = 0.001  # How long the thinking may keep the interpreter from the board, in seconds.


class Thinker:
    """One job at a time, on a thread, which cannot outlive the program as a process could."""

    def __init__(self, app: App[None]) -> None:
        self._app = app
        self._cancelled = Event()
        self.job = ""  # The name of the one under way.

    def start(
        self, name: str, work: Callable[[Cancelled], T], then: Callable[[T], None], delay: float = 0
    ) -> None:
        """`then` gets the answer, on the app's thread, unless the job has been cancelled."""
        self.cancel()
        self.job, self._cancelled = name, (cancelled := Event())

        def deliver(answer: T) -> None:
            if not cancelled.is_set():
                self.job = ""
                then(answer)

        def run() -> None:
            if not cancelled.wait(delay):
                answer = work(_giving_way(cancelled))
                if not cancelled.is_set():
                    self._app.call_later(deliver, answer)

        self._app.call_after_refresh(Thread(target=run, name="forog-thinker", daemon=True).start)

    def cancel(self) -> None:
        self._cancelled.set()
        self.job = ""


def _giving_way(cancelled: Event) -> Cancelled:
    """Python would let the thinking run for 5 ms each time that the board pauses for I/O."""
    due = 0.0

    def check() -> bool:
        nonlocal due
        if time.perf_counter() > due:
            time.sleep(0)
            due = time.perf_counter() + _TURN
        return cancelled.is_set()

    return check
