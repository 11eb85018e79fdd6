"""A program in a real pseudo-terminal, with pyte to keep the picture of its screen. POSIX only."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

FOROG = [sys.executable, "-m", "forog"]
PATIENCE = 20


class Terminal:
    def __init__(self, command, size=(80, 24), controlling=True, **environment):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.master, self.slave = os.openpty()
        self.resize(*size)
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        self.process = subprocess.Popen(
            command,
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env=inherited | usual | environment,
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self.slave)

    @property
    def text(self):
        return "\n".join(
            "".join(self.screen.buffer[y][x].data for x in range(self.screen.columns))
            for y in range(self.screen.lines)
        )

    @property
    def echoes(self):
        return bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, timeout):
        """The bytes that arrive within `timeout`. They are not shown until `feed`."""
        if select.select([self.master], [], [], timeout)[0]:
            return os.read(self.master, 1 << 16)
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
