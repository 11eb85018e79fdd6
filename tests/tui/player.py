"""Someone at the board, driving the app through Textual's pilot and reading only its screen."""

from contextlib import asynccontextmanager
from unittest import mock

from textual import events

from forog.flow.controller import Controller
from forog.flow.core.actions import UseSettings
from forog.flow.storage.saver import Saver
from forog.records.store.settings import Settings
from forog.tui.app import ForogApp
from forog.tui.art.layout import plan
from forog.tui.kit.widget import CanvasWidget
from tests.games import record_at

_CHARACTERS = {"enter": "\r", "space": " "}


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.now = 0.0  # For the players' clocks.
        self.app.controller.now = lambda: self.now

    @property
    def scene(self):
        return self.app.controller.scene

    @property
    def state(self):
        return self.app.controller.state

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def rows(self):
        return [strip.text for strip in self.strips]

    @property
    def screen(self):
        return "\n".join(self.rows)

    @property
    def words(self):
        """The text of the screen on top, widget by widget, with wrapped lines joined again."""
        rows = self.strips
        areas = [widget.region for widget in self.app.screen.query(CanvasWidget)]
        lines = [row.crop(a.x, a.right).text for a in areas for row in rows[a.y : a.bottom]]
        return " ".join(" ".join(lines).replace("│", " ").split())

    @property
    def shows_every_pot(self):
        ring = self.app.screen.ring
        places = plan(ring.size).places
        return all(ring.size.region.contains_region(place) for place in places)

    @property
    def moves(self):
        return [str(move) for move in self.scene.game.moves]

    async def press(self, *keys):
        """Send keys all at once, as a fast typist does, then let the screen catch up."""
        for key in keys:
            character = key if len(key) == 1 else _CHARACTERS.get(key)
            self.app.post_message(events.Key(key, character))
        await self.settle()

    async def settle(self):
        for _ in range(3):
            await self.pilot.pause(0)

    async def resize(self, size):
        await self.pilot.resize_terminal(*size)
        await self.settle()

    async def wait_until(self, condition):
        for _ in range(1000):
            if condition():
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"Waited in vain. The screen:\n{self.screen}")

    async def wait_for(self, text):
        await self.wait_until(lambda: " ".join(text.split()) in self.words)

    async def find(self, text, row=None):
        await self.wait_for(text)
        if row:
            return self.rows[row].index(text), row % len(self.rows)
        return next((row.index(text), y) for y, row in enumerate(self.rows) if text in row)

    async def use_mouse(self, x, y, *kinds):
        for kind in kinds:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        await self.settle()

    async def click(self, x, y):
        await self.use_mouse(x, y, events.MouseDown, events.MouseUp)

    async def hover(self, text, row=None):
        await self.use_mouse(*await self.find(text, row), events.MouseMove)

    async def click_text(self, text):
        await self.click(*await self.find(text))

    async def click_pot(self, pot):
        ring = self.app.screen.ring
        await self.click(
            *map(int, plan(ring.size).places[pot].translate(ring.region.offset).center)
        )

    async def click_spot(self, target):
        await self.click(*self.middle_of(target))

    def middle_of(self, target):
        """Find the middle of the last area that stands for `target`."""
        for widget in reversed(self.app.screen.query(CanvasWidget)):
            for area, spot in widget.canvas.hotspots if widget.display and widget.canvas else []:
                if spot == target:
                    x, y = map(int, area.center)
                    return widget.region.x + x, widget.region.y + y
        raise AssertionError(f"Nothing stands for {target!r}. The screen:\n{self.screen}")


@asynccontextmanager
async def playing(record=None, size=(80, 24), colours="truecolor", **settings):
    with mock.patch("textual.constants.COLOR_SYSTEM", colours):  # Windows would ask its console.
        controller = Controller(record or record_at(), Saver())
        controller.do(UseSettings(Settings(**settings)))
        app = ForogApp(controller)
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await player.settle()
        yield player
    app.controller.saver.close()
