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
from functools import partial
from math import prod
from pathlib import Path

import forog
from forog.engine.game import DEAD_CENTRE
from forog.engine.position import start
from forog.solver.making import machine
from forog.solver.making.solver import Solver
from forog.solver.numbering import STAGES, shape
from forog.solver.storage import WIN_LAYERS, tables_folder
from forog.solver.tables import VERDICTS, Tables
from tests.solver import plain
from tests.solver.counts import expected_wins, wrong_counts


def ours(cores, folder, rules, scored):
    solver = Solver(Path(folder), forog.parse_variants(rules), cores)
    list(solver.solve(solver.missing(int(scored))))


def theirs(command, folder, rules, scored):
    subprocess.run([*command, folder, rules, scored], check=True, capture_output=True)


def speed(rules, scored, *peer):
    """Print how long our solver takes on one core and on all, beside the peer if one is given."""
    peer_seconds = seconds_once_compiled(partial(theirs, peer), rules, scored) if peer else None
    for cores in (1, machine.cores()):
        seconds = seconds_once_compiled(partial(ours, cores), rules, scored)
        line = f"on {cores} cores: {seconds:.1f} s"
        if peer_seconds:
            line += f", {peer_seconds / seconds:.1f}x as fast as the peer's {peer_seconds:.1f} s"
        print(line, flush=True)


def seconds_once_compiled(solve, rules, scored):
    """Time a solver, after a run on the last stages alone has made it compile."""
    seconds_to_solve(solve, rules, str(DEAD_CENTRE - 1))
    return seconds_to_solve(solve, rules, scored)


def seconds_to_solve(solve, rules, scored):
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        solve(folder, rules, scored)
        return time.perf_counter() - began


def check(rules):
    """Check the user's whole tables for one set of rules, and print what they show."""
    variants = forog.parse_variants(rules)
    solver = Solver(tables_folder(variants), variants, cores=1)
    print("stages whose counts differ:", wrong_counts(solver, rules, least_scored=0))

    rng = random.Random(0)
    early_stages = [stage for stage in STAGES if stage.scored <= 6]
    check_values(variants, rng, 1000, STAGES, crowding=0, largest_pots=range(8))
    check_values(variants, rng, 12, early_stages, crowding=0.6, largest_pots=range(10, 12))

    print_results(variants, rules)
    print_sizes(solver)


def check_values(variants, rng, count, stages, crowding, largest_pots):
    """Print how many random positions have another value than their best move gives."""
    positions = []
    while len(positions) < count:
        position = plain.some_position(rng.choice(stages), variants, rng, crowding)
        if max(len(pot) for pot in position.pots) in largest_pots:
            positions.append(position)
    tables = Tables(variants)
    wrong = sum(
        tables.value(position) != plain.best_of_its_moves(position, tables)
        for position in positions
    )
    print(f"{wrong} of {count} values differ from their best move's; pots to {largest_pots[-1]}")


def print_results(variants, rules):
    """Print the share of positions that are drawn, and the verdict on each first move."""
    pairs = sum(prod(shape(stage, variants.wood)) for stage in STAGES)
    decided = sum(expected_wins(rules).values())
    print(f"{pairs:,} pairs of arrangements, {1 - decided / pairs:.1%} drawn")
    tables = Tables(variants)
    first = start(variants=variants)
    for move in forog.legal_moves(first):
        print(move, VERDICTS[-tables.value(forog.play(first, move))])


def print_sizes(solver):
    """Print how much of the disk the values take, and how much the rest of the files."""
    value_bytes = 0
    all_bytes = 0
    for stage in STAGES:
        file = solver.file(stage)
        file.read_index()
        value_tiles = file.read_packed(0, WIN_LAYERS * file.tiles_a_layer)
        value_bytes += sum(len(tile) for tile in value_tiles)
        all_bytes += file.path.stat().st_size
    other_bytes = all_bytes - value_bytes
    print(f"values: {value_bytes / 1e6:.0f} MB; distances and indexes: {other_bytes / 1e6:.0f} MB")


PARTS = {"speed": speed, "check": check}

if __name__ == "__main__":
    part = PARTS[sys.argv[1]]
    part(*sys.argv[2:])
