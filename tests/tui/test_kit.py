"""The kit's borders, and the mouse in an app that is made of nothing but the kit."""

import ast
import importlib
import inspect
import re
from functools import cache

import pytest
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.message_pump import MessagePump
from textual.screen import Screen
from textual.timer import Timer
from textual.worker import Worker

from forog.tui.kit.app import KeyApp
from forog.tui.kit.palette import Palette
from forog.tui.kit.screen import KeyScreen
from forog.tui.kit.widget import CanvasWidget
from tests.test_layers import PACKAGE, SOURCES, imports

KIT = PACKAGE / "tui" / "kit"
OUTSIDE_THE_KIT = [path for path in SOURCES if KIT not in path.parents]


def test_the_kit_imports_nothing_of_forog():
    for path in KIT.glob("*.py"):
        ours = [name for name in imports(path) if name and name.split(".")[0] == "forog"]
        assert [name for name in ours if not name.startswith("forog.tui.kit")] == [], path


@cache
def private_names(kind):
    """The private attributes that a class has from Textual, with those set on its instances."""
    names = set()
    for base in kind.__mro__:
        if base.__module__.startswith("textual."):
            names |= declared_in(base)
    return {name for name in names if re.match("_[a-z]", name)}


@cache
def declared_in(kind):
    return {*vars(kind), *re.findall(r"self\.(_\w+)", inspect.getsource(kind))}


def attributes(tree):
    """Each attribute that is used, as the text of its owner and its name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield ast.unparse(node.value), node.attr
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("getattr", "setattr"):
            yield ast.unparse(node.args[0]), ast.unparse(node.args[1]).strip("'")


def private_uses(path):
    """Textual's private names in a file: imported, taken from an object, or inherited."""
    tree = ast.parse(path.read_text("utf-8"))
    yield from (name for name in imports(path) if re.match(r"textual.*\._", name or ""))
    of_any = set().union(*map(private_names, (App, Screen, Driver, Timer, Worker)))
    yield from (name for owner, name in attributes(tree) if owner != "self" and name in of_any)
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    module = importlib.import_module(".".join(parts).removesuffix(".__init__"))
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and issubclass(vars(module)[node.name], MessagePump):
            kind = vars(module)[node.name]
            used = {name for owner, name in attributes(node) if owner == "self"}
            used |= {each.name for each in node.body if isinstance(each, ast.FunctionDef)}
            yield from used & private_names(kind)


def test_only_the_kit_uses_or_overrides_a_private_name_of_textuals():
    paths = [path for path in OUTSIDE_THE_KIT if PACKAGE / "tui" in path.parents]
    assert [(path.name, name) for path in paths for name in private_uses(path)] == []


class Spots(CanvasWidget):
    def draw(self, canvas):
        canvas.write(0, 0, "one", self.palette.text, 1)
        canvas.write(10, 0, "two", self.palette.text, 2)
        canvas.write(20, 0, "open", self.palette.text, "o")


class Listener(KeyScreen):
    def compose(self):
        yield Spots()

    def press(self, key):
        self.app.push_screen(Listener())

    def click(self, target):
        self.app.heard.append(("click", target))

    def hover(self, target):
        self.app.heard.append(("hover", target))

    def release(self, target):
        self.app.heard.append(("release", target))


class BareApp(KeyApp):
    CSS = "Spots { height: 1; }"
    palette = Palette()

    def get_default_screen(self):
        self.heard = []
        return Listener()


DOWN, MOVE, UP = events.MouseDown, events.MouseMove, events.MouseUp
GESTURES = {
    "a click": ([(DOWN, 0), (UP, 0)], [("click", 1)]),
    "a drag": ([(DOWN, 0), (MOVE, 10), (UP, 10)], [("click", 1), ("hover", 2), ("release", 2)]),
    "a drag to nothing": ([(DOWN, 0), (UP, 5)], [("click", 1), ("release", None)]),
    "a drag off the screen": ([(DOWN, 0), (UP, 500)], [("click", 1), ("release", None)]),
    "another button's release": ([(DOWN, 0), (UP, 0), (UP, 10)], [("click", 1)]),
    "a click that opens a screen": ([(DOWN, 20), (UP, 20)], []),
}


@pytest.mark.parametrize("name", GESTURES)
async def test_a_release_goes_once_to_the_screen_that_had_the_press(name):
    gesture, expected = GESTURES[name]
    async with BareApp().run_test() as pilot:
        for kind, x in gesture:
            await pilot.pause(0)
            await pilot.app.on_event(kind(None, x, 0, 0, 0, 0, False, False, False))
        assert pilot.app.heard == expected
