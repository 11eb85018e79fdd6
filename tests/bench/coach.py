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
from forog.records import Record, write_record
from forog.solver import tables
from forog.solver.storage import tables_folder
from forog.text.exercises import GRADES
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
    """Careless games that somebody wins, under each set of rules in turn."""
    rng = random.Random(seed)
    for n in count():
        rules = RULE_SETS[n % len(RULE_SETS)]
        game = careless_game(TRUTH[rules], start(variants=rules), rng)
        if not game.outcome and (game := game.play(best_move(game, 1))).outcome:
            yield from [game] * bool(game.outcome.winner)


def reasons():
    rng = random.Random(0)
    whole = islice(won_games("reasons"), 100)
    games = [game.at(ply) for game in whole for ply in rng.sample(range(len(game.moves) - 1), 2)]
    ideas = [hint(game) for game in games]
    assert all(is_true(r, i, game) for i, game in zip(ideas, games, strict=True) for r in i.reasons)
    print(f"{sum(bool(idea.reasons) for idea in ideas)} of {len(ideas)} hints give a reason")


def fatal_ply(game):
    value = TRUTH[game.start.variants].value
    own = [n for n, p in enumerate(game.positions[:-1]) if p.turn != game.outcome.winner]
    return max((n + 1 for n in own if value(game.positions[n]) != -1), default=None)


def blame(seed="blame", total=100):
    listed, wrong, every = 0, 0, 0
    for game in islice(filter(fatal_ply, won_games(seed)), total):
        plies, value = [it.ply for it in review(game).mistakes], TRUTH[game.start.variants].value
        listed += fatal_ply(game) in plies
        wrong += sum(value(game.positions[n - 1]) == -value(game.positions[n]) for n in plies)
        every += len(plies)
    print(f"the losing move is listed in {listed} of {total}; {wrong} of {every} listed are sound")


def speed():
    """Release 1.0 is taken from this repository's history."""
    games = list(islice((game for game in won_games("speed") if len(game.moves) <= 50), 6))
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", RELEASE_1, "forog"])
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)

        def seconds(game, folder):
            text, environment = (
                write_record(Record(game)).encode(),
                os.environ | {"PYTHONPATH": folder, "XDG_DATA_HOME": old, "HOME": old},
            )
            command = [sys.executable, "-c", TIMING]
            return float(subprocess.check_output(command, input=text, cwd=folder, env=environment))

        then, now = (
            sum(seconds(game, folder) for game in games) for folder in (old, str(Path.cwd()))
        )
    plies = sum(len(game.moves) for game in games)
    print(f"{plies} plies: {now:.1f} s, against {then:.1f} s for release 1.0, {now / then:.2f}x")

    def first_verdict(game):
        began, marked_at = time.process_time(), []

        def note(part):
            if part.marks:
                marked_at.append(time.process_time())

        review(game, so_far=note, cancelled=lambda: bool(marked_at))
        return min(marked_at, default=time.process_time()) - began

    waits = [*map(first_verdict, games)]
    print(f"first verdict: {median(waits):.2f} s in the median, {max(waits):.2f} s at most")


def grades():
    """How often each level solves a puzzle, to its end."""

    def finds(puzzle, level, seed):
        position = puzzle.position
        while True:
            after = forog.play(position, best_move(position, level, seconds=0.2, seed=seed))
            is_right, reply, _ = puzzle.judge(position, after)
            if not (is_right and reply):
                return is_right
            position = forog.play(after, reply)

    for grade, name in enumerate(GRADES):
        some = [(puzzle, n) for n, puzzle in enumerate(puzzles()) if puzzle.grade == grade]
        shares = (mean(finds(puzzle, level, n) for puzzle, n in some) for level in range(1, 6))
        print(name(), len(some), *(f"{share:.0%}" for share in shares), sep=" | ", flush=True)


if __name__ == "__main__":
    tables.tables_folder = lambda _: Path(os.devnull)
    for part in sys.argv[1:] or ("reasons", "blame", "speed", "grades"):
        globals()[part]()
