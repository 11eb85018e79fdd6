"""The guided game: the coach holds a bad move back once, and says why."""

import json

import pytest

from forog.records import read_record
from forog.records.store import folder
from tests.flow.evening import Evening
from tests.games import FILLS_THEIR_POT

BAD_MOVE, GOOD_MOVE = "A2:RM", "A1:R"


def guided(tags='[Guide "A"]'):
    return Evening(f'[Start "{FILLS_THEIR_POT}"] [A "Léa"] [B "Sam"] {tags}')


def moves_of(evening):
    return [str(move) for move in evening.state.record.game.moves]


def test_a_bad_move_is_held_back_with_its_reason_and_without_the_better_move():
    evening = guided()
    evening.play(f"{BAD_MOVE} think")
    assert moves_of(evening) == []
    assert "Look again." in evening.said
    assert "B1" in evening.said
    assert GOOD_MOVE not in evening.said
    assert 3 in evening.scene.marked


def test_a_sound_move_is_played():
    evening = guided()
    evening.play(f"{GOOD_MOVE} think")
    assert (moves_of(evening), evening.scene.objection) == ([GOOD_MOVE], "")


@pytest.mark.parametrize("again", ["[enter]", BAD_MOVE, f"[escape] {BAD_MOVE}"])
def test_the_coach_stops_one_move_a_turn_at_most(again):
    evening = guided()
    evening.play(f"{BAD_MOVE} think {again}")
    assert moves_of(evening) == [BAD_MOVE]


@pytest.mark.parametrize("tags", ["", '[Guide "B"]', '[Guide "both"] [Aids "B"]'])
def test_a_player_who_is_not_guided_or_has_no_aids_is_not_stopped(tags):
    evening = guided(tags)
    evening.play(BAD_MOVE)
    assert moves_of(evening) == [BAD_MOVE]


def test_the_coach_thinks_in_nobodys_time():
    evening = Evening('[Clock "1"] [Guide "B"] A1:RRR')
    evening.play("5 B1:SSSR 20")
    assert (moves_of(evening), evening.times) == (["A1:RRR"], (60, 55))


def test_a_coach_that_fails_lets_the_move_through_and_says_so():
    evening = guided()
    evening.play(BAD_MOVE)
    evening.controller.answer(evening.controller.job, OSError("no weights"))
    assert moves_of(evening) == [BAD_MOVE]
    assert evening.scene.notices


@pytest.mark.parametrize(
    ("then", "moves"),
    [("", []), ("ok", [BAD_MOVE]), (BAD_MOVE, [BAD_MOVE]), (GOOD_MOVE, [GOOD_MOVE])],
)
def test_in_a_pipe_the_move_is_held_back_and_reading_goes_on(run, tmp_path, then, moves):
    path = tmp_path / "game.forog"
    path.write_text(f'[Start "{FILLS_THEIR_POT}"] [Guide "both"]')
    status, out, _ = run(path, typed=f"{BAD_MOVE}\n{then}")
    assert (status, out.count("Look again.")) == (0, 1)
    assert [str(move) for move in read_record(path.read_bytes()).game.moves] == moves


@pytest.mark.parametrize(("typed", "guide"), [("b", "B"), ("les deux", "both")])
def test_the_option_starts_a_guided_game(run, typed, guide):
    assert run("--guide", typed, typed="A1")[0] == 0
    assert json.loads(run("show", folder.last_game(), "--json")[1])["guide"] == guide


@pytest.mark.parametrize(
    ("options", "complaint"),
    [(("A", "--aids", "B"), "must have the aids"), (("C",), "one of these: A, B, both")],
)
def test_a_guide_that_cannot_be_is_a_wrong_call(run, options, complaint):
    status, _, errors = run("--guide", *options)
    assert (status, complaint in errors) == (2, True)
