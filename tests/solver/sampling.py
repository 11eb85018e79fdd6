"""Random positions that the stored tables, those of the `late_tables` fixture, hold."""

import random
from itertools import islice

import forog
from forog.solver import exact_value
from forog.solver.numbering import STAGES
from tests.solver import plain

_SCORED = 11  # The earliest stages that are stored.
_MOST_TRIES = 100_000


def sample(count, value=None):
    """Return so many positions, the same each time. With `value`, each has that exact value."""
    candidates = _random_positions()
    if value is not None:
        candidates = (position for position in candidates if exact_value(position) == value)
    positions = list(islice(candidates, count))
    assert len(positions) == count, "Too few positions have that value. Are the tables there?"
    return positions


def _random_positions():
    rng = random.Random(0)
    stages = [stage for stage in STAGES if stage.scored == _SCORED]
    for _ in range(_MOST_TRIES):
        yield plain.some_position(rng.choice(stages), forog.Variants(), rng, crowding=0.2)
