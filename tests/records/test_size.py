"""The quick answer to whether a record fits is never wrong."""

from dataclasses import replace

import pytest

from forog.records import Record, read_record, write_record
from forog.records.format.size import fits
from tests.games import random_game

LONG_GAME = random_game(2, longest=40)
RECORDS = {
    "blank": Record(),
    "a result": read_record("1/2-1/2"),
    "times and marks": Record(
        LONG_GAME,
        times=dict.fromkeys(range(1, 41), 999_999_999.125),
        marks=dict.fromkeys(range(1, 41), "??"),
    ),
    "wide letters": replace(read_record("A1:RRR"), comments={1: ("🙂" * 500, *"x" * 500)}),
    "side lines": read_record("A1:RRR" + " (A2:TTT {déjà vu} 1/2-1/2)" * 50),
    "a title": Record(title="é" * 900, tags=(("Note", "\\" * 900),)),
}


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_fits_in_its_own_size_and_no_less(name):
    size = len(write_record(RECORDS[name]).encode())
    assert fits(RECORDS[name], size)
    assert not fits(RECORDS[name], size - 1)
