"""Keys, the mouse and resizes in any order, in every mode, with no waiting for the screen."""

import asyncio
import random
from dataclasses import replace
from unittest import mock

import pytest
from textual import events
from textual.geometry import Size

from forog.flow.core import actions as act
from forog.flow.core.actions import Page
from forog.records import read_record
from forog.records.format.terms import parse_clock
from tests.games import BLUNDER, MIDGAME, record_at
from tests.saved import put_a_family
from tests.tui.player import playing

VISITS = 3  # Chance soon leaves a mode, so it is opened again and again.
INPUTS_IN_A_VISIT = 12
# Each side of every size at which the layout changes, and sizes with room for nothing.
WIDTHS = [1, 49, 50, 60, 75, 76, 80, 119, 120]
HEIGHTS = [1, 15, 16, 18, 19, 20, 24, 33, 34]
KEYS = [*"123123rtmsecw+-abdfghiklnopuvxyz56? é", *["enter", "escape"] * 4]
KEYS += ["up", "down", "left", "right", "tab", "home", "end", "pageup", "pagedown", "backspace"]
GESTURES = [
    [events.MouseDown, events.MouseUp],
    [events.MouseDown],
    [events.MouseUp],
    [events.MouseScrollUp],
    [events.MouseScrollDown],
]

GAME = record_at(MIDGAME)
MATCH = replace(read_record("A1:RRR B2:EEE (B3:CCC) {why?}"), clock=parse_clock("1"), match=3)
LOST = read_record(BLUNDER)
MODES = {
    "game": [act.Begin(MATCH), act.Begin(GAME)],
    "match": [act.Begin(GAME), act.Begin(MATCH)],
    "study": [act.Begin(GAME), act.OpenStudy()],
    "review": [act.Begin(LOST), act.OpenReview()],
    "puzzle": [act.Begin(GAME), act.OpenPuzzles()],
    "drill": [act.Begin(GAME), act.OpenPuzzles(mine="")],
    "lesson": [act.Begin(GAME), act.OpenLessons()],
    "editor": [act.Begin(GAME), act.Show(Page.EDITOR)],
    "menu": [act.Show(Page.MENU)],
    "help": [act.Show(Page.HELP)],
    "new game": [act.Show(Page.NEW_GAME)],
    "saved games": [act.Show(Page.SAVED_GAMES)],
    "settings": [act.Show(Page.SETTINGS)],
    "comment": [act.Begin(MATCH), act.OpenStudy(), act.Show(Page.COMMENT)],
    "question": [act.Begin(MATCH), act.Confirm(act.Resign())],
}


class Fidget:
    """Someone who types, clicks and resizes at random, and whose mouse never rests."""

    def __init__(self, player, seed):
        self.player, self.app, self.board = player, player.app, player.app.screen
        self.rng = random.Random(seed)

    async def visit(self, mode):
        for action in MODES[mode]:
            assert self.board.do(action)
            await self.move_the_mouse()
        controller = self.app.controller
        await self.player.wait_until(lambda: not controller.job or controller.scene.ideas)

        inputs = [self.press_a_key, self.use_a_button, self.resize]
        for make_input in self.rng.choices(inputs, [6, 4, 1], k=INPUTS_IN_A_VISIT):
            make_input()
            await self.move_the_mouse()
        await self.player.settle()  # So that no input is left over for the next visit.

    def press_a_key(self):
        key = self.rng.choice(KEYS)
        self.app.post_message(events.Key(key, key if len(key) == 1 else None))

    def use_a_button(self):
        self.send_from_anywhere(*self.rng.choice(GESTURES))

    def resize(self):
        size = Size(self.rng.choice(WIDTHS), self.rng.choice(HEIGHTS))
        self.app.post_message(events.Resize(size, size))

    async def move_the_mouse(self):
        """Give the app a few turns meanwhile. Textual's timers may fall between any two."""
        for _ in range(self.rng.randrange(8)):
            self.send_from_anywhere(events.MouseMove)
            await asyncio.sleep(0)
            if self.rng.random() < 0.5 and self.app.screen.is_mounted:
                self.app._check_resize()
                self.app.screen._on_timer_update()

    def send_from_anywhere(self, *kinds):
        x, y = (self.rng.randrange(length + 1) for length in self.app.size)
        for kind in kinds:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))


def run_of(mode, seed):
    """Only the modes that change the layout most are tried by default."""
    is_quick = seed == 0 and mode in ("game", "study", "review", "lesson")
    return pytest.param(mode, seed, marks=() if is_quick else pytest.mark.slow)


@pytest.mark.parametrize(("mode", "seed"), [run_of(it, seed) for it in MODES for seed in range(4)])
async def test_the_board_survives_any_input_while_its_layout_changes(mode, seed, run):
    put_a_family()
    run("review", "-", typed=BLUNDER)  # It keeps a mistake to drill.
    async with playing(size=(60, 18)) as player:
        fidget = Fidget(player, f"{mode} {seed}")
        with mock.patch.object(player.app, "exit"):  # A click may land on Quit.
            for _ in range(VISITS):
                await fidget.visit(mode)
            await player.resize((80, 24))

        fidget.board.do(act.Begin(GAME))
        await player.wait_for("Léa (A)")
        await player.wait_until(lambda: player.shows_every_pot)


async def test_study_opens_and_closes_under_a_moving_mouse():
    async with playing(size=(60, 18)) as player:
        fidget = Fidget(player, seed=0)
        for _ in range(40):
            player.app.press("x")
            await fidget.move_the_mouse()
        await player.wait_for("Léa, lift one of your pots.")
