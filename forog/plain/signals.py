"""Making sure that a signal, such as Ctrl+Z's, interrupts the wait for a line."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_LOOKS = 0.25


def can_handle_signals() -> bool:
    """Tell whether this is the main thread, as no other may set a handler."""
    return threading.current_thread() is threading.main_thread()


def leave_signals_to_the_main_thread() -> None:
    """Keep signals from the calling thread.

    A stopped process hands its signals to whichever thread wakes first. Unless that is the main
    one, it goes back to reading, and `kill %1` is not obeyed until a line is typed.
    """
    if sys.platform != "win32":
        endings = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT)
        others = (signal.SIGTSTP, signal.SIGCONT, signal.SIGALRM)
        signal.pthread_sigmask(signal.SIG_BLOCK, (*endings, *others))


@contextmanager
def looking_for_signals() -> Iterator[None]:
    """Interrupt a read now and then, so that Python runs any handler that is due, and reads on.

    A signal that comes just before the read would otherwise wait until a line is typed.
    """
    if sys.platform == "win32" or not can_handle_signals():
        yield
    else:
        usual = signal.signal(signal.SIGALRM, lambda *_: None)
        try:
            signal.setitimer(signal.ITIMER_REAL, _SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_LOOKS)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, usual)
