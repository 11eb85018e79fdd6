"""Every size, every kind of terminal, and any name."""

import os
from itertools import combinations
from types import SimpleNamespace

import pytest
from rich.color import Color, ColorSystem

from forog.text import encoding, language
from forog.tui.art.layout import plan
from forog.tui.art.palette import choose_palette
from forog.tui.widgets.ring import Ring
from tests.games import FULL_POT, MIDGAME, keys_of, record_at, short_win
from tests.tui.player import playing

SIZES = [(50, 16), (50, 60), (64, 19), (76, 20), (80, 24), (120, 34), (200, 16), (200, 60)]


def contrast(first, second, system):
    def luminance(name):
        channels = Color.parse(name).downgrade(system).get_truecolor().normalized
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(luminance, (first, second)))
    return lighter / darker


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize(
    ("name", "system"), [("truecolor", ColorSystem.TRUECOLOR), ("256", ColorSystem.EIGHT_BIT)]
)
def test_letters_and_words_have_a_contrast_of_at_least_4_5(name, system, light):
    palette = choose_palette(name, light, ascii=False)
    own = [
        *palette.marbles.values(),
        *palette.sides.values(),
        palette.chosen,
        palette.button,
        palette.threat,
        palette.on_gold,
    ]
    pairs = [(ink.colour, ink.paper) for ink in (*own, palette.hollow, palette.next_hollow)]
    pairs += [
        (palette.socket_of(colour).colour, paper) for colour, paper in palette.grooves.items()
    ]
    for ink in (palette.text, palette.faint, palette.accent, palette.alarm):
        pairs += [(ink.colour, palette.page), (ink.colour, palette.panel)]
    assert [pair for pair in pairs if contrast(*pair, system) < 4.5] == []


@pytest.mark.parametrize("name", ["truecolor", "256", "standard"])
def test_no_two_marbles_have_the_same_colour(name):
    papers = [ink.paper for ink in choose_palette(name, light=False, ascii=False).marbles.values()]
    assert all(first != second for first, second in combinations(papers, 2))


@pytest.mark.parametrize("code", language.available())
@pytest.mark.slow
async def test_resizing_in_mid_turn_loses_nothing_and_the_last_move_stays_in_sight(code):
    language.speak(code)
    game = short_win()
    async with playing(animation=False) as player:
        await player.press(*(key for move in game.moves[:6] for key in (*keys_of(move), "enter")))
        await player.press(*keys_of(game.moves[6])[:2])
        question = player.app.controller.scene.sentences[0].text
        for size in SIZES:
            await player.resize(size)
            await player.wait_for(question)
            assert str(game.moves[5]) in player.words
            assert player.shows_every_pot
        await player.resize((49, 16))
        await player.wait_until(lambda: "50" in player.words and "A1" not in player.words)
        await player.resize((80, 24))
        await player.press(*keys_of(game.moves[6])[2:], "enter")
        assert player.scene.game == game.at(7)


@pytest.mark.parametrize("ascii", [False, True])
async def test_a_pot_of_eighteen_can_be_read_at_every_size(ascii):
    async with playing(record_at(FULL_POT, names={}), ascii=ascii) as player:
        for size in SIZES:
            await player.resize(size)
            ring = "".join(map("".join, player.app.screen.query_one(Ring).canvas.glyphs))
            assert all(ring.count(m) == 3 or f"{m}3" in ring for m in "RTMSE"), player.screen


@pytest.mark.parametrize("name", ["[/", "[b]", "[/]{0}%s", "\x1b[2J\u202e", "界" * 30, ""])
async def test_any_name_is_harmless_text_on_every_screen(name):
    shown = name.replace("\x1b", "?").replace("\u202e", "?")[:8] or "Player A"
    async with playing(record_at(MIDGAME, names={"A": name, "B": name})) as player:
        for keys in ([], ["n"], ["escape", *"gr"], ["down", "enter"]):
            await player.press(*keys)
            await player.wait_for(shown)
            assert "\x1b" not in player.screen


@pytest.mark.parametrize("keys", ["n", "g", "gs", "o", "?", "l"])
async def test_every_screen_comes_back_from_a_tiny_window(keys):
    async with playing() as player:
        await player.press(*keys)
        before = player.screen
        for size in ((10, 3), (2, 1), (80, 24)):
            await player.resize(size)
        await player.wait_until(lambda: player.screen == before)


@pytest.mark.parametrize("size", [(50, 16), (80, 24)])
async def test_a_long_message_leaves_the_board_as_it_is_and_the_help_gives_all_of_it(size):
    async with playing(size=size) as player:
        before = player.rows
        player.app.controller.notify(lambda: "So long. " * 40 + "The end.")
        await player.press("escape")
        await player.wait_for("? More")
        assert player.rows[:-3] == before[:-3]
        await player.press("?")
        await player.wait_for("So long. The end.")


async def test_five_marbles_stay_inside_an_outlined_pot():
    async with playing(record_at(MIDGAME), colours="standard") as player:
        for size in (*SIZES, (78, 24), (79, 24), (90, 25), (100, 30)):
            await player.resize(size)
            glyphs = player.app.screen.ring.canvas.glyphs
            x, y, width, height = plan(player.app.screen.ring.size).places[1]
            sides = {row[x] + row[x + width - 1] for row in glyphs[y + 1 : y + height - 1]}
            assert sides == {"││"}, player.screen


@pytest.mark.parametrize(
    ("system", "environment", "window", "is_plain"),
    [
        ("win32", {}, "ConsoleWindowClass", True),
        ("win32", {}, "PseudoConsoleWindow", False),
        ("win32", {"TERM": "xterm"}, "ConsoleWindowClass", False),
        ("linux", {"TERM": "vt220"}, "", True),
        ("linux", {"TERM": "vte-256color"}, "", False),
    ],
)
def test_only_an_old_console_gets_plain_glyphs(monkeypatch, system, environment, window, is_plain):
    monkeypatch.setattr(encoding, "sys", SimpleNamespace(platform=system, __stderr__=None))
    monkeypatch.setattr(encoding, "_class_of_the_console_window", lambda: window)
    monkeypatch.setattr(os, "environ", environment)
    assert encoding.lacks_symbols() == is_plain
