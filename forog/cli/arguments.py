"""The command line's arguments, with its help and complaints in the player's language."""

import argparse
import math
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from operator import or_
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import forog
from forog.cli import playing, printing, solving
from forog.engine.game import DEAD_CENTRE
from forog.engine.position import HANDICAPS, SIDES, Handicap
from forog.records.folder import SUFFIX
from forog.records.record import LEVELS, check_name
from forog.records.tags import parse_aids
from forog.records.terms import AIDS, parse_clock, parse_match
from forog.text import language, usage
from forog.text.message import Message
from forog.text.refusals import explain
from forog.text.safety import excerpt, harmless

T = TypeVar("T")

_DEPTHS = range(101)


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
        if argv and argv[0] in command_parsers:
            options = _parse_command(command_parsers[argv[0]], argv[1:])
            if argv[0] == "play":
                _refuse_stray_file(command_parsers["play"], argv, options.file)
            return options
        first = argv[0] if argv else "-"
        if first in ("-h", "--help") or not (first.startswith("-") or first.endswith(SUFFIX)):
            parser.parse_args(argv)  # Exits, with the help or a complaint.
        options = _parse_command(command_parsers["play"], argv)
        name = str(options.file)
        if name in command_parsers and name in argv:  # A command after its options, not a file.
            argv.remove(name)
            return parse([name, *argv])
        _refuse_stray_file(command_parsers["play"], argv, options.file)
        return options


def _parse_command(parser: argparse.ArgumentParser, argv: list[str]) -> argparse.Namespace:
    # Or argparse would take this prefix off by counting its letters in English.
    parser.usage = parser.format_usage().removeprefix(usage.USAGE()).rstrip()
    # A position may begin with a dash. Behind a space, it is not taken for an option.
    words = [" " * word.startswith("-/") + word for word in argv]
    return parser.parse_intermixed_args(_gather_variants(words))


def _gather_variants(words: list[str]) -> list[str]:
    """Read `--variant limit wood` as two variants, unless there is a file of that name."""
    gathered: list[str] = []
    for word in words:
        is_variant = word.lower().strip(",") in forog.Variants._fields
        if is_variant and _option_before(gathered) == "--variant" and _is_bare(word):
            gathered.append("--variant")
        gathered.append(word)
    return gathered


def _option_before(words: list[str]) -> str:
    """The option whose values end these words, if it is one that might have had another."""
    if words[-2:-1] == ["--variant"] or "".join(words[-1:]).startswith("--variant="):
        return "--variant"
    return "--names" if words[-3:-2] == ["--names"] else ""


def _is_bare(word: str) -> bool:
    """Whether nothing shows that a word is meant for a file."""
    return not (Path(word).suffix or re.search(r"[/\\]", word) or os.path.lexists(word))


def _refuse_stray_file(
    parser: argparse.ArgumentParser, words: list[str], file: Path | None
) -> None:
    for n, word in enumerate(words):
        if (option := _option_before(words[:n])) and file == Path(word) and _is_bare(word):
            advice = usage.EXTRA_NAME if option == "--names" else usage.EXTRA_VARIANT
            parser.error(advice(text=excerpt(word)))


