"""Fit the computer's networks to the exact tables: python -m tests.tools.fit

It needs the `fit` extra and the tables of all four sets of rules. docs/computer.md gives its cost.
"""

from copy import deepcopy
from typing import NamedTuple

import torch

from forog.computer.network import WEIGHTS
from forog.engine.position import RULE_SETS, Variants
from tests.tools.fitting.families import families
from tests.tools.fitting.model import Model
from tests.tools.fitting.rounding import stored
from tests.tools.fitting.training import train

SEED = 0


class Course(NamedTuple):
    """How the network for one set of rules is fitted."""

    after: Variants | None  # Whose fitted model it begins from.
    games: int
    steps: int
    pace: float  # What the rates of learning are multiplied by.


PLAIN, LIMIT, WOOD, BOTH = RULE_SETS
COURSES = {
    PLAIN: Course(None, games=250_000, steps=14_000, pace=1),
    WOOD: Course(PLAIN, games=200_000, steps=16_000, pace=0.8),
    LIMIT: Course(PLAIN, games=120_000, steps=7_000, pace=0.4),
    BOTH: Course(WOOD, games=120_000, steps=8_000, pace=0.4),
}


def fitted(variants, earlier):
    """Fit the model for one set of rules, given those fitted `earlier`."""
    course = COURSES[variants]
    data = families(variants, course.games, SEED)
    print(f"{variants}: {len(data.sizes):,} positions, {len(data.members):,} with successors")
    torch.manual_seed(SEED)
    model = deepcopy(earlier[course.after]) if course.after else Model()
    train(model, data, course.steps, course.pace, SEED)
    return model


def main():
    torch.set_num_threads(1)  # Sums come out the same each time.
    torch.set_flush_denormal(True)
    models = {}
    for variants in COURSES:
        models[variants] = fitted(variants, models)
    WEIGHTS.write_bytes(b"".join(stored(models[variants]) for variants in RULE_SETS))


if __name__ == "__main__":
    main()
