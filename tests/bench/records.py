"""Reading time against size, and the list of saved games: python -m tests.bench.records"""

import asyncio
import os
import random
import tempfile
import time
from collections import Counter
from timeit import repeat

import forog
from forog.engine.game import REPETITIONS_TO_DRAW
from forog.records import Record, RecordError, folder, read_record, write_record
from forog.records.lines import DEEPEST
from forog.records.record import LARGEST_FILE
from tests.games import random_game
from tests.tui.player import playing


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


async def seconds_to_list(count):
    text = write_record(Record(random_game(1)))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_DATA_HOME=home)
        folder.games_folder().mkdir(parents=True)
        for n in range(count):
            (folder.games_folder() / f"{n}.forog").write_text(text)
        async with playing() as player:
            started = time.perf_counter()
            await player.press("o")
            await player.wait_for(f"{count} saved games")
            return time.perf_counter() - started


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
    few, many = (asyncio.run(seconds_to_list(count)) for count in (50, 1000))
    print(f"list of 1,000 games: {many * 1000:.0f} ms, {many / few:.1f}x a list of 50")


if __name__ == "__main__":
    main()
