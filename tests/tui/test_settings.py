import json

import pytest

from forog.records.store.settings import Settings, load_settings, save_settings, settings_file
from tests.games import FORMAT_1, THREATENED, record_at
from tests.tui.player import playing


async def test_settings_take_effect_at_once_and_are_remembered():
    async with playing() as player:
        dark = player.app.palette.page
        await player.press(*"gs", *["right", "down"] * 4, "escape", "1", "enter")
        await player.wait_for("Sam, prenez un de vos pots.")
        assert player.app.palette.page != dark
        assert all(glyph.isascii() or glyph.isalpha() for glyph in player.screen)
        assert not player.app.screen.ring.flights
    assert load_settings() == Settings("fr", light=True, ascii=True, animation=False)


def test_the_first_settings_format_opens_and_unknown_settings_are_kept():
    settings_file().parent.mkdir(parents=True)
    stored = {"language": "fr", "light": True, "ascii": None, "animation": False, "later": [1]}
    settings_file().write_text(json.dumps(stored))
    assert load_settings() == Settings("fr", True, None, False)
    save_settings({"light": False})
    assert json.loads(settings_file().read_text()) == stored | {"light": False}


@pytest.mark.parametrize("damage", [b"{", b"[]", b"\xff\xfe\xfd", b'{"light": "yes"}', b"[" * 9999])
async def test_damaged_settings_are_reported_and_left_as_they_are(run, damage):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_bytes(damage)
    status, out, _ = run("play", typed="A1")
    assert (status, out.count("Your settings cannot be read")) == (0, 1)
    assert "Your settings cannot be read" in run("show", FORMAT_1)[2]
    async with playing() as player:
        await player.press(*"gs", "down", "right")
        await player.wait_for("This change lasts only until you quit.")
    assert settings_file().read_bytes() == damage


async def test_threats_are_marked_until_they_are_turned_off_and_then_stay_off():
    async with playing(record_at(THREATENED)) as player:
        await player.wait_for("Sam threatens to win from B2.")
        assert "B2 4 !" in player.words
        await player.press(*"gs", *["down"] * 4, "right", "escape")
        assert "threatens" not in player.words
        assert "B2 4 ★" in player.words
    assert not load_settings().threats
