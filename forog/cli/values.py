"""The values that arguments take.

Each public function is a `type` for argparse: it turns the text that was typed into a value, or
raises `ArgumentTypeError` with a sentence for the player.
"""

import math
from argparse import Action, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from forog import ForogError, Variants, parse_variants
from forog.coach_codes import Theme
from forog.engine.game import DEAD_CENTRE
from forog.engine.position import HANDICAPS, Handicap
from forog.records.format.record import LEVELS, check_name
from forog.records.format.terms import Clock, parse_clock, parse_match
from forog.records.format.values import parse_aids, parse_guide
from forog.text import usage
from forog.text.encoding import as_typed
from forog.text.message import Message
from forog.text.refusals import explain
from forog.text.safety import excerpt, harmless

T = TypeVar("T")

_DEPTHS = range(101)
_PUZZLE_NUMBERS = range(10_000)  # The command checks the number again, once it has the puzzles.
_GRADES = range(1, 6)
_MARBLES_SCORED = range(DEAD_CENTRE + 1)


def name(text: str) -> str:
    return _parse_or_explain(check_name, harmless(as_typed(text)).strip())


def variants(text: str) -> Variants:
    return _parse_or_explain(parse_variants, text)


def match(text: str) -> int:
    return _parse_or_explain(parse_match, text)


def clock(text: str) -> Clock:
    return _parse_or_explain(parse_clock, text)


def aids(text: str) -> str:
    return _parse_or_explain(parse_aids, text)


def guide(text: str) -> str:
    return _parse_or_explain(parse_guide, text)


def lesson(text: str) -> int:
    from forog.text.lessons import LESSONS  # Most starts never need to read them.

    return _whole_number(text, range(1, len(LESSONS) + 1), usage.BAD_LESSON)


def level(text: str) -> int:
    return _whole_number(text, LEVELS, usage.BAD_LEVEL)


def depth(text: str) -> int:
    return _whole_number(text, _DEPTHS, usage.BAD_DEPTH)


def puzzle_number(text: str) -> int:
    return _whole_number(text, _PUZZLE_NUMBERS, usage.BAD_NUMBER)


def grade(text: str) -> int:
    return _whole_number(text, _GRADES, usage.BAD_GRADE)


def theme(text: str) -> str:
    """Read a theme's code, in any case."""
    code = text.strip().lower()
    if code not in list(Theme):
        raise ArgumentTypeError(usage.BAD_THEME(text=excerpt(text), themes=", ".join(Theme)))
    return code


def marbles_scored(text: str) -> int:
    return _whole_number(text, _MARBLES_SCORED, usage.BAD_SCORED)


def handicap(text: str) -> Handicap:
    """Read a side and a number of marbles, such as B2."""
    for candidate in HANDICAPS:
        if candidate is not None and str(candidate) == text.strip().upper():
            return candidate
    raise ArgumentTypeError(usage.BAD_HANDICAP(text=excerpt(text)))


def seconds(text: str) -> float:
    """Read a finite time above zero, with a decimal point or a decimal comma."""
    with suppress(ValueError):
        number = float(text.replace(",", "."))
        if 0 < number < math.inf:
            return number
    raise ArgumentTypeError(usage.BAD_TIME(text=excerpt(text)))


class AddVariants(Action):
    """The action of `--variant`, which adds to the variants already given rather than replace."""

    def __call__(
        self, parser: object, options: Namespace, added: Any, option_string: str | None = None
    ) -> None:
        earlier = options.variant or Variants()
        options.variant = Variants(
            limit=earlier.limit or added.limit, wood=earlier.wood or added.wood
        )


def _parse_or_explain(parse: Callable[[str], T], text: str) -> T:
    """Call one of the library's parsers, and put its refusal into words for argparse."""
    try:
        return parse(text)
    except ForogError as error:
        raise ArgumentTypeError(explain(error)) from error


def _whole_number(text: str, allowed: range, complaint: Message) -> int:
    """Read one of the allowed numbers, in plain digits: `int` alone would take "+1" and "1_0"."""
    if text not in map(str, allowed):
        raise ArgumentTypeError(complaint(text=excerpt(text), most=allowed[-1]))
    return int(text)
