"""The list of moves beside the board."""

from dataclasses import replace

import pytest
from rich.color import ColorSystem
from textual import events

from forog import parse_move
from forog.flow.core.actions import GoTo
from forog.records import read_record
from forog.tui.art.palette import DARK, MONO, choose_palette
from forog.tui.kit.canvas import shorten
from forog.tui.widgets.move_list import MoveList
from forog.tui.widgets.writing import move_in_colour, wrap_words
from tests.games import FULL_POT, record_at, short_win
from tests.tui.player import playing
from tests.tui.test_looks import contrast

LONG_MOVE = "A2:CCCRRRTTTMMMSSSEEE"


def rows_of(player):
    canvas = player.app.screen.query_one(MoveList).canvas
    return ["".join(row).strip() for row in canvas.glyphs]


def moves_in_view(player):
    hotspots = player.app.screen.query_one(MoveList).canvas.hotspots
    return list(dict.fromkeys(target for _, target in hotspots))


def long_game():
    return replace(record_at(), game=short_win(), comments={5: ("why?",), 11: ("so",)})


def test_a_pot_has_its_sides_colour_and_a_marble_its_own():
    inks = dict(move_in_colour(parse_move("B1:RS"), "", 10, DARK))
    assert [inks[text].colour for text in ("B1", "R", "S")] == [DARK.letters[key] for key in "BRS"]


@pytest.mark.parametrize("colours", ["truecolor", "standard", None])
def test_only_a_score_has_a_plate(colours):
    palette = choose_palette(colours, light=False, ascii=False)
    spans = move_in_colour(parse_move("A2:T+RTMS"), "", 10, palette)
    assert [text for text, ink in spans if ink.paper or ink.reverse] == ["T+"]


@pytest.mark.parametrize("light", [False, True])
@pytest.mark.parametrize(
    ("name", "system"), [("truecolor", ColorSystem.TRUECOLOR), ("256", ColorSystem.EIGHT_BIT)]
)
def test_every_letter_has_a_contrast_of_at_least_4_5(name, system, light):
    palette = choose_palette(name, light, ascii=False)
    for letter in "ABRTMSECW":
        assert contrast(palette.letters[letter], palette.panel, system) >= 4.5, letter


@pytest.mark.parametrize(
    ("move", "mark", "written"),
    [("A3:R+TMMMS", "", "A3:R+TMMMS"), ("A3:R+TMMMS", "??", "A3:R+TM…??"), ("A1:T+", "", "A1:T+")],
)
def test_a_cut_is_marked_and_spares_the_score_and_the_mark(move, mark, written):
    assert "".join(text for text, _ in move_in_colour(parse_move(move), mark, 10, MONO)) == written


async def test_a_long_move_takes_one_row_and_is_whole_under_the_list():
    async with playing(record_at(FULL_POT), animation=False) as player:
        await player.press(*LONG_MOVE, "enter")
        assert [row for row in rows_of(player)[1:] if row] == ["1.▶A2:CCCRRR…"]
        assert player.rows[-4].endswith(LONG_MOVE)


async def test_the_list_stays_still_whichever_move_is_clicked():
    async with playing(long_game(), size=(80, 16)) as player:
        in_view = moves_in_view(player)
        assert GoTo(1, ()) not in in_view
        for move in in_view:
            await player.click_spot(move)
            assert player.scene.ply == move.ply
            assert moves_in_view(player) == in_view


async def test_the_move_on_show_is_always_brought_into_view():
    record = long_game()
    async with playing(record, size=(80, 16)) as player:
        steps = len(record.game.moves) - 1
        for key in "u" * steps + "y" * steps:
            await player.press(key)
            assert any("▶" in row for row in rows_of(player))


async def test_the_wheel_reaches_the_first_move():
    async with playing(long_game(), size=(80, 16)) as player:
        await player.use_mouse(75, 5, *[events.MouseScrollUp] * 30)
        assert moves_in_view(player)[0] == GoTo(1, ())


async def test_a_comment_is_cut_after_a_word_however_it_is_spaced():
    async with playing(read_record("A1:RRR {much" + " " * 300 + "too early}")) as player:
        assert "much too…" in rows_of(player)


def test_a_word_that_is_too_long_for_a_line_ends_in_an_ellipsis():
    assert wrap_words("2 for Maximilienne-Anne", 13) == ["2 for", "Maximilienne…"]
    assert shorten("Maximilienne-Anne plays", 10) == "Maximilie…"
