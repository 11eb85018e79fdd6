"""Where files are found on macOS, which has two folders, and how they are named on Windows."""

import os

import pytest

from forog import Variants
from forog.records.store import folder, places
from forog.records.store.settings import load_settings
from forog.solver.storage import tables_folder
from forog.text import storage


@pytest.fixture
def library(home, monkeypatch):
    monkeypatch.setattr(places, "_IS_MACOS", True)
    monkeypatch.setenv("USERPROFILE", str(home))  # What "~" means on Windows.
    return home / "Library" / "Application Support" / "forog"


@pytest.fixture
def xdg(home, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(home / "xdg"))
    return home / "xdg" / "forog"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def test_a_new_user_gets_the_folder_in_the_library(library, xdg):
    assert folder.games_folder() == library / "games"


def test_games_in_both_folders_are_listed(run, library, xdg):
    paths = [write(place / "games" / "a.forog", "A1:RRR") for place in (library, xdg)]
    out = run("games")[1]
    assert out.startswith("2 saved games")
    assert all(str(path) in out for path in paths)


@pytest.mark.parametrize("used", ["library", "xdg"])
def test_the_last_game_settings_and_tables_are_found_in_either(library, xdg, used):
    place = library if used == "library" else xdg
    library.mkdir(parents=True)
    xdg.mkdir(parents=True)
    game = write(place / "games" / "a.forog", "A1:RRR")
    write(place / "settings.json", '{"language": "fr"}')
    (place / "tables" / "none").mkdir(parents=True)
    assert folder.last_game() == game
    assert load_settings().language == "fr"
    assert tables_folder(Variants()) == place / "tables" / "none"


def test_a_checkout_in_the_current_folder_is_not_taken_for_ours(library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "forog").mkdir()
    monkeypatch.setenv("XDG_DATA_HOME", ".")
    assert places.user_folders("data") == [library]


@pytest.fixture
def redirected_game(monkeypatch):
    """A saved game that the system really keeps elsewhere, as with the Microsoft Store's Python."""
    game = write(folder.games_folder() / "a.forog", "A1:RRR")
    real = write(game.parents[2] / "LocalCache" / "a.forog", "A1:RRR")
    usual = os.path.realpath
    monkeypatch.setattr(places, "_IS_WINDOWS", True)
    monkeypatch.setattr(
        os.path, "realpath", lambda path, **how: str(real) if path == game else usual(path, **how)
    )
    return game


def test_on_windows_a_sentence_names_the_real_path(redirected_game):
    assert "LocalCache" in storage.shown(redirected_game)


def test_on_windows_the_list_of_games_names_the_real_path(run, redirected_game):
    assert "LocalCache" in run("games")[1]
