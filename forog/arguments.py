"""The command line's arguments, with its help and complaints in the player's language."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn, TypeVar

import forog
from forog import commands
from forog.records.record import check_name
from forog.text import language, shell
from forog.text.message import Message
from forog.text.refusals import explain
from forog.text.safety import excerpt, harmless

T = TypeVar("T")

_DEEPEST = 100


def parse(argv: list[str]) -> argparse.Namespace:
    """Exits after `--help` or a wrong call. Obeys `--lang` first, so that those obey it too."""
    with _translated():
        early = _Parser(prog="forog", add_help=False, allow_abbrev=False)
        _add_language(early)
        asked, argv = early.parse_known_args(argv)
    if asked.lang:
        language.speak(asked.lang)
    with _translated():
        parser, command_parsers = _parsers()
        if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help")):
            argv.insert(0, "play")
        if argv[0] not in command_parsers:
            parser.parse_args(argv)  # Exits, with the help or a complaint.
        # A position may begin with a dash. Behind a space, it is not taken for an option.
        words = [" " + word if word.startswith("-/") else word for word in argv[1:]]
        parser = command_parsers[argv[0]]
        # Or argparse would take this prefix off by counting its letters in English.
        parser.usage = parser.format_usage().removeprefix(shell.USAGE()).rstrip()
        return parser.parse_intermixed_args(words)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))


@contextmanager
def _translated() -> Iterator[None]:
    """argparse looks its words up in gettext's global catalogue, which cannot hold ours."""
    names, catalogue = vars(argparse), language.current_catalogue()
    usual = {name: names[name] for name in ("_", "ngettext")}
    names.update(_=catalogue.gettext, ngettext=catalogue.ngettext)
    try:
        yield
    finally:
        names.update(usual)


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    parser = _Parser(prog="forog", description=shell.ABOUT())
    _add_common(parser)
    parsers = parser.add_subparsers(title=shell.COMMANDS())

    def command(about: Message, run: Callable[..., object]) -> _Parser:
        parser = parsers.add_parser(
            run.__name__, help=about(), description=about(), allow_abbrev=False
        )
        parser.set_defaults(run=run)
        _add_common(parser)
        return parser

    file, name, variant = shell.FILE_VALUE(), shell.NAME_VALUE(), shell.VARIANT_VALUE()
    play = command(shell.PLAY, commands.play)
    play.add_argument("file", metavar=file, nargs="?", type=Path, help=shell.FILE_TO_PLAY())
    play.add_argument("--new", action="store_true", default=None, help=shell.NEW())
    play.add_argument("--plain", action="store_true", help=shell.PLAIN())
    play.add_argument("--position", help=shell.POSITION())
    play.add_argument("--names", nargs=2, metavar=name, type=_name, help=shell.NAMES())
    command(shell.LEARN, commands.learn)
    command(shell.RULES, commands.rules)
    show = command(shell.SHOW, commands.show)
    show.add_argument("file", metavar=file, type=Path, help=shell.FILE_TO_READ())
    show.add_argument("--json", action="store_true", help=shell.JSON())
    moves = command(shell.MOVES, commands.moves)
    perft = command(shell.PERFT, commands.perft)
    perft.add_argument("depth", metavar=shell.DEPTH_VALUE(), type=_depth, help=shell.DEPTH())
    for each in (moves, perft):
        each.add_argument("position", metavar="POSITION", nargs="?", help=shell.POSITION())
    for each in (play, moves, perft):
        each.add_argument("--variant", metavar=variant, type=_variants, help=shell.VARIANT())
    return parser, parsers.choices


def _add_common(parser: _Parser) -> None:
    version = f"forog {forog.__version__}"
    parser.add_argument("--version", action="version", version=version, help=shell.VERSION())
    _add_language(parser)


def _add_language(parser: _Parser) -> None:
    parser.add_argument("--lang", type=str.lower, choices=language.available(), help=shell.LANG())


def _explained(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except forog.ForogError as error:
        raise argparse.ArgumentTypeError(explain(error)) from error


def _name(text: str) -> str:
    return _explained(check_name, harmless(text).strip())


def _variants(text: str) -> forog.Variants:
    return _explained(forog.parse_variants, text)


def _depth(text: str) -> int:
    if text not in map(str, range(_DEEPEST + 1)):
        raise argparse.ArgumentTypeError(shell.BAD_DEPTH(text=excerpt(text), most=_DEEPEST))
    return int(text)
