"""The solver's speed, and whole tables checked: python -m tests.bench.solver PART

speed RULES SCORED [PEER...]  Times one core and then all. PEER is the command of another solver,
                              which is given a folder, the rules and the least number scored.
check RULES                   Checks the tables that `forog solve` has made, and sums them up.
"""

import random
import subprocess
import sys
import tempfile
import time
from itertools import islice, repeat
from pathlib import Path

import numpy as np

import forog
from forog.engine.position import start
from forog.solver.making import machine
from forog.solver.making.solver import Solver
from forog.solver.numbering import STAGES, shape
from forog.solver.storage import WIN_LAYERS, tables_folder
from forog.solver.tables import VERDICTS, Tables
from tests.solver import plain
from tests.solver.test_making import counts, wrong_counts


def ours(cores, folder, rules, scored):
    solver = Solver(Path(folder), forog.parse_variants(rules), int(cores))
    list(solver.solve(solver.missing(int(scored))))


def speed(rules, scored, *peer):
    def seconds(*command):
        for least in ("14", scored):  # The first run compiles.
            with tempfile.TemporaryDirectory() as folder:
                began = time.perf_counter()
                subprocess.run([*command, folder, rules, least], check=True, capture_output=True)
                taken = time.perf_counter() - began
        return taken

    theirs = seconds(*peer) if peer else None
    for cores in (1, machine.cores()):
        taken = seconds(sys.executable, "-m", "tests.bench.solver", "ours", str(cores))
        ratio = f", {theirs / taken:.1f}x as fast as the peer's {theirs:.1f} s" if theirs else ""
        print(f"on {cores} cores: {taken:.1f} s{ratio}", flush=True)


def check(rules):
    variants = forog.parse_variants(rules)
    solver, tables = Solver(tables_folder(variants), variants, 1), Tables(variants)
    print("stages whose counts differ:", wrong_counts(solver, rules, 0))
    rng, early = random.Random(0), [stage for stage in STAGES if stage.scored <= 6]
    for count, stages, crowding, sizes in ((1000, STAGES, 0, range(8)), (12, early, 0.6, (10, 11))):
        drawn = (
            plain.some_position(rng.choice(stages), variants, rng, crowding) for _ in repeat(0)
        )
        sample = islice((p for p in drawn if max(map(len, p.pots)) in sizes), count)
        wrong = sum(tables.value(p) != plain.best_of_its_moves(p, tables) for p in sample)
        print(f"{wrong} of {count} values differ from their best move's; pots to {sizes[-1]}")

    pairs = sum(int(np.prod(shape(stage, variants.wood))) for stage in STAGES)
    decided = sum(int(row[f"wins_{s}_to_move"]) for row in counts(rules).values() for s in "AB")
    print(f"{pairs:,} pairs of arrangements, {1 - decided / pairs:.1%} drawn")
    first = start(variants=variants)
    for move in forog.legal_moves(first):
        print(move, VERDICTS[-tables.value(forog.play(first, move))])

    sizes = [0, 0]
    for file in map(solver.file, STAGES):
        file.open()
        wins = sum(map(len, file.packed(0, WIN_LAYERS * file.height * file.width)))
        sizes = [sizes[0] + wins, sizes[1] + file.path.stat().st_size - wins]
    print("values: {:.0f} MB; distances and indexes: {:.0f} MB".format(*np.divide(sizes, 1e6)))


if __name__ == "__main__":
    {"speed": speed, "check": check, "ours": ours}[sys.argv[1]](*sys.argv[2:])
