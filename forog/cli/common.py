"""What the commands share: reading a position or a record, and writing to the terminal."""

import json
import os
import shutil
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from forog.engine.notation import parse_position
from forog.engine.position import START, Position
from forog.records import Record, RecordError, read_record
from forog.records.format.record import LARGEST_FILE
from forog.records.store import disk
from forog.text import storage
from forog.text.safety import harmless

WRONG_CALL = 2  # The exit status, as argparse has it.

_MOST_COLUMNS = 80
_SHORTEST_LINE = 20


class CommandError(Exception):
    """A reason why a command cannot go on. Its message is the sentence for the player."""


def complain(sentence: str) -> None:
    """Print a sentence on standard error, each of its lines after the program's name.

    An indented line is a command to copy, so it stands alone.
    """
    for line in sentence.split("\n"):
        print(line if line.startswith(" ") else f"forog: {line}", file=sys.stderr)


def position_of(options: Namespace) -> Position:
    """Return the position that the options give, or else the start, with their variants."""
    text = str(START) if options.position is None else options.position
    return parse_position(text, options.variant)


def read(path: Path) -> Record:
    """Read a record from a file, or from standard input for "-", and print its warnings."""
    try:
        record = read_record(_read_bytes(path))
    except (OSError, RecordError) as error:
        raise CommandError(storage.problem(path, error)) from error
    for warning in record.warnings:
        complain(storage.problem(path, warning))
    return record


def _read_bytes(path: Path) -> bytes:
    if str(path) == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)  # One byte more shows that it is too large.
    return disk.read(path)


def drop_output(stream: TextIO) -> None:
    """Send all that is still written to a stream to the null device.

    Python flushes once more as it exits, and would complain of a stream that has closed.
    """
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def line_width() -> int:
    """Return the width at which to wrap text. It leaves the terminal's last column free."""
    columns = min(shutil.get_terminal_size().columns, _MOST_COLUMNS)
    return max(columns - 1, _SHORTEST_LINE)


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Give a function that rewrites one line of a terminal, and wipe that line at the end."""

    def show(text: str) -> None:
        if sys.stderr.isatty():
            width = _progress_width()
            line = text[:width].ljust(width)
            print(f"\r{line}\r", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def _progress_width() -> int:
    """Return a width that fits standard error's terminal, even if the output goes to a pipe."""
    try:
        columns = os.get_terminal_size(sys.stderr.fileno()).columns
    except (OSError, ValueError):
        columns = 0
    return min(columns, _MOST_COLUMNS) - 1 if columns else line_width()


def print_json(facts: object) -> None:
    """Print one line of JSON. It is all ASCII if the output or a terminal could misread it."""
    text = json.dumps(facts, ensure_ascii=False)
    if sys.stdout.encoding.lower() != "utf-8" or harmless(text) != text:
        text = json.dumps(facts, ensure_ascii=True)
    print(text)
