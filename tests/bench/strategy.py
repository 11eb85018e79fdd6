"""Who wins from which positions, by the tables: python -m tests.bench.strategy [RULES ...]"""

import sys
from collections import defaultdict
from itertools import islice

import forog
from forog.engine.moves import successors
from forog.engine.position import COLOURS, OPPONENT, POTS, RULE_SETS, start
from forog.solver.tables import VERDICTS, Tables
from tests.tools.careless import careless_positions, value_of

SEED = 2
POSITIONS = 10_000
CLEAR_LEAD = 2  # Marbles.


def held(position, holder, colours):
    """Count the marbles of some colours in one side's pots."""
    return sum(m in colours for pot in POTS[holder] for m in position.pots[pot])


def progress(position, side):
    """Count what a side has scored of each colour, the most first."""
    return tuple(sorted(map(position.centre.count, COLOURS[side]), reverse=True))


def tabulate(title, sample, group):
    """Print how often the side to move wins and loses, in each group of positions."""
    groups = defaultdict(list)
    for position, value in sample:
        name = group(position, position.turn, OPPONENT[position.turn])
        if name is not None:
            groups[name].append(value)
    print(title)
    for name, values in sorted(groups.items()):
        won, lost = (values.count(value) / len(values) for value in (1, -1))
        print(f"  {name}: won {won:.0%}, lost {lost:.0%}, of {len(values)}")


def report(variants):
    """Print every figure for one set of rules."""
    tables = Tables(variants)
    first = start(variants=variants)
    firsts = (f"{move} {VERDICTS[-value_of(tables, after)]}" for move, after in successors(first))
    print(f"\n{variants}:", ", ".join(firsts))
    positions = islice(careless_positions(variants, SEED, per_game=30), POSITIONS)
    sample = [(position, value_of(tables, position)) for position in positions]
    level = [(p, value) for p, value in sample if progress(p, "A") == progress(p, "B")]

    def lead(position, side, other):
        own, theirs = (held(position, each, COLOURS[each]) for each in (side, other))
        if abs(own - theirs) < CLEAR_LEAD:
            return 0
        return 1 if own > theirs else -1

    def shape(position, side, other):
        return progress(position, side) if sum(progress(position, side)) == 4 else None

    tabulate("Level in the centre, by lead in own colours at home", level, lead)
    tabulate("Four scored, by colour", sample, shape)


if __name__ == "__main__":
    for each in [*map(forog.parse_variants, sys.argv[1:])] or RULE_SETS:
        report(each)
