"""A different move in the past, on the board and in line mode."""

import pytest

from forog.flow.controller import Controller
from forog.records import read_record
from forog.records.format.record import result_of
from forog.records.format.writing import move_rows
from tests.flow.evening import action_of

FOUR = "A1:RRR B2:EEE A1:E B1:RSSS"


def after(text, steps, takes_back_any_move=False):
    controller = Controller(read_record(text), takes_back_any_move=takes_back_any_move)
    for word in steps.split():
        if refusal := controller.do(action_of(word)):
            return refusal()
    record = controller.state.record
    return " ".join([*move_rows(record), result_of(record.game.outcome)])


@pytest.mark.parametrize(
    ("text", "steps", "written"),
    [
        (FOUR, "u u A3:RMMM", "1. A1:RRR B2:EEE 2. A3:RMMM *"),
        (FOUR, "u u u B3:CCC A1:C", "1. A1:RRR B2:EEE (1... B3:CCC 2. A1:C) 2. A1:E B1:RSSS *"),
        ("A1:RRR {bold}", "u A2:TTT", "1. A2:TTT (1. A1:RRR {bold}) *"),
        ("A1:RRR (A3:MMM)", "u A2:TTT", "1. A2:TTT (1. A3:MMM) *"),
        ("A1:RRR 1-0", "u B2:EEE", "1. A1:RRR B2:EEE *"),
        ("A1:RRR 1-0", "u u A2:TTT", "1. A1:RRR (1. A2:TTT) 1-0"),
        ("A1:RRR", "study B2:EEE u u A1:RRR B2:EEE A1:E", "1. A1:RRR (1. A1:RRR B2:EEE 2. A1:E) *"),
        (
            "A1:RRR",
            "study B2:EEE u B3:CCC game B1:RSSS",
            "1. A1:RRR (1. A1:RRR B2:EEE (1... B3:CCC)) B1:RSSS *",
        ),
        ("", "study A2:TTT game A1:RRR", "1. A1:RRR (1. A2:TTT) *"),
        ("A1:RRR (A2:TTT) (A3:MMM) 1-0", "i i on", "1. A3:MMM (1. A1:RRR 1-0) (1. A2:TTT) *"),
        ("A1:RRR", "study B2:EEE on", "1. A1:RRR B2:EEE *"),
        (FOUR, "home y study on", "1. A1:RRR (1. A1:RRR B2:EEE 2. A1:E B1:RSSS) *"),
        ("A1:RRR (A2:TTT) (A3:MMM)", "i delete", "1. A1:RRR (1. A3:MMM) *"),
        ("A1:RRR (A2:TTT {so}) (A3:MMM)", "i delete u", "1. A1:RRR (1. A2:TTT {so}) (1. A3:MMM) *"),
        ('[Ending "time"] A1:RRR 1-0', "u A2:TTT on", "A loss on time cannot be taken back."),
    ],
)
def test_on_the_board_only_a_take_back_or_playing_on_changes_the_game(text, steps, written):
    assert after(text, steps) == written


@pytest.mark.parametrize(
    ("text", "steps", "written"),
    [
        (FOUR, "u u A3:RMMM", "1. A1:RRR B2:EEE 2. A3:RMMM *"),
        (FOUR, "u u u B3:CCC", "1. A1:RRR B3:CCC (1... B2:EEE 2. A1:E B1:RSSS) *"),
        ("A1:RRR 1-0", "u u A2:TTT", "1. A2:TTT (1. A1:RRR 1-0) *"),
        (FOUR, "u u u resign", "1. A1:RRR (1. A1:RRR B2:EEE 2. A1:E B1:RSSS) 1-0"),
        ("A1:RRR", "u study A2:TTT", "1. A1:RRR (1. A2:TTT) *"),
    ],
)
def test_in_line_mode_it_replaces_what_followed_and_keeps_what_matters(text, steps, written):
    assert after(text, steps, takes_back_any_move=True) == written


def test_line_mode_says_the_comment_and_steps_into_a_side_line(run, tmp_path):
    (path := tmp_path / "game.forog").write_text("A1:RRR! {bold\x1b} (A2:TTT {calm})")
    status, out, _ = run(path, typed="side\ngame")
    assert (status, out.count("A1:RRR!, by Player A.\n“bold?”")) == (0, 2)
    assert "A2:TTT, by Player A.\n“calm”" in out
