"""The order of the list of games, and the dates that give it."""

import os
import shutil
from pathlib import Path

import pytest

from forog.records.format.dates import Precision, read_date
from forog.records.store import folder
from tests.saved import put


@pytest.mark.parametrize(
    "written",
    [
        "2026-12-25",
        "2026.12.25",
        "20261225",
        "25/12/2026",
        "12/25/2026",
        "25 décembre 2026",
        "le vendredi 25 DÉC. 2026",
        "Friday, December 25th, 2026",
        "2026-12-25T20:15",
        "25 décembre 2026 à 20 h 15",
        "25/12/2026, chez Mamie",
    ],
)
def test_a_day_is_read_as_people_write_it(written):
    played = read_date(written)
    assert (str(played.moment.date()), played.precision) == ("2026-12-25", Precision.DAY)


@pytest.mark.parametrize("written", ["2026.12.??", "2026-12", "décembre 2026"])
def test_a_month_alone_is_placed_at_its_start(written):
    played = read_date(written)
    assert (str(played.moment.date()), played.precision) == ("2026-12-01", Precision.PERIOD)


@pytest.mark.parametrize(
    "written", ["", "01/02/2026", "????.??.??", "Noël", "2026-02-30", "0000", "25/12/26"]
)
def test_a_date_that_is_not_certain_is_not_guessed(written):
    assert read_date(written) is None


def listed(run):
    """Give each game's date and its file's name, in the order of the list."""
    games = [part.splitlines() for part in run("games")[1].split("\n\n")[1:]]
    return [(lines[0].partition("  ")[0], Path(lines[2].strip()).stem) for lines in games]


def test_the_order_is_by_start_time_then_date_then_name(run):
    put("morning in Paris", '[Started "2026-12-25T09:00:00+01:00"] [Date "2020-01-01"] A1:RRR')
    put("later in Quebec", '[Started "2026-12-25T04:00:00-05:00"] A1:RRR')
    put("2026-11-05-203000", '[Date "2026-11-05"] A1:RRR')
    put("2026-12-30-100000", '[Date "5 novembre 2026"] A1:RRR')
    put("2026-10-01-080000", "A1:RRR")
    put("game 9", '[Date "2026.09.01"] A1:RRR')
    put("game 10", '[Date "2026.09.01"] A1:RRR')
    put("long ago", '[Date "1914.??.??"] A1:RRR')
    put("b", '[Date "01/02/2026"] A1:RRR')
    put("a", "A1:RRR")
    assert listed(run) == [
        ("2026-12-25 04:00", "later in Quebec"),
        ("2026-12-25 09:00", "morning in Paris"),
        ("2026-11-05 20:30", "2026-11-05-203000"),
        ("2026-11-05", "2026-12-30-100000"),
        ("2026-10-01 08:00", "2026-10-01-080000"),
        ("2026-09-01", "game 10"),
        ("2026-09-01", "game 9"),
        ("1914.??.??", "long ago"),
        ("01/02/2026", "b"),
        ("no date", "a"),
    ]


def test_a_comment_or_a_copy_of_the_folder_moves_no_game(run, tmp_path):
    old = put("old", '[Date "2026-11-05"]\nA1:RRR')
    put("new", '[Date "2026-12-25"]\nA1:RRR')
    before = listed(run)

    run("play", old, "--plain", typed="study\ncomment A fine start\n")
    assert "A fine start" in old.read_text("utf-8")
    assert listed(run) == before

    games = folder.games_folder()
    games.rename(tmp_path / "aside")
    shutil.copytree(tmp_path / "aside", games, copy_function=shutil.copy)
    os.utime(games / "new.forog", (0, 0))
    assert listed(run) == before
