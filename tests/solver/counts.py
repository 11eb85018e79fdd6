"""The number of wins in each stage, as a separate program counted them in counts.tsv."""

import csv
from pathlib import Path

from forog.engine.position import SIDES
from forog.solver.numbering import STAGES


def expected_wins(rules):
    """Map each stage's name, with the side to move, to its number of wins for A."""
    wins = {}
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            if row["variants"] == rules:
                for side in SIDES:
                    wins[f"{row['A']}-{row['B']}", side] = int(row[f"wins_{side}_to_move"])
    return wins


def wrong_counts(solver, rules, least_scored):
    """Name the stages, from so many marbles scored, whose tables have other numbers of wins."""
    expected = expected_wins(rules)
    return [
        str(stage)
        for stage in STAGES
        if stage.scored >= least_scored
        for side in SIDES
        if _count_bits(solver.wins(stage, side)) != expected[str(stage), side]
    ]


def _count_bits(matrix):
    import numpy as np  # Pytest imports this module even without the solver extra.

    return sum(np.bitwise_count(band).sum() for band in matrix)
