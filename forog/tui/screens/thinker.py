"""Running the controller's job on a worker's thread, while the board stays quick."""

import sys
import time
from dataclasses import dataclass
from functools import partial

from textual.message import Message
from textual.widget import Widget
from textual.worker import Worker, get_current_worker

from forog.flow.core.jobs import Job

_SWITCH_INTERVAL = 0.0005  # How long one thread may keep the interpreter. Python allows 5 ms.
_TIME_TO_PAINT = 0.02


@dataclass
class Answered(Message):
    """A job's answer, or its answer so far."""

    job: Job
    answer: object


class Thinker:
    """Runs one job at a time, and posts its answers to `owner`."""

    def __init__(self, owner: Widget) -> None:
        self._owner = owner
        self._paused_until = 0.0
        self.job: Job | None = None
        self.worker: Worker[None] | None = None

    def work_on(self, job: Job | None, delay: float = 0) -> None:
        """Cancel any other job, and begin this one after a delay. The same job just carries on."""
        if job == self.job:
            return
        if self.worker:
            self.worker.cancel()
        self.job = job
        self.worker = None
        if job:
            sys.setswitchinterval(_SWITCH_INTERVAL)
            work = partial(self._think, job, delay + _TIME_TO_PAINT)
            self.worker = self._owner.run_worker(
                work, description=type(job).__name__, exit_on_error=False, thread=True
            )

    def give_way(self) -> None:
        """Pause while the board answers a key."""
        self._paused_until = time.monotonic() + _TIME_TO_PAINT

    def _think(self, job: Job, delay: float) -> None:
        cancelled = get_current_worker().cancelled_event

        def is_cancelled() -> bool:
            """A job asks this often, so it is also where the job pauses."""
            pause = self._paused_until - time.monotonic()
            return cancelled.wait(pause) if pause > 0 else cancelled.is_set()

        def post(answer: object) -> None:
            if not cancelled.is_set():  # Such an answer was cut short.
                self._owner.post_message(Answered(job, answer))

        if not cancelled.wait(delay):
            post(job.run(is_cancelled, post))
