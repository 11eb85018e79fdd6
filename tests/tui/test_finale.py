"""A trio's flourish, and the picture of a game's end."""

import re
from dataclasses import replace

import pytest

from forog.flow.core.finale import Mood, finale_of
from forog.records import read_record
from tests.games import WIN_IN_ONE, record_at
from tests.tui.player import playing

WINNING_KEYS = ("1", "+", "t", "enter")
FIRST_TRIO = "M/RTSSS/MM/TE/TEE/CC RRC A"  # A2:R+TSSS


def ended(terms="", moves="A1:T+"):
    return read_record(f'[A "Léa"] [B "Sam"] [Start "{WIN_IN_ONE}"] {terms} {moves}')


@pytest.mark.parametrize(
    ("record", "mood", "title"),
    [
        (ended(), Mood.WIN, "Léa wins!"),
        (ended('[Computer "B"]'), Mood.WIN, "Léa wins!"),
        (ended('[Match "2"] [Score "1-1"]'), Mood.MATCH, "Léa wins the match!"),
        (ended('[Match "2"] [Score "0-1.5"]', "1/2-1/2"), Mood.MATCH, "Sam wins the match!"),
        (ended(moves="1/2-1/2"), Mood.DRAW, "A draw: half a point each."),
        (ended('[Computer "A"]'), Mood.DEFEAT, "Léa wins this time."),
        (ended('[Computer "A"] [Match "1"]'), Mood.DEFEAT, "Léa takes the match."),
    ],
)
def test_each_end_has_its_own_tone(record, mood, title):
    assert finale_of(record).mood is mood
    assert finale_of(record).title == title


def test_it_says_how_close_the_loser_came():
    assert finale_of(ended()).margin == "Sam had 2 marbles to go."
    assert finale_of(ended(moves="0-1")).margin == "So close: Léa needed just one more marble."


def test_a_game_with_no_move_is_not_promised_a_review():
    assert finale_of(ended(moves="0-1")).next_step == "Press r for a rematch."


@pytest.mark.parametrize("size", [(50, 16), (80, 24), (140, 40)])
async def test_a_win_shows_the_two_trios_with_its_words_until_escape(size):
    record = replace(record_at(WIN_IN_ONE), match=3, score=(1, 2))
    async with playing(record, size, animation=False) as player:
        await player.press(*WINNING_KEYS)
        for words in ("Léa wins!", "Sam had 2 marbles to go.", "Léa 2 – 2 Sam", "r for a rematch"):
            assert words in player.words
        assert any(re.search(r"R\W+R\W+R\W+T\W+T\W+T", row) for row in player.rows)
        assert "B2" not in player.words
        await player.press("escape")
        assert "B2" in player.words


@pytest.mark.parametrize(("animation", "bell"), [(True, False), (False, True)])
async def test_it_obeys_the_settings(monkeypatch, animation, bell):
    async with playing(record_at(WIN_IN_ONE), animation=animation, bell=bell) as player:
        rings = []
        monkeypatch.setattr(player.app, "bell", lambda: rings.append(True))
        await player.press(*WINNING_KEYS)
        assert bool(player.app.screen.ring.burst) == animation
        assert len(rings) == bell


async def test_sparks_hold_back_no_key():
    async with playing(record_at(WIN_IN_ONE)) as player:
        await player.press(*WINNING_KEYS, "r")
        assert player.scene.score == "1 – 0"
        assert not player.app.screen.ring.burst


@pytest.mark.parametrize(("position", "keys"), [(WIN_IN_ONE, WINNING_KEYS), (FIRST_TRIO, "2+r")])
async def test_sparks_are_seen_and_then_leave_the_board_idle(monkeypatch, position, keys):
    now = 0
    monkeypatch.setattr("forog.tui.widgets.ring.monotonic", lambda: now)
    async with playing(record_at(position)) as player:
        ring = player.app.screen.ring
        await player.press(*keys)
        now = 0.9
        await player.wait_until(lambda: "*" in player.screen)
        now = 60
        await player.wait_until(lambda: ring._timer is None)
        assert "*" not in player.screen


async def test_a_finished_game_that_is_opened_gets_the_picture_but_no_sparks():
    async with playing(ended()) as player:
        assert "Léa wins!" in player.words
        assert not player.app.screen.ring.burst


async def test_the_race_counts_a_marble_that_is_scored_before_enter():
    async with playing(record_at(FIRST_TRIO), animation=False) as player:
        assert "Léa (A) 4 marbles to go" in player.words
        await player.press(*"2+r")
        assert "Léa (A) 3 marbles to go" in player.words


def test_line_mode_has_the_words(run):
    out = run("--names", "Léa", "Sam", "--match", 2, "--position", WIN_IN_ONE, typed="A1:T+")[1]
    assert out.splitlines()[-4:] == [
        "Léa wins with two trios!",
        "Sam had 2 marbles to go.",
        "Score: Léa 1 – 0 Sam.",
        "Type rematch for the next game.",
    ]
