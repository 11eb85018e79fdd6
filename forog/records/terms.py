"""The terms of a game, spelt alike in a tag and on the command line: clock, match and aids."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from forog.engine.position import SIDES, Side
from forog.records.errors import Fault, RecordError

AIDS = ("both", "A", "B", "none")
MOST_POINTS = 99

_NUMBER = r"(\d{1,4}(?:[.,]\d{1,6})?|[.,]\d{1,6})"
_CONTROL = re.compile(rf"{_NUMBER}(?:\+{_NUMBER})?", re.ASCII)
_POINTS = re.compile(r"\d{1,6}(\.[05]0*)?|\.5", re.ASCII)


class TimeControl(NamedTuple):
    minutes: float
    increment: float = 0  # In seconds, after each move.

    def __str__(self) -> str:
        return "+".join(f"{number:f}".rstrip("0").rstrip(".") for number in self)


Clock = Mapping[Side, TimeControl]


def parse_clock(text: str) -> Clock:
    """Read "5+3", "5", or "5+3/2+0" for A's and then B's."""
    matches = [_CONTROL.fullmatch(part) for part in "".join(text.split()).split("/")]
    controls = [
        TimeControl(*(float(number.replace(",", ".")) for number in match.groups("0")))
        for match in matches
        if match
    ]
    if not len(matches) == len(controls) <= len(SIDES) or not all(c.minutes for c in controls):
        raise RecordError(Fault.BAD_CLOCK)
    return {"A": controls[0], "B": controls[-1]}


def spell_clock(clock: Clock) -> str:
    return "/".join(dict.fromkeys(str(clock[side]) for side in SIDES if side in clock))


def parse_match(text: str) -> int:
    if text.strip() not in map(str, range(1, MOST_POINTS + 1)):
        raise RecordError(Fault.BAD_MATCH, most=MOST_POINTS)
    return int(text)


def parse_score(text: str) -> tuple[float, float]:
    points = re.split("[-‐‑–—−]", "".join(text.split()).replace("½", ".5").replace(",", "."))
    if len(points) != len(SIDES) or not all(map(_POINTS.fullmatch, points)):
        raise RecordError(Fault.BAD_SCORE)
    return float(points[0]), float(points[1])


def parse_seconds(text: str) -> float:
    """Read "0:05:03.5", "5:03" or "3"."""
    if not re.fullmatch(r"(\d{1,6}:){0,2}\d{1,9}([.,]\d+)?", text.strip(), re.ASCII):
        raise RecordError(Fault.BAD_TIME)
    parts = reversed(text.replace(",", ".").split(":"))
    return round(sum(float(part) * 60.0**place for place, part in enumerate(parts)), 3)


def spell_seconds(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds, 3), 60)
    return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:" + f"{seconds:06.3f}".rstrip("0").rstrip(".")
