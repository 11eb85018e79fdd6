"""Stored pictures of the screens. After a change that is meant: pytest --update-screens"""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from rich.cells import cell_len

from forog.records import Record, read_record
from forog.records.format.terms import parse_clock
from forog.text import language
from tests.games import (
    BLUNDER,
    COUNTED,
    FILLS_THEIR_POT,
    MIDGAME,
    THREATENED,
    WIN_IN_ONE,
    record_at,
    short_win,
)
from tests.saved import put_a_family
from tests.tui.player import playing

STORED = Path(__file__).with_name("screens")
LONG_MOVE = "RRTTMSSEEC/M/-/SE/C/C RTM A"


def after(ply):
    return replace(record_at(), game=short_win().at(ply))


def evening(ply):
    terms = {"clock": parse_clock("10+5/1"), "match": 3, "score": (1.5, 0.5), "aids": "B"}
    return replace(after(ply), times={11: 578.2, 12: 17.0}, **terms)


def annotated():
    moves = "A1:RRR B1:SRSS? {too soon} (B2:EEE! A3:RMMM (A1:E)) (B3:CCC) A3:MMMR"
    return replace(read_record(moves), names=record_at().names)


@dataclass
class Scene:
    record: Record = field(default_factory=record_at)
    keys: str = ""  # Separated by spaces.
    hover: str = ""
    until: str = ""
    then: str = ""  # More keys, once that has come.
    size: tuple[int, int] = (80, 24)
    language: str = "en"
    environment: dict[str, str] = field(default_factory=dict)
    settings: dict[str, bool] = field(default_factory=dict)


MID_TURN = Scene(after(13), "2 + c t")
SCENES = {
    "start": Scene(),
    "hover": Scene(hover=" A2  3"),
    "can-score": Scene(record_at(MIDGAME)),
    "scoring": Scene(record_at(MIDGAME), "2 +"),
    "mid-turn": MID_TURN,
    "refusal": Scene(record_at(MIDGAME), "1"),
    "hint": Scene(record_at(WIN_IN_ONE), "h", until="Best moves"),
    "looking-back": Scene(after(14), "u"),
    "long-move": Scene(record_at(LONG_MOVE), "1 + r r t t m s s e e enter"),
    "side-lines": Scene(annotated(), "home y y"),
    "study": Scene(annotated(), "i y", until="Best moves"),
    "small-study": Scene(annotated(), "i", size=(50, 16), until="~"),
    "clocks": Scene(evening(13), "2"),
    "small-study-unnamed": Scene(read_record("A1:RRR"), "x", size=(50, 16), until="~"),
    "small-clocks": Scene(evening(13), "p", size=(50, 16)),
    "threat": Scene(record_at(THREATENED)),
    "small-threat": Scene(record_at(THREATENED), size=(50, 16)),
    "help-keys": Scene(keys="? k"),
    "editor-empty": Scene(keys="g z x r r t 4 s"),
    "covered": Scene(replace(evening(13), aids="none"), "p"),
    "ascii-clocks": Scene(evening(13), settings={"ascii": True}),
    "match-won": Scene(replace(evening(999), score=(2, 2))),
    "handicap": Scene(after(999), "k"),
    "new-game-more": Scene(evening(999), "n up up enter"),
    "won": Scene(after(999)),
    "drawn": Scene(replace(after(13), game=short_win().at(13).agree_draw())),
    "lost-to-the-computer": Scene(replace(after(999), computer="B", names={"A": "Léa"})),
    "won-board": Scene(after(999), "escape"),
    "round-centre": Scene(replace(record_at(), game=short_win("wood").at(20)), size=(100, 30)),
    "new-game-computer": Scene(keys="n right"),
    "menu": Scene(after(4), "g"),
    "resign": Scene(after(4), "g r"),
    "new-game": Scene(keys="n"),
    "saved-games": Scene(keys="o", until="2 wins, 1 draw, 1 loss"),
    "saved-games-results": Scene(keys="o tab", until="level 1 2 wins"),
    "saved-games-delete": Scene(keys="o delete", until="won"),
    "saved-games-small-french": Scene(keys="o q", until="3 sur 9", size=(50, 16), language="fr"),
    "settings": Scene(keys="g s"),
    "help": Scene(keys="?"),
    "review": Scene(read_record(BLUNDER), "v", until="find a better"),
    "small-review": Scene(read_record(BLUNDER), "v", until="find a better", size=(50, 16)),
    "two-boards": Scene(read_record(COUNTED), "v", until="find a better", then="v"),
    "small-two-boards": Scene(
        read_record(COUNTED), "v", until="find a better", then="v", size=(50, 16)
    ),
    "plain-two-boards": Scene(
        read_record(COUNTED),
        "v",
        until="find a better",
        then="v",
        size=(50, 16),
        environment={"NO_COLOR": "1"},
    ),
    "guided": Scene(
        replace(record_at(FILLS_THEIR_POT), guide="A"), "2 r m enter", until="Look again"
    ),
    "editor": Scene(record_at(MIDGAME), "x z 2 t"),
    "play-on": Scene(record_at(WIN_IN_ONE), "x j"),
    "puzzle": Scene(keys="g p h", until="Look at B3."),
    "lesson": Scene(keys="l n"),
    "lesson-done": Scene(keys="l n 2 t s enter"),
    "small": replace(MID_TURN, size=(50, 16)),
    "small-new-game": Scene(keys="n", size=(50, 16)),
    "small-lesson": Scene(keys="l", size=(50, 16)),
    "too-small": Scene(size=(40, 12)),
    "large": replace(MID_TURN, size=(140, 40)),
    "french": replace(MID_TURN, language="fr"),
    "french-menu": Scene(after(4), "g", language="fr"),
    "french-small-won": Scene(after(999), size=(50, 16), language="fr"),
    "no-colour": Scene(record_at(MIDGAME), environment={"NO_COLOR": "1"}),
    "ascii": Scene(record_at(MIDGAME), settings={"ascii": True}),
    "light": replace(MID_TURN, settings={"light": True}),
}


