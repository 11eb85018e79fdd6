"""The eight rules of fair play, each with the games in which it is easiest to break."""

import os
import re
import shutil
from dataclasses import replace

import pytest

from forog.flow.core import actions as act
from forog.flow.modes.lesson import LessonMode
from forog.records import read_record
from forog.records.store import folder
from tests.flow.evening import Evening
from tests.games import MIDGAME, WIN_IN_ONE
from tests.saved import put

THREE_MOVES = "A1:RRR B1:SSSR A2:TTTRR"  # B is then to move.


def tally(run):
    return run("games")[1].splitlines()[-1].partition(": ")[2]


# 1. Looking back stops the clock only for a player with aids.


def test_looking_back_stops_the_clock_if_the_player_to_move_has_aids():
    for aids in ("both", "B"):
        evening = Evening(f'[Clock "0.2"] [Aids "{aids}"]')
        evening.play(f"{THREE_MOVES} 1 u 999")
        assert evening.times == (12, 11)
        assert "time is running" not in evening.said


@pytest.mark.parametrize("aids", ["none", "A"])
def test_otherwise_their_time_runs_and_the_board_says_so(aids):
    evening = Evening(f'[Clock "0.2"] [Aids "{aids}"]')
    evening.play(f"{THREE_MOVES} 1 u 5")
    assert evening.times == (12, 6)
    assert "time is running for Player B" in evening.said


def test_it_runs_while_the_other_player_holds_a_take_back_and_returns_once_that_is_played():
    evening = Evening('[Clock "0.2"] [Aids "A"]')
    evening.play(f"{THREE_MOVES} u [3] 5")
    assert evening.times == (12, 7)
    assert "time is running for Player B" in evening.said
    assert not evening.play("A3:MMMR")
    assert evening.times == (12, 12)


def test_nobody_is_asked_to_move_where_no_take_back_is_allowed():
    evening = Evening('[Aids "B"]')
    evening.play(f"{THREE_MOVES} u")
    assert "lift" not in evening.said
    assert "may not take back" in evening.play("[1]")


def test_line_mode_asks_nobody_to_move_there_either(run):
    out = run("--clock", 5, "--aids", "none", typed="A1\nundo")[1]
    assert out.endswith("Type redo to step forward.\nMeanwhile, time is running for Player B.\n")


# 2. Clocks stay stopped until every reason is gone. Only a take-back returns time.


@pytest.mark.parametrize(
    "steps",
    [
        "help suspend 99 close",
        "pause suspend 99 resume",
        "pause menu close 99 resume",
        "suspend",
        "pause study B2:EEE 99 game 99 resume",
        "lessons 99 A1:RRR help close 99 game",
        "u pause y 99 resume",
    ],
)
def test_the_clock_waits_for_the_last_reason_to_go(steps):
    evening = Evening('[Clock "0.1"]')
    assert evening.play(f"A1:RRR 1 {steps} 2") is None
    assert evening.times == (6, 3)


def test_playing_on_from_study_keeps_the_time_that_was_spent():
    evening = Evening('[Clock "5+1"]')
    evening.play("A1:RRR 40 study B1:SSSR A2:TTTRR on 3")
    assert evening.times == (302, 258)


def test_a_side_lines_old_times_return_nothing():
    evening = Evening('[Clock "5"] A1:RRR (A1:RRR B1:SSSR {[%clk 0:04:59]})')
    evening.play("40 i y on")
    assert evening.times == (300, 260)


# 3. A player without aids gains nothing by stopping the clock.


@pytest.mark.parametrize("stop", ["pause", "menu", "help", "quit", "pause u"])
@pytest.mark.parametrize(("aids", "is_covered"), [("none", True), ("A", True), ("B", False)])
def test_the_marbles_are_covered_while_the_clock_is_stopped(stop, aids, is_covered):
    evening = Evening(f'[Clock "5"] [Aids "{aids}"]')
    evening.play(f"A1:RRR {stop}")
    assert evening.scene.is_covered == is_covered


def test_a_game_that_is_opened_is_covered_until_its_clock_runs():
    evening = Evening('[Clock "5"] [Aids "none"]')
    evening.play("A1:RRR quit")
    evening.next_day()
    assert evening.scene.is_covered
    evening.play("resume")
    assert not evening.scene.is_covered


