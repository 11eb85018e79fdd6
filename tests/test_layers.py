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
    "coach_codes",
    "records",
    "solver",
    "computer",
    "text",
    "pages",
    "flow",
    "plain",
    "tui",
    "cli",
]
BOARD_LAYERS = [
    "kit",
    "art",
    "host",
    "key_names",
    "mouse",
    "cursor",
    "controls",
    "widgets",
    "dialogs",
    "screens",
    "app",
]
FLOW_LAYERS = [
    "storage",
    "core",
    "referee",
    "shared",
    "modes",
    "files",
    "controller",
    "offers",
    "game_list",
]
RECORDS_LAYERS = ["format", "matches", "store"]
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


@pytest.mark.parametrize(
    ("folder", "layers"),
    [("tui", BOARD_LAYERS), ("flow", FLOW_LAYERS), ("records", RECORDS_LAYERS)],
)
def test_the_parts_of_a_folder_import_only_from_earlier_ones(folder, layers):
    for path in (PACKAGE / folder).rglob("[!_]*.py"):
        part = path.relative_to(PACKAGE / folder).with_suffix("").parts[0]
        used = {name.split(".")[2] for name in imports(path) if name.startswith(f"forog.{folder}.")}
        assert used <= set(layers[: layers.index(part) + 1]), path


def test_the_flow_of_play_knows_no_clock_and_only_the_saver_has_a_thread():
    outside = {"time", "datetime", "threading", "asyncio", "concurrent"}
    users = {
        path.name
        for path in (PACKAGE / "flow").rglob("*.py")
        if outside & {name.partition(".")[0] for name in imports(path)}
    }
    assert users == {"saver.py"}


def test_the_front_ends_never_ask_which_mode_is_on():
    for path in (*(PACKAGE / "tui").rglob("*.py"), *(PACKAGE / "plain").rglob("*.py")):
        assert not [name for name in imports(path) if name.startswith("forog.flow.modes")], path
        assert ".modes" not in path.read_text(encoding="utf-8"), path


def test_the_controller_is_never_subclassed():
    for path in SOURCES:
        assert "(Controller)" not in path.read_text(encoding="utf-8"), path


def test_tools_and_benchmarks_import_no_test_module():
    tests = Path(__file__).parent
    for path in (*(tests / "tools").rglob("*.py"), *(tests / "bench").rglob("*.py")):
        assert ".test_" not in path.read_text(encoding="utf-8"), path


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
    at_the_start = loaded_by("import forog.cli.subcommands, forog.tui.app")
    assert "forog.computer" not in at_the_start


def test_a_game_for_two_in_line_mode_loads_neither_textual_nor_the_computer():
    script = "import io, sys; sys.stdin = io.StringIO('A1\\nresign')"
    loaded = loaded_by(f"{script}; from forog.cli import main; main(['--plain'])")
    assert "forog.plain.reader" in loaded
    assert not loaded & {"textual", "rich", "forog.computer"}


def test_the_templates_are_loaded_only_for_a_page():
    assert "jinja2" not in loaded_by("import forog.cli.coaching, forog.cli, forog.tui.app")
