"""The coach against exact values: python -m tests.bench.coach [PART ...]

The parts are blame, reasons, speed, memory and grades. The tables judge, but the coach is not given
them. `--help` lists the options.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median

import forog
from forog.computer import best_move, review
from forog.computer.coach.advice import hint
from forog.computer.coach.mistakes import misses_a_win_in_one
from forog.computer.puzzles import puzzles
from forog.engine.position import RULE_SETS, SIDES, start
from forog.records import Record, write_record
from forog.records.format.record import LEVELS
from forog.solver import tables
from forog.solver.storage import tables_folder
from forog.text.puzzle_labels import GRADES
from tests.computer.facts import is_true
from tests.games import scoreless_game
from tests.tools.careless import MOST_PLIES, value_of, well_played_game

TRUTH = {rules: tables.Tables(rules, tables_folder(rules)) for rules in RULE_SETS}
WEAK_LEVELS = (1, 2, 3)
NO_HURRY = 60  # In seconds. The weak levels end sooner, so their games are the same every time.
TIMED_GAMES = 3  # Of each kind.
LONG_GAMES = (700, 2_100, 7_000)  # In plies.

# This runs in a process of its own, and prints a review's seconds and the most memory it held.
MEASURING = """
import resource, sys, time, forog.computer, forog.records
game = forog.records.read_record(sys.stdin.buffer.read()).game
began = time.process_time()
forog.computer.review(game)
print(time.process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""
MEMORY_UNITS_IN_A_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024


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
    truth = TRUTH[game.start.variants]
    for ply in range(len(game.moves), 0, -1):
        position = game.positions[ply - 1]
        if position.turn != game.outcome.winner and value_of(truth, position) != -1:
            return ply
    return None


def keeps_the_value(position, move):
    truth = TRUTH[position.variants]
    return value_of(truth, position) == -value_of(truth, forog.play(position, move))


def is_sound(position, move):
    """Tell whether it is wrong to call a move a mistake. A missed win in one always is one."""
    return keeps_the_value(position, move) and not misses_a_win_in_one(position, move)


def tally_of(game, mistakes):
    """Count what the tables say of the mistakes that were listed for one game."""
    tally = Counter(games=1, listed=len(mistakes))
    for mistake in mistakes:
        position = game.positions[mistake.ply - 1]
        if is_sound(position, mistake.played):
            tally["sound"] += 1
        if not keeps_the_value(position, mistake.better):
            tally["unsound advice"] += 1
    fatal = fatal_ply(game)
    if fatal:
        tally["decided"] += 1
    if fatal in [mistake.ply for mistake in mistakes]:
        tally["found"] += 1
    return tally


def print_tally(title, tally):
    print(
        f"{title}, {tally['games']} games: {tally['sound']} of {tally['listed']} listed are sound;",
        f"the losing move is listed in {tally['found']} of {tally['decided']};",
        f"{tally['unsound advice']} of the better moves lose value too",
        flush=True,
    )


def print_shares(themes):
    shares = (f"{theme} {count / themes.total():.0%}" for theme, count in themes.most_common())
    print(f"themes of {themes.total()} listed:", ", ".join(shares), flush=True)


def blame():
    """Count how often the review lists the move that lost, a sound move, and each theme."""
    for kind in KINDS_OF_GAME:
        total = Counter()
        themes = Counter()
        for rules in OPTIONS.rules:
            tally = Counter()
            for number in range(OPTIONS.count):
                game = seeded_game(kind, rules, number)
                mistakes = review(game).mistakes
                tally += tally_of(game, mistakes)
                themes.update(mistake.explanation.theme or "none" for mistake in mistakes)
            print_tally(f"{kind.__name__}, {rules}", tally)
            total += tally
        print_tally(f"{kind.__name__}, in all", total)
        print_shares(themes)


def reasons():
    """Check that every reason of a hint is true, and count the hints that have a theme."""
    rng = random.Random(0)
    games = [game.at(rng.randrange(len(game.moves))) for game in some_games(OPTIONS.count)]
    ideas = [hint(game) for game in games]
    for idea, game in zip(ideas, games, strict=True):
        assert all(is_true(reason, idea, game) for reason in idea.reasons)
    at_stake = [idea for idea in ideas if idea.worse]
    themed = sum(bool(idea.explanation) for idea in at_stake)
    print(f"of {len(ideas)} hints, {len(at_stake)} see a worse move, and {themed} have a theme")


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
    return seconds, memory / MEMORY_UNITS_IN_A_MEGABYTE


def seconds_to_the_first_verdict(game):
    began = time.process_time()
    marked_at = []

    def note(part):
        if part.marks:
            marked_at.append(time.process_time())

    review(game, so_far=note, cancelled=lambda: bool(marked_at))
    return min(marked_at, default=time.process_time()) - began


def speed():
    """Time the review of a few games, and that of the copy given by `--against`."""
    games = some_games(TIMED_GAMES)
    plies = sum(len(game.moves) for game in games)
    for folder in filter(None, (Path.cwd(), OPTIONS.against)):
        times = [measured(game, folder)[0] for game in games]
        each = ", ".join(f"{seconds:.1f}" for seconds in times)
        print(f"{folder}: {sum(times):.1f} s for {plies} plies ({each})", flush=True)
    waits = [seconds_to_the_first_verdict(game) for game in games]
    print(f"first verdict: {median(waits):.2f} s in the median, {max(waits):.2f} s at most")


def memory():
    """Measure the memory that the review of a very long game takes."""
    for plies in LONG_GAMES:
        seconds, megabytes = measured(scoreless_game(plies), Path.cwd())
        print(f"{plies} plies: {megabytes:.0f} MB, {seconds:.0f} s", flush=True)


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


PARTS = {part.__name__: part for part in (blame, reasons, speed, memory, grades)}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", default=list(PARTS))
parser.add_argument("--rules", nargs="+", type=forog.parse_variants, default=RULE_SETS)
parser.add_argument("--count", type=int, default=25, help="games of each kind and set of rules")
parser.add_argument("--seed", default="coach")
parser.add_argument("--against", type=Path, metavar="FOLDER", help="another copy of Forog to time")
OPTIONS = parser.parse_args(None if __name__ == "__main__" else [])

if __name__ == "__main__":
    tables.tables_folder = lambda _: Path(os.devnull)
    for part in OPTIONS.parts:
        PARTS[part]()
