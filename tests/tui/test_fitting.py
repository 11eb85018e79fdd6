"""At any size, in either language and with long names, no word is covered, clipped or cut."""

import re
from dataclasses import replace

import pytest
from textual.geometry import Size

from forog.records import read_record
from forog.records.format.terms import parse_clock
from forog.text import language
from forog.tui.art.centre import grooves_in
from forog.tui.art.layout import plan
from forog.tui.art.palette import DARK
from forog.tui.kit.canvas import Canvas
from forog.tui.kit.widget import CanvasWidget
from tests.games import BLUNDER, MIDGAME, THREATENED, record_at, short_win
from tests.tui.player import playing

WIDTHS = range(50, 101)
NAMES = {"A": "Marie-Charlotte de la Tour du Pin", "B": "Barthélemy Abercrombie-Smith"}
TERMS = {"clock": parse_clock("10+5"), "match": 3, "score": (1.5, 0.5), "names": NAMES}
SCENES = {
    "a match": (replace(record_at(), game=short_win("limit,wood").at(14), **TERMS), "p"),
    "its end": (replace(record_at(), game=short_win(), **TERMS | {"score": (2, 2)}), ""),
    "a turn": (record_at(MIDGAME, names=NAMES), "2"),
    "a threat": (replace(record_at(THREATENED, names={}), computer="B"), ""),
    "study": (replace(read_record(BLUNDER), names=NAMES), "x"),
    "a lesson": (record_at(), "l"),
    "a new game": (replace(record_at(), **TERMS), "n"),
}
_WORD = re.compile(r"\w")


@pytest.fixture(autouse=True)
def canvases_note_their_words(monkeypatch):
    write, fill = Canvas.write, Canvas.fill

    def noting_write(canvas, x, y, text, *rest):
        if len(_WORD.findall(text)) > 1:
            vars(canvas).setdefault("written", []).append((x, y, text))
        return write(canvas, x, y, text, *rest)

    def forgetting_fill(canvas, area, paper):
        if area == canvas.size.region:  # The widget begins again.
            canvas.written = []
        fill(canvas, area, paper)

    monkeypatch.setattr(Canvas, "write", noting_write)
    monkeypatch.setattr(Canvas, "fill", forgetting_fill)


def spoilt_words(player, whole_words):
    for widget in player.app.screen.query(CanvasWidget):
        canvas = widget.canvas
        if not (widget.region and canvas):
            continue
        for x, y, text in getattr(canvas, "written", ()):
            if not 0 <= y < canvas.height:  # A row that there is no room for is left out whole.
                continue
            start = x + len(text) - len(text.lstrip())
            shown = "".join(canvas.glyphs[y][max(start, 0) :])
            if start < 0 or not shown.startswith(text.strip()):
                yield text
            cut = re.search(r"([\w-]+)…", text)
            if cut and cut[1] not in whole_words and not is_part_of_a_name(cut[1]):
                yield text


def is_part_of_a_name(text):
    """A name's first word has to be cut somewhere, if it is too long by itself."""
    return any(name.startswith(text) for name in NAMES.values())


async def check(name, code, sizes):
    language.speak(code)
    record, keys = SCENES[name]
    async with playing(record, (250, 80), animation=False) as player:
        await player.press(*keys)
        if name == "study":
            await player.wait_until(lambda: player.scene.ideas.is_settled)
        whole_words = set(re.findall(r"[\w-]+", player.screen))
        for size in sizes:
            await player.resize(size)
            assert not list(spoilt_words(player, whole_words)), f"{size}\n{player.screen}"


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("name", SCENES)
async def test_nothing_is_spoilt_in_the_tightest_places(name, code, monkeypatch):
    monkeypatch.setattr("forog.computer.coach.analysis._STEPS", (50,))
    await check(name, code, [(50, 16), (50, 20), (76, 20)])


@pytest.mark.slow
@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("name", SCENES)
async def test_nothing_is_spoilt_at_any_width(name, code, monkeypatch):
    monkeypatch.setattr("forog.computer.coach.analysis._STEPS", (50,))
    await check(name, code, [(width, height) for height in (16, 20, 30) for width in WIDTHS])


def test_no_two_pots_overlap_and_the_centre_is_round_from_a_board_of_100_by_30():
    for size in (Size(width, height) for width in range(50, 200, 3) for height in range(9, 60)):
        places = plan(size).places
        for number, place in enumerate(places):
            assert size.region.contains_region(place), size
            assert not any(place.overlaps(other) for other in places[:number]), size
        if size.width >= 82 and size.height >= 24:  # What the other widgets leave of it.
            assert grooves_in(DARK, places[-1], "")["R"].size.diameter, size
