"""Which driver speaks to the terminal. Each reads its input through our own parser."""

import math
import os
import sys
import time
from contextlib import suppress
from typing import IO

from textual.driver import Driver

from forog.tui.kit.keys import is_interrupt
from forog.tui.kit.sequences import InputParser

_POLL = 0.1
_QUICK_POLL = 0.02  # Just after some input, which may have been left unfinished.

# Textual asks terminals for more than a game needs. Reporting every key breaks input methods and
# dead keys, so we ask only for an Escape that cannot be mistaken, and for each key's Latin letter.
_REQUESTS = {
    "\x1b[>25u": "\x1b[>5u",
    "\x1b[?1004h": "",  # Reports of focus.
    "\x1b[?2048$p": "",  # Reports of size, which bring the mouse's place in pixels with them.
}


def mended(stock: type[Driver]) -> type[Driver]:
    """The class to use in the place of the one that Textual has chosen."""
    if sys.platform != "win32" and stock is LinuxDriver:
        return PosixDriver
    for name in ("textual.drivers.win32", "textual.drivers.web_driver"):
        if module := sys.modules.get(name):
            vars(module)["XTermParser"] = InputParser
    return stock


class _Output:
    """Drops what a closed terminal refuses. An error would end Textual's writing thread, and the
    app would then wait for ever on that thread's full queue."""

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
        """The stock one crashes on a byte that is not UTF-8, and hangs on a closed terminal."""

        interrupted_at = math.inf  # When Ctrl+C was read. Other keys may be queued before it.

        def start_application_mode(self) -> None:
            self._file = _Output(sys.__stderr__)  # type: ignore[assignment, arg-type]
            super().start_application_mode()  # type: ignore[no-untyped-call]

        def run_input_thread(self) -> None:
            parser, heard = InputParser(), 0.0
            decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="surrogateescape")
            while not self.exit_event.is_set():
                try:
                    data = self._read(_QUICK_POLL if time.monotonic() - heard < 1 else _POLL)
                except (OSError, EOFError):
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                heard = time.monotonic() if data else heard
                for event in (*parser.feed(decoder.decode(data)), *parser.tick()):
                    if is_interrupt(event):
                        self.interrupted_at = min(self.interrupted_at, heard)
                    self.process_message(event)

        def _read(self, timeout: float) -> bytes:
            if not select.select([self.fileno], [], [], timeout)[0]:
                return b""
            if data := os.read(self.fileno, 4096):
                return data
            raise EOFError