def picture(player):
    """The text, and then each style with the cells that have it, as row:first-last."""
    cells = defaultdict(list)
    for y, strip in enumerate(player.strips):
        x = 0
        for text, style, _ in strip.simplify():
            if width := cell_len(text):
                cells[re.sub(r"not \w+ ", "", str(style))].append(f"{y}:{x}-{x + width - 1}")
            x += width
    styles = [f"{style}: {' '.join(runs)}" for style, runs in sorted(cells.items())]
    return "\n".join([*(f"{row}|" for row in player.rows), "", *styles, ""])


@pytest.mark.parametrize("name", SCENES)
async def test_a_screen_looks_as_it_is_stored(name, monkeypatch, request):
    scene, stored = SCENES[name], STORED / f"{name}.txt"
    language.speak(scene.language)
    for variable, value in scene.environment.items():
        monkeypatch.setenv(variable, value)
    monkeypatch.setattr("forog.computer.coach.analysis._STEPS", (50,))
    monkeypatch.setattr("forog.text.storage.shown", lambda _: "~/games/ours.forog")
    put_a_family()
    async with playing(scene.record, scene.size, animation=False, **scene.settings) as player:
        await player.press(*scene.keys.split())
        if scene.hover:
            await player.hover(scene.hover)
        await player.wait_for(scene.until)
        await player.press(*scene.then.split())
        await player.wait_until(lambda: "Still reading" not in player.words)
        if request.config.getoption("--update-screens"):
            stored.write_bytes(picture(player).encode())
        assert picture(player) == stored.read_text("utf-8")


def test_every_stored_screen_has_its_scene():
    assert {path.stem for path in STORED.iterdir()} == set(SCENES)
