"""The coach against exact values: python -m tests.bench.coach [PART ...]

The parts are reviews, hints, speed, memory and grades. The tables judge, but the coach is not given
them. `--help` lists the options.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import chain, pairwise, product
from pathlib import Path
from statistics import mean, median

import forog
from forog.computer import best_move, review
from forog.computer.coach.advice import hint
from forog.computer.coach.explanation import speaks_of
from forog.computer.coach.mistakes import misses_a_win_in_one
from forog.computer.puzzles import puzzles
from forog.engine.position import RULE_SETS, SIDES, start
from forog.records import Record, write_record
from forog.records.format.record import LEVELS
from forog.solver import tables
from forog.text.puzzle_labels import GRADES
from tests.bench.following import TRUTH, chance_of_mending, is_hard, keeps_the_value, value
from tests.games import scoreless_game
from tests.tools.careless import MOST_PLIES, well_played_game

LONGEST_LIST = 6  # Of a review's mistakes.
WEAK_LEVELS = (1, 2, 3)
NO_HURRY = 60  # In seconds. The weak levels end sooner, so their games are the same every time.
LONG_GAMES = (700, 7_000)  # In plies.

# This runs in a process of its own, and prints a review's seconds and the memory that it ends
# with. The system's own peak would not do, as a process inherits its parent's.
MEASURING = """
import psutil, sys, time, forog.computer, forog.records
game = forog.records.read_record(sys.stdin.buffer.read()).game
began = time.process_time()
forog.computer.review(game)
print(time.process_time() - began, psutil.Process().memory_info().rss)
"""


def careless(rules, rng):
    """Play a game perfectly, but for 15% of careless moves."""
    return well_played_game(TRUTH[rules], start(variants=rules), rng)


def levels(rules, rng):
    """Play a game between two of the weak levels."""
    level_of = {side: rng.choice(WEAK_LEVELS) for side in SIDES}
    game = forog.Game(start(variants=rules))
    while not (game.outcome or len(game.moves) == MOST_PLIES):
        level = level_of[game.position.turn]
        game = game.play(best_move(game, level, seconds=NO_HURRY, seed=rng.getrandbits(32)))
    return game


KINDS_OF_GAME = (careless, levels)


def seeded_game(kind, rules, number):
    return kind(rules, random.Random(f"{OPTIONS.seed} {kind.__name__} {rules} {number}"))


def some_games(count):
    """List so many games of each kind, under each set of rules in turn."""
    rule_sets = OPTIONS.rules
    return [
        seeded_game(kind, rule_sets[number % len(rule_sets)], number)
        for kind in KINDS_OF_GAME
        for number in range(count)
    ]


def fatal_ply(game):
    """Find the loser's last move from a position that was not lost, if there is one."""
    if not (game.outcome and game.outcome.winner):
        return None
    for ply in range(len(game.moves), 0, -1):
        position = game.positions[ply - 1]
        if position.turn != game.outcome.winner and value(position) != -1:
            return ply
    return None


def is_sound(position, move):
    """Tell whether it is wrong to call a move a mistake. A missed win in one always is one."""
    return keeps_the_value(position, move) and not misses_a_win_in_one(position, move)


def judged(game, found):
    """Yield the name of a measure, and how far it is met, for each case of it in one review."""
    listed = {mistake.ply: mistake for mistake in found.mistakes}
    for ply, mistake in listed.items():
        position, why = game.positions[ply - 1], mistake.explanation
        yield "Listed moves that are sound", is_sound(position, mistake.played)
        yield "Better moves that are sound", keeps_the_value(position, mistake.better)
        yield "Listed moves with a usable reason", is_usable(why)
        if why.theme:
            chance = chance_of_mending(position, mistake.played, mistake.better, why)
            yield f"Following {why.theme} mends", chance
    if fatal := fatal_ply(game):
        yield "The move that lost is listed", fatal in listed
        is_explained = fatal in listed and is_usable(listed[fatal].explanation)
        yield "The move that lost has a usable reason", is_explained
    if len(listed) < LONGEST_LIST:
        for ply, (before, after) in enumerate(pairwise(game.positions), 1):
            if value(before) >= 0 and value(after) == 1:
                yield "Falls to a loss that are listed, where there is room", ply in listed
    yield "Games with a praised move", bool(found.good_moves)
    for good in found.good_moves:
        position = game.positions[good.ply - 1]
        is_kept = value(position) >= 0 and keeps_the_value(position, good.played)
        yield "Praised moves that are sound", is_kept
        yield "Praised moves where most others fail", is_hard(position, good.played)


