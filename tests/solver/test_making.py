"""The solver, against the engine and against counts from a separate program.

Any test that solves a stage is marked slow, as it may be the one that has to compile the loops.
"""

import errno
import os
import random
import signal
import subprocess
import sys
from functools import cache
from types import SimpleNamespace

import pytest

import forog
from forog.engine.moves import sowings
from forog.records.store import disk
from forog.solver import exact_value
from forog.solver.numbering import STAGES, Stage, address_of, shape
from forog.solver.storage import TILE, StageFile, tables_folder
from forog.solver.tables import Tables
from tests.games import WIN_IN_ONE
from tests.solver import plain
from tests.solver.counts import wrong_counts

np = pytest.importorskip("numpy", reason="needs the solver extra")
pytest.importorskip("numba", reason="needs the solver extra")

from forog.solver.making import sowing, tiles  # noqa: E402
from forog.solver.making.halves import half  # noqa: E402
from forog.solver.making.solver import Solver  # noqa: E402
from forog.solver.making.threads import Threads  # noqa: E402

RULES = {"none": 10, "limit": 9, "wood": 11, "limit,wood": 10}  # Solved from so many scored.


@pytest.fixture(scope="session")
def solved(tmp_path_factory):
    @cache
    def solve(rules):
        folder, variants = tmp_path_factory.mktemp("tables"), forog.parse_variants(rules)
        solver = Solver(folder, variants, cores=2)
        list(solver.solve(solver.missing(RULES[rules])))
        return solver, Tables(variants, folder)

    return solve


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_the_counts_agree(solved, rules):
    assert wrong_counts(solved(rules)[0], rules, RULES[rules]) == []


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_the_last_stages_agree_with_a_plain_solver(solved, rules):
    variants, tables = forog.parse_variants(rules), solved(rules)[1]
    last = Stage((2, 2, 3), (2, 2, 3) if all(variants) else (1, 2, 3))
    values = plain.retrograde(plain.every_position(last, variants))
    assert set(values.values()) == {-1, 0, 1}
    assert {position: tables.value(position) for position in values} == values


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_a_value_is_that_of_the_best_move_even_from_a_large_pot(solved, rules):
    variants, tables, rng = forog.parse_variants(rules), solved(rules)[1], random.Random(0)
    stages = [stage for stage in STAGES if stage.scored == RULES[rules]]
    sample = [
        plain.some_position(rng.choice(stages), variants, rng, n % 2 * 0.7) for n in range(60)
    ]
    assert max(len(pot) for position in sample for pot in position.pots) >= 8
    assert [*map(tables.value, sample)] == [plain.best_of_its_moves(p, tables) for p in sample]


