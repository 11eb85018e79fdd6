"""A POSIX shell's job control: who has the terminal, and how to stop so that `fg` comes back.

It loads nothing of Textual, so that line mode can use it too.
"""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform != "win32":

    def is_in_the_background(terminal: int) -> bool:
        """Tell whether a terminal belongs for now to the shell, or to another of its jobs."""
        try:
            return os.tcgetpgrp(terminal) != os.getpgrp()
        except OSError:  # It has closed, or it has no job control.
            return False

    def has_a_shell() -> bool:
        """Tell whether this is a shell's job, rather than what the terminal was opened to run."""
        return os.getpgrp() != os.getsid(0)

    @contextmanager
    def stopping(number: signal.Signals, whole_job: bool) -> Iterator[None]:
        """Let the body prepare, and then stop by a signal's default action until continued.

        Unlike SIGSTOP, that action is dropped by the system if no shell is there to say `fg`.
        The `whole_job` includes any launcher, for which the shell would otherwise go on waiting.
        """
        is_called_off = False

        def call_off(*_: object) -> None:
            """A launcher has stopped ahead of us, and `fg` has come already."""
            nonlocal is_called_off
            is_called_off = True

        with _handled(signal.SIGCONT, call_off):
            yield
            with _handled(number, signal.SIG_DFL):
                if not is_called_off:
                    os.kill(0 if whole_job else os.getpid(), number)

    @contextmanager
    def _handled(number: signal.Signals, handler: "signal._HANDLER") -> Iterator[None]:
        """Give a signal another handler for a while."""
        usual = signal.signal(number, handler)
        try:
            yield
        finally:
            signal.signal(number, usual)
