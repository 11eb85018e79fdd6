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

SEED, POSITIONS = 2, 10_000


def held(position, holder, colours):
    return sum(m in colours for pot in POTS[holder] for m in position.pots[pot])


def progress(position, side):
    return tuple(sorted(map(position.centre.count, COLOURS[side]), reverse=True))


def holds_wood(position, side, _):
    return bool(held(position, side, WOOD)) if position.centre else None


def gives_wood(position, move):
    return held(forog.play(position, move), OPPONENT[position.turn], WOOD)


def tabulate(title, sample, group):
    """How often the side to move wins and loses, in each group of positions."""
    groups = defaultdict(list)
    for position, value in sample:
        if (name := group(position, position.turn, OPPONENT[position.turn])) is not None:
            groups[name].append(value)
    print(title)
    for name, values in sorted(groups.items()):
        won, lost = (values.count(value) / len(values) for value in (1, -1))
        print(f"  {name}: won {won:.0%}, lost {lost:.0%}, of {len(values)}")


def compare(title, suite, prefer, alike=lambda move: None):
    """Among moves that are `alike`, how often the preferred ones keep the value, and the rest."""
    pairs = []
    for solved in suite:
        groups, kept = defaultdict(list), solved.kept
        for move, after in successors(solved.position):
            groups[alike(move)].append((prefer(solved.position, move), after in kept))
        for moves in groups.values():
            top = max(rank for rank, _ in moves)
            sides = [[kept for rank, kept in moves if (rank == top) == t] for t in (True, False)]
            if all(sides) and any(kept for _, kept in moves):
                pairs.append([mean(side) for side in sides])
    preferred, others = map(mean, zip(*pairs, strict=True))
    print(f"{title}: {preferred:.0%} against {others:.0%}, in {len(pairs)} choices")


def report(variants):
    tables, suite, first = Tables(variants), exact.suite(variants), start(variants=variants)
    firsts = (f"{move} {VERDICTS[-value_of(tables, after)]}" for move, after in successors(first))
    print(f"\n{variants}:", ", ".join(firsts))
    positions = islice(careless_positions(variants, SEED, per_game=30), POSITIONS)
    sample = [(position, value_of(tables, position)) for position in positions]
    level = [(p, value) for p, value in sample if progress(p, "A") == progress(p, "B")]

    def lead(position, side, other):
        own, theirs = (held(position, each, COLOURS[each]) for each in (side, other))
        return (own - theirs >= 2) - (own - theirs <= -2)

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
