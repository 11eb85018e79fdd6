"""What a thread must do so that signals can interrupt the wait for a line."""

import signal
import sys


def leave_signals_to_the_main_thread() -> None:
    """Keep signals from the calling thread.

    A stopped process hands its signals to whichever thread wakes first. Unless that is the main
    one, it goes back to reading, and `kill %1` is not obeyed until a line is typed.
    """
    if sys.platform != "win32":
        numbers = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGTSTP, signal.SIGCONT)
        signal.pthread_sigmask(signal.SIG_BLOCK, numbers)
