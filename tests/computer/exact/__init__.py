"""Suites of hard positions with their exact values, which `tests.tools.suites` writes."""

import csv
from pathlib import Path
from typing import NamedTuple

import forog
from forog.engine.rules import marbles_to_go
from forog.solver.tables import VERDICTS

_SIGNS = {verdict: sign for sign, verdict in VERDICTS.items()}


class Solved(NamedTuple):
    position: forog.Position
    value: int  # 1 or 0, for the side to move.
    best: list[str]  # Every move that keeps the value.

    @property
    def kept(self):
        return {forog.play(self.position, forog.parse_move(best)) for best in self.best}

    @property
    def marbles_to_win(self):
        return marbles_to_go(self.position.centre, self.position.turn)

    def is_kept_by(self, move):
        return forog.play(self.position, move) in self.kept


def path_of(variants):
    return Path(__file__).with_name("-".join(["suite", *variants.names]) + ".tsv")


def suite(variants, path=None):
    with (path or path_of(variants)).open(encoding="utf-8") as file:
        return [
            Solved(
                forog.parse_position(row["position"], variants),
                _SIGNS[row["value"]],
                row["best"].split(),
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]
