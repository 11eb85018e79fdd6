"""What the commands share. Each imports what it needs, so that only the board loads Textual."""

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
from forog.records import Record, RecordError, disk, read_record
from forog.records.record import LARGEST_FILE
from forog.text import storage
from forog.text.safety import harmless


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


def read(path: Path) -> Record:
    try:
        piped = str(path) == "-"
        record = read_record(sys.stdin.buffer.read(LARGEST_FILE + 1) if piped else disk.read(path))
    except (OSError, RecordError) as error:
        raise CommandError(storage.problem(path, error)) from error
    for warning in record.warnings:
        complain(storage.problem(path, warning))
    return record


def print_json(facts: object) -> None:
    text = json.dumps(facts, ensure_ascii=False)
    as_it_is = sys.stdout.encoding.lower() == "utf-8" and harmless(text) == text
    print(text if as_it_is else json.dumps(facts))
