"""Side lines, marks, times and terms; and that format 1 stays what release 1.0 made it."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import forog
from forog import parse_move
from forog.records import Fault, Line, Record, RecordError, TimeControl, read_record, write_record
from forog.records.format.lines import DEEPEST, MARKS
from forog.records.format.record import with_main_line
from forog.text.refusals import explain
from tests.games import FORMAT_2, random_game

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

AWKWARD = [
    *("[%clk 0:01:00]", "[%%clk 1]", "(1. A2:TTT)", "A1:RRR", '[Variants "wood"]', "{", "!?", "> "),
    *("\u200b", "Noël", " ", "%PDF-", "1-0", '"', ";", "-", "*", "Tour 1 : ", "\\", "："),
]
TEXTS = st.lists(st.sampled_from(AWKWARD), max_size=4).map("".join)
TAG_NAMES = [
    "Match",
    "Variant",
    "clock",
    "Score",
    "Aids",
    "Spent",
    "Résultat",
    "Old-Match",
    "nameb-x",
]


def test_format_2_opens_whole_and_is_written_back_unchanged(run):
    record = read_record(FORMAT_2.read_bytes())
    assert (record.clock, record.spent) == ({"A": TimeControl(5, 3), "B": TimeControl(2.5)}, 4.5)
    assert (record.match, record.score, record.aids) == (3, (1.5, 0.5), "B")
    assert (record.marks, record.times) == ({2: "?"}, {1: 303, 2: 141.3})
    assert record.comments == {
        0: ("Before any move",),
        2: ("too soon",),
        3: ("[%clk is only words]",),
    }
    inner = Line(3, (parse_move("A1:E"),), result="0-1")
    moves = parse_move("B2:EEE"), parse_move("A3:RMMM")
    assert record.side_lines[0] == Line(2, moves, {1: ("Or",)}, {2: "!"}, side_lines=(inner,))
    assert (record.game.outcome, record.warnings) == (("A", "time"), ())
    assert write_record(record).encode() == FORMAT_2.read_bytes()
    facts = json.loads(run("show", "--json", FORMAT_2)[1])
    assert (facts["moves"], facts["side_lines"]) == (["A1:RRR", "B1:SRSS", "A3:MMMR"], 3)


def grow(game, ply, rng, texts, depth):
    """A random line from `game`, with notes and side lines of its own."""
    comments, marks, times, sides = {}, {}, {}, []
    for at in range(ply, ply + rng.randint(1, 6)):
        if game.outcome:
            break
        while depth and rng.random() < 0.3:
            sides.append(grow(game, at, rng, texts, depth - 1)[0])
        game = game.play(forog.random_move(game.position, rng))
        for notes, note in (
            (comments, texts),
            (marks, rng.choice(MARKS)),
            (times, rng.randint(0, 10**7) / 1000),
        ):
            notes.update({at: note} if rng.random() < 0.3 else {})
    return Line(ply, game.moves[ply - 1 :], comments, marks, times, tuple(sides)), game


@seeded
@given(st.integers(0, 10**6), st.tuples(TEXTS) | st.tuples(TEXTS, TEXTS))
def test_any_tree_round_trips(seed, texts):
    record = with_main_line(Record(), *grow(forog.Game(), 1, random.Random(seed), texts, depth=3))
    assert read_record(write_record(record)) == record


@seeded
@given(st.sampled_from(AWKWARD) | st.text(max_size=3), st.integers(0, 470), st.integers(0, 9))
def test_any_damage_gives_a_game_that_can_be_saved_or_an_error_with_a_sentence(junk, at, cut):
    sample = FORMAT_2.read_text("utf-8")
    try:
        record = read_record(sample[:at] + junk + sample[at + cut :])
    except RecordError as error:
        assert explain(error)
    else:
        assert read_record(write_record(record)).game == record.game


@seeded
@given(st.integers(0, 99), TEXTS, st.lists(st.tuples(st.sampled_from(TAG_NAMES), TEXTS)))
def test_in_format_1_no_text_has_a_meaning_nor_gains_one_when_it_is_saved(seed, text, tags):
    game, title = random_game(seed, "limit", longest=4), f"Noël {text}".strip()
    header = [("Forog", "1"), ("A", f"L{text}"[:40]), ("Variants", "limit"), *tags]
    rows = [f"[{name} {json.dumps(value, ensure_ascii=False)}]" for name, value in header]
    moves = " ".join(map(str, game.moves))
    record = read_record("\n".join([title, *rows, f"{{{text}}} {moves} {{{text}}}"]))
    comments = {0: (text,), 4: (text,)}
    assert record == Record(game, {"A": f"L{text}"[:40]}, "", title, comments, tuple(tags))

    again = read_record(write_record(record))
    assert replace(again, tags=record.tags) == record
    assert [(name.removeprefix("Old-"), value) for name, value in again.tags] == [
        (name.removeprefix("Old-"), value) for name, value in tags
    ]


def test_nesting_is_read_up_to_the_limit_and_refused_past_it_before_any_move_is_checked():
    assert read_record("A1:RRR" + " (A2:TTT" * DEEPEST + ")" * DEEPEST).side_lines
    with pytest.raises(RecordError) as caught:
        read_record("A1:R" + " (A2:TTT" * 100_000)
    assert caught.value.reason is Fault.TOO_DEEP


@pytest.mark.parametrize(
    "record",
    [
        Record(computer="C"),
        Record(aids="all"),
        Record(match=0),
        Record(score=(0.3, 1)),
        Record(clock={"A": TimeControl(-1)}),
        Record(marks={1: "!"}),
        Record(side_lines=(Line(1, (parse_move("B1:SSS"),)),)),
        Record(side_lines=(Line(5, (parse_move("A1:RRR"),)),)),
    ],
)
def test_terms_and_side_lines_that_would_not_read_back_are_not_written(record):
    with pytest.raises(RecordError):
        write_record(record)