class _AddVariants(argparse.Action):
    def __call__(self, _: object, options: argparse.Namespace, values: Any, *__: object) -> None:
        options.variant = forog.Variants(*map(or_, options.variant or forog.Variants(), values))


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
    parser = _Parser(prog="forog", description=usage.ABOUT(), epilog=usage.MORE_HELP())
    _add_common(parser)
    parsers = parser.add_subparsers(title=usage.COMMANDS())

    def command(about: Message, run: Callable[..., object]) -> _Parser:
        parser = parsers.add_parser(
            run.__name__, help=about(), description=about(), allow_abbrev=False
        )
        parser.set_defaults(run=run)
        _add_common(parser)
        return parser

    file, name, variant = (
        usage.FILE_VALUE(),
        usage.NAME_VALUE(),
        usage.VARIANT_VALUE(),
    )
    depth, level = (
        _whole_number(_DEPTHS, usage.BAD_DEPTH),
        _whole_number(LEVELS, usage.BAD_LEVEL),
    )
    play = command(usage.PLAY, playing.play)
    play.add_argument("file", metavar=file, nargs="?", type=Path, help=usage.FILE_TO_PLAY())
    play.add_argument("--new", action="store_true", default=None, help=usage.NEW())
    play.add_argument("--plain", action="store_true", help=usage.PLAIN())
    play.add_argument("--position", help=usage.POSITION())
    play.add_argument("--names", nargs=2, metavar=name, type=_name, help=usage.NAMES())
    play.add_argument("--computer", type=str.upper, choices=SIDES, help=usage.COMPUTER())
    _add_terms(play)
    command(usage.LEARN, playing.learn)
    command(usage.RULES, printing.rules)
    command(usage.GAMES, printing.games)
    show = command(usage.SHOW, printing.show)
    show.add_argument("--json", action="store_true", help=usage.JSON())
    review = command(usage.REVIEW, printing.review)
    best = command(usage.BEST, printing.best)
    best.add_argument(
        "--time",
        metavar=usage.SECONDS_VALUE(),
        type=_seconds,
        default=1.0,
        help=usage.TIME(),
    )
    moves = command(usage.MOVES, printing.moves)
    perft = command(usage.PERFT, printing.perft)
    perft.add_argument("depth", metavar=usage.DEPTH_VALUE(), type=depth, help=usage.DEPTH())
    solve = command(usage.SOLVE, solving.solve)
    scored = _whole_number(range(DEAD_CENTRE + 1), usage.BAD_SCORED)
    solve.add_argument("--scored", metavar="N", type=scored, default=0, help=usage.SCORED())
    for each in (show, review):
        each.add_argument("file", metavar=file, type=Path, help=usage.FILE_TO_READ())
    for each in (play, best):
        each.add_argument("--level", metavar="1-5", type=level, help=usage.LEVEL())
    for each in (best, moves, perft):
        each.add_argument("position", metavar="POSITION", nargs="?", help=usage.POSITION())
    for each in (play, best, moves, perft, solve):
        each.add_argument(
            "--variant", metavar=variant, type=_variants, action=_AddVariants, help=usage.VARIANT()
        )
    return parser, parsers.choices


def _add_terms(play: _Parser) -> None:
    for option, value, parse, about in (
        ("--match", usage.POINTS_VALUE(), parse_match, usage.MATCH),
        ("--handicap", "B2", _handicap, usage.HANDICAP),
        ("--clock", "5+3", parse_clock, usage.CLOCK),
        ("--aids", f"{{{','.join(AIDS)}}}", parse_aids, usage.AIDS),
    ):
        play.add_argument(option, metavar=value, type=partial(_explained, parse), help=about())


def _add_common(parser: _Parser) -> None:
    version = f"forog {forog.__version__}"
    parser.add_argument("--version", action="version", version=version, help=usage.VERSION())
    _add_language(parser)


def _add_language(parser: _Parser) -> None:
    parser.add_argument(
        "--lang", type=language.code_of, choices=language.available(), help=usage.LANG()
    )


def _explained(parse: Callable[[str], T], text: str) -> T:
    try:
        return parse(text)
    except forog.ForogError as error:
        raise argparse.ArgumentTypeError(explain(error)) from error


def _name(text: str) -> str:
    return _explained(check_name, harmless(text).strip())


def _variants(text: str) -> forog.Variants:
    return _explained(forog.parse_variants, text)


def _handicap(text: str) -> Handicap:
    for handicap in filter(None, HANDICAPS):
        if str(handicap) == text.strip().upper():
            return handicap
    raise argparse.ArgumentTypeError(usage.BAD_HANDICAP(text=excerpt(text)))


def _whole_number(allowed: range, complaint: Message) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text not in map(str, allowed):
            raise argparse.ArgumentTypeError(complaint(text=excerpt(text), most=allowed[-1]))
        return int(text)

    return parse


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text.replace(",", "."))) < math.inf:
            return seconds
    raise argparse.ArgumentTypeError(usage.BAD_TIME(text=excerpt(text)))
