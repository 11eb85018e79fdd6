"""`forog solve`: it says what the work needs, and then shows how it goes."""

from __future__ import annotations

import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from forog.cli.common import CommandError, complain, progress_line
from forog.engine.position import Variants, start
from forog.text import solving as say
from forog.text import storage

if TYPE_CHECKING:
    from forog.solver.making.solver import Needs, Solver
    from forog.solver.numbering import Stage

# The time to go is reckoned as if so many seconds had already passed just as estimated. So the
# estimate is trusted at first, and this computer's own pace later.
_TRUSTED_SECONDS = 60


def solve(options: Namespace) -> None:
    """Make the tables that are missing or damaged, and say what is then solved."""
    from forog.solver.storage import tables_folder

    _require_extra()
    variants = options.variant or Variants()
    folder = tables_folder(variants)
    try:
        _make_tables(folder, variants, options.scored)
    except BrokenPipeError:
        raise  # That is the output's fault, not the folder's.
    except OSError as error:
        raise CommandError(storage.problem(folder, error)) from error
    except MemoryError as error:
        raise CommandError(say.OUT_OF_MEMORY()) from error
    except KeyboardInterrupt:
        complain(say.STOPPED())
        raise
    _print_result(variants, options.scored)


def _require_extra() -> None:
    """Refuse to go on unless the packages of the `solver` extra can be imported."""
    try:
        import forog.solver.making.machine
        import forog.solver.making.solver  # noqa: F401
    except ImportError as error:
        raise CommandError(say.NEEDS_EXTRA()) from error


def _make_tables(folder: Path, variants: Variants, least_scored: int) -> None:
    """Solve each stage that has so many marbles scored, or more, and no sound table yet."""
    from forog.solver.making import machine
    from forog.solver.making.solver import Solver

    folder.mkdir(parents=True, exist_ok=True)
    cores = machine.cores()
    solver = Solver(folder, variants, cores)
    stages = solver.missing(least_scored)
    if not stages:
        return
    needs = solver.needs(stages)
    print(say.PLAN(count=len(stages), path=storage.shown(folder)))
    _print_needs(needs, cores)
    _require_room(needs, folder)
    for stage in stages:
        path = solver.file(stage).path
        if path.exists():
            complain(say.REMAKING(path=storage.shown(path)))
    _solve_showing_progress(solver, stages)


def _print_needs(needs: Needs, cores: int) -> None:
    sentence = say.NEEDS(
        time=say.duration(needs.seconds),
        count=cores,
        memory=say.size(needs.memory),
        disk=say.size(needs.disk),
    )
    print(sentence, flush=True)


def _require_room(needs: Needs, folder: Path) -> None:
    """Refuse to go on unless enough memory and disk are free."""
    from forog.solver.making import machine

    free_memory = machine.free_memory()
    if free_memory < needs.memory:
        raise CommandError(say.NO_MEMORY(free=say.size(free_memory)))
    free_disk = machine.free_disk(folder)
    if free_disk < needs.disk:
        raise CommandError(say.NO_DISK(free=say.size(free_disk)))


def _solve_showing_progress(solver: Solver, stages: list[Stage]) -> None:
    """Solve the stages. A terminal gets one line that is rewritten, and a log a line a stage."""
    estimates = [solver.seconds_for(stage) for stage in stages]
    began = monotonic()
    with progress_line() as show, closing(solver.solve(stages)) as solved_stages:
        for done, stage in enumerate(stages):
            seconds_left = _seconds_left(estimates, done, elapsed=monotonic() - began)
            text = say.PROGRESS(
                done=done + 1,
                total=len(stages),
                scored=stage.scored,
                time=say.duration(seconds_left),
            )
            if sys.stderr.isatty():
                show(text)
            else:
                print(text, file=sys.stderr, flush=True)
            next(solved_stages)  # This does the work.


def _seconds_left(estimates: list[float], done: int, elapsed: float) -> float:
    """Scale the estimates of the stages to come by how long the first `done` really took."""
    pace = (elapsed + _TRUSTED_SECONDS) / (sum(estimates[:done]) + _TRUSTED_SECONDS)
    return pace * sum(estimates[done:])


def _print_result(variants: Variants, least_scored: int) -> None:
    """Say which positions are solved, and, if all are, the value of the start."""
    from forog.solver import exact_value

    if least_scored:
        print(say.SOLVED(scored=least_scored))
        return
    value = exact_value(start(variants=variants))
    if value is not None:
        print(say.ALL_SOLVED(), say.START[value]())
