"""Textual's POSIX driver, mended.

Textual's own takes a key typed just after Escape for another key, crashes on a byte that is not
UTF-8, and spins or hangs once the terminal has closed.
"""

import codecs
import os
import re
import select
import signal
import sys
from contextlib import suppress
from typing import IO

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_LONE_ESCAPE = re.compile(r"\x1b(?!\[|O[A-Za-z])")
_ESCAPE_KEY = "\x1b[27u"  # Its unambiguous spelling.
_REST_OF_SEQUENCE = 0.05  # How long to wait for it, in seconds.
_POLL = 0.1


class _Output:
    """Drops what a closed terminal refuses. An error would end Textual's writing thread, and the
    app would then wait for ever on that thread's full queue."""

    def __init__(self, file: IO[str]) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


class KeyboardDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = _Output(sys.__stderr__)  # type: ignore[assignment, arg-type]
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        parser = XTermParser()
        decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="ignore")
        while not self.exit_event.is_set():
            try:
                data = self._read(_POLL)
                while data.endswith(b"\x1b") and (more := self._read(_REST_OF_SEQUENCE)):
                    data += more
            except (OSError, EOFError):
                os.kill(os.getpid(), signal.SIGHUP)
                return
            text = _LONE_ESCAPE.sub(_ESCAPE_KEY, decoder.decode(data))
            for message in (*(parser.feed(text) if text else ()), *parser.tick()):
                self.process_message(message)

    def _read(self, timeout: float) -> bytes:
        if not select.select([self.fileno], [], [], timeout)[0]:
            return b""
        if data := os.read(self.fileno, 4096):
            return data
        raise EOFError
