"""What comes of doing as the coach says, by the exact tables. `coach.py` prints the figures."""

from itertools import islice
from statistics import mean

import forog
from forog.coach_codes import Theme
from forog.computer.coach.analysis import beginning
from forog.computer.coach.board_facts import held
from forog.computer.coach.counting import HORIZON, outlook
from forog.computer.coach.following import reorderings
from forog.computer.coach.themes import TESTS, Clue, Pair, themes_for
from forog.engine.moves import openings, sowings
from forog.engine.position import OPPONENT, RULE_SETS
from forog.solver import tables
from forog.solver.storage import tables_folder
from tests.tools.careless import value_of

TRUTH = {rules: tables.Tables(rules, tables_folder(rules)) for rules in RULE_SETS}
MOST_ORDERS = 720
FEW_ORDERS = 24  # Enough to tell whether a theme favours a pot and a score.


def value(position):
    return value_of(TRUTH[position.variants], position)


def keeps_the_value(position, move):
    return value(position) == -value(forog.play(position, move))


def orders(position, pot, scored):
    return [move for move, _ in islice(sowings(position, pot, scored), MOST_ORDERS)]


def has_a_sound_order(position, pot, scored):
    return any(keeps_the_value(position, move) for move in orders(position, pot, scored))


def is_hard(position, move):
    """Tell whether most choices of pot and score, or most of a move's orders, lose value."""
    choices = [has_a_sound_order(position, *choice) for choice in openings(position)]
    others = [keeps_the_value(position, other) for other in orders(position, *beginning(move))]
    return min(mean(choices), mean(others)) < 1 / 2


def chance_of_mending(position, played, better, explanation):
    """Give the share of sound moves among those to which a reason leads a player.

    Told of the order, they swap each marble blamed. Told of the pot or the score, they choose
    another, and any sound order of that counts.
    """
    theme = explanation.theme
    if theme is Theme.COUNT:
        choices = first_by_the_count(position)
    elif explanation.decision == "order":
        clues = [Clue(explanation.pots[0], explanation.marble)]
        if len(explanation.pots) > 1:
            clues = list(TESTS[theme](Pair(position, played, better)))
        moves = reorderings(position, played, theme, clues)
        moves = moves or advised(position, played, theme, orders(position, *beginning(played)))
        return mean([keeps_the_value(position, move) for move in moves] or [0])
    else:
        choices = advised_choices(position, played, explanation)
    return mean([has_a_sound_order(position, *choice) for choice in choices] or [0])


def first_by_the_count(position):
    """List the pots and scores that the count ranks first."""
    worths = {
        choice: outlook(next(sowings(position, *choice))[1], HORIZON).worth
        for choice in openings(position)
    }
    return [choice for choice, worth in worths.items() if worth == max(worths.values())]


def advised(position, played, theme, moves):
    return [move for move in moves if theme in themes_for(position, move, played)]


def advised_choices(position, played, explanation):
    """List the other pots and scores that a theme favours. `hoard` asks for the fewest sent."""
    theme = explanation.theme
    moves = [
        move
        for choice in openings(position)
        if choice != beginning(played)
        for move in advised(position, played, theme, orders(position, *choice)[:FEW_ORDERS])[:1]
    ]
    if theme is Theme.HOARD:
        other = OPPONENT[position.turn]
        theirs = {move: len(held(forog.play(position, move), other)) for move in moves}
        moves = [move for move in moves if theirs[move] == min(theirs.values())]
    return list(map(beginning, moves))
