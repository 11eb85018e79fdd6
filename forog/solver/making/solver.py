"""Solving stage after stage into a folder, and knowing beforehand what that will take."""

import zlib
from collections.abc import Generator
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forog.engine.position import SIDES, Side, Variants
from forog.solver.making.scoring import Scoring
from forog.solver.making.stage import solve_stage
from forog.solver.making.threads import Threads
from forog.solver.making.tiles import Words, matrix
from forog.solver.numbering import STAGES, Stage, shape
from forog.solver.storage import TILE_BYTES, StageFile, pack

# Measured on whole runs, with some to spare.
_SECONDS_A_TILE, _SECONDS_A_STAGE, _SECONDS_TO_COMPILE = 0.005, 0.1, 15
_MATRICES_AT_ONCE, _OTHER_MEMORY = 12, 700e6
_DISK_A_TILE = 5000
_SMALL = 500  # In tiles.


class Needs(NamedTuple):
    seconds: float
    memory: float
    disk: float


class Solver:
    def __init__(self, folder: Path, variants: Variants, cores: int) -> None:
        self._folder, self._variants, self._threads = folder, variants, Threads(cores)
        self._scoring = Scoring(variants, self.wins, self._threads)

    def file(self, stage: Stage) -> StageFile:
        return StageFile(self._folder, self._variants, stage)

    def missing(self, scored: int) -> list[Stage]:
        """The stages with so many marbles scored, or more, that have no sound file."""
        return [s for s in STAGES if s.scored >= scored and not _is_sound(self.file(s))]

    def seconds_for(self, stage: Stage) -> float:
        return _SECONDS_A_STAGE + _SECONDS_A_TILE * self._tiles(stage) / self._threads.count

    def needs(self, stages: list[Stage]) -> Needs:
        tiles = [self._tiles(stage) for stage in stages]
        at_once = min(max(tiles), _SMALL) * self._threads.count
        return Needs(
            _SECONDS_TO_COMPILE + sum(map(self.seconds_for, stages)),
            _OTHER_MEMORY + _MATRICES_AT_ONCE * TILE_BYTES * max(*tiles, at_once),
            _DISK_A_TILE * sum(tiles),
        )

    def _tiles(self, stage: Stage) -> int:
        file = self.file(stage)
        return file.height * file.width

    def solve(self, stages: list[Stage]) -> Generator[Stage, None, None]:
        """Gives each stage once it is on the disk.

        A large stage is shared between the cores. That would slow a small one, so several of
        those, which do not depend on one another, are solved at once instead.
        """
        alone = Solver(self._folder, self._variants, cores=1)
        for _, peers in groupby(stages, lambda stage: stage.scored):
            small, large = list[Stage](), list[Stage]()
            for stage in peers:
                (small if self._tiles(stage) < _SMALL else large).append(stage)
            yield from self._threads.each(alone._solve, small)
            yield from map(self._solve, large)

    def _solve(self, stage: Stage) -> Stage:
        layers = solve_stage(stage, self._scoring, self._threads)
        bands = self._threads.map(_pack, (band for layer in layers for band in layer))
        self.file(stage).write(tile for band in bands for tile in band)
        return stage

    def wins(self, stage: Stage, side: Side) -> Words:
        """A's, with that side to move."""
        return self.layer(stage, SIDES.index(side))

    def layer(self, stage: Stage, number: int) -> Words:
        file, bits = self.file(stage), matrix(*shape(stage, self._variants.wood))
        file.open()
        first = number * file.width
        self._threads.map(partial(_unpack, file), range(first, first + file.width), bits)
        return bits


def _is_sound(file: StageFile) -> bool:
    try:
        file.check()
    except OSError:
        return False
    return True


def _pack(band: Words) -> list[bytes]:
    return [pack(tile.tobytes()) for tile in band.view(np.uint8).reshape(-1, TILE_BYTES)]


def _unpack(file: StageFile, number: int, band: Words) -> None:
    tiles = band.view(np.uint8).reshape(-1, TILE_BYTES)
    for tile, packed in zip(tiles, file.packed(number * file.height, file.height), strict=True):
        if packed:
            tile[:] = np.frombuffer(zlib.decompress(packed, bufsize=TILE_BYTES), np.uint8)
