from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from forog import Ending, Outcome, Reason
from forog.records import Fault, Record, RecordError, read_record, write_record
from forog.records.format.record import LARGEST_FILE
from forog.records.format.tags import TAGS
from forog.text.refusals import explain
from tests.games import FORMAT_1, WIN_IN_ONE, random_game

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

CLEAN = '[A "Léa"]\n[Variants "limit"]\n[Result "0-1"]\n\n1. A1:RRR B1:SRSS {ok}\n2. A2:T+RTTS\n'
WON = f'[Start "{WIN_IN_ONE}"]\nA1:T+\n'


def test_format_1_opens_whole_and_is_written_back_as_format_2():
    record = read_record(FORMAT_1.read_bytes())
    assert record.names == {"A": "Léa", "B": 'Sam "the \\ sower"'}
    assert record.date == "2026-12-25"
    assert (record.computer, record.level) == ("B", 3)
    assert record.title.startswith("A game in format 1")
    assert record.tags == (("Place", "the kitchen"),)
    assert record.comments == {0: ("Before any move",), 2: ("A comment\non two lines",)}
    assert str(record.game.position) == "SE/MMMSE/W/RTE/T/RRSCCC T B"
    assert record.game.outcome == Outcome("B", Ending.RESIGNATION)
    assert write_record(record).encode() == FORMAT_1.read_bytes().replace(b'g "1"', b'g "2"')


@pytest.mark.parametrize(
    "written",
    [
        CLEAN.lower().replace("léa", "Léa"),
        CLEAN.upper().replace("LÉA", "Léa").replace("OK", "ok"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n  "),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace('"Léa"', "«\xa0Léa\xa0»").encode("cp1252"),
        CLEAN.replace('"Léa"', "“Léa”"),
        CLEAN.replace('"Léa"', "‘Léa’"),
        CLEAN.replace("1. ", "").replace("2. ", ""),
        CLEAN.replace(". ", "."),
        CLEAN.replace(". ", ") "),
        CLEAN.replace(". ", "\t"),
        CLEAN.replace("2.", "7..."),
        *(CLEAN.replace(" B1", f"{gap}B1") for gap in (",", ", ", ";", " ; ", "\t")),
        *(CLEAN.replace(":", f"{s}:{s}").replace("+", f"{s}+{s}") for s in " \xa0\u202f"),
        CLEAN + "0-1",
        CLEAN.replace('[Result "0-1"]', "") + "0 – 1",
    ],
)
def test_a_hand_written_form_reads_like_the_clean_file(written):
    assert read_record(written) == read_record(CLEAN)
    assert len(read_record(written).game.moves) == 3


@pytest.mark.parametrize("title", ["Noël chez Léa", "25.12.2026", "A game: Léa - Sam", "2e partie"])
def test_a_title_is_kept(title):
    record = read_record(f"\n{title}\n{CLEAN}")
    assert record == replace(read_record(CLEAN), title=title)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("", None),
        ("A1:RRR *", None),
        ("A1:RRR 1-0", Outcome("A", Ending.RESIGNATION)),
        ("A1:RRR ½-½", Outcome(None, Ending.AGREEMENT)),
        (WON, Outcome("A", Ending.TRIOS)),
        (WON.replace("+\n", " + 1-0"), Outcome("A", Ending.TRIOS)),
        ('[Result "*"]' + WON, Outcome("A", Ending.TRIOS)),
    ],
)
def test_the_result_comes_from_the_moves_or_else_from_the_claim(text, outcome):
    assert read_record(text).game.outcome == outcome