@pytest.mark.slow
@pytest.mark.parametrize("size", [6, 11, 12, 13])
def test_a_sowing_of_one_or_two_laps_is_undone_as_the_engine_plays_it(size):
    stage, rng = Stage((0, 0, 3), (0, 0, 3)), random.Random(size)
    sample = (plain.some_position(stage, forog.Variants(wood=True), rng, 0.8) for _ in range(9999))
    position = next(p for p in sample if max(map(len, p.pots)) == size)
    pot = max(range(6), key=lambda n: len(position.pots[n]))
    ends = {address_of(after, "A")[1:] for _, after in sowings(position, pot, "")}
    rows, columns = shape(stage, True)
    sower = sowing.Sower(half(stage.a, wood=True), half(stage.b, wood=False), Threads(2))

    def is_found(places, avoids):
        target, found = tiles.matrix(rows, columns), tiles.matrix(rows, columns)
        for row, column in places:
            target[column // TILE, row, column % TILE // 64] |= np.uint64(1 << column % 64)
        sower.add(target, pot, sowing.hand_groups(1, 13), found, avoids=avoids)
        _, row, column = address_of(position, "A")
        return bool(int(found[column // TILE, row, column % TILE // 64]) >> column % 64 & 1)

    one = rng.choice(sorted(ends))
    assert [is_found([one], False), is_found([], False)] == [True, False]
    assert [is_found(ends - {one}, True), is_found(ends, True)] == [True, False]


@pytest.mark.slow
def test_solve_says_what_it_needs_and_makes_only_what_is_missing_or_damaged(run):
    status, out, err = run("solve", "--scored", 13, "--variant", "wood")
    assert status == 0
    assert "5 stages to solve" in out
    assert "MB of memory" in out
    assert "Stage 5 of 5" in err
    (tables_folder(forog.Variants(wood=True)) / "223-223.table").write_bytes(b"junk")
    status, out, err = run("solve", "--scored", 13, "--variant", "wood")
    assert status == 0
    assert "1 stage to solve" in out
    assert "made again" in err
    assert "to solve" not in run("solve", "--scored", 13, "--variant", "wood")[1]


@pytest.mark.parametrize(
    ("call", "answer", "said"),
    [
        ("psutil.virtual_memory", SimpleNamespace(total=2e6), "has only 2 MB of memory"),
        ("shutil.disk_usage", SimpleNamespace(free=2e6), "Only 2 MB of disk is free"),
    ],
)
def test_solve_refuses_what_it_has_no_room_for(run, monkeypatch, call, answer, said):
    monkeypatch.setattr(call, lambda *_: answer)
    status, _, err = run("solve", "--scored", 8)
    assert status == 1
    assert said in err
    assert not any(tables_folder(forog.Variants()).glob("*.table"))


def test_memory_that_is_in_use_does_not_stop_a_solve(run, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=8e9, available=0))
    monkeypatch.setattr(Solver, "_solve_and_write", lambda _, stage: stage)
    assert "Stage 1 of 1" in run("solve", "--scored", 14)[2]


def test_the_number_of_cores_can_be_set():
    program = "from forog.solver.making import machine; print(machine.cores())"
    environment = os.environ | {"NUMBA_NUM_THREADS": "7"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment).strip() == b"7"


@pytest.fixture
def other_solver(monkeypatch):
    """A solver that is at work in the user's folder. Nothing has the patience to wait for it."""
    monkeypatch.setattr("forog.records.store.locks._PATIENCE", 0)
    folder = tables_folder(forog.Variants())
    folder.mkdir(parents=True, exist_ok=True)
    with Solver(folder, forog.Variants(), cores=1).sole_writer():
        yield


def test_a_second_solve_says_that_another_is_at_work(other_solver, run):
    status, out, err = run("solve", "--scored", 14)
    assert status == 1
    assert out == ""
    assert "Another forog solve is making the tables" in err


def test_a_solve_holds_up_neither_saving_nor_reading(late_tables, other_solver, run):
    for folder in (late_tables, late_tables.parent.parent):
        disk.write(folder / "game.forog", b"A1", expecting=None)
    assert exact_value(forog.parse_position(WIN_IN_ONE)) == "win"
    assert run("solve", "--scored", 14)[0] == 0


def test_the_folder_is_given_up_only_once_no_thread_can_write_in_it(tmp_path):
    solver = Solver(tmp_path, forog.Variants(), cores=2)
    with pytest.raises(KeyboardInterrupt), solver.sole_writer():
        raise KeyboardInterrupt
    with pytest.raises(RuntimeError, match="shutdown"):
        solver._threads.map(abs, [1])


def test_a_table_that_may_not_be_read_is_not_called_damaged(late_tables, run, monkeypatch):
    def refuse(file):
        raise PermissionError(errno.EACCES, "Permission denied", str(file.path))

    monkeypatch.setattr(StageFile, "read_index", refuse)
    status, out, err = run("solve", "--scored", 14)
    assert status == 1
    assert out == ""
    assert err.endswith("223-223.table: Permission is denied.\n")


def test_no_compiled_code_is_kept_on_disk():
    assert tiles.transpose.stats.cache_path is None


def test_the_estimate_is_near_a_measured_run_and_trusts_no_core_fully(tmp_path):
    def minutes(cores):
        return Solver(tmp_path, forog.parse_variants("wood"), cores).needs(STAGES).seconds / 60

    assert 24 < minutes(1) < 55  # The processor time of two whole runs with the wood.
    assert minutes(1) / 1.6 < minutes(2) < minutes(1)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_solve_carries_on_from_the_last_whole_stage(run, name):
    command = [sys.executable, "-m", "forog", "solve", "--scored", "4"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("Stage 6 "))
        assert "Another forog solve" in run("solve", "--scored", 4)[2]
        process.send_signal(getattr(signal, name))
        assert "Traceback" not in process.stderr.read()
    assert "to solve" not in run("solve", "--scored", 13)[1]
    (tables_folder(forog.Variants()) / "223-223.table").unlink()  # So that the lock is needed.
    assert run("solve", "--scored", 12)[0] == 0
    assert exact_value(forog.parse_position("TSEC/M/M/-/-/- RRRTTMSSEECC A")) == "win"
