"""A stage's file: layers of bits, cut into tiles that are each packed and checked on their own.

The layers are A's wins with A to move, A's wins with B to move, and then each binary digit of the
latter's distances. The file is a header, an index with an entry for each tile, a checksum of those
two, and the packed tiles. An empty tile takes no room. Tiles go by layer, by band of 512 columns,
and then down the band. Within a tile, bits go row by row, the lowest of each byte first.
"""

import errno
import os
import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from struct import Struct

from forog.engine.position import Variants
from forog.records.folder import user_folder
from forog.solver.numbering import Stage, shape

TILE = 512
TILE_BYTES = TILE * TILE // 8
WIN_LAYERS = 2

_EMPTY = bytes(TILE_BYTES)
_EFFORT = 3  # Level 6 packs a quarter better, but takes three times as long.
_VERSION = 1
_HEADER = Struct("<40sB")  # What the table is for, in words, and its number of layers.
_ENTRY = Struct("<II")  # A packed tile's size and checksum.
_CHECKSUM = Struct("<I")


class BadTableError(OSError):
    """A table is damaged, or is not the one that its name says."""

    def __init__(self, path: Path) -> None:
        super().__init__(errno.EBADMSG, "The table is damaged", str(path))


def tables_folder(variants: Variants) -> Path:
    return user_folder("data") / "tables" / "-".join(variants.names or ["none"])


def path_of(folder: Path, stage: Stage) -> Path:
    return folder / f"{stage}.table"


def pack(tile: bytes) -> bytes:
    return b"" if tile == _EMPTY else zlib.compress(tile, _EFFORT)


class StageFile:
    """Any of its methods raises `OSError` rather than give what is wrong."""

    def __init__(self, folder: Path, variants: Variants, stage: Stage) -> None:
        self.path = path_of(folder, stage)
        self._title = f"Forog table {_VERSION} {variants} {stage}".encode().ljust(40)
        self.height, self.width = (-(-size // TILE) for size in shape(stage, variants.wood))
        self.layers = 0  # Until it has been opened.

    def write(self, packed: Iterable[bytes]) -> None:
        """It appears under its name only once it is whole."""
        tiles = list(packed)
        head = _HEADER.pack(self._title, len(tiles) // (self.height * self.width))
        head += b"".join(_ENTRY.pack(len(tile), zlib.crc32(tile)) for tile in tiles)
        draft = self.path.with_suffix(".draft")
        with draft.open("wb") as file:
            file.writelines([head, _CHECKSUM.pack(zlib.crc32(head)), *tiles])
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)

    def open(self) -> None:
        with self.path.open("rb") as file:
            header = file.read(_HEADER.size).ljust(_HEADER.size)
            title, layers = _HEADER.unpack(header)
            index = file.read(layers * self.height * self.width * _ENTRY.size)
            is_whole = file.read(_CHECKSUM.size) == _CHECKSUM.pack(zlib.crc32(header + index))
            if not (title == self._title and is_whole):
                raise BadTableError(self.path)
            sizes, self._checksums = zip(*_ENTRY.iter_unpack(index), strict=True)
            self._starts = list(accumulate(sizes, initial=file.tell()))
            if file.seek(0, os.SEEK_END) != self._starts[-1]:
                raise BadTableError(self.path)
        self.layers = layers

    def packed(self, first: int, count: int) -> list[bytes]:
        """So many tiles, from the one of that number."""
        with self.path.open("rb") as file:
            file.seek(self._starts[first])
            numbers = range(first, first + count)
            tiles = [file.read(self._starts[n + 1] - self._starts[n]) for n in numbers]
        if tuple(map(zlib.crc32, tiles)) != self._checksums[first : first + count]:
            raise BadTableError(self.path)
        return tiles

    def check(self) -> None:
        self.open()
        self.packed(0, len(self._checksums))

    def bit(self, layer: int, row: int, column: int) -> int:
        tile = _tile(self, (layer * self.width + column // TILE) * self.height + row // TILE)
        place = row % TILE * TILE + column % TILE
        return tile[place >> 3] >> (place & 7) & 1


@lru_cache(maxsize=1024)
def _tile(file: StageFile, number: int) -> bytes:
    (packed,) = file.packed(number, 1)
    return zlib.decompress(packed) if packed else _EMPTY
