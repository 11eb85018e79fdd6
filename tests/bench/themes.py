"""The figures of the themes: python -m tests.bench.themes [matches] [rightly]

`matches` plays the printed advice against the computer. `rightly` checks each theme against the
tables, as far as they go.
"""

import argparse
import random
from collections import Counter
from functools import partial
from statistics import mean

import forog
from forog.coach_codes import Theme
from forog.computer import best_move
from forog.computer.coach.themes import themes_for
from forog.engine.moves import random_move
from forog.engine.position import RULE_SETS, SIDES, start
from forog.solver import tables
from forog.solver.storage import tables_folder
from tests.bench.opponents import learner, options, play_out, pupil

LEVELS = (1, 2, 3)
NO_HURRY = 60  # Seconds: no level is cut short, so a seed always gives the same game.
TRUTH = {rules: tables.Tables(rules, tables_folder(rules)) for rules in RULE_SETS}


def computer(level, game, seed, seconds):
    return best_move(game, level, seconds=seconds, seed=seed)


def points(player, level, rules, number):
    """Play one game against a level, and give the player's points. It has A in the even ones."""
    side = SIDES[number % 2]
    players = [player, partial(computer, level)]
    if side == "B":
        players.reverse()
    seed = f"{OPTIONS.seed} {rules} {level} {number}"
    winner = play_out(*players, NO_HURRY, seed, start(variants=rules)).outcome.winner
    if winner is None:
        return 0.5
    return 1 if winner == side else 0


def matches():
    """Score the pupil, and the learner, against each level."""
    for player in (pupil, learner):
        for level in LEVELS:
            results = {
                rules: [points(player, level, rules, number) for number in range(OPTIONS.count)]
                for rules in OPTIONS.rules
            }
            together = [result for some in results.values() for result in some]
            tally = Counter(together)
            print(
                f"{player.__name__} against level {level}:",
                f"+{tally[1]} ={tally[0.5]} -{tally[0]}, {mean(together):.0%};",
                "; ".join(f"{rules} {mean(some):.0%}" for rules, some in results.items()),
                flush=True,
            )


def game_between_levels(rules, number):
    rng = random.Random(f"{OPTIONS.seed} levels {rules} {number}")
    players = [partial(computer, rng.choice(LEVELS)) for _ in SIDES]
    return play_out(*players, NO_HURRY, rng.getrandbits(32), start(variants=rules))


def nearest_sound_moves(position, move):
    """List the sound moves most like a mistake: none if it is sound, or the tables cannot say."""
    truth = TRUTH[position.variants]
    value = truth.value(position)
    if value is None or truth.value(forog.play(position, move)) in (None, -value):
        return []
    sound = [other for other, after in options(position) if truth.value(after) == -value]
    same_pot = [other for other in sound if other.pot == move.pot]
    same_score = [other for other in same_pot if other.scored == move.scored]
    return same_score or same_pot or sound


def rightly():
    """Count how often each theme tells a mistake from a near sound move, and favours the latter.

    The mistakes are the levels' own, and those of one random move in each of their positions.
    """
    for rules in OPTIONS.rules:
        rng = random.Random(OPTIONS.seed)
        mistakes = 0
        right, wrong = Counter(), Counter()
        for number in range(OPTIONS.count):
            game = game_between_levels(rules, number)
            for position, played in zip(game.positions, game.moves, strict=False):
                for move in dict.fromkeys((played, random_move(position, rng))):
                    sound = nearest_sound_moves(position, move)
                    if sound:
                        better = rng.choice(sound)
                        mistakes += 1
                        right.update(themes_for(position, better, move))
                        wrong.update(themes_for(position, move, better))
        print(f"{rules}: {mistakes} mistakes", flush=True)
        for theme in Theme:
            speaks = right[theme] + wrong[theme]
            if speaks:
                rates = f"speaks in {speaks / mistakes:.0%}, rightly {right[theme] / speaks:.0%}"
                print(f"  {theme}: {rates}, of {speaks}")


if __name__ == "__main__":
    FIGURES = {figure.__name__: figure for figure in (matches, rightly)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="*", default=list(FIGURES))
    parser.add_argument("--count", type=int, default=24, help="games for each set of rules")
    parser.add_argument("--rules", nargs="+", type=forog.parse_variants, default=RULE_SETS)
    parser.add_argument("--seed", default="report")
    OPTIONS = parser.parse_args()
    for name in OPTIONS.figures:
        FIGURES[name]()
