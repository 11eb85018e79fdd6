"""Fit the computer's network to the exact sample: python -m tests.tools.fit

It needs the `fit` extra, and about ten minutes. The suite plays no part.
"""

import math
from array import array
from itertools import islice

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from forog.computer.features import FEATURES, POT_KINDS, SPREAD_KINDS, features
from forog.computer.network import SCALES, UNITS, WEIGHTS
from forog.engine.game import DEAD_CENTRE
from forog.engine.moves import successors
from tests.computer.exact import sample

SEED = 0
HELD_OUT = 6000
EPOCHS, BATCH, RATE, DECAY = 80, 1024, 0.01, 0.05
SPEEDS = (5, 13, 25)  # Wins within so many plies are classes of their own: that teaches progress.
MOST_MOVES, CANDIDATES = 250, 3
CHOOSING_EPOCHS = (4, 14, 30, 50)  # When each position's most promising moves are picked anew.

ROW_OF = {feature: row for row, feature in enumerate(FEATURES)}


def traits():
    """What features have in common, such as a pot's total. Rare ones learn through these."""
    rows = [
        {("scored", own, sum(counts)): 1}
        | {("at", own, sum(counts), pot): 0.7 * n for pot, n in enumerate(counts)}
        for own, counts in SPREAD_KINDS
    ] + [
        {("total", pot, own + other): 1, ("any own", pot): own > 0, ("any other", pot): other > 0}
        | {("own", pot): 0.3 * own, ("other", pot): 0.3 * other}
        for pot, own, other in POT_KINDS
    ]
    names = dict.fromkeys(name for row in rows for name in row)
    return torch.tensor([[float(row.get(name, 0)) for name in names] for row in rows])


class Model(nn.Module):
    """One number for a position, and the bounds that cut it into classes from loss to win."""

    def __init__(self):
        super().__init__()
        self.traits = traits()
        self.shared = nn.Parameter(0.1 * torch.randn(self.traits.shape[1], UNITS[0]))
        self.single = nn.Parameter(torch.zeros(len(FEATURES), UNITS[0]))
        self.bias = nn.Parameter(torch.zeros(UNITS[0]))
        self.second, self.output = nn.Linear(*UNITS), nn.Linear(UNITS[1], 1)
        self.gaps = nn.Parameter(torch.ones(len(SPEEDS) + 1))

    def table(self):
        return self.traits @ self.shared + 0.5 * self.single

    def bounds(self):
        upper = functional.softplus(3 * self.gaps).cumsum(0)
        return torch.cat([-upper.flip(0), upper])

    def forward(self, rows):
        first = functional.embedding_bag(rows.long(), self.table(), mode="sum") + self.bias
        return self.output(self.second(first.relu()).relu())[:, 0]

    def errors(self, values, classes):
        """Ordinal regression: a yes or no for each bound. Those of the draw matter most."""
        bounds = self.bounds()
        above = (classes[:, None] > torch.arange(len(bounds))).float()
        weight = torch.tensor([0.2] * len(SPEEDS) + [1, 1] + [0.2] * len(SPEEDS))
        logits = values[:, None] - bounds
        return functional.binary_cross_entropy_with_logits(logits, above, weight, reduction="none")


def encode(positions):
    rows = array("h", (ROW_OF[feature] for each in positions for feature in features(each)))
    return torch.frombuffer(rows, dtype=torch.int16).view(-1, 12)


def class_of(solved):
    return len(SPEEDS) + 1 + solved.value * (1 + sum(solved.plies <= n for n in SPEEDS))


class Replies:
    """The positions one move on. The best of them must have the same value as their parent."""

    def __init__(self, data):
        counts = []

        def every():
            for solved in data:
                found = [after for _, after in islice(successors(solved.position), MOST_MOVES + 1)]
                ends = solved.plies == 1 or any(len(p.centre) >= DEAD_CENTRE for p in found)
                counts.append(0 if ends or len(found) > MOST_MOVES else len(found))
                yield from found[: counts[-1]]

        self.rows, self.counts = encode(every()), torch.tensor(counts)

    @torch.no_grad()
    def most_promising(self, model):
        values = torch.cat([model(rows) for rows in self.rows.split(8192)])
        order = torch.tensor(np.lexsort((values, torch.repeat_interleave(self.counts))))
        ranks = torch.minimum(torch.arange(CANDIDATES), self.counts[:, None] - 1)
        return self.rows[order[(self.counts.cumsum(0) - self.counts)[:, None] + ranks]]


def fit(data):
    rows, classes = encode(s.position for s in data), torch.tensor([*map(class_of, data)])
    model, replies, candidates = Model(), Replies(data), None
    decaying = [p for p in model.parameters() if p is not model.gaps]
    groups = [{"params": decaying}, {"params": [model.gaps], "weight_decay": 0}]
    optimizer = torch.optim.AdamW(groups, weight_decay=DECAY)
    steps = EPOCHS * math.ceil(len(data) / BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        if epoch in CHOOSING_EPOCHS:
            candidates = replies.most_promising(model)
        for batch in torch.randperm(len(data)).split(BATCH):
            error = model.errors(model(rows[batch]), classes[batch]).sum()
            if candidates is not None:
                parents = batch[replies.counts[batch] > 0]
                with torch.no_grad():
                    best = model(candidates[parents].view(-1, 12)).view(-1, CANDIDATES).argmin(1)
                error += model.errors(-model(candidates[parents, best]), classes[parents]).sum()
            optimizer.zero_grad()
            (error / BATCH).backward()
            optimizer.step()
            schedule.step()
    return model


@torch.no_grad()
def stored(model):
    """The weights as `Network` reads them, scaled so that a win begins at 1."""
    unit, (first, second, third) = model.bounds()[len(SPEEDS) + 1], SCALES
    parts = [
        (model.table() * first, "<i2"),
        (model.bias * first, "<i2"),
        (model.second.weight.T * second, "<i4"),
        (model.second.bias * first * second, "<i4"),
        (model.output.weight / unit * third, "<i4"),
        (model.output.bias / unit * first * second * third, "<i8"),
    ]
    return b"".join(values.round().numpy().astype(kind).tobytes() for values, kind in parts)


def split():
    """The positions held out, and those to fit to."""
    data = sample()
    data = [data[n] for n in np.random.default_rng(SEED).permutation(len(data))]
    return data[:HELD_OUT], data[HELD_OUT:]


def main():
    torch.manual_seed(SEED)
    torch.set_num_threads(1)  # Sums come out the same each time.
    held_out, data = split()
    model = fit(data)
    WEIGHTS.write_bytes(stored(model))
    values = model(encode(s.position for s in held_out)) / model.bounds()[len(SPEEDS) + 1]
    right = values.trunc().sign() == torch.tensor([s.value for s in held_out])
    print(f"Right value in {right.float().mean():.1%} of {HELD_OUT} positions held out.")


if __name__ == "__main__":
    main()
