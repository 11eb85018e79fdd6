"""A fitted model's weights as whole numbers, laid out as `forog.computer.network` reads them."""

import torch

from forog.computer import features
from forog.computer.network import BIAS_ROWS, OUTPUT, WEIGHT_ROWS
from forog.engine.position import RING, TRIO

# The first layer's weights are nearly all of the file. The fewer steps to a typical one, the
# better it packs. The others' largest is small enough that no lane can overflow.
_STEPS, _LARGEST_FIRST, _LARGEST = 14, 127, 255
_LARGEST_BIAS = 1000  # In steps.


def _centred(table):
    """The first layer's weights, and its bias: what the rivals for each feature have in common."""
    spreads, pot = len(features.SPREAD_KINDS) // 2, len(features.POT_KINDS) // RING
    sizes = [spreads] * 2 + [pot] * RING + [len(features.WOOD_KINDS) + 1]
    groups = table.split([*sizes, len(features.CENTRE_KINDS)])
    middles = torch.stack([group.median(0).values for group in groups])
    centred = torch.cat([group - middle for group, middle in zip(groups, middles, strict=True)])
    return centred, middles.sum(0) + (TRIO - 1) * middles[:2].sum(0)


def _packed(number, weights, bias):
    rows = (WEIGHT_ROWS[number].pack(*row) for row in weights.round().long().tolist())
    return b"".join(rows) + BIAS_ROWS[number].pack(*bias.round().long().tolist())


@torch.no_grad()
def stored(model):
    """Each unit is scaled to suit its own weights, and the next layer's weights undo that."""
    weights, bias = _centred(model.table().double())
    step = torch.maximum(weights.std(0) / _STEPS, weights.abs().amax(0) / _LARGEST_FIRST)
    step = torch.maximum(step, bias.abs() / _LARGEST_BIAS)
    parts = [_packed(0, weights / step, bias / step)]
    for number, layer in enumerate([model.second, model.third], 1):
        weights = layer.weight.T * step[:, None]
        step = torch.maximum(weights.abs().amax(0) / _LARGEST, layer.bias.abs() / 2**28)
        parts.append(_packed(number, weights / step, layer.bias / step))
    output = (model.output.weight[0] * step).tolist()
    return b"".join(parts) + OUTPUT.pack(*output, model.output.bias.item())
