"""The terms of a game, spelt alike in a tag and on the command line: clock, match and aids.

Each `parse_` function raises `RecordError` for text that it cannot read.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from forog.engine.position import SIDES, Side
from forog.records.format.errors import Fault, RecordError

GUIDED = ("A", "B", "both")
AIDS = ("both", "A", "B", "none")
MOST_POINTS = 99

_NUMBER = r"\d{1,4}(?:[.,]\d{1,6})?|[.,]\d{1,6}"
_TIME_CONTROL = re.compile(rf"(?P<minutes>{_NUMBER})(?:\+(?P<increment>{_NUMBER}))?", re.ASCII)
_POINTS = re.compile(r"\d{1,6}(\.[05]0*)?|\.5", re.ASCII)
_DURATION = re.compile(r"(\d{1,6}:){0,2}\d{1,9}([.,]\d+)?", re.ASCII)
_DECIMALS = 3  # Times are kept to the millisecond.


class TimeControl(NamedTuple):
    """A player's time: minutes for the game, and an increment in seconds after each move."""

    minutes: float
    increment: float = 0

    def __str__(self) -> str:
        minutes = _without_trailing_zeros(f"{self.minutes:f}")
        increment = _without_trailing_zeros(f"{self.increment:f}")
        return f"{minutes}+{increment}"


Clock = Mapping[Side, TimeControl]  # Empty in a game without clocks.


def parse_clock(text: str) -> Clock:
    """Read "5+3", "5", or "5+3/2+0" for A's and then B's."""
    parts = _without_spaces(text).split("/")
    if len(parts) > len(SIDES):
        raise RecordError(Fault.BAD_CLOCK)
    return {"A": _parse_time_control(parts[0]), "B": _parse_time_control(parts[-1])}


def spell_clock(clock: Clock) -> str:
    """Write a clock as "5+3", or as "5+3/2+0" if the players' times differ."""
    controls = [str(clock[side]) for side in SIDES if side in clock]
    if len(set(controls)) == 1:
        return controls[0]
    return "/".join(controls)


def parse_match(text: str) -> int:
    """Read the number of points that win a match."""
    allowed = (str(points) for points in range(1, MOST_POINTS + 1))
    if text.strip() not in allowed:
        raise RecordError(Fault.BAD_MATCH, most=MOST_POINTS)
    return int(text.strip())


def parse_score(text: str) -> tuple[float, float]:
    """Read A's points and then B's, as in "1.5-0.5" or "1½-½"."""
    plain = _without_spaces(text).replace("½", ".5").replace(",", ".")
    points = re.split("[-‐‑–—−]", plain)
    if len(points) != len(SIDES) or not all(_POINTS.fullmatch(each) for each in points):
        raise RecordError(Fault.BAD_SCORE)
    return float(points[0]), float(points[1])


def spell_score(score: tuple[float, float]) -> str:
    return "-".join(f"{points:g}" for points in score)


def parse_seconds(text: str) -> float:
    """Read "0:05:03.5", "5:03" or "3"."""
    text = text.strip()
    if not _DURATION.fullmatch(text):
        raise RecordError(Fault.BAD_TIME)
    seconds = 0.0
    for part in text.split(":"):
        seconds = seconds * 60 + _parse_decimal(part)
    return round(seconds, _DECIMALS)


def spell_seconds(seconds: float) -> str:
    """Write a time as "0:05:03", with a fraction only if it has one."""
    minutes, seconds = divmod(round(seconds, _DECIMALS), 60)
    hours, minutes = divmod(minutes, 60)
    return _without_trailing_zeros(f"{hours:.0f}:{minutes:02.0f}:{seconds:06.3f}")


def _parse_time_control(text: str) -> TimeControl:
    match = _TIME_CONTROL.fullmatch(text)
    if not match:
        raise RecordError(Fault.BAD_CLOCK)
    minutes = _parse_decimal(match["minutes"])
    if minutes == 0:
        raise RecordError(Fault.BAD_CLOCK)
    return TimeControl(minutes, _parse_decimal(match["increment"] or "0"))


def _parse_decimal(text: str) -> float:
    return float(text.replace(",", "."))


def _without_spaces(text: str) -> str:
    return "".join(text.split())


def _without_trailing_zeros(decimal: str) -> str:
    return decimal.rstrip("0").rstrip(".")
