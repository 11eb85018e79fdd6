"""What keys mean, typed fast or slowly. No screen is needed for that."""

from itertools import count

import pytest

from forog.flow.controller import Controller
from forog.flow.core.actions import Confirm, Follow
from forog.flow.modes.study import DeleteLine
from forog.flow.shared.commentary import said
from forog.tui.controls import Controls
from tests.games import MIDGAME, WIN_IN_ONE, random_game, record_at

FAST, SLOW = 0.1, 2.0
SCORING = "S/RTTTS/RMMM/-/SEEE/RCCC - A"
_NAMES = {"\r": "enter", "\x1b": "escape", "\b": "backspace"}


def typed(keys, position=MIDGAME, gap=FAST, variants="none"):
    controls = Controls(Controller(record_at(position, variants)))
    for key, now in zip(keys, count(0, gap), strict=False):
        controls.press(_NAMES.get(key, key), now)
    return controls


def moves(controls):
    return [str(move) for move in controls.scene.game.moves]


def test_the_cursor_forgets_its_place_even_if_nothing_is_drawn_between_the_keys():
    keys = [*"2+trtm\r", "left"]
    assert typed(keys).cursor.moved
    assert not typed([*keys, "u", "y"]).cursor.moved


@pytest.mark.parametrize("gap", [FAST, SLOW])
@pytest.mark.parametrize("variants", ["none", "limit,wood"])
@pytest.mark.slow
def test_a_whole_game_is_typed_as_it_is_printed(gap, variants):
    game = random_game(5, variants)
    controls = typed("".join(f"{move}\r" for move in game.moves), str(game.start), gap, variants)
    assert (controls.scene.game, said(controls.refusal)) == (game, "")


@pytest.mark.parametrize(
    "keys",
    ["2t+tsrt", "2+ttsrt", "a2 : t + tsrt", "2rA2:T+TSRT", "B2:EEE\rA2:T+TSRT", "b\x1b2t+tsr"],
)
def test_every_spelling_plays_the_same_move(keys):
    assert moves(typed(f"{keys}\r", SCORING)) == ["A2:T+TSRT"]


@pytest.mark.parametrize("gap", [FAST, SLOW])
@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("B2:T+RTMS", "a move of B's is refused"),
        ("A3:M+C", "you need 5 to score"),
        ("A2:S+RTTM", "not yours"),
        ("A2:REMST", "no emerald marble"),
        ("A2:RZMS", '"z" is no part of a move'),
        ("A1:RRR", "A1 is empty"),
        ("A3:MCC", "no cyan marble"),
    ],
)
def test_a_printed_move_with_a_fault_is_refused_whole(keys, reason, gap):
    controls = typed(f"{keys}\r", gap=gap)
    assert (moves(controls), controls.scene.hand) == ([], None)
    assert reason in said(controls.refusal)


def test_keys_that_follow_a_refusal_unseen_neither_wipe_it_nor_play_another_move():
    controls = typed("3m+c\r")
    assert (moves(controls), "you need 5" in said(controls.refusal)) == ([], True)
    assert moves(typed("3m+c\r\r")) == ["A3:MC"]
    controls = typed("3m+c\r", gap=SLOW)
    assert (moves(controls), said(controls.refusal)) == (["A3:MC"], "")
    assert "A1 is empty" in said(typed("1rrr\r").refusal)


@pytest.mark.parametrize("keys", ["1rrr\r", "B1:RRR\r"])
def test_a_move_typed_after_the_end_starts_no_rematch(keys):
    assert typed(f"A1:T+\r{keys}", WIN_IN_ONE).scene.game.outcome
    assert not typed(f"A1:T+\r{keys}r", WIN_IN_ONE).scene.game.outcome


@pytest.mark.parametrize(
    ("key", "action"),
    [
        *[(key, Follow(1)) for key in "5("],
        *[(key, Follow(2)) for key in "7èÈ6§"],
        *[(key, Confirm(DeleteLine())) for key in ("-", "delete")],
    ],
)
def test_the_keys_of_study_work_on_both_keyboards(key, action):
    assert typed("x3mc\r").press(key, now=SLOW) == action


def test_a_key_that_stands_for_nothing_here_is_refused_by_its_own_name():
    assert said(typed("A2:T-").refusal).startswith('"-" is no part of a move')
