from pathlib import Path

from forog.records.store import disk, places
from forog.text import games
from tests.saved import game, put, put_a_family
from tests.test_layers import loaded_by


def test_games_come_newest_first_with_their_paths_and_then_the_tallies(run):
    paths = put_a_family()
    status, out, err = run("games")
    heading, *listed, results = (part.splitlines() for part in out.split("\n\n"))
    assert (status, err, heading) == (0, "", ["9 saved games"])
    assert [Path(lines[2].strip()) for lines in listed] == [*paths[:4], *paths[5:], paths[4]]
    assert [lines[:2] for lines in (*listed[1:4], listed[-1])] == [
        ["2026-01-02 10:04  Sam – léa", "  léa won by resignation · 1 move · first to 3"],
        ["2026-01-02 05:04  Léa – Sam", "  unfinished · 1 move"],
        [
            "2026-01-02 00:04  Quentin – Computer",
            "  Computer won by resignation · 1 move · level 3",
        ],
        ["no date  4.forog", "  cannot be read: forog show says why"],
    ]
    assert results == [
        "Results",
        "  Léa against Sam: 2 wins, 1 draw, 1 loss",
        "  Quentin against the computer at level 1: 2 wins, 0 draws, 0 losses",
        "  Quentin against the computer at level 3: 0 wins, 0 draws, 1 loss",
    ]
    assert sorted(places.user_folder("data").rglob("*.forog")) == paths


def test_games_speaks_french(run):
    put_a_family()
    out = run("games", "--lang", "fr")[1]
    assert "02/01/2026 00:04  Quentin – Ordinateur\n  L'ordinateur a gagné par abandon" in out
    assert "contre l'ordinateur au niveau 1\xa0: 2 victoires, 0 nulle, 0 défaite" in out


def test_with_no_games_it_says_so(run):
    assert run("games") == (0, f"{games.NO_SAVED_GAMES()}\n", "")


def test_players_without_names_are_told_apart_by_side_but_not_against_the_computer(run):
    put(0, "A1:RRR 0-1")
    put(1, game("", "", "A1:RRR 0-1", computer="A"))
    put(2, game("", "", "A1:RRR 1-0", computer="B"))
    assert run("games")[1].splitlines()[-2:] == [
        "  Unnamed player against the computer at level 2: 2 wins, 0 draws, 0 losses",
        "  Player A against Player B: 0 wins, 0 draws, 1 loss",
    ]


def test_names_and_paths_are_only_text(run):
    put("a\u202eb", game("Lé\u202ea", "Sam", "A1:RRR 1-0"))
    put("c\u202ed", "A1:S")
    out = run("games")[1]
    assert "Lé?a against Sam" in out
    assert "\u202e" not in out


def test_a_file_that_the_system_refuses_is_listed_as_unreadable(run, monkeypatch):
    def refuse(path):
        raise PermissionError if Path(path).suffix == ".forog" else FileNotFoundError

    put(0, "A1:RRR")
    monkeypatch.setattr(disk, "read", refuse)
    assert "0.forog\n  cannot be read" in run("games")[1]


def test_starting_the_board_loads_nothing_of_the_list():
    loaded = loaded_by("import forog.cli, forog.tui.app")
    assert not loaded & {
        "forog.flow.game_list",
        "forog.records.store.index",
        "forog.tui.kit.long_list",
    }
