"""What each release stored on players' disks opens whole, and survives being rewritten.

Each folder was written by the code of the commit below. Never edit one: add another.

    records-1          2323876
    records-2          f39524e
    records-2-matches  da4525b
    records-2-links    7cf7b9d
    settings-1         01c3e2a
    settings-1-all     7cf7b9d
    progress-1         d371964
    progress-1-drills  7cf7b9d
    mistakes-1         7cf7b9d
    lessons-1          aaebf3f

The tables of d1cb120 are in `tests/solver/tables-1`, and are tested with the solver.
"""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import forog
from forog import parse_move
from forog.records import Line, Record, TimeControl, read_record, write_record
from forog.records.store.kept_mistakes import (
    KeptMistake,
    keep_mistakes,
    load_mistakes,
    mistakes_file,
)
from forog.records.store.passed_lessons import lessons_file, load_passed_lessons, save_passed_lesson
from forog.records.store.progress import Progress, load_progress, progress_file, save_result
from forog.records.store.settings import Settings, load_settings, save_settings, settings_file
from forog.text.lessons import LESSONS
from tests.games import NAMES, WIN_IN_ONE, record_at

STORED = Path(__file__).parent
DATE = "2026-12-25"
NEXT_DAY = "2026-12-26"
NEW_YEARS_EVE = "2026-12-31"
UNEVEN_CLOCK = {"A": TimeControl(5, 3), "B": TimeControl(2)}
OPENING = "A1:RRR B1:SRSS A3:MMMR"
ONE_MINUTE = {"A": TimeControl(1), "B": TimeControl(1)}


def moves(text):
    return tuple(parse_move(move) for move in text.split())


def game(played=OPENING, start=str(forog.START), variants="none"):
    return record_at(start, variants).game.play_all(moves(played))


RECORDS = {
    "records-1/unfinished": Record(game(), {"A": "ÉLÉA", "B": "Zoë"}, DATE),
    "records-1/won": Record(game("A1:T+", WIN_IN_ONE), {"A": "Léa"}, DATE, computer="B", level=3),
    "records-1/notes": Record(
        game(variants="limit,wood").agree_draw(),
        NAMES,
        DATE,
        title="Noël (chez mamie)",
        comments={0: ("> first",), 2: ("[%clk 0:01:00]", "two\nlines")},
        tags=(
            ("Match", "3"),
            ("Variant", "wood"),
            ("Clock", "5+3"),
            ("GameId", "0123456789abcdef"),
            ("Started", "after lunch"),
        ),
    ),
    "records-2/clocks": Record(
        game(),
        NAMES,
        DATE,
        times={1: 301.5, 2: 110, 3: 290},
        clock=UNEVEN_CLOCK,
        match=3,
        score=(1.5, 0.5),
        aids="B",
        spent=12.5,
    ),
    "records-2/side-lines": Record(
        game().resign("B"),
        NAMES,
        DATE,
        comments={2: ("too soon",)},
        marks={2: "?"},
        tags=(("Old-Match", "friendly"),),
        side_lines=(
            Line(
                2,
                moves("B2:EEE A3:RMMM"),
                comments={1: ("Or",)},
                marks={2: "!"},
                side_lines=(Line(3, moves("A1:E"), result="0-1"),),
            ),
        ),
    ),
    "records-2-matches/followed-format-1": Record(
        game().resign("B"), NAMES, DATE, followed=NEXT_DAY
    ),
    "records-2-matches/followed-no-date": Record(game().resign("B"), NAMES, DATE, followed="?"),
    "records-2-matches/followed-format-2": Record(
        game().lose_on_time("B"),
        NAMES,
        DATE,
        times={1: 60, 2: 1.5, 3: 55},
        side_lines=(Line(1, moves("A2:TTT")),),
        clock=ONE_MINUTE,
        match=2,
        followed=NEXT_DAY,
    ),
    "records-2-matches/rematch": Record(
        game("B1:SSS", "RRR/TTT/MMM/SSS/EEE/CCC - B"),
        NAMES,
        NEXT_DAY,
        clock=ONE_MINUTE,
        match=2,
        score=(1, 0),
    ),
    "records-2-links/first": Record(
        game("A1:RRR B1:SRSS", variants="limit").resign("A"),
        NAMES,
        NEW_YEARS_EVE,
        times={1: 303, 2: 119.6},
        clock=UNEVEN_CLOCK,
        match=3,
        aids="B",
        spent=0.304,
        identity="f191c8a55c5d8727",
        started="2026-12-31T02:16:50+01:00",
        followed=NEW_YEARS_EVE,
    ),
    "records-2-links/second": Record(
        game("B1:SSS", "RRR/TTT/MMM/SSS/EEE/CCC - B", "limit"),
        NAMES,
        NEW_YEARS_EVE,
        times={1: 120},
        clock=UNEVEN_CLOCK,
        match=3,
        score=(0, 1),
        aids="B",
        spent=1.202,
        identity="e7f7159b54dbcb7f",
        previous="f191c8a55c5d8727",
        started="2026-12-31T02:17:00+01:00",
    ),
    "records-2-links/guided": Record(
        game("A1:RRR B2:EEE"),
        {"A": "Zoë", "B": "Sam"},
        NEW_YEARS_EVE,
        guide="B",
        identity="b564153f66d8a34d",
        started="2026-12-31T02:16:54+01:00",
    ),
}
NEW_NAMES = {name: f"Old-{name}" for name in ("Match", "Variant", "Clock", "GameId")}


