"""The fitted evaluation: a small neural network for each set of rules, on Python's long integers.

A layer's units sit side by side in one integer, so one addition works on all of them. That is what
makes it quick enough with no compiled library. `tests/computer/plain_network.py` does the same sums
one at a time, and `tests/tools/fit.py` writes the weights.
"""

import errno
from functools import cache, lru_cache
from io import BytesIO
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct

from forog.computer.features import FEATURES, features
from forog.engine import rules
from forog.engine.position import RULE_SETS, Position, Variants

WEIGHTS = Path(__file__).with_name("weights.bin")
QUICKEST = 4.0  # The value of a win in one, which the networks are not taught.
_REMEMBERED = 1 << 14  # Positions.

# The file has a part for each of the `RULE_SETS`. In a part, each layer has a row of weights for
# each input and then a row of biases, all whole numbers. The output's weights and bias come last.
UNITS = (320, 64, 32)
INPUTS = (len(FEATURES), *UNITS[:-1])
WEIGHT_ROWS = [Struct(f"<{units}{kind}") for units, kind in zip(UNITS, "bhh", strict=True)]
BIAS_ROWS = [Struct(f"<{units}{kind}") for units, kind in zip(UNITS, "hiq", strict=True)]
OUTPUT = Struct(f"<{UNITS[-1] + 1}f")
PART_SIZE = OUTPUT.size + sum(
    inputs * weights.size + biases.size
    for inputs, weights, biases in zip(INPUTS, WEIGHT_ROWS, BIAS_ROWS, strict=True)
)


class Layer:
    """Each unit has a lane, as wide as its bias, in the integer that stands for a row."""

    def __init__(self, part: BytesIO, number: int) -> None:
        weights, self._lanes = WEIGHT_ROWS[number], BIAS_ROWS[number]
        self._sign_place = 8 * self._lanes.size // UNITS[number] - 1
        lowest = [-1 << self._sign_place] * UNITS[number]
        self._signs = int.from_bytes(self._lanes.pack(*lowest), "little")
        rows = weights.iter_unpack(part.read(INPUTS[number] * weights.size))
        self.rows = [self._row(self._lanes.pack(*row)) for row in rows]
        # With the sign bits added, no lane goes below zero and borrows from the next.
        self._bias = self._row(part.read(self._lanes.size)) + self._signs

    def _row(self, lanes: bytes) -> int:
        """Flipping a lane's sign bit and then subtracting it extends the sign to the whole row."""
        return (int.from_bytes(lanes, "little") ^ self._signs) - self._signs

    def weigh(self, inputs: tuple[int, ...]) -> int:
        """Most inputs are 0, and cost next to nothing."""
        total: int = sum(map(mul, filter(None, inputs), compress(self.rows, inputs)))
        return total

    def activate(self, total: int) -> tuple[int, ...]:
        """Each unit's value, or 0 where it is negative."""
        total += self._bias
        positive = total & self._signs
        total &= positive - (positive >> self._sign_place)
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    """For one set of rules."""

    def __init__(self, stored: bytes) -> None:
        part = BytesIO(stored)
        self._first, self._second, self._third = (Layer(part, n) for n in range(len(UNITS)))
        *self._output, self._bias = OUTPUT.unpack(part.read())
        self._row_of = dict(zip(FEATURES, self._first.rows, strict=True)).__getitem__
        # Late in a game, a search meets most positions by several ways.
        self.evaluate = lru_cache(_REMEMBERED)(self._evaluate)

    def _evaluate(self, position: Position) -> float:
        units = self._first.activate(sum(map(self._row_of, features(position))))
        units = self._second.activate(self._second.weigh(units))
        units = self._third.activate(self._third.weigh(units))
        value: float = sum(map(mul, units, self._output), self._bias)
        return value


class Networks(dict[Variants, Network]):
    """Each is read when it is first needed."""

    def __missing__(self, variants: Variants) -> Network:
        self[variants] = Network(stored_part(variants))
        return self[variants]

    def evaluate(self, position: Position) -> float:
        """Above 1, the side to move should win, and the higher the sooner. Below -1, lose."""
        if rules.winner(position):
            return -QUICKEST
        return QUICKEST if rules.can_win(position) else self[position.variants].evaluate(position)


def stored_part(variants: Variants) -> bytes:
    """Raises `OSError` if the weights are missing or damaged."""
    if WEIGHTS.stat().st_size != PART_SIZE * len(RULE_SETS):
        raise OSError(errno.EILSEQ, "The weights are damaged", str(WEIGHTS))
    with WEIGHTS.open("rb") as file:
        file.seek(PART_SIZE * RULE_SETS.index(variants))
        return file.read(PART_SIZE)


@cache
def network() -> Networks:
    return Networks()
