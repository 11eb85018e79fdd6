"""The tags that came after format 2: the guide, and those that link a game to its rematch."""

from dataclasses import replace

import pytest

from forog.records import Fault, Record, RecordError, read_record, write_record
from forog.records.format.record import LARGEST_FILE
from tests.games import FORMAT_2

IDENTITY = "0123456789abcdef"
TIME = "2026-12-25T20:15:00+01:00"
LINKED = Record(identity=IDENTITY, previous="f" * 16, started=TIME, followed="2026-12-26")


def test_each_link_is_a_tag():
    text = write_record(LINKED)
    assert text.splitlines()[2:] == [
        f'[GameId "{IDENTITY}"]',
        '[Follows "ffffffffffffffff"]',
        f'[Started "{TIME}"]',
        '[Followed "2026-12-26"]',
    ]
    assert read_record(text) == LINKED


@pytest.mark.parametrize("guide", ["A", "B", "both"])
def test_the_guide_is_a_tag(guide):
    text = write_record(Record(guide=guide))
    assert f'[Guide "{guide}"]' in text
    assert read_record(text) == Record(guide=guide)


@pytest.mark.parametrize("header", ["", '[Forog "1"]', '[Forog "2"]'])
@pytest.mark.parametrize(
    "tag",
    [
        ("GameId", "7"),
        ("GameId", ""),
        ("GameId", IDENTITY.upper()),
        ("Follows", "lunch"),
        ("Guide", "Michelin"),
        ("Guide", ""),
        ("Started", "after lunch"),
        ("Started", "2026-12-25T20:15:00"),
        ("Started", "2026-13-25T20:15:00+01:00"),
    ],
)
def test_a_value_of_another_form_stays_an_unknown_tag(header, tag):
    record = read_record('{}[{} "{}"]'.format(header, *tag))
    assert (record, record.warnings) == (Record(tags=(tag,)), ())
    for each in (record, replace(LINKED, tags=record.tags)):
        assert read_record(write_record(each)) == each


@pytest.mark.parametrize(
    "tag", [("GameId", IDENTITY), ("Follows", IDENTITY), ("Started", TIME), ("Guide", "A")]
)
def test_format_1_has_no_such_tag_and_gains_none_when_it_is_saved(tag):
    name, value = tag
    record = read_record(f'[Forog "1"][{name} "{value}"]')
    assert (record, record.warnings) == (Record(tags=(tag,)), ())
    again = read_record(write_record(record))
    assert (again, again.warnings) == (Record(tags=((f"Old-{name}", value),)), ())
    assert write_record(again) == write_record(record)


def test_a_repeated_link_is_kept_as_an_unknown_tag():
    record = read_record(f'[Forog "2"][GameId "{IDENTITY}"][GameId "{"f" * 16}"]')
    assert record == Record(identity=IDENTITY, tags=(("GameId", "f" * 16),))


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(("value", "followed"), [("2026-12-26", "2026-12-26"), ("", "?")])
def test_followed_is_read_in_both_formats_even_with_no_date(version, value, followed):
    record = read_record(f'[Forog "{version}"][Followed "{value}"]')
    assert record == Record(followed=followed) == read_record(write_record(record))


def test_a_tag_that_resembles_a_link_earns_no_warning():
    assert read_record('[Game "3"][Follow "me"][Follower "Sam"]').warnings == ()


@pytest.mark.parametrize("field", ["identity", "previous", "started", "followed"])
def test_a_link_that_would_not_read_back_is_not_written(field):
    with pytest.raises(RecordError):
        write_record(Record(**{field: "two\nlines"}))


def test_the_size_is_that_of_the_file_and_a_byte_too_many_is_refused():
    record = read_record(FORMAT_2.read_bytes())
    full = replace(
        record, title=record.title + "x" * (LARGEST_FILE - len(write_record(record).encode()))
    )
    assert len(write_record(full).encode()) == LARGEST_FILE
    with pytest.raises(RecordError) as caught:
        write_record(replace(full, title=full.title + "x"))
    assert caught.value.reason is Fault.TOO_LARGE