def install(name, path):
    path.parent.mkdir(parents=True)
    shutil.copy(STORED / name, path)


@pytest.mark.parametrize("path", sorted(STORED.glob("*/*.forog")), ids=lambda path: path.stem)
def test_a_record(path):
    record = read_record(path.read_bytes())
    assert record == RECORDS[f"{path.parent.name}/{path.stem}"]

    rewritten = write_record(record)
    again = read_record(rewritten.encode())
    tags = tuple((NEW_NAMES.get(name, name), value) for name, value in record.tags)
    assert again == replace(record, tags=tags)
    assert not again.warnings
    assert write_record(again) == rewritten


def test_no_record_is_missing():
    assert len(list(STORED.glob("*/*.forog"))) == len(RECORDS)


def test_the_settings():
    install("settings-1/settings.json", settings_file())
    stored = Settings(language="fr", light=True, ascii=False, animation=False)
    assert load_settings() == stored
    save_settings({"light": False})
    assert load_settings() == replace(stored, light=False)


def test_the_passed_lessons_are_still_known_by_their_names():
    install("lessons-1/lessons.json", lessons_file())
    stored = load_passed_lessons()
    assert len(stored) == 13
    assert stored <= {lesson.name for lesson in LESSONS}
    save_passed_lesson("another")
    assert load_passed_lessons() == {*stored, "another"}


def test_the_progress_in_the_puzzles():
    install("progress-1/puzzles.json", progress_file())
    solved = {"RM/-/-/C/RRC/TSC TTMMSSEEE B none", "T/-/R/-/RTS/REE TMMMSSECCC B none"}
    missed = "-/TT/M/RC/-/MSC RRTMSSEEEC B none"
    assert load_progress() == Progress(frozenset(solved), {missed: 4})
    save_result("another", is_solved=True)
    assert load_progress() == Progress(frozenset({*solved, "another"}), {missed: 3})


@pytest.mark.parametrize("name", ["first", "second", "guided"])
def test_a_linked_game_is_written_back_unchanged(name):
    content = (STORED / "records-2-links" / f"{name}.forog").read_bytes()
    assert write_record(read_record(content)).encode() == content


def test_the_settings_with_every_key():
    install("settings-1-all/settings.json", settings_file())
    assert load_settings() == Settings(
        language="fr", light=True, ascii=True, animation=False, threats=False, bell=False
    )


def test_the_mistakes():
    install("mistakes-1/mistakes.json", mistakes_file())
    stored = KeptMistake(
        player="Léa",
        position=forog.parse_position("RMEC/RTC/-/-/MSEE/RMS TTSC A"),
        played=parse_move("A1:MREC"),
        better=parse_move("A2:RCT"),
        punishment=moves("B1:E A2:MRCT B2:S+CMEECE A2:E B2:E A1:M B3:S+ERMCT"),
        theme=None,
        is_sure=True,
    )
    assert load_mistakes() == [stored]
    keep_mistakes([stored._replace(player="Sam")])
    assert load_mistakes() == [stored, stored._replace(player="Sam")]


def test_the_progress_still_knows_the_drill_of_a_stored_mistake():
    install("progress-1-drills/puzzles.json", progress_file())
    shutil.copy(STORED / "mistakes-1/mistakes.json", mistakes_file())
    solved = {"RM/-/-/C/RRC/TSC TTMMSSEEE B none", "T/-/R/-/RTS/REE TMMMSSECCC B none"}
    assert load_progress() == Progress(frozenset(solved), {load_mistakes()[0].name: 4})
