"""Each part of the package imports only from those before it."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import forog

LAYERS = [
    "engine",
    "__init__",
    "records",
    "solver",
    "computer",
    "text",
    "flow",
    "plain",
    "tui",
    "cli",
]
BOARD_LAYERS = [
    "kit",
    "art",
    "host",
    "commands",
    "cursor",
    "controls",
    "widgets",
    "dialogs",
    "screens",
    "app",
]
PACKAGE = Path(forog.__file__).parent
SOURCES = [path for path in PACKAGE.rglob("*.py") if path.stem != "__main__"]


def is_module(name):
    path = PACKAGE.parent.joinpath(*name.split("."))
    return path.is_dir() or path.with_suffix(".py").is_file()


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inside = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if is_module(name) else node.module for name in inside)


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_a_file_imports_only_from_earlier_layers(path):
    layer = path.relative_to(PACKAGE).with_suffix("").parts[0]
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for name in imports(path):
        top, part, *_ = [*name.split("."), "__init__"]
        if top == "forog":
            assert part in allowed
        elif layer == "engine":
            assert top in sys.stdlib_module_names
        elif layer != "tui":
            assert top not in ("textual", "rich")


def test_no_file_is_in_a_circle_of_imports_even_for_types():
    def module(path):
        return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)

    graph = {module(path).removesuffix(".__init__"): set(imports(path)) for path in SOURCES}
    assert (
        "forog.flow.controller" in TopologicalSorter(graph).static_order()
    )  # Raises for a circle.


def test_the_boards_folders_import_only_from_earlier_ones():
    for path in (PACKAGE / "tui").rglob("[!_]*.py"):
        part = path.relative_to(PACKAGE / "tui").with_suffix("").parts[0]
        used = {name.split(".")[2] for name in imports(path) if name.startswith("forog.tui.")}
        assert used <= set(BOARD_LAYERS[: BOARD_LAYERS.index(part) + 1]), path


def test_the_flow_of_play_knows_no_clock_and_only_the_saver_has_a_thread():
    for path in (PACKAGE / "flow").glob("*.py"):
        outside = {"time", "datetime", "threading", "asyncio", "concurrent.futures"}
        assert path.stem == "saver" or not outside & set(imports(path)), path


def loaded_by(program):
    """The modules that are loaded once a program has run."""
    command = [sys.executable, "-c", f"{program}\nimport sys; print(*sys.modules, file=sys.stderr)"]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_the_library_and_the_commands_that_print_load_neither_textual_nor_rich():
    loaded = loaded_by("from forog.cli import main; main(['moves']); main(['perft', '1'])")
    assert "forog.engine.rules" in loaded
    assert not loaded & {"textual", "rich"}


def test_the_computer_loads_no_textual_and_the_board_loads_no_computer():
    assert not loaded_by("import forog.computer") & {"textual", "rich"}
    assert "forog.computer" not in loaded_by("import forog.cli, forog.plain, forog.tui.app")