def is_usable(why):
    """Tell whether a reason is the count, or a theme that speaks of the decision that was wrong."""
    return bool(why.theme) and speaks_of(why.theme, why.decision)


def share(cases):
    return f"{sum(cases):.0f} of {len(cases)}, {mean(cases):.1%}" if cases else "none"


def reviews():
    """Review the games, and print each measure for each kind of game and in all."""
    cases = defaultdict(lambda: {kind: [] for kind in KINDS_OF_GAME})
    for kind, rules, number in product(KINDS_OF_GAME, OPTIONS.rules, range(OPTIONS.count)):
        game = seeded_game(kind, rules, number)
        for measure, result in judged(game, review(game)):
            cases[measure][kind].append(result)
    print("measure", *(kind.__name__ for kind in KINDS_OF_GAME), "in all", sep=" | ")
    for measure, by_kind in sorted(cases.items()):
        together = list(chain(*by_kind.values()))
        print(measure, *map(share, by_kind.values()), share(together), sep=" | ", flush=True)


def hints():
    """Count the hints that have a reason, in one position of each game."""
    rng = random.Random(0)
    ideas = [hint(game.at(rng.randrange(len(game.moves)))) for game in some_games(OPTIONS.count)]
    print("Hints with a reason:", share([bool(idea.explanation) for idea in ideas]))
    print("Those that see a worse move:", share([bool(it.explanation) for it in ideas if it.worse]))


def measured(game, folder):
    """Review a game with the Forog in a folder, and give the seconds and megabytes it took."""
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PYTHONPATH": str(folder), "XDG_DATA_HOME": home, "HOME": home}
        printed = subprocess.check_output(
            [sys.executable, "-c", MEASURING],
            input=write_record(Record(game)).encode(),
            cwd=folder,
            env=environment,
        )
    seconds, memory = map(float, printed.split())
    return seconds, memory / 1e6


def seconds_to_the_first_verdict(game):
    began = time.process_time()
    marked_at = []

    def note(part):
        if part.marks:
            marked_at.append(time.process_time())

    review(game, so_far=note, cancelled=lambda: bool(marked_at))
    return min(marked_at, default=time.process_time()) - began


def speed():
    """Time the review of some games, here and in the copy given by `--against`."""
    games = some_games(OPTIONS.count)
    plies = sum(len(game.moves) for game in games)
    seconds = dict.fromkeys(filter(None, (Path.cwd(), OPTIONS.against)), 0.0)
    for game, folder in product(games, seconds):  # In turn, as a machine's speed drifts.
        seconds[folder] += measured(game, folder)[0]
    for folder, total in seconds.items():
        print(f"{folder}: {total:.1f} s for {plies} plies", flush=True)
    waits = [seconds_to_the_first_verdict(game) for game in games]
    print(f"first verdict: {median(waits):.2f} s in the median, {max(waits):.2f} s at most")


def memory():
    """Measure a very long game's review. Run it alone, as it also counts this process's memory."""
    for plies, folder in product(LONG_GAMES, filter(None, (Path.cwd(), OPTIONS.against))):
        seconds, megabytes = measured(scoreless_game(plies), folder)
        print(f"{folder}, {plies} plies: {megabytes:.0f} MB, {seconds:.0f} s", flush=True)


def grades():
    """Measure how often each level solves a puzzle, to its end."""

    def finds(puzzle, level, seed):
        position = puzzle.position
        while True:
            after = forog.play(position, best_move(position, level, seconds=0.2, seed=seed))
            judgement = puzzle.judge(position, after)
            if not (judgement.is_right and judgement.reply):
                return judgement.is_right
            position = forog.play(after, judgement.reply)

    for grade, name in GRADES.items():
        some = [(puzzle, n) for n, puzzle in enumerate(puzzles()) if puzzle.grade == grade]
        shares = (mean(finds(puzzle, level, n) for puzzle, n in some) for level in LEVELS)
        print(name(), len(some), *(f"{share:.0%}" for share in shares), sep=" | ", flush=True)


PARTS = {part.__name__: part for part in (reviews, hints, speed, memory, grades)}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
parser.add_argument("--rules", nargs="+", type=forog.parse_variants, default=RULE_SETS)
parser.add_argument("--count", type=int, default=12, help="games of each kind and set of rules")
parser.add_argument("--seed", default="unseen")
parser.add_argument("--against", type=Path, metavar="FOLDER", help="another copy of Forog to time")
OPTIONS = parser.parse_args(None if __name__ == "__main__" else [])

if __name__ == "__main__":
    tables.tables_folder = lambda _: Path(os.devnull)
    for part in OPTIONS.parts:
        PARTS[part]()
