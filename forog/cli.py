"""The command line. Each command imports what it needs, so that only the board loads Textual."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence

import forog
from forog.engine.moves import successors
from forog.engine.position import SIDES
from forog.text import shell
from forog.text.message import Message
from forog.text.refusals import explain
from forog.text.safety import excerpt

_DEEPEST = 100


def main(argv: Sequence[str] | None = None) -> int:
    try:
        options = _parse(list(sys.argv[1:] if argv is None else argv))
        status: int = options.run(options) or 0
        sys.stdout.flush()
    except forog.ForogError as error:
        print(f"forog: {explain(error)}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _play(options: argparse.Namespace) -> int:
    from forog.records.record import Record
    from forog.table import Table

    # Loading Textual makes many objects and no garbage: not looking for any saves a tenth.
    gc.disable()
    from forog.tui.app import ForogApp

    gc.freeze()
    gc.enable()

    names = dict(zip(SIDES, options.names or (), strict=False))
    table = Table(Record(forog.Game(_position(options)), names))
    if not sys.stdin.isatty():
        print(shell.NEEDS_TERMINAL(), file=sys.stderr)
        return 2
    ForogApp(table).run()
    return 0


def _moves(options: argparse.Namespace) -> None:
    for move, position in successors(_position(options)):
        sys.stdout.write(f"{move}\t{position}\n")


def _perft(options: argparse.Namespace) -> None:
    print(forog.perft(_position(options), options.depth))


def _position(options: argparse.Namespace) -> forog.Position:
    text = str(forog.START) if options.position is None else options.position
    return forog.parse_position(text, options.variant)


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
    commands = parser.add_subparsers(title=shell.COMMANDS())

    def command(name: str, about: Message, run: Callable[..., object]) -> argparse.ArgumentParser:
        parser = commands.add_parser(name, help=about(), description=about())
        parser.set_defaults(run=run)
        parser.add_argument("--version", action="version", version=version, help=shell.VERSION())
        parser.add_argument("--variant", type=_variants, help=shell.VARIANT())
        return parser

    play = command("play", shell.PLAY, _play)
    play.add_argument("--position", help=shell.POSITION())
    play.add_argument("--names", nargs=2, metavar="NAME", help=shell.NAMES())
    moves = command("moves", shell.MOVES, _moves)
    perft = command("perft", shell.PERFT, _perft)
    perft.add_argument("depth", metavar="DEPTH", type=_depth, help=shell.DEPTH())
    for each in (moves, perft):
        each.add_argument("position", metavar="POSITION", nargs="?", help=shell.POSITION())

    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
        argv.insert(0, "play")
    if argv[0] not in commands.choices:
        parser.parse_args(argv)  # Exits, with the help or a complaint.
    # A position may begin with a dash. Behind a space, it is not taken for an option.
    words = [" " + word if word.startswith("-/") else word for word in argv[1:]]
    return commands.choices[argv[0]].parse_intermixed_args(words)
