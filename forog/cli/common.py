"""What the commands share. Each imports what it needs, so that only the board loads Textual."""

import sys
from argparse import Namespace

from forog.engine.notation import parse_position
from forog.engine.position import START, Position


class CommandError(Exception):
    """A bad file. Its message is the sentence for the player."""


def complain(sentence: str) -> None:
    print(f"forog: {sentence}", file=sys.stderr)


def position_of(options: Namespace) -> Position:
    text = str(START) if options.position is None else options.position
    return parse_position(text, options.variant)
