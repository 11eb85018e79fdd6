"""Make the puzzles from the exact tables: python -m tests.tools.puzzles

It needs all four sets of tables, and is seeded. Positions come from games with careless moves.
"""

import gzip
import json
import math
import random
from collections import Counter
from itertools import islice

import forog
from forog.computer.proofs import Prover, TooHardError
from forog.computer.puzzles import PUZZLES
from forog.computer.thumb import rule_of_thumb
from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.position import COLOURS, OPPONENT, start
from forog.solver.numbering import place_of
from forog.solver.tables import Tables
from forog.text.exercises import GRADES
from tests.tools.careless import careless_game

# For each set of rules, how many there are of each goal. 0 stands for saving the game.
WANTED = {
    "none": {2: 50, 3: 45, 4: 30, 5: 20, 0: 35},
    "limit": {2: 8, 3: 10, 4: 8, 5: 4, 0: 10},
    "wood": {2: 14, 3: 14, 4: 8, 5: 4, 0: 10},
    "limit,wood": {2: 8, 3: 10, 4: 8, 5: 4, 0: 10},
}
MOST_MOVES, MOST_RIGHT, LARGEST_BOOK = 80, 3, 14
LONGEST_REFUTATION, EFFORT, NEAR = 3, 100_000, 3


def best_reply(prover, tables, position, most):
    """The one that wins soonest, or else draws, or else loses latest; and its result."""

    def worth(option):
        move, after = option
        if (value := -tables.value(after)) == 1:
            return value, -next((n for n in range(most + 1) if prover.loses(after, n)), most + 1)
        return value, prover.length(after, most) or most + 1 if value else bool(move.scored)

    return max(prover.moves(position), key=worth)


def listed(position):
    moves = list(islice(successors(position), MOST_MOVES + 1))
    if len(moves) > MOST_MOVES:
        raise TooHardError
    return moves


def is_one_idea(right, moves):
    ideas = {(move.pot, move.scored) for move in right}
    return len(ideas) == 1 and len(right) <= MOST_RIGHT and 3 * len(right) <= len(moves)


def add_wins(book, prover, tables, position, left):
    """Every position that right play can reach, against the longest defence."""
    if left < 2 or str(position) in book:
        return
    entries = book[str(position)] = {}
    if len(book) > LARGEST_BOOK:
        raise TooHardError
    for move, after in listed(position):
        is_right, reply = prover.loses(after, left - 1), ""
        if not forog.Game(position).play(move).outcome:
            reply, then = best_reply(prover, tables, after, left - 1)
            if is_right:
                add_wins(book, prover, tables, then, left - 1)
        entries[str(move)] = [int(is_right), str(reply), 0]


def puzzle_at(position, tables, wanted):
    """Its goal and its book, or None. No other first move keeps the value."""
    prover, value, book = Prover(forog.Game(position)), tables.value(position), {}
    prover.effort, moves = EFFORT, listed(position) if value >= 0 else []
    right = [move for move, after in moves if tables.value(after) == -value]
    if not is_one_idea(right, moves):
        return None
    if value == 1:
        goal = prover.length(position, max(wanted))
        if not goal or goal not in wanted:
            return None
        add_wins(book, prover, tables, position, goal)
    elif 0 in wanted and not forog.Game(position).play(right[0]).outcome:
        entries = book[str(position)] = {str(move): [1, "", 0] for move in right}
        for move, after in moves:
            if move not in right:
                if not (length := prover.length(after, LONGEST_REFUTATION)):
                    return None
                entries[str(move)] = [0, str(prover.win(after, length)), length]
        goal = 0
    else:
        return None
    return goal, book


def difficulty(position, goal, book):
    """A longer line is harder, as are a rarer move, a variant, and steps that a beginner's rule
    of thumb gets wrong."""
    entries = book[str(position)].values()
    depth = goal or 1.5 + max(loses_in for *_, loses_in in entries)
    rarity = math.log2(len(entries) / sum(is_right for is_right, *_ in entries))
    surprises = [
        is_surprising(forog.parse_position(it, position.variants), book[it]) for it in book
    ]
    surprise = surprises[0] + (any(surprises[1:]) if goal else surprises[0])
    return 0.7 * depth + 0.3 * rarity + 0.4 * sum(position.variants) + surprise


def is_surprising(position, entries):
    natural = min(entries, key=lambda m: rule_of_thumb(rules.play(position, forog.parse_move(m))))
    return not entries[natural][0]


def are_twins(one, other):
    """With colours and sides swapped at will, so few marbles differ that it is the same puzzle."""
    if place_of(one, one.turn).stage != place_of(other, other.turn).stage:
        return False

    def counts(position):
        first, sides = 3 * (position.turn == "B"), (position.turn, OPPONENT[position.turn])
        pots = position.pots[first:] + position.pots[:first]
        return [sum(map(pot.count, COLOURS[side])) for side in sides for pot in pots]

    return sum(abs(x - y) for x, y in zip(counts(one), counts(other), strict=True)) < 2 * NEAR


def main():
    found = []
    for names, wanted in WANTED.items():
        variants, rng, left = forog.parse_variants(names), random.Random(names), Counter(wanted)
        tables = Tables(variants)
        while left := +left:
            positions = list(careless_game(tables, start(variants=variants), rng).positions[:-1])
            rng.shuffle(positions)
            for position in positions:  # At most one from each game.
                try:
                    puzzle = len(position.centre) >= 5 and puzzle_at(position, tables, set(left))
                except TooHardError:
                    continue
                if puzzle and not any(are_twins(position, it[0]) for it in found):
                    found.append((position, *puzzle))
                    left[puzzle[0]] -= 1
                    break
        print(names, len(found), flush=True)
    store(found)


def store(found):
    found = sorted(found, key=lambda it: (difficulty(*it), str(it[0])))
    rows = [
        [str(position), str(position.variants), goal, n * len(GRADES) // len(found), book]
        for n, (position, goal, book) in enumerate(found)
    ]
    PUZZLES.write_bytes(gzip.compress(json.dumps(rows, separators=",:").encode(), mtime=0))


if __name__ == "__main__":
    main()
