"""Reading time against size, and the list of saved games: python -m tests.bench.records"""

import os
import random
import tempfile
import time
from collections import Counter
from statistics import median
from timeit import repeat

import forog
from forog.engine.game import REPETITIONS_TO_DRAW
from forog.records import Record, RecordError, read_record, write_record
from forog.records.lines import DEEPEST
from forog.records.record import LARGEST_FILE
from tests.games import short_win
from tests.saved import put
from tests.terminal import FOROG, Terminal


def endless_moves(count):
    """A game in which nobody scores, so that any earlier position could come again."""
    rng, positions, seen, moves = random.Random(0), [forog.START], Counter([forog.START]), []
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
    def read():
        try:
            read_record(text.encode())
        except RecordError as error:
            assert text.startswith("["), error  # Only the unclosed tag is faulty.

    return min(repeat(read, number=1, repeat=3))


def compare(name, tenth, whole):
    small, large = seconds_to_read(tenth), seconds_to_read(whole)
    print(f"{name}: {len(whole):,} bytes in {large * 1000:.1f} ms, {large / small:.1f}x a tenth")


def time_the_list(count):
    """The real program in a pseudo-terminal, over games that each have another pair of players."""
    text = write_record(Record(short_win(), {"A": "Léa", "B": "Sam NUMBER"}))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
        for n in range(count):
            put(n, text.replace("NUMBER", f"{n:05}"), hours_ago=n)
        with Terminal([*FOROG, "--new"]) as terminal:

            def answer(key, words):
                terminal.settle(0.03)
                started = time.perf_counter()
                terminal.type(key)
                terminal.wait_until(lambda: words in terminal.text)
                return time.perf_counter() - started

            def arrows():
                keys = [(b"\x1b[B", "▶ Léa – Sam 00001"), (b"\x1b[A", "▶ Léa – Sam 00000")]
                return median(answer(*key) for key in keys * 15)

            terminal.wait_until(lambda: "A1" in terminal.text)
            terminal.settle(0.3)
            started = time.perf_counter()
            seconds = {"opening": answer(b"o", "▶ Léa"), "an arrow, at once": arrows()}
            while "Still reading" in terminal.text:
                terminal.feed(terminal.read(0.1))
            print(f"{count:,} games are read within {time.perf_counter() - started:.1f} s")
            keys = [(b"s", f"{count} of {count}"), (b"\x7f", f"{count} saved games")]
            seconds["an arrow, once all is read"] = arrows()
            seconds["a key in the filter"] = median(answer(*key) for key in keys * 15)
            return seconds


def compare_lists():
    few, many = time_the_list(100), time_the_list(10_000)
    for name, large in many.items():
        small = few[name]
        print(f"{name}: {small * 1000:.1f} ms, then {large * 1000:.1f} ms, {large / small:.2f}x")


def main():
    moves = endless_moves(LARGEST_FILE // 8)
    compare("3,000 moves", "".join(moves[:300]), "".join(moves[:3000]))
    room = LARGEST_FILE - 100
    line = "".join(moves)[:room].rpartition(" ")[0]
    compare("one line of moves", line[: room // 10].rpartition(" ")[0], line)
    compare("one comment", *(f"{{{'x' * size}}}" for size in (room // 10, room)))
    compare("many tags", *('[Note "x"]\n' * (size // 11) for size in (room // 10, room)))
    compare("one unclosed tag", *('[A "' + "x" * size for size in (room // 10, room)))
    compare("many side lines", *("A1:RRR " + "(A2:TTT) " * (n // 9) for n in (room // 10, room)))
    nest = "(A2:TTT " * DEEPEST + ")" * DEEPEST
    nests = ("A1:RRR " + nest * (size // len(nest)) for size in (room // 10, room))
    compare("side lines 100 deep", *nests)
    compare_lists()


if __name__ == "__main__":
    main()
