"""The board beside a bare Textual app, in a pseudo-terminal: python -m tests.bench.board"""

import compileall
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median

import psutil

import forog
from tests.games import MIDGAME
from tests.terminal import FOROG, Terminal

ROUNDS = 7
IDLE_SECONDS = 3

# Words from the foot of the first frame.
FOROG_READY = "New to Forog?"
BARE_READY = "Quit"

# Each key, with words that the screen shows only once it has been obeyed.
FOROG_KEYS = [("2", "in A3?"), ("+", "central pot?"), ("t", "in A3?"), ("r", "in B1?")]
FOROG_KEYS += [("t", "in B2?"), ("m", "Enter to"), ("\r", "B, lift"), ("u", "A, lift")]
BARE_KEYS = [(key, f"pressed {key}") for key in "abcdefgh"]


def time_until(terminal, words):
    started, seen = time.perf_counter(), b""
    while words.encode() not in seen:
        assert time.perf_counter() - started < 10, f"{words!r} never came"
        seen += terminal.read(1)
    return (time.perf_counter() - started) * 1000


def drain(terminal):
    while terminal.read(0.1):
        pass


@contextmanager
def running(command, size):
    with tempfile.TemporaryDirectory() as home:
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home)
        with Terminal(command, size, **folders) as terminal:
            yield terminal


def paint_on_the_computers_turn(thinking):
    """The same key on the same screen, while it thinks or else while it waits to be told to."""
    with running([*FOROG, "--level", "5"], (80, 24)) as terminal:
        time_until(terminal, FOROG_READY)
        paints = []
        for _ in range(15):
            terminal.type("1\r" if thinking else "1\ruy")
            time.sleep(0.8)  # Past its pause, and into its second of thought.
            drain(terminal)
            terminal.type("\t")
            paints.append(time_until(terminal, "▶Menu◀"))
            terminal.type("u")
        return median(paints)


def measure(command, ready, keys, size):
    with running(command, size) as terminal:
        first_frame, paints = time_until(terminal, ready), []
        for key, words in keys * 2:
            drain(terminal)
            terminal.type(key)
            paints.append(time_until(terminal, words))
        drain(terminal)
        process = psutil.Process(terminal.process.pid)
        idle = process.cpu_percent(IDLE_SECONDS)
        return first_frame, process.memory_info().rss / 1e6, median(paints), idle


def compare(size):
    programs = [
        ([*FOROG, "--position", MIDGAME], FOROG_READY, FOROG_KEYS),
        ([sys.executable, "-m", "tests.bench.bare"], BARE_READY, BARE_KEYS),
    ]
    rounds = [[measure(*program, size) for program in programs] for _ in range(ROUNDS)]
    names = ["first frame, ms", "memory, MB", "key to paint, ms", "idle CPU, %"]
    for n, name in enumerate(names):
        summary = min if n < 3 else median  # A busy machine only ever adds time.
        ours, bare = (summary(each[program][n] for each in rounds) for program in (0, 1))
        ratio = f", {ours / bare:.2f}x" if n < 3 else ""
        print(f"{size[0]}x{size[1]} {name}: forog {ours:.1f}, bare {bare:.1f}{ratio}")


if __name__ == "__main__":
    compileall.compile_dir(forog.__path__[0], quiet=1)  # As installing does, and did for Textual.
    compare((80, 24))
    compare((140, 40))
    busy, idle = map(paint_on_the_computers_turn, (True, False))
    print(f"key to paint, ms: computer thinking {busy:.1f}, waiting {idle:.1f}, {busy / idle:.2f}x")
