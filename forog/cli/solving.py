"""`forog solve`: it says what the work needs, and then shows how it goes."""

import sys
from argparse import Namespace
from contextlib import closing
from time import monotonic
from typing import TYPE_CHECKING

from forog.cli.common import CommandError, complain, progress_line
from forog.engine.position import Variants, start
from forog.text import solving as say
from forog.text import storage

if TYPE_CHECKING:
    from forog.solver.making.solver import Solver
    from forog.solver.numbering import Stage


def solve(options: Namespace) -> None:
    from forog.solver import exact_value
    from forog.solver.storage import tables_folder

    try:
        from forog.solver.making import machine
        from forog.solver.making.solver import Solver
    except ImportError as error:
        raise CommandError(say.NEEDS_EXTRA()) from error

    variants = options.variant or Variants()
    folder = tables_folder(variants)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        solver = Solver(folder, variants, machine.cores())
        if stages := solver.missing(options.scored):
            needs = solver.needs(stages)
            print(say.PLAN(count=len(stages), path=storage.shown(folder)))
            sizes = {"memory": say.size(needs.memory), "disk": say.size(needs.disk)}
            print(say.NEEDS(time=say.duration(needs.seconds), count=machine.cores(), **sizes))
            sys.stdout.flush()
            if (free := machine.free_memory()) < needs.memory:
                raise CommandError(say.NO_MEMORY(free=say.size(free)))
            if (free := machine.free_disk(folder)) < needs.disk:
                raise CommandError(say.NO_DISK(free=say.size(free)))
            _solve_each(solver, stages)
    except OSError as error:
        if isinstance(error, BrokenPipeError):
            raise
        raise CommandError(storage.problem(folder, error)) from error
    except MemoryError as error:
        raise CommandError(say.OUT_OF_MEMORY()) from error
    except KeyboardInterrupt:
        complain(say.STOPPED())
        raise
    if options.scored:
        print(say.SOLVED(scored=options.scored))
    elif value := exact_value(start(variants=variants)):
        print(say.ALL_SOLVED(), say.START[value]())


def _solve_each(solver: "Solver", stages: "list[Stage]") -> None:
    for stage in stages:
        if (path := solver.file(stage).path).exists():
            complain(say.REMAKING(path=storage.shown(path)))
    costs, began = [*map(solver.seconds_for, stages)], monotonic()
    with progress_line() as show, closing(solver.solve(stages)) as solving:
        for done, stage in enumerate(stages):
            # The estimate is trusted at first, and then this computer's own pace.
            pace = (monotonic() - began + 60) / (sum(costs[:done]) + 60)
            left = say.duration(pace * sum(costs[done:]))
            text = say.PROGRESS(done=done + 1, total=len(stages), scored=stage.scored, time=left)
            show(text)
            if not sys.stderr.isatty():
                print(text, file=sys.stderr, flush=True)
            next(solving)
