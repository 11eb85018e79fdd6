"""What the commands share. Each imports what it needs, so that only the board loads Textual."""

import os
import sys
from argparse import Namespace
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
