"""Sharing work between the processor's cores."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    """Compiled loops, NumPy and zlib all let go of the interpreter while they work."""

    def __init__(self, count: int) -> None:
        self.count, self._pool = count, ThreadPoolExecutor(count, "forog-solver")

    def share(self, work: Callable[..., object], parts: int, *arguments: Any) -> None:
        """Call `work(thread, threads, *arguments)` on as many threads as have a part to do."""
        threads = max(min(parts, self.count), 1)
        others = [self._pool.submit(work, n, threads, *arguments) for n in range(1, threads)]
        work(0, threads, *arguments)
        for other in others:
            other.result()

    def each(self, work: Callable[..., T], *items: Iterable[Any]) -> Iterator[T]:
        """If it is interrupted, the work that has not begun is dropped."""
        return self._pool.map(work, *items) if self.count > 1 else map(work, *items)

    def map(self, work: Callable[..., T], *items: Iterable[Any]) -> list[T]:
        return list(self.each(work, *items))
