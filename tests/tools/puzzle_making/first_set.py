"""The first 310 puzzles, which can all be calculated: short wins, and saves from short losses."""

import random
from collections import Counter

import forog
from forog.computer.proofs import TooHardError
from forog.engine.position import start
from forog.solver.tables import Tables
from tests.tools.careless import careless_game
from tests.tools.puzzle_making.books import SAVE, puzzle_at
from tests.tools.puzzle_making.grades import graded_evenly
from tests.tools.puzzle_making.likeness import are_twins

# For each set of rules, how many there are of each goal.
WANTED = {
    "none": {2: 50, 3: 45, 4: 30, 5: 20, SAVE: 35},
    "limit": {2: 8, 3: 10, 4: 8, 5: 4, SAVE: 10},
    "wood": {2: 14, 3: 14, 4: 8, 5: 4, SAVE: 10},
    "limit,wood": {2: 8, 3: 10, 4: 8, 5: 4, SAVE: 10},
}
SIZE = sum(sum(goals.values()) for goals in WANTED.values())
LEAST_SCORED = 5  # Marbles in the centre.


def new_puzzle_among(positions, tables, goals, found):
    """Make a puzzle of the first position that suits, and is not like one already `found`."""
    for position in positions:
        if len(position.centre) < LEAST_SCORED:
            continue
        try:
            puzzle = puzzle_at(position, tables, goals)
        except TooHardError:
            continue
        if puzzle and not any(are_twins(position, other.position) for other in found):
            return puzzle
    return None


def first_set():
    """Make the set, graded and in order. It needs all four sets of tables."""
    found = []
    for names, wanted in WANTED.items():
        variants = forog.parse_variants(names)
        tables = Tables(variants)
        rng = random.Random(names)
        missing = Counter(wanted)
        while missing:  # At most one puzzle comes from each game.
            positions = list(careless_game(tables, start(variants=variants), rng).positions[:-1])
            rng.shuffle(positions)
            puzzle = new_puzzle_among(positions, tables, set(missing), found)
            if puzzle:
                found.append(puzzle)
                missing -= Counter([puzzle.goal])
        print(names, len(found), flush=True)
    return graded_evenly(found)
