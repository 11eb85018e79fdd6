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
_REMEMBERED = 1 << 14  # How many positions' values each network keeps.

# The file has a part for each of the `RULE_SETS`. In a part, each layer has a row of weights for
# each input and then a row of biases, all whole numbers. The output's weights and bias come last.
UNITS = (320, 64, 32)  # In each hidden layer.
INPUTS = (len(FEATURES), *UNITS[:-1])
_WEIGHT_TYPES = ("b", "h", "h")  # Of 8, 16 and 16 bits.
_BIAS_TYPES = ("h", "i", "q")  # Of 16, 32 and 64 bits, as the sums grow from layer to layer.
WEIGHT_ROWS = [Struct(f"<{units}{kind}") for units, kind in zip(UNITS, _WEIGHT_TYPES, strict=True)]
BIAS_ROWS = [Struct(f"<{units}{kind}") for units, kind in zip(UNITS, _BIAS_TYPES, strict=True)]
OUTPUT = Struct(f"<{UNITS[-1] + 1}f")
PART_SIZE = OUTPUT.size + sum(
    inputs * weights.size + biases.size
    for inputs, weights, biases in zip(INPUTS, WEIGHT_ROWS, BIAS_ROWS, strict=True)
)


class Layer:
    """One hidden layer, with each row of its weights as one long integer.

    Each unit has a lane in that integer, as wide as its bias.
    """

    def __init__(self, part: BytesIO, number: int) -> None:
        """Read the layer of that number, counted from 0, which comes next in `part`."""
        self._lanes = BIAS_ROWS[number]
        bits_in_a_lane = 8 * self._lanes.size // UNITS[number]
        self._sign_place = bits_in_a_lane - 1
        only_sign_bits = [-1 << self._sign_place] * UNITS[number]
        self._signs = int.from_bytes(self._lanes.pack(*only_sign_bits), "little")

        weights = WEIGHT_ROWS[number]
        rows = weights.iter_unpack(part.read(INPUTS[number] * weights.size))
        self.rows = [self._row(self._lanes.pack(*row)) for row in rows]
        # With the sign bits added, no lane goes below zero and borrows from the next.
        self._bias = self._row(part.read(self._lanes.size)) + self._signs

    def _row(self, lanes: bytes) -> int:
        """Turn packed signed numbers into one integer: the sum of each, shifted to its lane."""
        # Flipping a lane's sign bit and then subtracting it extends the sign to the whole row.
        return (int.from_bytes(lanes, "little") ^ self._signs) - self._signs

    def weigh(self, inputs: tuple[int, ...]) -> int:
        """Add up the rows, each multiplied by its input."""
        # Most inputs are 0. These iterators skip them without running any Python code.
        total: int = sum(map(mul, filter(None, inputs), compress(self.rows, inputs)))
        return total

    def activate(self, total: int) -> tuple[int, ...]:
        """Add the biases to a sum of rows, and give each unit's value, or 0 if it is negative."""
        total += self._bias
        # A lane's sign bit is now set if its unit is not negative. Make a mask of the bits below.
        positive = total & self._signs
        total &= positive - (positive >> self._sign_place)
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    """The network for one set of rules."""

    def __init__(self, stored: bytes) -> None:
        part = BytesIO(stored)
        self._first = Layer(part, 0)
        self._second = Layer(part, 1)
        self._third = Layer(part, 2)
        *self._output_weights, self._output_bias = OUTPUT.unpack(part.read())
        self._row_of = dict(zip(FEATURES, self._first.rows, strict=True)).__getitem__
        # Late in a game, a search meets most positions by several ways.
        self.evaluate = lru_cache(_REMEMBERED)(self._evaluate)

    def _evaluate(self, position: Position) -> float:
        # The first layer's inputs are all 0 or 1, so its rows need only be added.
        units = self._first.activate(sum(map(self._row_of, features(position))))
        units = self._second.activate(self._second.weigh(units))
        units = self._third.activate(self._third.weigh(units))
        value: float = sum(map(mul, units, self._output_weights), self._output_bias)
        return value


class Networks(dict[Variants, Network]):
    """The network for each set of rules, each read when it is first needed."""

    def __missing__(self, variants: Variants) -> Network:
        self[variants] = Network(stored_part(variants))
        return self[variants]

    def evaluate(self, position: Position) -> float:
        """Value a position for the side to move.

        Above 1 it should win, and the higher the sooner. Below -1 it should lose.
        """
        if rules.winner(position):
            return -QUICKEST
        if rules.can_win(position):
            return QUICKEST
        return self[position.variants].evaluate(position)


def stored_part(variants: Variants) -> bytes:
    """Read the weights for one set of rules. Raises `OSError` if they are missing or damaged."""
    if WEIGHTS.stat().st_size != PART_SIZE * len(RULE_SETS):
        raise OSError(errno.EILSEQ, "The weights are damaged", str(WEIGHTS))
    with WEIGHTS.open("rb") as file:
        file.seek(PART_SIZE * RULE_SETS.index(variants))
        return file.read(PART_SIZE)


@cache
def network() -> Networks:
    """Give the networks that the whole program shares."""
    return Networks()
