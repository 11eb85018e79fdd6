"""Write the suites of hard positions from the tables: python -m tests.tools.suites [RULES ...]"""

import random
import sys
from collections import Counter
from itertools import islice

import forog
from forog.engine.moves import successors
from forog.engine.position import RULE_SETS
from forog.solver.tables import VERDICTS, Tables
from tests.computer import exact
from tests.tools.careless import careless_positions, value_of

SEED = 1
MOST_SCORED = 12
EACH = 10  # So many wins, and so many draws, for each number of marbles scored.
MOST_MOVES = 400
PATIENCE = 15_000  # Positions. Some kinds are too rare to wait for.


def best_moves(tables, position, value):
    """List the moves that keep the value, if they are at most a quarter of not too many."""
    options = list(islice(successors(position), MOST_MOVES + 1))
    if len(options) > MOST_MOVES:
        return []
    best = []
    for move, after in options:
        if value_of(tables, after) == -value:
            best.append(move)
        if 4 * len(best) > len(options):
            return []
    return best


def hard_positions(variants, seed):
    """Yield a suite's positions, as they come up in careless games."""
    tables = Tables(variants)
    found = Counter()
    for position in islice(careless_positions(variants, seed, per_game=30), PATIENCE):
        scored = len(position.centre)
        value = value_of(tables, position)
        is_wanted = value >= 0 and scored <= MOST_SCORED and found[scored, value] < EACH
        best = best_moves(tables, position, value) if is_wanted else []
        if best:
            found[scored, value] += 1
            yield exact.Solved(position, value, [*map(str, best)])
        if found.total() == 2 * EACH * (MOST_SCORED + 1):
            break


def write(variants):
    suite = list(hard_positions(variants, SEED))
    random.Random(SEED).shuffle(suite)
    rows = [f"{s.position}\t{VERDICTS[s.value]}\t{' '.join(s.best)}\n" for s in suite]
    exact.path_of(variants).write_text("position\tvalue\tbest\n" + "".join(rows), encoding="utf-8")
    print(f"{variants}: {len(suite)} positions")


if __name__ == "__main__":
    for each in [*map(forog.parse_variants, sys.argv[1:])] or RULE_SETS:
        write(each)
