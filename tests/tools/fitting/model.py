"""The network as PyTorch fits it, and its weights as `forog.computer.network` reads them."""

import numpy as np
import torch
from numba import njit
from torch import nn
from torch.nn import functional

from forog.computer import features
from forog.computer.features import (
    COUNTS,
    FEATURES,
    FEATURES_AT_ONCE,
    MOST_COUNTED,
    NO_WOOD,
    OTHER_SPREADS,
)
from forog.computer.network import UNITS
from forog.engine.position import RING
from forog.solver.numbering import SCORES
from tests.tools.fitting.boards import IN_POT, OTHERS, WOODEN, count
from tests.tools.fitting.lookup import score_of

_ROWS = len(FEATURES)
_HALF = np.int32(1 << 15)
_ROW_OF = np.zeros(max(FEATURES) + 1, np.int32)
_ROW_OF[FEATURES] = range(len(FEATURES))
_POT_ROWS = _ROW_OF[[features.pot_feature(*kind) for kind in features.POT_KINDS]]
_POT_ROWS = _POT_ROWS.reshape(RING, len(COUNTS), -1)
_WOOD_ROWS = _ROW_OF[[features.wood_feature(*kind) for kind in features.WOOD_KINDS]]
_WOOD_ROWS = _WOOD_ROWS.reshape(RING, -1)
_CENTRE_ROWS = _ROW_OF[[features.centre_feature(*kind) for kind in features.CENTRE_KINDS]]
_CENTRE_ROWS = _CENTRE_ROWS.reshape(len(SCORES), -1)


@njit
def encode(boards):
    """Each board's features, by their places in `FEATURES`."""
    rows = np.empty((len(boards), FEATURES_AT_ONCE), np.int32)
    for n, board in enumerate(boards):
        for colour in range(WOODEN):
            first = OTHER_SPREADS if colour >= OTHERS else 0
            rows[n, colour] = _ROW_OF[first + board[colour]]
        rows[n, 12] = _ROW_OF[NO_WOOD]
        for pot in range(RING):
            own = IN_POT[board[0], pot] + IN_POT[board[1], pot] + IN_POT[board[2], pot]
            total = count(board, pot)
            rows[n, 6 + pot] = _POT_ROWS[
                pot, min(own, MOST_COUNTED), min(total - own, MOST_COUNTED)
            ]
            if IN_POT[board[WOODEN], pot]:
                rows[n, 12] = _WOOD_ROWS[pot, min(total - 1, MOST_COUNTED)]
        rows[n, 13] = _CENTRE_ROWS[score_of(board, 0), score_of(board, OTHERS)]
    return rows


def _traits():
    """What features have in common, such as a pot's total. Rare ones learn through these."""
    rows = [
        {("at", own, sum(counts), pot): 0.7 * n for pot, n in enumerate(counts)}
        for own, counts in features.SPREAD_KINDS
    ]
    rows += [
        {("total", pot, own + rest): 1, ("any own", pot): own > 0}
        | {("own", pot): 0.3 * own, ("rest", pot): 0.3 * rest}
        for pot, own, rest in features.POT_KINDS
    ]
    rows += [{("wood", pot): 1} for pot, _ in features.WOOD_KINDS] + [{}]
    rows += [{("own", own): 1, ("other", other): 1} for own, other in features.CENTRE_KINDS]
    names = dict.fromkeys(name for row in rows for name in row)
    return torch.tensor([[float(row.get(name, 0)) for name in names] for row in rows])


@njit(fastmath=True)
def _first_layer(rows, table):
    """With its activation, as the upper halves of floats: that is, as `bfloat16`."""
    units, total = np.empty((len(rows), UNITS[0]), np.int16), np.empty(UNITS[0], np.float32)
    bits = total.view(np.int32)
    for n in range(len(rows)):
        total[:] = 0
        for k in range(0, FEATURES_AT_ONCE, 7):  # Seven at a time spares most of the writing.
            a, b, c = table[rows[n, k]], table[rows[n, k + 1]], table[rows[n, k + 2]]
            d, e, f = table[rows[n, k + 3]], table[rows[n, k + 4]], table[rows[n, k + 5]]
            g = table[rows[n, k + 6]]
            for u in range(UNITS[0]):
                total[u] += a[u] + b[u] + c[u] + d[u] + e[u] + f[u] + g[u]
        for unit in range(UNITS[0]):
            units[n, unit] = np.int32(max(bits[unit], np.int32(0)) + _HALF) >> 16
    return units


@njit(fastmath=True)
def _first_slopes(rows, slopes):
    table = np.zeros((_ROWS, UNITS[0]), np.float32)
    for n in range(len(rows)):
        for row in rows[n]:
            for unit in range(UNITS[0]):
                table[row, unit] += slopes[n, unit]
    return table


class _FirstLayer(torch.autograd.Function):
    """Several times quicker than `embedding_bag`."""

    @staticmethod
    def forward(kept, table, rows):
        units = torch.from_numpy(_first_layer(rows, table.detach().numpy()))
        kept.rows, kept.units = rows, units
        return units.view(torch.bfloat16)

    @staticmethod
    def backward(kept, slopes):
        slopes = (slopes.view(torch.int16) * kept.units.sign()).view(torch.bfloat16).float()
        return torch.from_numpy(_first_slopes(kept.rows, slopes.numpy())), None


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.traits = _traits().bfloat16()
        self.shared = nn.Parameter(0.1 * torch.randn(self.traits.shape[1], UNITS[0]))
        self.single = nn.Parameter(torch.zeros(len(FEATURES), UNITS[0]))
        self.bias = nn.Parameter(torch.zeros(UNITS[0]))
        self.second, self.third = nn.Linear(*UNITS[:2]), nn.Linear(*UNITS[1:])
        self.output = nn.Linear(UNITS[2], 1)

    def table(self):
        """The first layer's weights. Each of a board's features brings a share of the bias."""
        return self.single + self.bias / FEATURES_AT_ONCE + self.traits @ self.shared.bfloat16()

    def forward(self, table, boards):
        """The values, and the first layer's units."""
        first = _FirstLayer.apply(table, encode(boards))
        second = functional.linear(first, self.second.weight.bfloat16()).float() + self.second.bias
        return self.output(self.third(second.relu()).relu())[:, 0], first

    @torch.no_grad()
    def values(self, table, boards):
        pieces = np.array_split(boards, 1 + len(boards) // 1024)
        return torch.cat([self(table, piece)[0] for piece in pieces])
