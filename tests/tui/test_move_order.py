"""The list of moves finds each by its number, in the order in which a record is written."""

import pytest

from forog.records import read_record
from forog.records.format import lines
from forog.records.format.record import main_line
from forog.tui.widgets.move_order import MoveOrder

RECORDS = [
    "*",
    "(A1:RRR B2:EEE) (A2:TTT) *",
    "A1:RRR B1:SRSS A3:MMMR",
    "A1:RRR (A2:TTT (A3:MMM)) B1:SRSS (B2:EEE A3:RMMM (A1:E)) (B3:CCC) A3:MMMR",
    "A1:RRR B2:EEE (B3:CCC)",
]


@pytest.fixture(params=RECORDS)
def line(request):
    return main_line(read_record(request.param))


def test_it_has_every_place_in_the_written_order(line):
    order = MoveOrder(line)
    assert [order[number] for number in range(len(order))] == list(lines.places(line))


def test_it_counts_the_moves_up_to_any_place(line):
    order = MoveOrder(line)
    for count, place in enumerate(lines.places(line), 1):
        assert order.count_up_to(place.route, place.ply) == count


def test_no_move_leads_to_the_start(line):
    assert MoveOrder(line).count_up_to((), 0) == 0
