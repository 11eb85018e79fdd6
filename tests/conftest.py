import gc
import io
import os
import shutil
import sys
from pathlib import Path

import pytest

import forog
from forog.cli import main
from forog.solver.storage import tables_folder
from forog.text import language


def pytest_addoption(parser):
    parser.addoption("--update-screens", action="store_true", help="store the screens as they are")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own and the same terminal settings, as do its subprocesses."""
    home = tmp_path / "home"
    home.mkdir()
    for name in list(os.environ):
        if name.startswith(("XDG_", "LC_", "LANG", "TEXTUAL")) or name in ("NO_COLOR", "COLUMNS"):
            monkeypatch.delenv(name)
    monkeypatch.delenv("STY", raising=False)  # The tests may be run inside GNU screen.
    for name in ("HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    language.speak(language.ENGLISH)
    return home


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process, with piped input. Gives its status, output and errors."""

    def run(*arguments, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def late_tables():
    """Stored tables of the game without variants, for 11 or more marbles scored."""
    stored = Path(__file__).parent / "solver" / "tables-1"
    return Path(shutil.copytree(stored, tables_folder(forog.Variants())))


def pytest_collection_finish():
    """Collect garbage seldom, as the program does: Textual makes many objects."""
    gc.set_threshold(50_000)
