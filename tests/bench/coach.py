"""The coach against exact values: python -m tests.bench.coach [PART ...]

The parts are reasons, blame, speed and grades. The tables judge, but the coach is not given them.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import count, islice
from pathlib import Path
from statistics import mean, median

import forog
from forog.computer import best_move, review
from forog.computer.advice import hint
from forog.computer.puzzles import puzzles
from forog.engine.position import RULE_SETS, start
from forog.records.record import LEVELS
from forog.solver import tables
from forog.solver.storage import tables_folder
from forog.text.puzzles import GRADES
from tests.computer.facts import is_true
from tests.tools.careless import careless_game

RELEASE_1 = "06a1d97"
TRUTH = {rules: tables.Tables(rules, tables_folder(rules)) for rules in RULE_SETS}
TIMING = """
import sys, time, forog.computer, forog.records
game = forog.records.read_record(sys.stdin.buffer.read()).game
began = time.process_time(); forog.computer.review(game); print(time.process_time() - began)
"""


def won_games(seed):
    """Yield careless games that somebody wins, under each set of rules in turn."""
    rng = random.Random(seed)
    for n in count():
        rules = RULE_SETS[n % len(RULE_SETS)]
        game = careless_game(TRUTH[rules], start(variants=rules), rng)
        if game.outcome:
            continue
        game = game.play(best_move(game, 1))  # It takes the win in one, if there is one.
        if game.outcome and game.outcome.winner:
            yield game


def reasons():
    """Check that every reason of a hint is true, and count the hints that have one."""
    rng = random.Random(0)
    whole = islice(won_games("reasons"), 100)
    games = [game.at(ply) for game in whole for ply in rng.sample(range(len(game.moves) - 1), 2)]
    ideas = [hint(game) for game in games]
    for idea, game in zip(ideas, games, strict=True):
        assert all(is_true(reason, idea, game) for reason in idea.reasons)
    print(f"{sum(bool(idea.reasons) for idea in ideas)} of {len(ideas)} hints give a reason")


def fatal_ply(game):
    """Find the loser's last move from a position that was not lost, if there is one."""
    value = TRUTH[game.start.variants].value
    own = [n for n, p in enumerate(game.positions[:-1]) if p.turn != game.outcome.winner]
    return max((n + 1 for n in own if value(game.positions[n]) != -1), default=None)


def blame(seed="blame", total=100):
    """Count how often the review lists the move that lost, and how often a sound one."""
    listed = wrong = every = 0
    for game in islice(filter(fatal_ply, won_games(seed)), total):
        plies = [mistake.ply for mistake in review(game).mistakes]
        value = TRUTH[game.start.variants].value
        if fatal_ply(game) in plies:
            listed += 1
        wrong += sum(value(game.positions[n - 1]) == -value(game.positions[n]) for n in plies)
        every += len(plies)
    print(f"the losing move is listed in {listed} of {total}; {wrong} of {every} listed are sound")


def speed():
    """Time the review against release 1.0, which is taken from this repository's history."""
    games = list(islice((game for game in won_games("speed") if len(game.moves) <= 50), 6))
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", RELEASE_1, "forog"])
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)

        def seconds(game, folder):
            # Release 1.0 cannot read what `write_record` now writes.
            text = "\n".join(map(str, [f'[Variants "{game.start.variants}"]', *game.moves]))
            environment = os.environ | {"PYTHONPATH": folder, "XDG_DATA_HOME": old, "HOME": old}
            command = [sys.executable, "-c", TIMING]
            return float(
                subprocess.check_output(command, input=text.encode(), cwd=folder, env=environment)
            )

        then = sum(seconds(game, old) for game in games)
        now = sum(seconds(game, str(Path.cwd())) for game in games)
    plies = sum(len(game.moves) for game in games)
    print(f"{plies} plies: {now:.1f} s, against {then:.1f} s for release 1.0, {now / then:.2f}x")

    def first_verdict(game):
        began = time.process_time()
        marked_at = []

        def note(part):
            if part.marks:
                marked_at.append(time.process_time())

        review(game, so_far=note, cancelled=lambda: bool(marked_at))
        return min(marked_at, default=time.process_time()) - began

    waits = [*map(first_verdict, games)]
    print(f"first verdict: {median(waits):.2f} s in the median, {max(waits):.2f} s at most")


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


PARTS = {part.__name__: part for part in (reasons, blame, speed, grades)}

if __name__ == "__main__":
    tables.tables_folder = lambda _: Path(os.devnull)
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
