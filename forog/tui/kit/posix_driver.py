"""The driver for Linux and macOS: Textual's own, with our parser and our job control."""

import asyncio
import codecs
import os
import select
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Any, Protocol, cast

from forog.tui.kit import job_control
from forog.tui.kit.keys import is_interrupt
from forog.tui.kit.sequences import InputParser

# How long to wait for input, in seconds. Just after some, which may be unfinished, we look oftener.
_POLL = 0.1
_QUICK_POLL = 0.02
_QUICK_POLLING_LASTS = 1.0
_READ_SIZE = 4096
# Seconds for signals to be heard. `kill %1` sends SIGTERM and SIGCONT, which come in any order.
_SIGNALS_SETTLE = 0.1

# What we send instead of those of Textual's requests that ask a terminal for more than we need.
_REQUESTS = {
    # Reporting every key breaks input methods and dead keys. So we ask only for an Escape that
    # cannot be mistaken, and for each key's Latin letter.
    "\x1b[>25u": "\x1b[>5u",
    "\x1b[?1004h": "",  # Reports of focus.
    "\x1b[?2048$p": "",  # Reports of size, which bring the mouse's place in pixels with them.
}


class _Suspendable(Protocol):
    """A `KeyApp`, as its driver sees it."""

    def before_suspension(self) -> None: ...

    def after_suspension(self) -> None: ...


class _Output:
    """The terminal's output, which swaps our requests in and drops what a closed terminal refuses.

    An error would end Textual's writing thread, and the app would wait for ever on its full queue.
    """

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(_REQUESTS.get(text, text))

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


if sys.platform != "win32":
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    class PosixDriver(LinuxDriver):
        """A driver that has the terminal only while its job is in the foreground.

        Without the terminal it drops all output, so the app can still run for long enough to end.
        The stock one crashes on a byte that is not UTF-8, hangs on a closed terminal, and stops by
        SIGSTOP even where nothing can continue it.
        """

        # When Ctrl+C was first read. The app looks, as a flood of keys may be queued before it.
        interrupted_at: float | None = None

        _our_modes: list[Any] | None = None  # The terminal's, as we have set them.
        _next_step: asyncio.TimerHandle | None = None

        # What Textual and the app ask for

        def start_application_mode(self) -> None:
            self._file = _Output(sys.__stderr__)  # type: ignore[assignment, arg-type]
            self._loop.add_signal_handler(signal.SIGTSTP, self.suspend, False)
            self._loop.add_signal_handler(signal.SIGCONT, self._on_continued)
            if self._is_in_the_background():
                self._plan(self._stop_until_fg)
            else:
                self._take_terminal()

        def stop_application_mode(self) -> None:
            self._plan(None)
            self._loop.remove_signal_handler(signal.SIGTSTP)
            self._loop.remove_signal_handler(signal.SIGCONT)
            self._release_terminal()
            self._drop_unread_input()

        def write(self, data: str) -> None:
            if self._writer_thread:
                self._writer_thread.write(data)

        def disable_input(self) -> None:
            """Stop reading. Unlike Textual's, it leaves unread input, which may be the shell's."""
            if self._key_thread:
                signal.signal(signal.SIGWINCH, signal.SIG_DFL)
                self._disable_mouse_support()
                self.exit_event.set()
                self._key_thread.join()
                self._key_thread = None
                self.exit_event.clear()

        def suspend(self, whole_job: bool) -> None:
            """Give the terminal to the shell, if there is one, and stop until `fg`."""
            app = cast(_Suspendable, self._app)
            if not job_control.has_a_shell():
                app.before_suspension()
                return
            with job_control.stopping(signal.SIGTSTP, whole_job):
                self._release_terminal()
                self._drop_unread_input()
                app.before_suspension()
            self._plan(self._on_never_stopped)

        # Job control

        def _on_continued(self) -> None:
            """Take the terminal afresh after any stop, or stop again if it is not ours to take."""
            self._release_terminal()  # SIGSTOP gives no chance to, and a shell may have changed it.
            if self._is_in_the_background():
                self._plan(self._stop_until_fg)
            else:
                self._carry_on()

        def _stop_until_fg(self) -> None:
            """Stop for want of the terminal, as after `bg` or `&`."""
            if not self._is_in_the_background():
                self._carry_on()
            elif not self._app._exit:
                with job_control.stopping(signal.SIGTTOU, whole_job=True):
                    cast(_Suspendable, self._app).before_suspension()
                self._plan(self._on_never_stopped)

        def _on_never_stopped(self) -> None:
            """Go on or end, as the system has dropped a stop: no shell is left to say `fg`."""
            if self._is_in_the_background():
                self._app.exit()
            else:
                self._carry_on()

        def _carry_on(self) -> None:
            self._plan(None)
            if not self._app._exit:
                self._take_terminal()
                cast(_Suspendable, self._app).after_suspension()

        def _plan(self, step: Callable[[], None] | None) -> None:
            """Have a step taken once any signals are heard, instead of the one planned before."""
            if self._next_step:
                self._next_step.cancel()
            self._next_step = self._loop.call_later(_SIGNALS_SETTLE, step) if step else None

        def _is_in_the_background(self) -> bool:
            return job_control.is_in_the_background(self.fileno)

        # The terminal

        def _take_terminal(self) -> None:
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._our_modes = self._modes()
            # If we come to be in the background, these would stop us before we had tidied up.
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
            signal.signal(signal.SIGTTOU, signal.SIG_IGN)

        def _release_terminal(self) -> None:
            """Leave the terminal as we found it, if we have it."""
            if not self._writer_thread:
                return
            if self._is_in_the_background() and self._modes() != self._our_modes:
                self.attrs_before = None  # The shell has set its own modes, and must keep them.
            super().stop_application_mode()
            self._writer_thread.stop()
            self._writer_thread = None

        def _modes(self) -> list[Any] | None:
            try:
                return termios.tcgetattr(self.fileno)
            except termios.error:
                return None

        def _drop_unread_input(self) -> None:
            """Keep late reports of the mouse from reaching the shell."""
            if not self._is_in_the_background():
                with suppress(termios.error):
                    termios.tcflush(self.fileno, termios.TCIFLUSH)

        # Input

        def run_input_thread(self) -> None:
            """Read the terminal and post its events, until the app ends or the terminal closes."""
            parser = InputParser()
            decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="surrogateescape")
            heard_at = 0.0
            while not self.exit_event.is_set():
                is_lively = time.monotonic() - heard_at < _QUICK_POLLING_LASTS
                try:
                    data = self._read(_QUICK_POLL if is_lively else _POLL)
                except (OSError, EOFError):
                    # In the background, a read fails on an open terminal too.
                    if not self._is_in_the_background():
                        os.kill(os.getpid(), signal.SIGHUP)
                    return
                if data:
                    heard_at = time.monotonic()
                for event in parser.feed(decoder.decode(data)) + parser.tick():
                    if self.interrupted_at is None and is_interrupt(event):
                        self.interrupted_at = heard_at
                    self.process_message(event)

        def _read(self, timeout: float) -> bytes:
            """Read what comes in time, if anything. Raise `EOFError` if the terminal is closed."""
            readable, _, _ = select.select([self.fileno], [], [], timeout)
            if not readable:
                return b""
            data = os.read(self.fileno, _READ_SIZE)
            if not data:
                raise EOFError
            return data
