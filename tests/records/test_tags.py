"""The table of tags: what a tag means, and what follows from its row."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from forog.records import Fault, Record, RecordError, read_record, write_record
from forog.records.format.record import LARGEST_FILE
from forog.records.format.tags import TAGS, TERMS
from forog.records.matches.match import rematch, same_terms
from forog.records.matches.summary import facts_in, summary_of
from forog.text import narration
from forog.text.refusals import explain
from tests.games import FORMAT_2

IDENTITY = "0123456789abcdef"
TIME = "2026-12-25T20:15:00+01:00"
LINKED = Record(identity=IDENTITY, previous="f" * 16, started=TIME, followed="2026-12-26")
PLAYERS_AND_TERMS = """[A "Léa"] [Computer "B"] [Level "4"] [Variants "wood"]
[Clock "5+3/2+0"] [Match "3"] [Aids "A"] [Guide "A"]"""
PLAYED = f"""{PLAYERS_AND_TERMS} [Date "2026-12-25"] [Score "1-0"] [Spent "4"] [Event "Noël"]
[GameId "{IDENTITY}"] [Follows "{"f" * 16}"] [Followed "2026-12-26"] A1:RRR {{bold}} 0-1"""


def test_every_term_has_its_words():
    wordless = {tag.field for tag in TERMS} - set(narration.TERM_WORDS)
    assert not wordless, f"Give narration.TERM_WORDS the words for {wordless}"


def test_a_new_tag_is_late():
    """Otherwise a stored file that uses its name for something else would be refused."""
    released = (
        "Forog A B Date Variants Start Computer Level Clock Match Score Aids Spent Result Ending"
    )
    assert {tag.name for tag in TAGS if not tag.is_late} == set(released.split())


def test_the_same_terms_are_the_players_and_the_terms_and_nothing_else():
    assert same_terms(read_record(PLAYED)) == read_record(PLAYERS_AND_TERMS)


def test_a_rematch_adds_the_score_the_link_and_the_other_starter():
    added = f'[Score "1-1"] [Follows "{IDENTITY}"] [Start "RRR/TTT/MMM/SSS/EEE/CCC - B"]'
    assert rematch(read_record(PLAYED)) == read_record(PLAYERS_AND_TERMS + added)


def test_a_summary_keeps_the_players_the_terms_and_the_links():
    facts = json.loads(json.dumps(facts_in(PLAYED.encode(), Path("game.forog"))))
    links = replace(LINKED, started="")
    expected = read_record(f'{PLAYERS_AND_TERMS} [Date "2026-12-25"] {write_record(links)}')
    assert summary_of(facts).header == expected


def test_the_list_words_each_term():
    words = ["level 4", "wood", "first to 3", "clock 5+3/2+0", "aids for A", "A guided"]
    assert narration.setup(read_record(PLAYED)) == words


@pytest.mark.parametrize(
    "tag",
    [
        ("Debut", "20h15"),
        ("End", "22:10"),
        ("Position", "kitchen"),
        ("Clock", "fast"),
        ("Level", "beginner"),
        ("A", "x" * 41),
        ("Guide", "Michelin"),
        ("Started", "after lunch"),
    ],
)
def test_by_hand_a_value_that_does_not_parse_is_kept_with_a_warning(tag):
    record = read_record('[{} "{}"]'.format(*tag))
    assert record == Record(tags=(tag,))
    assert [warning.reason for warning in record.warnings] == [Fault.UNREAD_TAG]
    assert [value for _, value in read_record(write_record(record)).tags] == [tag[1]]


def test_that_warning_says_what_is_wrong_with_the_value():
    (warning,) = read_record('[Level "6"]').warnings
    assert explain(warning).endswith(
        "not read as it. The value must be one of these: 1, 2, 3, 4, 5."
    )


@pytest.mark.parametrize("name", ["Variants", "Variant", "Variante", "Start", "Result", "Résultat"])
def test_a_value_that_decides_the_rules_or_the_result_must_parse(name):
    with pytest.raises(RecordError):
        read_record(f'[{name} "20h15"]')


@pytest.mark.parametrize("name", ["Debut", "End", "Clock"])
def test_a_file_that_gives_its_format_has_no_such_leniency(name):
    with pytest.raises(RecordError):
        read_record(f'[Forog "2"] [{name} "20h15"]')


def test_an_hour_under_another_name_does_not_repeat_the_start():
    record = read_record('[Start "RRR/TTT/MMM/SSS/EEE/CCC - B"] [Debut "20h15"]')
    assert record.game.start.turn == "B"


@pytest.mark.parametrize(("value", "guide"), [("a", "A"), ("les deux", "both")])
def test_by_hand_the_guide_is_read_as_the_aids_are(value, guide):
    assert read_record(f'[Guide "{value}"]') == Record(guide=guide)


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


@pytest.mark.parametrize("header", ['[Forog "1"]', '[Forog "2"]'])
@pytest.mark.parametrize(
    "tag",
    [
        ("GameId", "7"),
        ("GameId", ""),
        ("GameId", IDENTITY.upper()),
        ("Follows", "lunch"),
        ("Guide", "Michelin"),
        ("Guide", "a"),
        ("Guide", ""),
        ("Started", "after lunch"),
        ("Started", "2026-12-25T20:15:00"),
        ("Started", "2026-13-25T20:15:00+01:00"),
    ],
)
def test_a_stored_file_keeps_its_own_use_of_a_late_tags_name(header, tag):
    record = read_record('{}[{} "{}"]'.format(header, *tag))
    assert record == Record(tags=(tag,))
    assert not record.warnings
    for each in (record, replace(LINKED, tags=record.tags)):
        assert read_record(write_record(each)) == each


@pytest.mark.parametrize(
    "tag", [("GameId", IDENTITY), ("Follows", IDENTITY), ("Started", TIME), ("Guide", "A")]
)
def test_format_1_has_no_such_tag_and_gains_none_when_it_is_saved(tag):
    name, value = tag
    record = read_record(f'[Forog "1"][{name} "{value}"]')
    assert record == Record(tags=(tag,))
    assert not record.warnings
    again = read_record(write_record(record))
    assert again == Record(tags=((f"Old-{name}", value),))
    assert not again.warnings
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
