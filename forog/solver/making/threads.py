"""Sharing work between the processor's cores."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    """A pool of threads.

    They truly run at once, as compiled loops, NumPy and zlib all let go of the interpreter.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self._pool = ThreadPoolExecutor(count, thread_name_prefix="forog-solver")

    def share(self, work: Callable[..., object], parts: int, *arguments: Any) -> None:
        """Call `work(thread, threads, *arguments)` on as many threads as have a part to do.

        `work` picks its own parts by its thread's number. The calling thread is number 0.
        """
        threads = max(min(parts, self.count), 1)
        others = [
            self._pool.submit(work, thread, threads, *arguments) for thread in range(1, threads)
        ]
        work(0, threads, *arguments)
        for other in others:
            other.result()

    def as_ready(self, work: Callable[..., T], *items: Iterable[Any]) -> Iterator[T]:
        """Call `work` on each item, and yield the results in order, each as soon as it is ready.

        If the iteration is interrupted, the work that has not begun is dropped.
        """
        if self.count == 1:
            return map(work, *items)
        return self._pool.map(work, *items)

    def close(self) -> None:
        """Drop the work that has not begun, and wait for the rest."""
        self._pool.shutdown(cancel_futures=True)

    def map(self, work: Callable[..., T], *items: Iterable[Any]) -> list[T]:
        """Call `work` on each item, and wait for all the results."""
        return list(self.as_ready(work, *items))
