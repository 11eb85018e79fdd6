"""A burst of sparks, for a trio or a win. Like a flight, it is only a picture."""

from math import cos, pi, sin, sqrt
from typing import NamedTuple

from textual.geometry import Region

from forog.tui.art.palette import ForogCanvas
from forog.tui.kit.palette import Ink

_GOLDEN_ANGLE = pi * (3 - sqrt(5))  # It spreads any number of sparks evenly.
_LIFE = 0.9  # Of one spark, in seconds.
_GLYPHS = "★★*·"  # As a spark fades.
_FALL = 0.35  # How far it sinks, as a share of its reach.


class Burst(NamedTuple):
    colours: str  # The marbles whose colours the sparks take, with gold.
    start: float
    seconds: float
    sparks: int
    reach: float  # In rows, from the edge of whatever it comes from.

    @property
    def end(self) -> float:
        return self.start + self.seconds


def draw_burst(canvas: ForogCanvas, burst: Burst, source: Region, now: float) -> None:
    """Draw the sparks that are in the air. They pass behind words and marbles' letters."""
    palette = canvas.palette
    papers = (palette.marbles[colour].paper for colour in burst.colours)
    inks = [palette.star, *(Ink(paper, bold=True) for paper in papers if paper)]
    middle_x, middle_y = source.center
    for number in range(burst.sparks):
        born = burst.start + (burst.seconds - _LIFE) * number / burst.sparks
        age = (now - born) / _LIFE
        if not 0 <= age < 1:
            continue
        angle, flown = number * _GOLDEN_ANGLE, burst.reach * age * (2 - age)
        x = int(middle_x + cos(angle) * (source.width / 2 + 2 * flown))
        y = int(middle_y + sin(angle) * (source.height / 2 + flown) + _FALL * burst.reach * age**2)
        if _is_clear(canvas, x, y):
            canvas.write(x, y, _GLYPHS[int(age * len(_GLYPHS))], inks[number % len(inks)])


def _is_clear(canvas: ForogCanvas, x: int, y: int) -> bool:
    """Say whether a cell is blank, and is neither a space between two words nor in reverse."""
    if not (0 < x < canvas.width and 0 <= y < canvas.height):
        return False
    return set(canvas.glyphs[y][x - 1 : x + 2]) == {" "} and not canvas.inks[y][x].reverse
