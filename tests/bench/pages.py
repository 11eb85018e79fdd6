"""The time and size of a game's page against its length: python -m tests.bench.pages"""

from functools import partial
from timeit import repeat

from forog.pages.game import game_page
from forog.records import Record
from forog.text import language
from tests.games import NAMES, scoreless_game


def main():
    for code in language.available():
        language.speak(code)
        for plies in (100, 300, 1000, 3000):
            make = partial(game_page, Record(scoreless_game(plies), NAMES))
            size, seconds = len(make()), min(repeat(make, number=1, repeat=3))
            print(
                f"{code} {plies:5} plies: {size / 1000:5.0f} kB, {seconds * 1000:5.0f} ms;"
                f" a ply: {size / plies:.0f} bytes, {seconds / plies * 1000:.2f} ms"
            )


if __name__ == "__main__":
    main()
