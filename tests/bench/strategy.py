"""The figures of docs/strategy.md, from the tables: python -m tests.bench.strategy [RULES ...]"""

import sys
from collections import defaultdict
from itertools import islice
from statistics import mean

import forog
from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.position import COLOURS, OPPONENT, POTS, RULE_SETS, WOOD, start
from forog.solver.tables import VERDICTS, Tables
from tests.computer import exact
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


def holds_wood(position, side, _):
    return bool(held(position, side, WOOD)) if position.centre else None


def gives_wood(position, move):
    return held(forog.play(position, move), OPPONENT[position.turn], WOOD)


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


def compare(title, suite, prefer, alike=lambda move: None):
    """Print how often the preferred moves keep the value, and others that are `alike`."""
    pairs = []
    for solved in suite:
        groups = defaultdict(list)
        kept = solved.kept
        for move, after in successors(solved.position):
            groups[alike(move)].append((prefer(solved.position, move), after in kept))
        for moves in groups.values():
            top = max(rank for rank, _ in moves)
            at_top = [keeps for rank, keeps in moves if rank == top]
            below = [keeps for rank, keeps in moves if rank != top]
            if below and any(at_top + below):
                pairs.append((mean(at_top), mean(below)))
    preferred, others = map(mean, zip(*pairs, strict=True))
    print(f"{title}: {preferred:.0%} against {others:.0%}, in {len(pairs)} choices")


def report(variants):
    """Print every figure for one set of rules."""
    tables = Tables(variants)
    suite = exact.suite(variants)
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

    def home(position, move):
        return held(forog.play(position, move), position.turn, COLOURS[position.turn])

    def advanced(position, move):
        return position.centre.count(move.scored) if move.scored else 0

    compare("Score", suite, lambda _, move: bool(move.scored), lambda move: move.pot)
    compare("Own colours home", suite, home, lambda move: (move.pot, move.scored))
    compare("Advanced colour", suite, advanced, lambda move: (move.pot, bool(move.scored)))
    if variants.wood:
        tabulate("Holding the wooden marble", sample, holds_wood)
        compare("Wood given away", suite, gives_wood, lambda move: (move.pot, move.scored))
    can_score = [s for s in suite if rules.scores(s.position)]
    must_wait = [s for s in can_score if not any("+" in move for move in s.best)]
    print(f"Every score loses the value in {len(must_wait)} of {len(can_score)} positions")


if __name__ == "__main__":
    for each in [*map(forog.parse_variants, sys.argv[1:])] or RULE_SETS:
        report(each)
