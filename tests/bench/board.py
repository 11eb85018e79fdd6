"""The board beside a bare Textual app, in a pseudo-terminal: python -m tests.bench.board

To compare only a move in a long game with one in a short game: python -m tests.bench.board long
"""

import asyncio
import compileall
import os
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from statistics import median
from unittest import mock

import psutil
from textual import events

import forog
from forog.records.format.terms import parse_clock
from tests.games import MIDGAME, keys_of, record_at, scoreless_game
from tests.terminal import FOROG, Terminal
from tests.tui.player import playing

ROUNDS = 7
IDLE_SECONDS = 3
FOLDERS = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")

# The most that each may be, as a multiple of the bare app's.
AIMS = {"first frame, ms": 1.65, "memory, MB": 1.5, "key to paint, ms": 4}

SHORT_GAME, LONG_GAME = 60, 6000  # In plies.
LONG_GAME_AIM = 2
MOVES_TIMED = 21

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
        folders = dict.fromkeys(FOLDERS, home)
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
    for n, name in enumerate([*AIMS, "idle CPU, %"]):
        summary = min if name in AIMS else median  # A busy machine only ever adds time.
        ours, bare = (summary(each[program][n] for each in rounds) for program in (0, 1))
        ratio = f", {ours / bare:.2f}x (aim: {AIMS[name]}x)" if name in AIMS else ""
        print(f"{size[0]}x{size[1]} {name}: forog {ours:.1f}, bare {bare:.1f}{ratio}")


def timed_record(plies, clock):
    """A game of so many plies. With a clock, each of its moves has its time."""
    record = replace(record_at(), game=scoreless_game(LONG_GAME + MOVES_TIMED).at(plies))
    if not clock:
        return record
    times = dict.fromkeys(range(1, plies + 1), 600.0)
    return replace(record, clock=parse_clock(clock), times=times)


async def work_until_paint(app, key):
    """The main thread's milliseconds of work from a key to its paint. The saver has another."""
    painted = asyncio.Queue()
    app._display = lambda *_: painted.put_nowait(time.thread_time())
    started = time.thread_time()
    app.post_message(events.Key(key, None))
    return (await painted.get() - started) * 1000


async def work_of_a_move(plies, clock):
    """The median work for the key that plays a move, in a game of about so many plies."""
    works = []
    async with playing(timed_record(plies, clock), animation=False) as player:
        for move in scoreless_game(LONG_GAME + MOVES_TIMED).moves[plies:][:MOVES_TIMED]:
            await player.press(*keys_of(move))
            await asyncio.sleep(0.05)  # For the paint of those keys.
            works.append(await work_until_paint(player.app, "enter"))
            await player.wait_until(lambda: not player.app.controller.saver.is_busy)
        assert player.scene.ply == plies + MOVES_TIMED
    return median(works)


def compare_long_and_short():
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, dict.fromkeys(FOLDERS, home)),
    ):
        for clock in (None, "10+5"):
            short = asyncio.run(work_of_a_move(SHORT_GAME, clock))
            long = asyncio.run(work_of_a_move(LONG_GAME, clock))
            print(
                f"a move {'with' if clock else 'without'} a clock, key to paint, ms of work: "
                f"{LONG_GAME} plies {long:.1f}, {SHORT_GAME} plies {short:.1f}, "
                f"{long / short:.2f}x (aim: {LONG_GAME_AIM}x)"
            )


def compare_with_a_bare_app():
    compileall.compile_dir(forog.__path__[0], quiet=1)  # As installing does, and did for Textual.
    compare((80, 24))
    compare((140, 40))
    busy, idle = map(paint_on_the_computers_turn, (True, False))
    print(f"key to paint, ms: computer thinking {busy:.1f}, waiting {idle:.1f}, {busy / idle:.2f}x")


if __name__ == "__main__":
    if sys.argv[1:] != ["long"]:
        compare_with_a_bare_app()
    compare_long_and_short()
