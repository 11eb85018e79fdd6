"""Make the puzzles from the exact tables: python -m tests.tools.puzzles

It needs all four sets of tables, and is seeded. Positions come from games with careless moves.
"""

import gzip
import json
import math
import random
from collections import Counter
from itertools import islice
from typing import NamedTuple

import forog
from forog.computer.heuristic import rule_of_thumb
from forog.computer.proofs import Prover, TooHardError
from forog.computer.puzzles import PUZZLES
from forog.engine import rules
from forog.engine.moves import successors
from forog.engine.position import COLOURS, OPPONENT, POTS, start
from forog.solver.numbering import place_of
from forog.solver.tables import Tables
from forog.text.puzzles import GRADES
from tests.tools.careless import careless_game

SAVE = 0  # The goal of saving the game. Any other is to win in so many moves.
# For each set of rules, how many there are of each goal.
WANTED = {
    "none": {2: 50, 3: 45, 4: 30, 5: 20, SAVE: 35},
    "limit": {2: 8, 3: 10, 4: 8, 5: 4, SAVE: 10},
    "wood": {2: 14, 3: 14, 4: 8, 5: 4, SAVE: 10},
    "limit,wood": {2: 8, 3: 10, 4: 8, 5: 4, SAVE: 10},
}
LEAST_SCORED = 5  # Marbles in the centre.
MOST_MOVES = 80  # In any position of a book.
MOST_RIGHT = 3  # First moves.
LARGEST_BOOK = 14  # Positions.
LONGEST_REFUTATION = 3  # Of a wrong move, where the game is to be saved.
EFFORT = 100_000  # The prover's, for each position.
LEAST_APART = 3  # So many marbles must be in other pots, for two puzzles to count as different.


class Entry(NamedTuple):
    """What a book says of a move: a `Judgement`, as it is stored."""

    is_right: int
    reply: str
    loses_in: int


class Candidate(NamedTuple):
    """A puzzle that has no grade yet."""

    position: forog.Position
    goal: int
    book: dict


def best_reply(prover, tables, position, most):
    """Find the move that wins soonest, or else draws, or else loses latest; and its result."""
    too_long = most + 1

    def worth(option):
        move, after = option
        value = -tables.value(after)
        if value == 1:
            lengths = (moves for moves in range(too_long) if prover.loses_within(after, moves))
            return value, -next(lengths, too_long)
        if value == -1:
            return value, prover.shortest_win(after, most) or too_long
        return value, bool(move.scored)

    return max(prover.options(position), key=worth)


def listed(position):
    """List a position's moves and their results, unless they are too many for a puzzle."""
    options = list(islice(successors(position), MOST_MOVES + 1))
    if len(options) > MOST_MOVES:
        raise TooHardError
    return options


def is_one_idea(right, options):
    """Tell whether the right moves all begin alike, and are too few to be found by luck."""
    beginnings = {(move.pot, move.scored) for move in right}
    return len(beginnings) == 1 and len(right) <= MOST_RIGHT and 3 * len(right) <= len(options)


def add_wins(book, prover, tables, position, moves_left):
    """Add every position that right play can reach, against the longest defence."""
    if moves_left < 2 or str(position) in book:
        return
    entries = book[str(position)] = {}
    if len(book) > LARGEST_BOOK:
        raise TooHardError
    for move, after in listed(position):
        is_right = prover.loses_within(after, moves_left - 1)
        reply = ""
        if not forog.Game(position).play(move).outcome:
            reply, then = best_reply(prover, tables, after, moves_left - 1)
            if is_right:
                add_wins(book, prover, tables, then, moves_left - 1)
        entries[str(move)] = Entry(int(is_right), str(reply), loses_in=0)


def puzzle_to_win(position, prover, tables, goals):
    goal = prover.shortest_win(position, max(goals))
    if goal not in goals:
        return None
    book = {}
    add_wins(book, prover, tables, position, goal)
    return Candidate(position, goal, book)


def puzzle_to_save(position, prover, right, options):
    """Make one if the right move does not end the game, and every wrong one loses quickly."""
    if forog.Game(position).play(right[0]).outcome:
        return None
    entries = {str(move): Entry(is_right=1, reply="", loses_in=0) for move in right}
    for move, after in options:
        if move not in right:
            length = prover.shortest_win(after, LONGEST_REFUTATION)
            if not length:
                return None
            reply = prover.winning_move(after, length)
            entries[str(move)] = Entry(is_right=0, reply=str(reply), loses_in=length)
    return Candidate(position, SAVE, {str(position): entries})


def puzzle_at(position, tables, goals):
    """Make a puzzle with one of the `goals`, if only one idea keeps the position's value."""
    value = tables.value(position)
    if value < 0:
        return None
    options = listed(position)
    right = [move for move, after in options if tables.value(after) == -value]
    if not is_one_idea(right, options):
        return None
    prover = Prover(forog.Game(position))
    prover.effort = EFFORT
    if value == 1:
        return puzzle_to_win(position, prover, tables, goals)
    if SAVE in goals:
        return puzzle_to_save(position, prover, right, options)
    return None


def difficulty(puzzle):
    """Rate a puzzle.

    A longer line is harder, as are a rarer move, a variant, and steps that a beginner's rule of
    thumb gets wrong.
    """
    variants = puzzle.position.variants
    first_moves = puzzle.book[str(puzzle.position)].values()
    rarity = math.log2(len(first_moves) / sum(entry.is_right for entry in first_moves))
    first, *later = (
        is_surprising(forog.parse_position(text, variants), entries)
        for text, entries in puzzle.book.items()
    )
    if puzzle.goal == SAVE:
        depth = 1.5 + max(entry.loses_in for entry in first_moves)
        surprises = [first, first]  # It has only one step, which counts twice.
    else:
        depth = puzzle.goal
        surprises = [first, any(later)]
    return 0.7 * depth + 0.3 * rarity + 0.4 * len(variants.names) + surprises.count(True)


def is_surprising(position, entries):
    """Tell whether the move that the rule of thumb likes best is wrong."""

    def opponents_prospects(move):
        return rule_of_thumb(rules.play(position, forog.parse_move(move)))

    natural = min(entries, key=opponents_prospects)
    return not entries[natural].is_right


def are_twins(one, other):
    """Tell whether, with colours and sides swapped at will, two positions are nearly the same."""
    if place_of(one, one.turn).stage != place_of(other, other.turn).stage:
        return False
    pairs = zip(marble_counts(one), marble_counts(other), strict=True)
    # A marble that is in another pot changes two of the counts.
    return sum(abs(x - y) for x, y in pairs) < 2 * LEAST_APART


def marble_counts(position):
    """Count each side's marbles in each pot, as the side to move sees them."""
    first = POTS[position.turn].start
    pots = position.pots[first:] + position.pots[:first]
    sides = position.turn, OPPONENT[position.turn]
    return [sum(map(pot.count, COLOURS[side])) for side in sides for pot in pots]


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


def main():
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
    store(found)


def store(found):
    """Write the puzzles, the easiest first, with as many in each grade."""
    found = sorted(found, key=lambda puzzle: (difficulty(puzzle), str(puzzle.position)))
    rows = []
    for number, puzzle in enumerate(found):
        grade = number * len(GRADES) // len(found)
        position = puzzle.position
        rows.append([str(position), str(position.variants), puzzle.goal, grade, puzzle.book])
    PUZZLES.write_bytes(gzip.compress(json.dumps(rows, separators=",:").encode(), mtime=0))


if __name__ == "__main__":
    main()
