"""Reading time against size, and the list of saved games: python -m tests.bench.records [FOLDER]

FOLDER holds another version of Forog, with which the list's second opening is compared.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from timeit import repeat

import forog
from forog.engine.game import REPETITIONS_TO_DRAW
from forog.records import Record, RecordError, read_record, write_record
from forog.records.format.lines import DEEPEST
from forog.records.format.record import LARGEST_FILE
from forog.records.store import folder
from tests.terminal import FOROG, Terminal

DOWN = b"\x1b[B"
UP = b"\x1b[A"
BACKSPACE = b"\x7f"
REPEATS = 15
MANY = 10_000
ROUNDS = 5


def endless_moves(count):
    """Make a game in which nobody scores, so that any earlier position could come again."""
    rng = random.Random(0)
    positions = [forog.START]
    seen = Counter(positions)
    moves = []
    while len(moves) < count:
        move = forog.random_move(positions[-1], rng)
        after = forog.play(positions[-1], move)
        if seen[after] == REPETITIONS_TO_DRAW - 1:  # It may be the only move: go back.
            seen[positions.pop()] -= 1
            moves.pop()
        elif not move.scored:
            seen[after] += 1
            positions.append(after)
            moves.append(f"{move} ")
    return moves


def seconds_to_read(text):
    """Time the reading of a record, at the best of three tries."""

    def read():
        try:
            read_record(text.encode())
        except RecordError as error:
            assert text.startswith("["), error  # Only the unclosed tag is faulty.

    return min(repeat(read, number=1, repeat=3))


def compare(name, tenth, whole):
    """Print how much longer a record takes to read than one of a tenth of its size."""
    small = seconds_to_read(tenth)
    large = seconds_to_read(whole)
    print(f"{name}: {len(whole):,} bytes in {large * 1000:.1f} ms, {large / small:.1f}x a tenth")


def short_win():
    """Find the shortest win among some games in which both players score whenever they can."""
    rng = random.Random(0)
    wins = []
    for _ in range(100):
        game = forog.Game()
        while not game.outcome:
            tries = [forog.random_move(game.position, rng) for _ in range(5)]
            game = game.play(max(tries, key=lambda move: bool(move.scored)))
        if game.outcome.winner:
            wins.append(game)
    return min(wins, key=lambda game: len(game.moves))


@contextmanager
def home_with_games(count):
    """Make a home whose games are an hour apart, each with another pair of players."""
    game = short_win()
    now = datetime.now().astimezone().replace(microsecond=0)
    with tempfile.TemporaryDirectory() as home:
        for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
            os.environ[name] = home
        games = folder.games_folder()
        games.mkdir(parents=True)
        for number in range(count):
            started = now - timedelta(hours=number)
            record = Record(
                game,
                {"A": "Léa", "B": f"Sam {number:05}"},
                date=started.date().isoformat(),
                started=started.isoformat(),
                identity=f"{number:016x}",
            )
            path = games / f"{started:%Y-%m-%d-%H%M%S}{folder.SUFFIX}"
            path.write_text(write_record(record), "utf-8")
            os.utime(path, (started.timestamp(), started.timestamp()))
        yield


def seconds_to_answer(terminal, key, words):
    """Time how long after a key some words appear."""
    terminal.settle(0.03)
    started = time.perf_counter()
    terminal.type(key)
    terminal.wait_until(lambda: words in terminal.text)
    return time.perf_counter() - started


def median_answer(terminal, steps):
    """Time a round of keys, each with the words that it brings, several times over."""
    return median(seconds_to_answer(terminal, key, words) for key, words in steps * REPEATS)


def time_the_list(count):
    """Time the list of so many games, in the real program in a pseudo-terminal."""
    arrows = [(DOWN, "▶ Léa – Sam 00001"), (UP, "▶ Léa – Sam 00000")]
    filtering = [(b"s", f"{count} of {count}"), (BACKSPACE, f"{count} saved games")]
    seconds = {}
    with home_with_games(count), Terminal([*FOROG, "--new"]) as terminal:
        terminal.wait_until(lambda: "A1" in terminal.text)
        terminal.settle(0.3)
        started = time.perf_counter()
        seconds["opening"] = seconds_to_answer(terminal, b"o", "▶ Léa")
        seconds["an arrow, at once"] = median_answer(terminal, arrows)
        while "Still reading" in terminal.text:
            terminal.feed(terminal.read(0.1))
        print(f"{count:,} games are read within {time.perf_counter() - started:.1f} s")
        seconds["an arrow, once all is read"] = median_answer(terminal, arrows)
        seconds["a key in the filter"] = median_answer(terminal, filtering)
    return seconds


def compare_lists():
    """Print how much slower the list is with 10,000 games than with 100."""
    few = time_the_list(100)
    many = time_the_list(MANY)
    for name, large in many.items():
        small = few[name]
        print(f"{name}: {small * 1000:.1f} ms, then {large * 1000:.1f} ms, {large / small:.2f}x")


def seconds_until_whole(source):
    """Time the list of the Forog in a folder, in a new process, until every game is in it."""
    command = [sys.executable, "-P", "-m", "forog", "--new"]
    with Terminal(command, PYTHONPATH=str(source)) as terminal:
        terminal.wait_for("A1")
        terminal.settle(0.3)
        started = time.perf_counter()
        terminal.type(b"o")
        terminal.wait_for("▶ Léa")
        terminal.settle(0.02)
        while "Still reading" in terminal.text:
            terminal.feed(terminal.read(0.1))
        seconds = time.perf_counter() - started
        terminal.settle(2)  # For the index to be stored.
        return seconds


def compare_openings(other):
    """Print how long the list takes to be whole, at first and later, against any other Forog."""
    ours = Path(forog.__file__).parent.parent
    times = defaultdict(list)
    for _ in range(ROUNDS):
        with home_with_games(MANY):
            times["first opening"].append(seconds_until_whole(ours))
            times["second opening"].append(seconds_until_whole(ours))
            if other:
                times[other].append(seconds_until_whole(Path(other).absolute()))
    second = median(times["second opening"])
    for name, seconds in times.items():
        print(f"{name}: {median(seconds):.2f} s, {median(seconds) / second:.1f}x the second")


def compare_sizes():
    """Compare each awkward kind of record at the largest size with one a tenth as large."""
    moves = endless_moves(LARGEST_FILE // 8)
    compare("3,000 moves", "".join(moves[:300]), "".join(moves[:3000]))

    all_moves = "".join(moves)
    nest = "(A2:TTT " * DEEPEST + ")" * DEEPEST
    makers = {
        "one line of moves": lambda size: all_moves[:size].rpartition(" ")[0],
        "one comment": lambda size: "{" + "x" * size + "}",
        "many tags": lambda size: repeated('[Note "x"]\n', size),
        "one unclosed tag": lambda size: '[A "' + "x" * size,
        "many side lines": lambda size: "A1:RRR " + repeated("(A2:TTT) ", size),
        "side lines 100 deep": lambda size: "A1:RRR " + repeated(nest, size),
    }
    room = LARGEST_FILE - 100
    for name, make in makers.items():
        compare(name, make(room // 10), make(room))


def repeated(text, size):
    """Repeat text as often as fits in a size."""
    return text * (size // len(text))


if __name__ == "__main__":
    compare_sizes()
    compare_lists()
    compare_openings(sys.argv[1] if sys.argv[1:] else None)
