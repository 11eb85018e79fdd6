"""What the commands share. Each imports what it needs, so that only the board loads Textual."""

import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from forog.engine.notation import parse_position
from forog.engine.position import START, Position


class CommandError(Exception):
    """A bad file. Its message is the sentence for the player."""


def complain(sentence: str) -> None:
    print(f"forog: {sentence}", file=sys.stderr)


def position_of(options: Namespace) -> Position:
    text = str(START) if options.position is None else options.position
    return parse_position(text, options.variant)


def drop_output(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would complain of a stream that has closed."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def line_width() -> int:
    return max(min(shutil.get_terminal_size().columns, 80) - 1, 20)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """A line that is rewritten on a terminal, and wiped at the end."""
    width = line_width()

    def show(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:{width}.{width}}\r", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
