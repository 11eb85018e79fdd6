"""From bytes to text: what Forog wrote always comes back, and any other reading is announced."""

import itertools
import subprocess
import sys

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from forog.records import Fault, Record, RecordError, read_record, write_record
from forog.records.format.decoding import decode
from tests.games import random_game

FRENCH = '[A "Léa"]\n[B "Zoë"]\n1. A1:RRR {l’œuf à 2 €}\n'
NAMES = ["ÉLÉA", "Zoë", "Noël", "Ægir", "Nguyễn", "Ян", "林小舟", "דנה", "José🎲", "½", "Ã©", "ï»¿"]
PIECES = [*NAMES, "coding: cp1252 ", "charset=utf-16 ", "%PDF-", "\ufeff", "\u200d", "\xa0", "§¤"]

printable = st.characters(exclude_categories=["Cc", "Cs", "Zl", "Zp"])
anything = st.characters(exclude_categories=["Cs"], exclude_characters="}\r\0")
latin = st.characters(min_codepoint=0xA0, max_codepoint=0x17F)
pieces = st.sampled_from(PIECES) | latin
names = st.lists(pieces | printable, min_size=1, max_size=20).map(lambda each: "".join(each)[:40])
comments = st.lists(pieces | anything, max_size=60).map("".join)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(names, names, comments, st.integers(0, 12), st.sampled_from([1, 100]))
@example("Ann", "Sam", "coding: cp1252", 10, 1)
@example("Léa", "Sam", "\x01\x02\x1b§¤", 0, 100)
@pytest.mark.slow
def test_whatever_forog_writes_reads_back_the_same(first, second, comment, moves, repeats):
    game = random_game(1, longest=moves)
    record = Record(game, {"A": first, "B": second}, comments={0: (comment * repeats,)})
    text = write_record(record)
    assert decode(text.encode()) == (text, False)
    assert read_record(text.encode()) == record


def test_no_pair_of_names_makes_utf_8_pass_for_another_encoding():
    game = random_game(1, longest=10)
    for first, second in itertools.product(NAMES, repeat=2):
        text = write_record(Record(game, {"A": first, "B": second}, "2026-12-25"))
        assert decode(text.encode()) == (text, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_without_a_word(encoding):
    record = read_record(FRENCH.encode(encoding))
    assert record == read_record(FRENCH)
    assert not record.warnings


def test_one_line_says_how_any_other_file_was_read(run):
    data = FRENCH.encode("cp1252")
    assert decode(data) == (FRENCH, True)
    (warning,) = read_record(data).warnings
    assert (warning.reason, warning.line) == (Fault.DOUBTFUL_ENCODING, 0)
    status, out, err = run("show", "-", typed=data)
    assert status == 0
    assert "Zoë" in out
    assert len(err.splitlines()) == 1
    assert "read as Windows-1252" in err


@pytest.mark.parametrize("data", [b"%PDF-1.7\n\x81\0", b"PK\x03\x04\0", b"\xd0\xcf\x11\xe0\x8d"])
def test_a_document_is_refused_as_one(data):
    with pytest.raises(RecordError) as caught:
        read_record(data)
    assert caught.value.reason is Fault.DOCUMENT


def test_binary_data_is_named(run):
    status, _, err = run("show", "-", typed=b"\x89PNG\r\n\x1a\n\0\0")
    assert status == 1
    assert "binary data" in err


def test_text_is_read_and_written_without_loading_the_decoder():
    code = (
        "import sys; from forog.records import read_record, write_record\n"
        "write_record(read_record('A1:RRR (A2:TTT)'))\n"
        "assert 'charset_normalizer' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("name", ["Léa", "Léa 😍", "林小舟"])
def test_utf_8_with_some_windows_1252_keeps_both(name, encoding):
    data = f'[A "{name}"] A1:RRR '.encode(encoding) + "{déjà}".encode("cp1252")
    assert decode(data) == (f'[A "{name}"] A1:RRR {{déjà}}', True)


def test_windows_1252_that_could_pass_for_utf_8_is_left_as_it_is():
    text = "{“CAFÉ”, l’ÉTÉ\xa0! déjà…\xa0»}\x1a"
    assert decode(text.encode("cp1252")).text == text


def test_unicode_is_read_without_loading_the_mender():
    code = (
        "import sys; import forog.records.store.index; from forog.records import read_record\n"
        "read_record('{d\\xe9j\\xe0}'.encode())\n"
        "assert 'ftfy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