@pytest.mark.parametrize(
    ("data", "reason", "line"),
    [
        ("A1 RRR\nB1:SRSS", Fault.NOT_UNDERSTOOD, 1),
        ("1. A1\nB1:SRSS", Fault.NOT_UNDERSTOOD, 1),
        ("A1RRR\nA1:RRR", Fault.NOT_UNDERSTOOD, 1),
        ("C1:RRR\nA1:RRR", Reason.UNKNOWN_POT, 1),
        ("A1:RRR\nwell played", Fault.NOT_UNDERSTOOD, 2),
        ("A1:RRR\r\nB1:SRSX", Reason.UNKNOWN_MARBLE, 2),
        ("A1:RRR {one\ntwo} A2:RTTT", Reason.NOT_YOUR_POT, 2),
        ("A1:RRR\n{never closed", Fault.OPEN_COMMENT, 2),
        ("A1:RRR 1-0\nB1:SRSS", Fault.AFTER_RESULT, 2),
        (WON + "B1:S", Reason.GAME_OVER, 3),
        (WON + "0-1", Fault.WRONG_RESULT, 3),
        ('[Result "1/2-1/2"]' + WON, Fault.WRONG_RESULT, 1),
        ('[Result "0-1"]\n1-0', Fault.TWO_RESULTS, 2),
        ('[Result "0-1"]\n[Ending "trios"]', Fault.WRONG_ENDING, 2),
        ('[Result "2-0"]', Fault.BAD_VALUE, 1),
        ('[Forog "1"] [Level "6"]', Fault.BAD_VALUE, 1),
        ('[Forog "one"]', Fault.BAD_VALUE, 1),
        ('[Forog "3\x1c"]', Fault.NEWER_FORMAT, 1),
        ('[Forog "3"]\n<new syntax>', Fault.NEWER_FORMAT, 1),
        ('[Variants "woods"]', Reason.UNKNOWN_VARIANT, 1),
        ('\n[Start "RRR - A"]', Reason.POT_COUNT, 2),
        ("[A Léa", Fault.BAD_TAG, 1),
        ('[A "Léa"]\n[a "Sam"]', Fault.REPEATED_TAG, 2),
        (f'[Forog "2"] [A "{"x" * 41}"]', Fault.BAD_NAME, 1),
        ('[Forog "2"] [A "\x1b[2J"]', Fault.BAD_NAME, 1),
        ("Only a shopping list", Fault.NO_GAME, 1),
        (b"\x89PNG\0\0", Fault.NOT_TEXT, 0),
        (bytes(range(1, 256)), Fault.NOT_TEXT, 0),
        ("{\ud800}", Fault.NOT_TEXT, 0),
        pytest.param(b" " * (LARGEST_FILE + 1), Fault.TOO_LARGE, 0, id="too large"),
    ],
)
def test_what_is_not_understood_is_an_error_with_its_line(data, reason, line):
    with pytest.raises(RecordError) as caught:
        read_record(data)
    assert (caught.value.reason, caught.value.line) == (reason, line)


@pytest.mark.parametrize(
    "record",
    [
        Record(names={"A": "two\nlines"}),
        Record(title="A1:RRR"),
        Record(comments={0: ("}",)}),
        Record(comments={0: ("x" * LARGEST_FILE,)}),
        Record(tags=(("two words", "1-0"),)),
        Record(date="two\nlines"),
        Record(level=9),
    ],
)
def test_what_would_not_read_back_is_not_written(record):
    with pytest.raises(RecordError):
        write_record(record)


@st.composite
def records(draw):
    variants = draw(st.sampled_from(["none", "limit", "wood", "limit,wood"]))
    game = random_game(draw(st.integers(0, 999)), variants, draw(st.none() | st.integers(0, 30)))
    if not game.outcome:
        game = draw(st.sampled_from([game, game.resign("A"), game.resign("B"), game.agree_draw()]))
    printable = st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"])
    line = st.text(st.sampled_from('"\\]“”«» ') | printable, min_size=1, max_size=40)
    comment = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="}\r\0"))
    plies = st.integers(0, len(game.moves))
    return Record(
        game,
        names=draw(st.dictionaries(st.sampled_from("AB"), line)),
        date=draw(line),
        comments=draw(st.dictionaries(plies, st.tuples(comment) | st.tuples(comment, comment))),
        tags=tuple(("Note", value) for value in draw(st.lists(line, max_size=2))),
    )


@seeded
@given(records())
@pytest.mark.slow
def test_any_game_round_trips(record):
    assert read_record(write_record(record).encode()) == record


@seeded
@given(st.binary(max_size=12), st.integers(0, 330), st.integers(0, 20), st.booleans())
def test_any_bytes_give_a_game_that_can_be_saved_or_an_error_with_a_sentence(junk, at, cut, alone):
    sample = b"" if alone else FORMAT_1.read_bytes()
    try:
        record = read_record(sample[:at] + junk + sample[at + cut :])
    except RecordError as error:
        assert explain(error)
    else:
        assert read_record(write_record(record)) == record


@seeded
@given(
    st.sampled_from([tag.name for tag in TAGS]), st.text("012./-*AB \x1c\x85\xa0²٣ßİ", max_size=4)
)
def test_any_value_of_a_known_tag_gives_a_game_or_our_own_error(name, value):
    try:
        record = read_record(f'[{name} "{value}"]')
    except RecordError as error:
        assert error.line == 1
    else:
        again = read_record(write_record(record))
        kept = tuple((name.removeprefix("Old-"), value) for name, value in again.tags)
        assert replace(again, tags=kept) == record
