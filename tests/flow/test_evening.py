"""Matches, handicaps, clocks and aids, with time passing only when a test says so."""

import json

import pytest

import forog
from forog.engine.position import HANDICAPS, Setup, setup_of, start
from forog.flow.core import actions as act
from forog.records import read_record
from forog.records.format.record import result_of
from forog.records.matches.match import match_winner
from forog.records.store import folder
from tests.flow.evening import Evening


@pytest.mark.parametrize(
    ("steps", "times"),
    [
        ("50", (300, 120)),
        ("50 A1:RRR 7", (303, 113)),
        ("A1:RRR 7 B2:EEE 10 A1:E 1", (296, 112)),
        ("A1:RRR 7 pause 999 u 999", (303, 113)),
        ("A1:RRR 7 pause 999 resume 1", (303, 112)),
        ("A1:RRR 7 pause 999 B2:EEE 2", (301, 113)),
        ("A1:RRR 7 menu 999 close 1", (303, 112)),
        ("A1:RRR 7 study B2:EEE 999 game 1", (303, 112)),
        ("A1:RRR 7 u 5 y 1", (303, 112)),
        ("A1:RRR 7 B2:EEE 10 A1:E 20 u u B3:CCC", (303, 120)),
        ("A1:RRR 7 resign 999", (303, 113)),
        ("A1:RRR 7 resign 999 u B2:EEE 1", (302, 113)),
        ("A1:RRR 7 resign r 50", (300, 120)),
        ("A1:RRR 121", (303, 0)),
    ],
)
def test_whose_time_runs(steps, times):
    evening = Evening('[Clock "5+3/2+0"]')
    assert (evening.play(steps), evening.times) == (None, times)


def test_running_out_loses_for_good_even_if_the_move_comes_before_the_tick():
    evening = Evening('[Clock "1"]')
    evening.play("A1:RRR")
    evening.now += 60
    assert evening.play("B2:EEE") == "The game is over."
    assert read_record(folder.last_game().read_bytes()).game.outcome == ("A", "time")
    assert evening.play("u A2:TTT on") == "A loss on time cannot be taken back."


def test_the_computer_never_loses_on_time():
    evening = Evening('[Clock "1+2"] [Computer "B"]')
    evening.play("A1:RRR 999")
    evening.controller.answer(evening.controller.job, forog.parse_move("B2:EEE"))
    assert (evening.scene.game.outcome, evening.times) == (None, (62, 2))


def test_quitting_keeps_the_time_spent_and_the_resumed_game_waits():
    evening = Evening('[Clock "1"] [Computer "A"] [Start "RRR/TTT/MMM/SSS/EEE/CCC - B"]')
    evening.play("B2:EEE 7 quit")
    evening.next_day()
    evening.play("999")
    assert (evening.times, evening.scene.awaits_key, evening.controller.job) == (
        (53, 60),
        True,
        None,
    )
    evening.play("resume 1")
    assert (evening.times, evening.scene.awaits_key) == ((52, 60), False)
    assert evening.controller.job


def test_a_match_lasts_over_kills_until_a_player_has_the_points_and_leads():
    evening, seen = Evening('[Match "1"] [A "Léa"] [Aids "B"] [Variants "wood"]'), []
    for steps in ("A1:RRR draw", "r B1:SSS draw", "r resign", "r"):
        evening.next_day() if seen else None
        assert evening.play(steps) is None
        champion = match_winner(evening.state.record)
        seen.append((evening.scene.game.start.turn, evening.scene.score, champion))
    assert seen == [
        ("A", "½ – ½", None),
        ("B", "1 – 1", None),
        ("A", "1 – 2", "B"),
        ("B", "0 – 0", None),
    ]
    record = evening.state.record
    assert (record.names, record.aids, record.game.start.variants.wood) == ({"A": "Léa"}, "B", True)


def test_a_side_lines_result_does_not_count():
    evening = Evening('[Match "1"] [Start "TSEC/M/M/-/-/- RRRTTMSSEECC A"]')
    evening.play("study A1:T+")
    assert not evening.scene.finale
    assert evening.play("r") == ""
    evening.play("game")
    assert evening.scene.score == "0 – 0"