def test_any_other_mode_that_shows_the_game_is_covered_too():
    class Peeking(LessonMode):
        def scene(self, state):
            return replace(super().scene(state), game=state.record.game)

    evening = Evening('[Clock "5"] [Aids "none"]')
    evening.play("A1:RRR lessons")
    assert not evening.scene.is_covered
    evening.controller.state = evening.state.with_mode(Peeking())
    assert evening.scene.is_covered


def test_line_mode_says_nothing_of_the_marbles_under_a_pause(run):
    out = run("--clock", 5, "--aids", "none", typed="A1\npause\nboard\nposition")[1]
    under_the_pause = out.partition("The clock is stopped")[2]
    assert under_the_pause.count("the marbles are covered") == 3
    assert "A2" not in under_the_pause
    assert "RTTT" not in under_the_pause


# 4. Aids are those of the player to move in the game itself.


@pytest.mark.parametrize("steps", ["u study", "u hint", "u analyse", "analyse", "u review", "u i"])
def test_looking_back_lends_nobody_the_other_players_aids(steps):
    evening = Evening('[Aids "B"] [A "Léa"] A1:RRR (A3:MMM) B2:EEE')
    assert "Léa may not" in evening.play(steps)


@pytest.mark.parametrize(("steps", "is_refused"), [("u hint", True), ("u u hint", False)])
def test_behind_the_result_a_hint_needs_aids(steps, is_refused):
    evening = Evening('[Aids "B"]')
    evening.play("A1:RRR B2:EEE draw")
    assert bool(evening.play(steps)) == is_refused


def test_a_take_back_needs_the_aids_of_whoever_made_its_earliest_move():
    evening = Evening(f'[Aids "B"] [A "Léa"] {THREE_MOVES}')
    assert "Léa may not take back" in evening.play("study u A3:RMMM on")
    assert evening.play("u u B2:EEE on") is None


def test_the_computer_is_not_let_play_in_the_past_without_aids():
    evening = Evening('[Aids "none"] [Computer "B"] A1:RRR B2:EEE')
    evening.controller.do(act.GoTo(1))
    assert "may not take back" in evening.play("[enter]")
    assert evening.controller.job is None


def test_study_over_a_puzzle_cannot_set_up_the_game():
    assert "may not study" in Evening('[Aids "none"] A1:RRR').play("puzzle think study [z]")


# 5. Changing a result is a take-back by its loser.


@pytest.mark.parametrize(("aids", "stands"), [("none", True), ("A", True), ("both", False)])
def test_a_win_is_erased_only_with_the_losers_aids(aids, stands):
    evening = Evening(f'[Aids "{aids}"] [Start "{WIN_IN_ONE}"]')
    refusal = evening.play("A1:T+ u study on")
    assert (bool(refusal), bool(evening.state.record.game.outcome)) == (stands, stands)


@pytest.mark.parametrize(("aids", "stands"), [("none", True), ("A", False), ("B", False)])
def test_a_draw_is_withdrawn_by_either_player_who_has_aids(aids, stands):
    evening = Evening(f'[Aids "{aids}"]')
    evening.play("A1:RRR draw study on")
    assert bool(evening.state.record.game.outcome) == stands


def test_where_a_result_stands_playing_on_begins_a_new_game_outside_the_match():
    evening = Evening(f'[Aids "none"] [Match "3"] [Start "{WIN_IN_ONE}"]')
    evening.play("A1:T+")
    won = evening.state.file.path
    assert evening.play("u study continue A1:TSEC") is None
    assert (evening.state.record.match, evening.state.file.path != won) == (None, True)
    assert read_record(won.read_bytes()).game.outcome.winner == "A"


def test_the_last_game_of_a_match_stands_once_the_next_match_has_begun():
    evening = Evening('[Match "1"]', takes_back_any_move=True)
    evening.play("A1:RRR resign")
    first = evening.state.file.path
    evening.play("r B1:SSS")
    evening.controller.do(act.Open(first))
    evening.play("u")
    assert "stands" in evening.play("A2:TTT")
    assert read_record(first.read_bytes()).game.outcome.winner == "A"


# 6. A game counts once, and has at most one rematch.


