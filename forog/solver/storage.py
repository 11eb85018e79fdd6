"""A stage's file: layers of bits, cut into tiles that are each packed and checked on their own.

A layer has a bit for each row and column of the stage. The layers are A's wins with A to move,
A's wins with B to move, and then each binary digit of the latter's distances, the lowest first.

The file holds, in this order:

1. a header;
2. an index, with an entry for each tile;
3. a checksum of those two;
4. the packed tiles. An empty tile takes no room.

Tiles go by layer, by band of 512 columns, and then down the band. Within a tile, bits go row by
row, the lowest of each byte first.
"""

import errno
import math
import os
import zlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from struct import Struct
from typing import Literal

from forog.engine.position import Side, Variants
from forog.records.store import disk
from forog.records.store.places import user_path
from forog.solver.numbering import Stage, shape

TILE = 512  # A tile has so many rows, and so many columns.
TILE_BYTES = TILE * TILE // 8

WIN_LAYER: dict[Side, int] = {"A": 0, "B": 1}  # The layer of A's wins, by the side to move.
WIN_LAYERS = len(WIN_LAYER)  # The distances come after these.

_EMPTY_TILE = bytes(TILE_BYTES)
_ZLIB_LEVEL = 3  # Level 6 packs a quarter better, but takes three times as long.
_VERSION = 1
_TITLE_BYTES = 40
_HEADER = Struct(f"<{_TITLE_BYTES}sB")  # What the table is for, in words, and its number of layers.
_ENTRY = Struct("<II")  # A packed tile's size and checksum.
_CHECKSUM = Struct("<I")

Condition = Literal["sound", "missing", "damaged"]


class BadTableError(OSError):
    """A table is damaged, or is not the one that its name says."""

    def __init__(self, path: Path) -> None:
        super().__init__(errno.EBADMSG, "The table is damaged", str(path))


def tables_folder(variants: Variants) -> Path:
    """Return the user's folder for the tables of one set of rules."""
    return user_path("data", "tables", "-".join(variants.names or ["none"]))


def path_of(folder: Path, stage: Stage) -> Path:
    return folder / f"{stage}.table"


def tiles_for(count: int) -> int:
    """Return how many tiles it takes to cover so many rows, or so many columns."""
    return math.ceil(count / TILE)


def pack(tile: bytes) -> bytes:
    """Compress a tile. An empty one becomes no bytes at all."""
    return b"" if tile == _EMPTY_TILE else zlib.compress(tile, _ZLIB_LEVEL)


def unpack(packed: bytes) -> bytes:
    """Undo `pack`."""
    return zlib.decompress(packed, bufsize=TILE_BYTES) if packed else _EMPTY_TILE


class StageFile:
    """The file of one stage, which may not exist yet. Call `read_index` before reading tiles.

    Any of its methods raises `OSError` rather than return something wrong.
    """

    def __init__(self, folder: Path, variants: Variants, stage: Stage) -> None:
        self.path = path_of(folder, stage)
        rows, columns = shape(stage, variants.wood)
        self.tiles_a_band = tiles_for(rows)
        self.bands_a_layer = tiles_for(columns)
        self.tiles_a_layer = self.tiles_a_band * self.bands_a_layer
        self._title = f"Forog table {_VERSION} {variants} {stage}".encode().ljust(_TITLE_BYTES)
        # These come from the index.
        self.layers = 0
        self._checksums: list[int] = []
        self._starts: list[int] = []  # Where each tile begins in the file, and where the last ends.

    def write(self, packed: Iterable[bytes]) -> None:
        """Write the file from all its packed tiles. It gets its name only once it is whole.

        A stage has one name for its draft, so that one left by a kill is used again. So only one
        process at a time may write in a folder.
        """
        tiles = list(packed)
        header = _HEADER.pack(self._title, len(tiles) // self.tiles_a_layer)
        index = b"".join(_ENTRY.pack(len(tile), zlib.crc32(tile)) for tile in tiles)
        draft = self.path.with_suffix(".draft")
        with draft.open("wb") as file:
            file.writelines([header, index, _checksum(header + index), *tiles])
            file.flush()
            os.fsync(file.fileno())
        disk.rename(draft, self.path)

    def read_index(self) -> None:
        """Read the header and the index, and check them and the file's size."""
        with self.path.open("rb") as file:
            header = file.read(_HEADER.size).ljust(_HEADER.size)  # A short file fails below.
            title, layers = _HEADER.unpack(header)
            index = file.read(layers * self.tiles_a_layer * _ENTRY.size)
            checksum = file.read(_CHECKSUM.size)
            first_tile_start = file.tell()
            file_size = file.seek(0, os.SEEK_END)
        if title != self._title or checksum != _checksum(header + index):
            raise BadTableError(self.path)

        entries = list(_ENTRY.iter_unpack(index))
        starts = list(accumulate([size for size, _ in entries], initial=first_tile_start))
        if layers < WIN_LAYERS or starts[-1] != file_size:
            raise BadTableError(self.path)
        self.layers = layers
        self._checksums = [tile_checksum for _, tile_checksum in entries]
        self._starts = starts

    def first_tile(self, layer: int, band: int) -> int:
        """Return the number of the tile at the top of a band."""
        return layer * self.tiles_a_layer + band * self.tiles_a_band

    def read_packed(self, first: int, count: int) -> list[bytes]:
        """Read and check so many tiles, from the one numbered `first`. They are left packed."""
        tiles = []
        with self.path.open("rb") as file:
            file.seek(self._starts[first])
            for number in range(first, first + count):
                tile = file.read(self._starts[number + 1] - self._starts[number])
                if zlib.crc32(tile) != self._checksums[number]:
                    raise BadTableError(self.path)
                tiles.append(tile)
        return tiles

    def condition(self) -> Condition:
        """Read the whole file, and tell how it is. One that may not be read raises the error."""
        try:
            self.read_index()
            self.read_packed(0, self.layers * self.tiles_a_layer)
        except FileNotFoundError:
            return "missing"
        except PermissionError:
            raise
        except OSError:
            return "damaged"
        return "sound"

    def bit(self, layer: int, row: int, column: int) -> int:
        """Read one bit of a layer."""
        tile = _read_tile(self, self.first_tile(layer, column // TILE) + row // TILE)
        offset = (row % TILE) * TILE + column % TILE
        return (tile[offset // 8] >> (offset % 8)) & 1


def _checksum(data: bytes) -> bytes:
    return _CHECKSUM.pack(zlib.crc32(data))


@lru_cache(maxsize=1024)
def _read_tile(file: StageFile, number: int) -> bytes:
    """Read a tile and unpack it. The latest are kept, as a search asks for many like positions."""
    (packed,) = file.read_packed(number, 1)
    return unpack(packed)
