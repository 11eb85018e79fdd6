"""Move counts against the table in perft.tsv."""

from pathlib import Path

import pytest

from forog import START, parse_position, parse_variants, perft

SLOW = 51_000  # Leaves. The start's depth 4, at 50,027, is in the default run.


def counts():
    for row in Path(__file__).with_name("perft.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        position, variants, numbers = row.split("\t")
        for depth, leaves in enumerate(map(int, numbers.split()), 1):
            marks = [pytest.mark.slow] if leaves > SLOW else []
            yield pytest.param(position, variants, depth, leaves, marks=marks)


@pytest.mark.parametrize(("position", "variants", "depth", "leaves"), list(counts()))
def test_the_count_agrees_with_the_table(position, variants, depth, leaves):
    assert perft(parse_position(position, parse_variants(variants)), depth) == leaves


def test_depth_zero_counts_the_position_itself():
    assert perft(START, 0) == 1
