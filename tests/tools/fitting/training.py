"""Teaching a model the exact values, chiefly where a search would go wrong."""

import numpy as np
import torch
from numba import njit
from torch.nn import functional

from forog.computer.network import QUICKEST
from tests.tools.fitting.boards import LABEL, SIZE, seed_compiled_code

BATCH, AGAIN = 1024, 512  # Families in a step, and how many of them were found hard before.
HARD, WELL_KNOWN = 0.3, 0.5  # Errors.
MUON_RATE, ADAM_RATE, DECAY = 0.016, 0.008, 0.02
ACTIVITY_COST = 5e-4  # The fewer of the first layer's units are active, the quicker the network.
SHARPNESS = 6  # The odds of a win are e to the power of this, times the value less 1.

# A win's value falls from `QUICKEST` toward `SLOWEST`, by a share for each ply that the
# model itself would need. So the value rises as a win is played out, with no table of its lengths.
SLOWEST, DISCOUNT = 1.4, 0.955


@njit
def _gather(families, chosen):
    sizes = families.sizes[chosen]
    boards, at = np.empty((sizes.sum(), SIZE), np.int16), 0
    for family in chosen:
        for member in range(families.sizes[family]):
            for kind in range(SIZE):
                boards[at, kind] = families.members[families.starts[family] + member, kind]
            at += 1
    return boards, sizes


@njit
def _lessons(boards, sizes, values):
    """From each family: the parent, the successors that look best among those that keep its value
    and among the others, and one at random. With each, its value to aim for if it has one."""
    chosen, aims, parent = [], [], 0
    for size in sizes:
        exact, keeping, spoiling = boards[parent, LABEL], -1, -1
        for n in range(parent + 1, parent + size):
            if boards[n, LABEL] == -exact:
                keeping = n if keeping < 0 or values[n] < values[keeping] else keeping
            else:
                spoiling = n if spoiling < 0 or values[n] < values[spoiling] else spoiling
        reached = QUICKEST if keeping < 0 else min(max(-exact * values[keeping], SLOWEST), QUICKEST)
        chosen.append(parent)
        aims.append(exact * (SLOWEST + DISCOUNT * (reached - SLOWEST)))
        for n in (keeping, spoiling, parent + int(np.random.random() * size)):
            if n > parent:
                chosen.append(n)
                aims.append(0.0)
        parent += size
    return np.array(chosen), np.array(aims, np.float32)


def _errors(values, exact, aims):
    logits = SHARPNESS * torch.stack([values - 1, -values - 1])
    facts = torch.stack([exact > 0, exact < 0]).float()
    verdicts = functional.binary_cross_entropy_with_logits(logits, facts, reduction="none")
    return verdicts.sum(0) + (values - aims) ** 2 * (aims != 0)


def _error_of_batch(model, boards, sizes):
    """Also gives the places of the families that were hard."""
    table = model.table()
    values = model.values(table, boards)
    chosen, aims = map(torch.from_numpy, _lessons(boards, sizes, values.numpy()))
    exact = torch.from_numpy(boards[:, LABEL])[chosen]
    errors = _errors(values[chosen], exact, aims)
    hard = np.unique(sizes.cumsum().searchsorted(chosen[errors > HARD], "right"))

    # Most lessons are known already. Only a few of those are taught, and count for the rest.
    chances = (errors / WELL_KNOWN).sqrt().clamp(0.08, 1)
    taught = torch.rand(len(chosen)) < chances
    values, units = model(table, boards[chosen[taught].numpy()])
    errors = _errors(values, exact[taught], aims[taught]) + ACTIVITY_COST * units.sum(1)
    return (errors / chances[taught]).sum() / BATCH, hard


def train(model, families, steps, pace, seed):
    """The rates of learning are multiplied by `pace`, and fall to nothing by the last step."""
    matrices = [model.shared, model.second.weight, model.third.weight]
    others = [p for p in model.parameters() if all(p is not m for m in matrices)]
    optimizers = [
        torch.optim.Muon(matrices, MUON_RATE, DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, ADAM_RATE, (0.9, 0.99), weight_decay=DECAY, fused=True),
    ]
    schedules = [
        torch.optim.lr_scheduler.LambdaLR(each, lambda n: pace * min((n + 1) / 50, 1 - n / steps))
        for each in optimizers
    ]
    rng, hard = np.random.default_rng(seed), []
    torch.manual_seed(seed)
    seed_compiled_code(seed)
    for _ in range(steps):
        again = [hard[n] for n in rng.integers(len(hard), size=AGAIN)] if hard else []
        fresh = rng.integers(len(families.sizes), size=BATCH - len(again))
        error, places = _error_of_batch(model, *_gather(families, np.array([*fresh, *again])))
        hard += fresh[places[places < len(fresh)]].tolist()
        model.zero_grad()
        error.backward()
        for each in optimizers + schedules:
            each.step()
