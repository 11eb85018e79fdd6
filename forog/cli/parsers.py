"""The argparse parsers, built from the list of commands, in the player's language."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import forog
from forog.cli.subcommands import FOR_PLAYERS, FOR_PROGRAMMERS, Argument, Subcommand
from forog.text import language, usage
from forog.text.message import Message
from forog.text.safety import harmless


class Parser(argparse.ArgumentParser):
    """A parser whose complaints are safe to print, whatever they quote."""

    def error(self, message: str) -> NoReturn:
        super().error(harmless(message))


@contextmanager
def translated() -> Iterator[None]:
    """Make argparse speak the current language. Build and use a parser within this context.

    argparse looks its own words up in gettext's global catalogue, which cannot hold ours. So its
    two look-up functions are replaced for a while.
    """
    argparse_globals = vars(argparse)
    originals = {name: argparse_globals[name] for name in ("_", "ngettext")}
    catalogue = language.current_catalogue()
    argparse_globals.update(_=catalogue.gettext, ngettext=catalogue.ngettext)
    try:
        yield
    finally:
        argparse_globals.update(originals)


def language_parser() -> Parser:
    """Build a parser that knows only `--lang`."""
    parser = Parser(prog="forog", add_help=False, allow_abbrev=False)
    _add_language(parser)
    return parser


def all_parsers() -> tuple[Parser, dict[str, Parser]]:
    """Build the parser of `forog` itself, and each command's, by its name and by its aliases."""
    main_parser = Parser(
        prog="forog",
        usage=f"forog [{usage.COMMAND_VALUE()}] ...",
        description=usage.ABOUT(),
        epilog=usage.MORE_HELP(),
    )
    _add_version(main_parser)
    _add_language(main_parser)
    subparsers = main_parser.add_subparsers(
        prog="forog", metavar=usage.COMMAND_VALUE(), help=argparse.SUPPRESS
    )
    _list_commands(main_parser, usage.FOR_PLAYERS(), FOR_PLAYERS)
    _list_commands(main_parser, usage.FOR_PROGRAMMERS(), FOR_PROGRAMMERS)
    for command in (*FOR_PLAYERS, *FOR_PROGRAMMERS):
        parser = subparsers.add_parser(
            command.name,
            aliases=command.aliases,
            description=command.about(),
            allow_abbrev=False,
        )
        _set_up_command(parser, command)
    return main_parser, subparsers.choices


def _list_commands(parser: Parser, title: str, commands: list[Subcommand]) -> None:
    """List commands in the help. They pose as arguments, as argparse puts its own in one group."""
    group = parser.add_argument_group(title)
    for command in commands:
        names = ", ".join((command.name, *command.aliases))
        group.add_argument(names, nargs="?", help=command.about())


def _set_up_command(parser: Parser, command: Subcommand) -> None:
    """Give a command's parser its arguments, and have it put the command in `options.command`."""
    parser.set_defaults(command=command)
    _add_version(parser)
    _add_language(parser)
    for argument in command.arguments:
        parser.add_argument(argument.name, **_keywords(argument))
    if command.exclusive_options:
        group = parser.add_mutually_exclusive_group()
        for option in command.exclusive_options:
            group.add_argument(option.name, **_keywords(option))


def _keywords(argument: Argument) -> dict[str, Any]:
    """Return an argument's keywords for `add_argument`, with its messages put into words."""
    keywords = {**argument.keywords, "help": argument.about()}
    if isinstance(argument.metavar, Message):
        keywords["metavar"] = argument.metavar()
    elif argument.metavar is not None:
        keywords["metavar"] = argument.metavar
    return keywords


def _add_version(parser: Parser) -> None:
    version = f"forog {forog.__version__}"
    parser.add_argument("--version", action="version", version=version, help=usage.VERSION())


def _add_language(parser: Parser) -> None:
    parser.add_argument(
        "--lang", type=language.code_of, choices=language.available(), help=usage.LANG()
    )
