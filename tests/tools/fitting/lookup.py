"""Exact values in compiled code, from the few layers of the tables that are unpacked at a time."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
from numba import njit
from numba.typed import List

from forog.engine.position import RING
from forog.solver.making.solver import Solver
from forog.solver.numbering import ALL_SPREADS, SCORES, Stage, arrangements
from forog.solver.storage import TILE, WIN_LAYERS, tables_folder
from tests.tools.fitting.boards import IN_RING, LABEL, OTHERS, WOODEN, turned

_RANK = np.zeros(4**RING, np.int8)
_RANK[ALL_SPREADS] = range(len(ALL_SPREADS))
_SIZES = np.array([len(arrangements(score)) for score in SCORES])
_SCORES = len(SCORES)
_SCORE = np.full((4, 4, 4), -1, np.int8)  # By how many of each colour are in the ring.
for _number, _score in enumerate(SCORES):
    for _order in permutations(_score):
        _SCORE[tuple(3 - n for n in _order)] = _number
_NOTHING = np.zeros(0, np.uint64)


class Unpacked(NamedTuple):
    layers: List  # By A's score, B's score and the layer's number.
    numbers: np.ndarray  # Of arrangements, by the ranks of their spreads in any order.


class Lookup:
    def __init__(self, variants):
        self._solver = Solver(tables_folder(variants), variants, 1)
        numbers = np.zeros([len(ALL_SPREADS)] * 3, np.uint16)
        for score in SCORES:
            for ranks in permutations(_RANK[np.array(list(arrangements(score)))].T):
                numbers[ranks] = range(len(ranks[0]))
        self.unpacked = Unpacked(List([_NOTHING] * _SCORES**2 * WIN_LAYERS), numbers)

    def load(self, mover, other):
        """Make ready for the boards in which the side to move and the other have these scores."""
        for layer, (a, b) in enumerate([(mover, other), (other, mover)]):
            if not len(self.unpacked.layers[_slot(a, b, layer)]):
                bits = self._solver.layer(Stage(SCORES[a], SCORES[b]), layer)
                self.unpacked.layers[_slot(a, b, layer)] = bits.reshape(-1)

    def drop(self, mover, other):
        for slot in _slot(mover, other, 0), _slot(other, mover, 1):
            self.unpacked.layers[slot] = _NOTHING


@njit(inline="always")
def _slot(a, b, layer):
    return (a * _SCORES + b) * WIN_LAYERS + layer


@njit(inline="always")
def score_of(board, first):
    """Its number in `SCORES`, for the side whose colours begin there."""
    return _SCORE[IN_RING[board[first]], IN_RING[board[first + 1]], IN_RING[board[first + 2]]]


@njit(inline="always")
def _place(numbers, a, b, c, x, y, z, wood, size):
    row, column = (
        np.int64(numbers[_RANK[a], _RANK[b], _RANK[c]]),
        numbers[_RANK[x], _RANK[y], _RANK[z]],
    )
    height = -(-size * (RING if wood else 1) // TILE) * TILE
    for pot in range(1, RING):
        row += size * (wood >> 2 * pot > 0)
    return (column // TILE * height + row) * TILE + column % TILE


@njit
def label(boards, unpacked):
    """Give boards of one stage their values: 1, 0 or -1, for the side to move."""
    mover, other = score_of(boards[0], 0), score_of(boards[0], OTHERS)
    won, lost = unpacked.layers[_slot(mover, other, 0)], unpacked.layers[_slot(other, mover, 1)]
    places, numbers = np.empty((len(boards), 2), np.int64), unpacked.numbers
    for n in range(len(boards)):
        a, b, c, wood = boards[n, 0], boards[n, 1], boards[n, 2], boards[n, WOODEN]
        x, y, z = boards[n, 3], boards[n, 4], boards[n, 5]
        places[n, 0] = _place(numbers, a, b, c, x, y, z, wood, _SIZES[mover])
        a, b, c, x, y, z = turned(x), turned(y), turned(z), turned(a), turned(b), turned(c)
        places[n, 1] = _place(numbers, a, b, c, x, y, z, turned(wood), _SIZES[other])
    for n in range(len(boards)):  # A loop of its own, so that many reads wait for memory at once.
        boards[n, LABEL] = _bit(won, places[n, 0]) - _bit(lost, places[n, 1])


@njit(inline="always")
def _bit(words, place):
    return np.int64(words[place >> 6]) >> (place & 63) & 1
