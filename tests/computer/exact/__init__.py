"""Exact values of the game without variants. `docs/computer.md` describes the two files."""

import csv
import gzip
from pathlib import Path
from typing import NamedTuple

import forog

_SIGNS = {"win": 1, "draw": 0, "loss": -1}


class Solved(NamedTuple):
    position: forog.Position
    value: int  # 1, 0 or -1, for the side to move.
    plies: int  # 0 for a draw.
    best: list[str]  # Only in the suite.

    def is_kept_by(self, move):
        kept = (forog.play(self.position, forog.parse_move(best)) for best in self.best)
        return forog.play(self.position, move) in kept


def _read(name, opener):
    with opener(Path(__file__).with_name(name), "rt", encoding="utf-8") as file:
        return [
            Solved(
                forog.parse_position(row["position"]),
                _SIGNS[row["value"]],
                int(row["plies"].replace("-", "0")),
                row.get("best", "").split(),
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def sample():
    return _read("sample.tsv.gz", gzip.open)


def suite():
    return _read("suite.tsv", open)