def test_a_rematch_of_an_earlier_game_goes_on_to_the_newest():
    evening = Evening('[Match "5"]')
    evening.play("A1:RRR resign")
    first = evening.state.file.path
    evening.play("r B1:SSS resign r A1:RRR")
    third = evening.state.file.path
    evening.controller.do(act.Open(first))
    evening.play("r")
    assert (evening.state.file.path, evening.scene.score) == (third, "1 – 1")
    assert "already has its rematch" in evening.said


def test_comments_on_a_game_that_is_read_only_do_not_count_it_again(run, monkeypatch):
    path = put("old", "A1:RRR 1-0")
    monkeypatch.setattr(os, "access", lambda file, _: file.name != path.name)
    for _ in range(2):
        Evening.opening(path).play("study comment")
    assert len(folder.saved_games()) == 3
    assert tally(run) == "1 win, 0 draws, 0 losses"


def test_older_files_count_one_each(run):
    shutil.copy(put("old", "A1:RRR 1-0"), folder.games_folder() / "another.forog")
    assert tally(run) == "2 wins, 0 draws, 0 losses"


@pytest.mark.parametrize(
    "edit", [('[A "Léa"]', '[A "Ana"]'), ("[Result", '[Variants "limit"]\n[Result')], ids=str
)
def test_a_copy_with_other_players_or_another_start_is_another_game(run, edit):
    evening = Evening('[A "Léa"] [B "Sam"]')
    evening.play("A1:RRR resign")
    put("copy", evening.state.file.path.read_text(encoding="utf-8").replace(*edit))
    wins = re.findall(r"(\d) wins?,", run("games")[1])
    assert sum(map(int, wins)) == 2


@pytest.mark.parametrize("result", ["", "1-0"])
def test_files_of_one_name_with_other_players_have_a_rematch_each(tmp_path, result):
    for name in ("Léa", "Ana"):
        path = tmp_path / name / "game.forog"
        path.parent.mkdir()
        path.write_text(f'[A "{name}"] {result}', encoding="utf-8")
        evening = Evening.opening(path)
        assert not evening.play("r" if result else "A1:RRR resign r")
        assert evening.state.record.names == {"A": name}


def test_a_file_that_is_emptied_for_another_evening_holds_another_game(tmp_path):
    path, identities = tmp_path / "game.forog", set()
    for _ in range(2):
        path.write_text("")
        evening = Evening.opening(path)
        evening.play("A1:RRR resign")
        identities.add(read_record(path.read_bytes()).identity)
    assert len(identities) == 2


@pytest.mark.parametrize(
    ("loser", "winner"),
    [("A1:RRR 1-0", "A1:RRR B2:EEE A2:TTTRE 0-1"), ("A1:RRR B2:EEE", "A1:RRR 0-1")],
    ids=["the longer", "the finished"],
)
@pytest.mark.parametrize("names", ["ab", "ba"])
def test_of_two_copies_the_one_that_got_further_counts(run, loser, winner, names):
    for name, moves in zip(names, (loser, winner), strict=True):
        put(name, f'[GameId "{"0" * 16}"] {moves}')
    assert tally(run) == "0 wins, 0 draws, 1 loss"


def test_against_the_computer_an_uneven_start_is_counted_apart(run):
    run("--level", 5, typed="resign")
    run("--level", 5, "--handicap", "A2", typed="resign")
    run("--level", 5, "--position", WIN_IN_ONE, typed="resign")
    even, uneven = run("games")[1].splitlines()[-2:]
    assert even.endswith("at level 5: 0 wins, 0 draws, 1 loss")
    assert uneven.endswith("with a handicap or a set-up start: 0 wins, 0 draws, 2 losses")


def test_a_game_that_is_resigned_before_any_move_counts(run):
    run("--names", "Ana", "Odo", typed="resign")
    assert tally(run) == "0 wins, 0 draws, 1 loss"


# 7. A rematch keeps the start.


@pytest.mark.parametrize(
    ("first", "second"),
    [(MIDGAME, MIDGAME[:-1] + "B"), (WIN_IN_ONE, WIN_IN_ONE)],
    ids=["the other player starts", "the other player could not"],
)
@pytest.mark.parametrize("key", ["r", "k"])
def test_a_rematch_keeps_a_start_that_was_set_up(first, second, key):
    evening = Evening(f'[Start "{first}"]')
    assert evening.play(f"resign {key}") is None
    assert str(evening.scene.game.start) == second


# 8, that the terms follow the players, is the new-game dialog's: see tests/tui/test_dialogs.py.
