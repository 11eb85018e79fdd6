"""What `forog solve` says when its extra is missing or broken. It needs no extra."""

import json
import tomllib
from pathlib import Path

import pytest

from forog.solver import extra

PACKAGES = ["--upgrade", "--only-binary", "numba", *extra.REQUIREMENTS]
WITH_PIP = ["python", "-m", "pip", "install", *PACKAGES]
GIT = {"url": "ssh://git@example.org/forog.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}}
FROM_GIT = "forog[solver] @ git+ssh://git@example.org/forog.git"


@pytest.fixture
def commands(tmp_path):
    """List the commands for an environment in some folder, in which a tool may have left a file."""

    def commands(origin, folder="venv", file="pyvenv.cfg", installer="pip", has_pip=True):
        environment = tmp_path / folder
        environment.mkdir(parents=True, exist_ok=True)
        (environment / file).touch()
        installation = extra.Installation("python", environment, has_pip, installer, origin)
        return extra.commands_to_add(installation, ["solve", "--scored", "9"])

    return commands


def test_a_plain_environment_gets_only_the_packages(commands):
    assert commands(GIT) == commands({}) == [WITH_PIP]
    with_uv = ["uv", "pip", "install", "--python", "python", *PACKAGES]
    assert commands(GIT, installer="uv", has_pip=False) == [with_uv]
    assert commands(GIT, has_pip=False) == [["python", "-m", "ensurepip"], WITH_PIP]


def test_a_tool_is_installed_again_from_its_source(commands):
    pipx = commands(GIT, "venvs/forog", "pipx_metadata.json")
    assert pipx == [["pipx", "install", "--force", FROM_GIT]]
    assert commands(GIT, "venvs/forog-old", "pipx_metadata.json") == [WITH_PIP]
    uv_tool = commands(GIT, "tools/forog", "uv-receipt.toml")
    assert uv_tool == [["uv", "tool", "install", "--force", FROM_GIT]]
    uvx = commands(GIT, "uv/archive-v0/x", installer="uv")
    assert uvx == [["uvx", "--from", FROM_GIT, "forog", "solve", "--scored", "9"]]


def test_a_tool_keeps_its_branch_and_subdirectory(commands):
    origin = GIT | {"vcs_info": {"vcs": "git", "requested_revision": "v1"}, "subdirectory": "game"}
    assert commands(origin, file="uv-receipt.toml")[0][-1] == f"{FROM_GIT}@v1#subdirectory=game"


def test_a_local_source_is_named_only_while_it_is_there(commands, tmp_path):
    source = tmp_path / "Léa's clone"
    origin = {"url": source.as_uri(), "dir_info": {"editable": True}}
    assert commands(origin, file="uv-receipt.toml") == [WITH_PIP]
    source.mkdir()
    assert commands(origin, file="uv-receipt.toml")[0][-2:] == ["--editable", f"{source}[solver]"]


@pytest.mark.parametrize(
    "origin",
    [
        GIT | {"url": "https://lea:secret@example.org/forog.git"},
        GIT | {"url": "https://secret@example.org/forog.git"},
        GIT | {"url": "ssh://git:secret@example.org/forog.git"},
        GIT | {"url": "https://example.org/forog.git?token=secret"},
        {"url": "https://example.org/secret/forog.whl", "archive_info": {}},
    ],
)
def test_no_secret_is_printed(commands, origin):
    assert commands(origin, file="uv-receipt.toml") == [WITH_PIP]


def test_the_installers_notes_are_read(tmp_path, monkeypatch):
    notes = tmp_path / "forog-1.dist-info"
    notes.mkdir()
    (notes / "INSTALLER").write_text("uv\n")
    (notes / "direct_url.json").write_text(json.dumps(GIT))
    monkeypatch.syspath_prepend(tmp_path)
    installation = extra.this_installation()
    assert (installation.installer, installation.origin) == ("uv", GIT)


def test_powershell_gets_each_word_as_it_is():
    assert extra.for_powershell([r"C:\v\python.exe", "-m", "a>=2"]) == r'C:\v\python.exe -m "a>=2"'
    assert extra.for_powershell([r"C:\a b\$x`”.exe", "l'a"]) == r'''& "C:\a b\`$x```”.exe" "l'a"'''


def test_the_packages_are_those_of_the_extra():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    declared = project["project"]["optional-dependencies"]["solver"]
    assert {each for each in declared if ";" not in each} == set(extra.REQUIREMENTS)


def fail_to_import(monkeypatch, error):
    def fail(name):
        raise error

    monkeypatch.setattr("forog.cli.solving.import_module", fail)


def test_without_the_extra_solve_says_how_to_get_it(run, monkeypatch):
    fail_to_import(monkeypatch, ModuleNotFoundError(name="numpy"))
    status, _, err = run("solve")
    assert (status, "To get them, run:\n  " in err, "numba>=0.60" in err) == (1, True, True)


@pytest.mark.parametrize("kind", [ImportError, OSError, RuntimeError, ValueError])
def test_an_extra_that_does_not_load_is_not_called_missing(run, monkeypatch, kind):
    fail_to_import(monkeypatch, kind("Numba needs NumPy 2.0\x1b or less."))
    status, _, err = run("solve")
    assert (status, "do not load (Numba needs NumPy 2.0? or less)" in err) == (1, True)
    assert "an older Python" in err
