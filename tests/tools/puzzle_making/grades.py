"""How hard a puzzle is."""

import math

import forog
from forog.computer.heuristic import rule_of_thumb
from forog.engine import rules
from forog.text.puzzle_labels import GRADES
from tests.tools.puzzle_making.books import SAVE

DEPTH_OF_A_THEME = 3  # A save that is found by its theme is rated as a win in so many moves.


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
    losses = [entry.loses_in for entry in first_moves if not entry.is_right]
    if puzzle.goal != SAVE:
        depth = puzzle.goal
        surprises = [first, any(later)]
    elif all(losses):
        depth = 1.5 + max(losses)
        surprises = [first, first]  # It has only one step, which counts twice.
    else:
        depth = DEPTH_OF_A_THEME
        surprises = [first]
    return 0.7 * depth + 0.3 * rarity + 0.4 * len(variants.names) + surprises.count(True)


def is_surprising(position, entries):
    """Tell whether the move that the rule of thumb likes best is wrong."""

    def opponents_prospects(move):
        return rule_of_thumb(rules.play(position, forog.parse_move(move)))

    natural = min(entries, key=opponents_prospects)
    return not entries[natural].is_right


def graded_evenly(puzzles):
    """Sort puzzles, the easiest first, and put as many in each grade."""
    ordered = sorted(puzzles, key=lambda puzzle: (difficulty(puzzle), str(puzzle.position)))
    return [
        puzzle._replace(grade=1 + index * len(GRADES) // len(ordered))
        for index, puzzle in enumerate(ordered)
    ]


def graded_like(others, puzzles):
    """Sort puzzles, the easiest first, and grade them on the scale that `others` have set."""
    hardest = {
        grade: max(difficulty(other) for other in others if other.grade == grade)
        for grade in GRADES
    }
    graded = []
    for puzzle in sorted(puzzles, key=lambda puzzle: (difficulty(puzzle), str(puzzle.position))):
        high_enough = [grade for grade in GRADES if difficulty(puzzle) <= hardest[grade]]
        graded.append(puzzle._replace(grade=min(high_enough, default=max(GRADES))))
    return graded
