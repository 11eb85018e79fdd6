"""The fitted evaluation: a small neural network, run on Python's long integers.

A layer's units sit side by side in one integer, so one addition works on all of them. That is what
makes it quick enough with no compiled library. `tests/tools/fit.py` writes the weights.
"""

import errno
import struct
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path
from struct import Struct

from forog.computer.features import FEATURES, features
from forog.engine.position import Position

WEIGHTS = Path(__file__).with_name("weights.bin")
UNITS = (192, 32)
SCALES = (64, 256, 4096)  # Each layer's weights are stored as whole numbers, multiplied by these.


class Layer:
    """Reads a row of weights for each input, then a row of biases."""

    def __init__(self, stored: bytes, inputs: int, units: int, kind: str) -> None:
        self._lanes = Struct(f"<{units}{kind}")
        size, self._sign_place = self._lanes.size, 8 * self._lanes.size // units - 1
        self._signs = int.from_bytes(self._lanes.pack(*[1 << self._sign_place] * units), "little")
        # Flipping a lane's sign bit and then subtracting it extends the sign to the whole row.
        *self.rows, bias = (
            (int.from_bytes(stored[n * size : (n + 1) * size], "little") ^ self._signs)
            - self._signs
            for n in range(inputs + 1)
        )
        self._bias = bias + self._signs  # So that no lane goes below zero and borrows.
        self.rest = stored[(inputs + 1) * size :]

    def activate(self, total: int) -> tuple[int, ...]:
        """Each unit's value, or 0 where it is negative."""
        total += self._bias
        positive = total & self._signs
        total &= positive - (positive >> self._sign_place)
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, stored: bytes) -> None:
        self._first = Layer(stored, len(FEATURES), UNITS[0], "H")
        self._second = Layer(self._first.rest, UNITS[0], UNITS[1], "I")
        *self._output, self._bias = Struct(f"<{UNITS[1]}iq").unpack(self._second.rest)
        self._row_of = dict(zip(FEATURES, self._first.rows, strict=True)).__getitem__
        self._scale = SCALES[0] * SCALES[1] * SCALES[2]

    def evaluate(self, position: Position) -> float:
        """Above 1, the side to move should win, and the higher the sooner. Below -1, lose."""
        first = self._first.activate(sum(map(self._row_of, features(position))))
        weighted = map(mul, filter(None, first), compress(self._second.rows, first))
        second = self._second.activate(sum(weighted))
        total: int = sum(map(mul, second, self._output), self._bias)
        return total / self._scale


@cache
def network() -> Network:
    """Raises `OSError` if the weights are missing or damaged."""
    try:
        return Network(WEIGHTS.read_bytes())
    except struct.error as error:
        raise OSError(errno.EILSEQ, "The weights are damaged", str(WEIGHTS)) from error
