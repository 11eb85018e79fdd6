"""Solving stage after stage into a folder, and knowing beforehand what that will take."""

import math
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from forog.engine.position import Side, Variants
from forog.records.store.locks import claimed
from forog.solver.making.scoring import Scoring
from forog.solver.making.stage import solve_stage
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import Words, matrix
from forog.solver.numbering import STAGES, Stage, shape
from forog.solver.storage import TILE_BYTES, WIN_LAYER, StageFile, pack, unpack

_LOCK_FILE = "solving.lock"

# A stage's size is the number of tiles in one of its layers. From this size, it is large.
_LARGE_STAGE = 500

# Measured on whole runs, with some to spare.
_SECONDS_TO_COMPILE = 15
_SECONDS_A_STAGE = 0.1
_SECONDS_A_TILE = 0.01  # On one core. Runs have taken from 0.004 to 0.014.
_MATRICES_AT_ONCE = 12
_OTHER_MEMORY = 700e6
_DISK_A_TILE = 5000


class Needs(NamedTuple):
    """An estimate of what some work takes. Memory and disk are in bytes."""

    seconds: float
    memory: float
    disk: float


class Solver:
    """The maker of the tables of one set of rules, in one folder."""

    def __init__(self, folder: Path, variants: Variants, cores: int) -> None:
        self._folder = folder
        self._variants = variants
        self._threads = Threads(cores)
        self._scoring = Scoring(variants, self.wins, self._threads)

    def file(self, stage: Stage) -> StageFile:
        return StageFile(self._folder, self._variants, stage)

    def missing(self, scored: int) -> list[Stage]:
        """List the stages with so many marbles scored, or more, that have no sound file."""
        wanted = [stage for stage in STAGES if stage.scored >= scored]
        return [stage for stage in wanted if self.file(stage).condition() != "sound"]

    @contextmanager
    def sole_writer(self) -> Iterator[None]:
        """Keep other solvers out of the folder, until this one has stopped for good.

        Readers need no lock, as a table gets its name only once it is whole. Raises
        `BlockingIOError` if another solver is at work there.
        """
        with claimed(self._folder / _LOCK_FILE):
            try:
                yield
            finally:
                self._threads.close()  # After Ctrl+C, a thread may still be writing a stage.

    def seconds_for(self, stages: list[Stage]) -> list[float]:
        """Estimate how long each of some stages takes to solve. The first has to compile too."""
        # The cores wait for each other and for memory: two are about 1.4 times as fast as one.
        speed = math.sqrt(self._threads.count)
        sizes = [self._size(stage) for stage in stages]
        seconds = [_SECONDS_A_STAGE + _SECONDS_A_TILE * size / speed for size in sizes]
        seconds[0] += _SECONDS_TO_COMPILE
        return seconds

    def needs(self, stages: list[Stage]) -> Needs:
        """Estimate what it takes to solve some stages."""
        sizes = [self._size(stage) for stage in stages]
        largest = max(sizes)
        # Memory holds one large stage, or else a small one for each thread.
        tiles_at_once = max(largest, min(largest, _LARGE_STAGE) * self._threads.count)
        return Needs(
            seconds=sum(self.seconds_for(stages)),
            memory=_OTHER_MEMORY + _MATRICES_AT_ONCE * TILE_BYTES * tiles_at_once,
            disk=_DISK_A_TILE * sum(sizes),
        )

    def _size(self, stage: Stage) -> int:
        return self.file(stage).tiles_a_layer

    def solve(self, stages: list[Stage]) -> Generator[Stage, None, None]:
        """Solve stages, given in the order of `STAGES`, and yield each once it is on the disk.

        A large stage is shared between the cores. That would slow a small one, so several of
        those are solved at once instead: with as many marbles scored, none leads to another.
        """
        on_one_core = Solver(self._folder, self._variants, cores=1)
        for _, group in groupby(stages, key=lambda stage: stage.scored):
            peers = list(group)
            small = [stage for stage in peers if self._size(stage) < _LARGE_STAGE]
            large = [stage for stage in peers if stage not in small]
            yield from self._threads.as_ready(on_one_core._solve_and_write, small)
            for stage in large:
                yield self._solve_and_write(stage)

    def _solve_and_write(self, stage: Stage) -> Stage:
        layers = solve_stage(stage, self._scoring, self._threads)
        bands = chain.from_iterable(layers)
        packed_bands = self._threads.map(_pack_band, bands)
        self.file(stage).write(chain.from_iterable(packed_bands))
        return stage

    def wins(self, stage: Stage, to_move: Side) -> Words:
        """Read A's wins in a solved stage, with that side to move."""
        return self.layer(stage, WIN_LAYER[to_move])

    def layer(self, stage: Stage, number: int) -> Words:
        """Read a whole layer of a solved stage, as a matrix."""
        file = self.file(stage)
        file.read_index()
        rows, columns = shape(stage, self._variants.wood)
        bits = matrix(rows, columns)
        first_tiles = [file.first_tile(number, band) for band in range(file.bands_a_layer)]
        self._threads.map(partial(_read_band, file), first_tiles, bits)
        return bits


def _tiles_of(band: Words) -> NDArray[np.uint8]:
    """View a band as its tiles, each a row of bytes."""
    return band.view(np.uint8).reshape(-1, TILE_BYTES)


def _pack_band(band: Words) -> list[bytes]:
    return [pack(tile.tobytes()) for tile in _tiles_of(band)]


def _read_band(file: StageFile, first_tile: int, band: Words) -> None:
    """Fill a blank band from a file."""
    packed_tiles = file.read_packed(first_tile, file.tiles_a_band)
    for tile, packed in zip(_tiles_of(band), packed_tiles, strict=True):
        if packed:  # An empty tile is left untouched, and so takes no memory.
            tile[:] = np.frombuffer(unpack(packed), np.uint8)
