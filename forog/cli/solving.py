"""`forog solve`: it says what the work needs, and then shows how it goes."""

from __future__ import annotations

import shutil
import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from forog.cli.common import CommandError, complain, progress_line
from forog.engine.position import Variants, start
from forog.solver import exact_value
from forog.solver.numbering import Stage
from forog.solver.storage import tables_folder
from forog.text import solving as say
from forog.text import storage
from forog.text.safety import harmless

if TYPE_CHECKING:
    from forog.solver.making.solver import Needs, Solver

# The time to go is reckoned as if so many seconds had already passed just as estimated. So the
# estimate is trusted at first, and this computer's own pace later.
_TRUSTED_SECONDS = 60


def solve(options: Namespace) -> None:
    """Make the tables that are missing or damaged, and say what is then solved."""
    variants = options.variant or Variants()
    _require_extra()
    folder = tables_folder(variants)
    try:
        _make_tables(folder, variants, options.scored)
    except BrokenPipeError:
        raise  # That is the output's fault, not the folder's.
    except OSError as error:
        raise CommandError(storage.problem(Path(error.filename or folder), error)) from error
    except MemoryError as error:
        raise CommandError(say.OUT_OF_MEMORY()) from error
    except KeyboardInterrupt:
        complain(say.STOPPED())
        raise
    _print_result(variants, options.scored)


def _require_extra() -> None:
    """Refuse to go on unless the packages of the `solver` extra can be imported."""
    try:
        import_module("forog.solver.making.solver")
        import_module("forog.solver.making.machine")
    except Exception as error:  # Compiled packages that do not match can raise anything.
        reason = harmless(str(error).strip() or repr(error)).removesuffix(".")
        raise CommandError(say.NEEDS_EXTRA(error=reason)) from error


def _make_tables(folder: Path, variants: Variants, least_scored: int) -> None:
    """Solve each stage that has so many marbles scored, or more, and no sound table yet."""
    from forog.solver.making import machine
    from forog.solver.making.solver import Solver

    folder.mkdir(parents=True, exist_ok=True)
    cores = machine.cores()
    solver = Solver(folder, variants, cores)
    stages = solver.missing(least_scored)
    if not stages:
        return  # No lock is taken, so tables that are read-only or still growing can be checked.
    with ExitStack() as stack:
        try:
            stack.enter_context(solver.sole_writer())
        except BlockingIOError as error:
            raise CommandError(say.ALREADY_SOLVING(path=storage.shown(folder))) from error
        # Another copy may have made some of them before it let go.
        stages = [stage for stage in stages if solver.file(stage).condition() != "sound"]
        if stages:
            _announce(solver, stages, folder, cores)
            _solve_showing_progress(solver, stages)


def _announce(solver: Solver, stages: list[Stage], folder: Path, cores: int) -> None:
    """Say what is to be done and what it needs, and refuse if there is no room for it."""
    needs = solver.needs(stages)
    print(say.PLAN(count=len(stages), path=storage.shown(folder)))
    _print_needs(needs, cores)
    _require_room(needs, folder)
    for stage in stages:
        file = solver.file(stage)
        if file.condition() == "damaged":
            complain(say.REMAKING(path=storage.shown(file.path)))


def _print_needs(needs: Needs, cores: int) -> None:
    sentence = say.NEEDS(
        time=say.duration(needs.seconds),
        count=cores,
        memory=say.size(needs.memory),
        disk=say.size(needs.disk),
    )
    print(sentence, flush=True)


def _require_room(needs: Needs, folder: Path) -> None:
    """Refuse to go on if the computer has too little memory in all, or too little free disk."""
    from forog.solver.making import machine

    if machine.memory() < needs.memory:
        raise CommandError(say.NO_MEMORY(total=say.size(machine.memory())))
    free_disk = shutil.disk_usage(folder).free
    if free_disk < needs.disk:
        raise CommandError(say.NO_DISK(free=say.size(free_disk)))


def _solve_showing_progress(solver: Solver, stages: list[Stage]) -> None:
    """Solve the stages. A terminal gets one line that is rewritten, and a log a line a stage."""
    estimates = solver.seconds_for(stages)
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
    if least_scored:
        print(say.SOLVED(scored=least_scored))
        return
    value = exact_value(start(variants=variants))
    if value is not None:
        print(say.ALL_SOLVED(), say.START[value]())
