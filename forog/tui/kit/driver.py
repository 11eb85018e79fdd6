"""The driver that speaks to the terminal: Textual's own, mended to read through our parser."""

import os
import sys
import time
from contextlib import suppress
from typing import IO

from textual.driver import Driver

from forog.tui.kit.keys import is_interrupt
from forog.tui.kit.sequences import InputParser

# How long to wait for input, in seconds. Just after some, which may be unfinished, we look oftener.
_POLL = 0.1
_QUICK_POLL = 0.02
_QUICK_POLLING_LASTS = 1.0
_READ_SIZE = 4096

# What we send instead of those of Textual's requests that ask a terminal for more than we need.
_REQUESTS = {
    # Reporting every key breaks input methods and dead keys. So we ask only for an Escape that
    # cannot be mistaken, and for each key's Latin letter.
    "\x1b[>25u": "\x1b[>5u",
    "\x1b[?1004h": "",  # Reports of focus.
    "\x1b[?2048$p": "",  # Reports of size, which bring the mouse's place in pixels with them.
}


def mended(stock: type[Driver]) -> type[Driver]:
    """Give the driver to use in the place of the one that Textual has chosen.

    On POSIX it is a subclass. Those for Windows and the web are kept, with their parser swapped.
    """
    if sys.platform != "win32" and stock is LinuxDriver:
        return PosixDriver
    for name in ("textual.drivers.win32", "textual.drivers.web_driver"):
        if name in sys.modules:
            vars(sys.modules[name])["XTermParser"] = InputParser
    return stock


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
    import codecs
    import select
    import signal

    from textual.drivers.linux_driver import LinuxDriver

    class PosixDriver(LinuxDriver):
        """The driver for Linux and macOS.

        The stock one crashes on a byte that is not UTF-8, and hangs on a closed terminal.
        """

        # When Ctrl+C was first read. The app looks, as a flood of keys may be queued before it.
        interrupted_at: float | None = None

        def start_application_mode(self) -> None:
            self._file = _Output(sys.__stderr__)  # type: ignore[assignment, arg-type]
            super().start_application_mode()  # type: ignore[no-untyped-call]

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
