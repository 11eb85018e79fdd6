"""The command line: its arguments, and how errors reach the shell."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import forog
from forog import commands
from forog.records.record import check_name
from forog.text import shell
from forog.text.message import Message
from forog.text.refusals import explain
from forog.text.safety import excerpt, harmless

_DEEPEST = 100


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    try:
        options = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = options.run(options) or 0
        sys.stdout.flush()
    except (forog.ForogError, commands.CommandError) as error:
        cause = explain(error) if isinstance(error, forog.ForogError) else error
        print(f"forog: {cause}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _name(text: str) -> str:
    try:
        return check_name(harmless(text).strip())
    except forog.ForogError as error:
        raise argparse.ArgumentTypeError(explain(error)) from error


def _variants(text: str) -> forog.Variants:
    try:
        return forog.parse_variants(text)
    except forog.ForogError as error:
        raise argparse.ArgumentTypeError(explain(error)) from error


def _depth(text: str) -> int:
    if text not in map(str, range(_DEEPEST + 1)):
        raise argparse.ArgumentTypeError(shell.BAD_DEPTH(text=excerpt(text), most=_DEEPEST))
    return int(text)


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="forog", description=shell.ABOUT())
    version = f"forog {forog.__version__}"
    parser.add_argument("--version", action="version", version=version, help=shell.VERSION())
    parsers = parser.add_subparsers(title=shell.COMMANDS())

    def command(name: str, about: Message, run: Callable[..., object]) -> argparse.ArgumentParser:
        parser = parsers.add_parser(name, help=about(), description=about())
        parser.set_defaults(run=run)
        parser.add_argument("--version", action="version", version=version, help=shell.VERSION())
        return parser

    play = command("play", shell.PLAY, commands.play)
    play.add_argument("file", metavar="FILE", nargs="?", type=Path, help=shell.FILE_TO_PLAY())
    play.add_argument("--new", action="store_true", default=None, help=shell.NEW())
    play.add_argument("--plain", action="store_true", help=shell.PLAIN())
    play.add_argument("--position", help=shell.POSITION())
    play.add_argument("--names", nargs=2, metavar="NAME", type=_name, help=shell.NAMES())
    show = command("show", shell.SHOW, commands.show)
    show.add_argument("file", metavar="FILE", type=Path, help=shell.FILE_TO_READ())
    show.add_argument("--json", action="store_true", help=shell.JSON())
    moves = command("moves", shell.MOVES, commands.moves)
    perft = command("perft", shell.PERFT, commands.perft)
    perft.add_argument("depth", metavar="DEPTH", type=_depth, help=shell.DEPTH())
    for each in (moves, perft):
        each.add_argument("position", metavar="POSITION", nargs="?", help=shell.POSITION())
    for each in (play, moves, perft):
        each.add_argument("--variant", type=_variants, help=shell.VARIANT())

    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv.insert(0, "play")
    if argv[0] not in parsers.choices:
        parser.parse_args(argv)  # Exits, with the help or a complaint.
    # A position may begin with a dash. Behind a space, it is not taken for an option.
    words = [" " + word if word.startswith("-/") else word for word in argv[1:]]
    return parsers.choices[argv[0]].parse_intermixed_args(words)
