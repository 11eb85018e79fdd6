"""A program in a real pseudo-terminal, with pyte to keep the picture of its screen. POSIX only.

On macOS a program cannot end until its output has been read, and its terminal is then taken away.
Linux is more lenient, so two rules are enforced here, on every system: all waiting is done while
reading, and the terminal of a program that has ended is not used.
"""

import errno
import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

FOROG = [sys.executable, "-m", "forog"]
PATIENCE = 20

# Forog, which notes as it ends whether the terminal echoes. Afterwards it is too late to ask.
_NOTING_THE_ECHO = """
import atexit, pathlib, runpy, termios

@atexit.register
def note():
    echoes = bool(termios.tcgetattr(0)[3] & termios.ECHO)
    (pathlib.Path.home() / "echoes").write_text(str(echoes))

runpy.run_module("forog", run_name="__main__")
"""
FOROG_NOTING_THE_ECHO = [sys.executable, "-c", _NOTING_THE_ECHO]


def was_left_echoing():
    return (Path.home() / "echoes").read_text() == "True"


def _set_size(descriptor, columns, rows):
    fcntl.ioctl(descriptor, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))


class _Program(subprocess.Popen):
    def wait(self, timeout=None):
        raise AssertionError("This would leave output unread. Use wait_for_exit.")


class Terminal:
    def __init__(self, command, size=(80, 24), controlling=True, **environment):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self._master, slave = os.openpty()
        os.set_blocking(self._master, False)
        _set_size(slave, *size)
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        self.process = _Program(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=inherited | usual | environment,
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.hang_up()
        self.wait_for_exit()

    @property
    def _in_use(self):
        """Our end of the terminal, for anything but reading the last of the output."""
        assert self.process.poll() is None, f"The program has ended. The screen:\n{self.text}"
        return self._master

    @property
    def text(self):
        return "\n".join(
            "".join(self.screen.buffer[y][x].data for x in range(self.screen.columns))
            for y in range(self.screen.lines)
        )

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self._in_use)[3] & termios.ECHO)

    @property
    def foreground_group(self):
        return os.tcgetpgrp(self._in_use)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        _set_size(self._in_use, columns, rows)

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def type(self, keys):
        """Type keys, and read the output whenever the terminal has no room for more."""
        unsent = keys if isinstance(keys, bytes) else keys.encode()

        def is_all_sent():
            nonlocal unsent
            with suppress(BlockingIOError):
                while unsent:
                    unsent = unsent[os.write(self._in_use, unsent) :]
            return not unsent

        self.wait_until(is_all_sent)

    def read(self, timeout):
        """The bytes that arrive within `timeout`. They are not shown until `feed`."""
        open_ends = [] if self._master is None else [self._master]
        if select.select(open_ends, [], [], timeout)[0]:
            try:
                return os.read(self._master, 1 << 16)
            except OSError as error:
                if error.errno not in (errno.EIO, errno.EAGAIN):  # EIO is the end of the output.
                    raise
        return b""

    def feed(self, data):
        self.output += data
        # pyte does not know the requests for the kitty keyboard protocol, and would print them.
        self._stream.feed(data.replace(b"\x1b[>5u", b"").replace(b"\x1b[<u", b""))

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Waited in vain. The screen:\n{self.text}"
            self.feed(self.read(0.02))

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while data := self.read(0):
            self.feed(data)
        return self.process.returncode

    def settle(self, quiet=0.3):
        """Read until the program has been silent for a while. For pictures, not for tests."""
        while data := self.read(quiet):
            self.feed(data)
