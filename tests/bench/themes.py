"""The printed advice, played against the computer: python -m tests.bench.themes"""

import argparse
from collections import Counter
from functools import partial
from statistics import mean

import forog
from forog.computer import best_move
from forog.engine.position import RULE_SETS, SIDES, start
from tests.bench.opponents import learner, play_out, pupil

LEVELS = (1, 2, 3)
NO_HURRY = 60  # Seconds: no level is cut short, so a seed always gives the same game.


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=24, help="games for each set of rules")
    parser.add_argument("--rules", nargs="+", type=forog.parse_variants, default=RULE_SETS)
    parser.add_argument("--seed", default="report")
    OPTIONS = parser.parse_args()
    matches()