def test_a_result_stands_once_the_next_game_has_begun():
    evening = Evening()
    evening.play("A1:RRR resign")
    first = evening.state.file.path
    evening.play("r B1:SSS")
    evening.controller.do(act.Open(first))
    assert evening.play("u") is None
    assert evening.scene.feedback == "This result stands: the next game has begun."
    assert evening.play("y A2:TTT") == "The game is over."
    assert '[Forog "2"]' in first.read_text("utf-8")
    assert "stands" in evening.play("u A2:TTT on")
    assert evening.state.record.game.outcome == ("A", "resignation")
    evening.next_day()
    assert (evening.scene.score, len(evening.scene.game.moves)) == ("1 – 0", 1)


def test_k_moves_the_handicap_toward_the_loser_and_no_further_than_five():
    evening, seen = Evening('[Computer "A"]'), []  # So that it is always B who resigns.
    for steps in ("resign k", "resign r", *["resign k"] * 5):
        evening.play(steps)
        seen.append(str(setup_of(evening.scene.game.start).handicap))
    assert seen == ["B1", "B1", "B2", "B3", "B4", "B5", "B5"]
    evening = Evening('[Start "RRR/TTT/MMM/SSS/EEE/CC C A"]')
    for steps, handicap in (
        ("draw k", ("B", 1)),
        ("B1:SSS resign k", None),
        ("resign k", ("A", 1)),
    ):
        assert evening.play(steps) is None
        assert setup_of(evening.scene.game.start).handicap == handicap


@pytest.mark.parametrize("variants", ["none", "limit", "wood", "limit,wood"])
def test_every_handicap_is_a_valid_start_that_can_be_read_back(variants):
    for handicap in HANDICAPS:
        setup = Setup("TMRCSE", "B", forog.parse_variants(variants), handicap)
        position = start(*setup)
        assert forog.parse_position(str(position), setup.variants) == position
        assert setup_of(position) == setup


@pytest.mark.parametrize(
    ("steps", "refusal"),
    [
        ("hint", "Léa may not have a hint"),
        ("study", "Léa may not study"),
        ("i", "Léa may not study"),
        ("review", "Léa may not review"),
        ("u u A2:TTT", "Léa may not take back"),
        ("u u A1:RRR B2:EEE home y", ""),
        ("u B3:CCC", ""),
        ("A1:E hint study B1:RSSS hint", ""),
        ("A1:E review", ""),
        ("resign hint", "over"),
        ("resign review game study u u hint", ""),
        ("resign u B3:CCC on", "Léa may not take back"),
        ("A1:E resign u B1:RSSS", ""),
    ],
)
def test_aids_are_for_those_who_were_given_them(steps, refusal):
    evening = Evening('[Aids "B"] [A "Léa"] A1:RRR (A3:MMM) B2:EEE')
    said = evening.play(steps)
    assert refusal in said if refusal else said is None


def test_the_options_set_the_terms_and_line_mode_plays_a_match(run):
    options = ("--match", 2, "--handicap", "b4", "--clock", "5+3/2", "--aids", "b")
    typed = "A1\nresign\nhandicap\npause"
    status, out, err = run(*options, "--variant", "wood", typed=typed)
    assert (status, "No clock is running" in err) == (1, True)
    assert "Time left: Player A 5:03, Player B 2:00." in out
    assert out.count("Player B starts with 5 marbles scored.") == 1
    assert "Score: Player A 1 – 0 Player B." in out
    (first,) = set(folder.saved_games()) - {folder.last_game()}
    facts = json.loads(run("show", "--json", first)[1])
    assert facts["start"] == "RRR/TTT/MMM/SSS/EE/W ECCC A"
    assert facts["match"] == {"to": 2, "A": 1, "B": 0}
    assert facts["aids"] == "B"
    assert facts["clock"]["A"] == 303
    assert "wins the match, 2 – 0!" in run(first, typed="rematch\nresign")[1]
    assert result_of(read_record(folder.last_game().read_bytes()).game.outcome) == "1-0"


@pytest.mark.parametrize(
    "options", ["--match 0", "--handicap B6", "--handicap 2", "--clock 0", "--clock 5+", "--aids C"]
)
def test_a_bad_term_is_a_wrong_call(run, options):
    status, _, err = run(*options.split())
    assert (status, f"argument {options.split()[0]}" in err) == (2, True)


def test_a_handicap_needs_a_starting_position(run):
    status, _, err = run("--handicap", "A1", "--position", "-/RTTMS/MC/SE/TEEC/MSC RR A")
    assert (status, "needs a starting position" in err) == (1, True)
