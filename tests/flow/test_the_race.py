"""What both front ends say of the race: who is ahead, what has happened, and what is threatened."""

import random

import pytest

import forog
from forog.engine import rules
from forog.engine.moves import openings
from forog.engine.position import OPPONENT
from forog.flow import offers
from forog.flow.core import actions as act
from forog.plain.teller import Teller
from forog.records.store.settings import save_settings
from forog.text.lessons import LESSONS
from tests.flow.evening import Evening
from tests.games import MIDGAME, THREATENED, WIN_IN_ONE, random_game

NAMES = ("--names", "Léa", "Sam")
THREAT = "Sam threatens to win from B2."


@pytest.mark.parametrize("variants", ["none", "limit,wood"])
def test_a_pot_is_a_threat_if_and_only_if_its_owner_could_win_from_it(variants):
    threats = 0
    for position in (p for seed in range(8) for p in random_game(seed, variants).positions[:-1]):
        passed = position._replace(turn=OPPONENT[position.turn])
        winning = {pot for pot, scored in openings(passed) if scored and rules.wins(passed, scored)}
        assert rules.winning_pots(position, passed.turn) == sorted(winning)
        threats += len(winning)
    assert threats


@pytest.mark.parametrize(
    ("position", "move", "said"),
    [
        (MIDGAME, "A3:MC", "Léa sowed A3."),
        (MIDGAME, "A2:T+RTMS", "Léa sowed A2, and scored a topaz."),
        (WIN_IN_ONE, "A1:T+", "Léa lifted A1, and scored a topaz."),
    ],
)
def test_each_move_gets_a_sentence(run, position, move, said):
    assert f"\n{said}\n" in run(*NAMES, "--position", position, typed=move)[1]


def test_the_computers_move_gets_one_too_until_the_next_is_begun():
    evening = Evening('[Computer "B"] [Level "1"]')
    evening.play("A1:RRR think")
    assert evening.scene.last_move.startswith("Computer sowed the underlined marbles from B")
    evening.play("[3]")
    assert evening.scene.last_move == ""


def test_line_mode_says_the_race_and_the_threat(run):
    out = run(*NAMES, "--position", THREATENED)[1]
    assert "Léa: 3 to go, 4 in a pot to score.\nSam: 1 to go, 4 in a pot to score." in out
    assert THREAT in out


@pytest.mark.parametrize(("aids", "is_told"), [("A", True), ("B", False), ("none", False)])
def test_a_threat_is_told_only_to_a_player_with_aids(run, aids, is_told):
    assert (THREAT in run(*NAMES, "--position", THREATENED, "--aids", aids)[1]) == is_told


def test_a_setting_turns_the_threats_off(run):
    save_settings({"threats": False})
    assert "threatens" not in run("--position", THREATENED)[1]


def test_the_goal_is_stated_until_the_first_marble_is_scored(run):
    screens = run("--position", MIDGAME, typed="A3:MC\nB1:MSE\nA2:T+RTMS")[1].split("\n\n")[1:]
    assert ["Goal: " in screen for screen in screens] == [True, True, True, False]


def test_the_footer_offers_only_what_can_be_done():
    evening, chance, offered = Evening(f'[Start "{MIDGAME}"]'), random.Random(0), set()
    controller = evening.controller
    for _ in range(400):
        keys = [key for _, keys in offers.footer(controller) for key in keys]
        turn = evening.scene.turn
        if "+" in keys:
            assert turn.scorable or turn.sown in list(turn.take_back().scorable)
        offered.update(keys)
        moves = [key for key in keys if isinstance(offers.action_of_key(controller, key), act.Step)]
        assert evening.play(f"[{chance.choice(moves or ['r'])}]") is None
    assert "+" in offered


def test_line_mode_says_the_moves_and_the_time(run):
    out = run("--clock", 5, typed="moves\nA1\nB2\nA1\nmoves\ntime")[1]
    assert "No move has been played." in out
    assert out.endswith("1. A1:RRR B2:EEE\n2. A1:E\nTime left: Player A 5:00, Player B 5:00.\n")
    assert run("play", typed="time")[1].endswith("This game has no clock.\n")


def test_a_player_is_warned_once_before_the_flag_falls(capsys):
    evening = Evening('[Clock "1+20"] [B "Sam"]')
    teller, said = Teller(evening.controller), []
    for steps in ("A1:RRR 39", "1", "1", "B2:EEE A1:E 30"):
        evening.play(steps)
        teller.warn_if_time_is_short()
        said.append(capsys.readouterr().out)
    assert said == ["", "Time is short: Sam has 0:20 left.\n", "", ""]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_whole_tutorial_is_played_in_line_mode_and_ends_in_a_game(run, language):
    first = LESSONS[0]
    typed = [str(first.wrong), *(f"{lesson.solution}\nnext" for lesson in LESSONS), "A2"]
    status, out, _ = run("learn", "--plain", "--lang", language, typed="\n".join(typed))
    assert status == 0
    assert all(lesson.task() in out and lesson.praise() in out for lesson in LESSONS)
    assert out.index(first.goal[0].otherwise()) < out.index(f": {first.solution}\n")
    assert str(forog.parse_move("A2:TTT")) in out.rpartition(LESSONS[-1].praise())[2]
