"""What the coach says in particular positions."""

import re

import pytest

from forog import parse_move
from forog.coach_codes import Theme
from forog.computer import review
from forog.computer.coach.advice import hint
from forog.computer.coach.explanation import Explanation, explain, theme_of
from forog.text import hints, language, reasons, verdicts
from forog.text.theme_words import WORDS
from tests.computer.test_themes import EXAMPLES
from tests.games import NAMES, STOP_THE_WIN, WIN_IN_ONE, record_at


@pytest.mark.parametrize(
    ("position", "said"),
    [
        (WIN_IN_ONE, "Score a topaz from A1: it wins the game."),
        ("-/TS/MMSE/-/-/S RRRTTMEECCC A", "it wins in 2 moves, whatever Sam does."),
        (STOP_THE_WIN, "Best play beats you now"),
    ],
)
def test_a_hint_tells_of_a_proven_win_or_loss(position, said):
    game = record_at(position).game
    assert said in hints.hint(hint(game), game, NAMES)


@pytest.mark.parametrize(
    ("theme", "wrong", "right"),
    [
        ("fill", "It makes B1 ready: Sam can now", "it keeps Sam from scoring with B1."),
        ("prepare", "to have A3 ready to score.", "it leaves A3 full enough to score from."),
        ("patience", "and so sends Sam 3 marbles.", "and Sam gets fewer marbles."),
        ("gift", "It drops an emerald in B1, and Sam", "it keeps an emerald from Sam"),
        ("home", "It sends a topaz away to B1", "it keeps a topaz at home"),
        ("colour", "It scores a magenta, though", "Score a topaz from A1"),
        ("wood", "to block B2 with the wooden marble.", "it blocks B2"),
    ],
)
def test_a_reason_has_the_pots_and_colours_of_its_position(theme, wrong, right):
    position, bad, good = EXAMPLES[theme]
    explanation = theme_of(position, good, [bad], Theme(theme))
    assert wrong in reasons.why_wrong(explanation, position, bad, NAMES)
    assert right in reasons.why_right(explanation, position, good, NAMES)


@pytest.mark.parametrize(
    ("played", "better", "said"),
    [
        ("A1:RTMMMS", "A2:RR", "A1 was the wrong pot."),
        ("A1:R+TMMMS", "A1:RTMMMS", "It was too soon to score from A1."),
        ("A1:RTMMMS", "A1:R+TMMMS", "A score from A1 was missed."),
        ("A1:R+TMMMS", "A1:M+RTMMS", "It was the wrong colour to score."),
        ("A1:RTMMMS", "A1:TRMMMS", "A1 was sown in the wrong order."),
    ],
)
def test_each_decision_is_named(played, better, said):
    position = record_at("RTMMMS/RR/-/SSE/EE/CCC TT A").game.position
    played, better = parse_move(played), parse_move(better)
    assert reasons.decision(explain(position, played, better), played, better) == said


@pytest.mark.parametrize(
    ("position", "played", "better", "wrong", "tip"),
    [
        (
            "RMEC/RTC/-/-/MSEE/RMS TTSC A",
            "A1:MREC",
            "A2:RCT",
            "It leaves 4 marbles in A2: too many to play without sending Sam some.",
            "Keep your second pot nearly empty",
        ),
        (
            "-/-/RMSE/C/-/RRME TTTMSSECC A",
            "A3:SMER",
            "A3:M+SER",
            "A score would have sent Sam no more marbles than this move.",
            "Take a score when",
        ),
        (
            "C/R/TTTMC/MS/RSEC/M RSEE A",
            "A3:T+MCTT",
            "A2:R",
            "It hurries to score, and so sends Sam 3 marbles.",
            "A full pot can wait",
        ),
        (
            "R/EC/RC/R/T/- TTMMMSSSEEC A",
            "A3:RC",
            "A2:EC",
            "It sends Sam 2 marbles, when fewer would do.",
            "Send as few",
        ),
        (
            "MEEC/-/ME/-/M/R RRTTTSSSCC A",
            "A1:M+CEE",
            "A1:ECEM",
            "It scores a magenta, though two other colours are nearer to trios.",
            "score only your two best",
        ),
        (
            "M/RREEC/R/-/-/- TTTMMSSSECC A",
            "A2:R+ECRE",
            "A2:ECERR",
            "It scores a ruby, though two other colours are nearer to trios.",
            "score only your two best",
        ),
        (
            "S/RTTTS/RMMM/-/SEEE/RCCC - A",
            "A2:R+TTST",
            "A1:S",
            "It makes B2 and B3 ready: Sam can now score there.",
            "Don't drop the marble",
        ),
        (
            "M/R/TTE/-/-/EC RRTMMSSSECC A",
            "A2:R",
            "A1:M",
            "2 turns later, Sam has 3 marbles to fill pots with, instead of 2.",
            "Count what this move",
        ),
    ],
)
def test_a_reason_names_its_cause_and_its_lesson(position, played, better, wrong, tip):
    position, played = record_at(position).game.position, parse_move(played)
    why = explain(position, played, parse_move(better))
    assert reasons.why_wrong(why, position, played, NAMES) == wrong
    assert tip in reasons.tip(why)


def test_a_better_move_from_a_ready_pot_says_that_it_does_not_score():
    position = record_at("-/RTMEECC/RM/-/-/RMSSE TTSC B").game.position
    better = parse_move("B3:SSERM")
    why = explain(position, parse_move("B3:S+SERM"), better)
    assert reasons.why_right(why, position, better, NAMES).startswith("Play B3 without scoring: ")


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("key", WORDS, ids=str)
def test_any_merit_makes_a_hint_of_at_most_twenty_words(key, code):
    language.speak(code)
    position = record_at("RTMMMS/RR/-/SSE/EE/CCC TT A").game.position
    why = Explanation(key, "pot", pots=(1,), marble="M")
    names = {"A": "Marie Dupont", "B": "Jean Lefebvre"}
    for move in ("A1:M+RTMMS", "A1:RTMMMS"):
        hint = reasons.why_right(why, position, parse_move(move), names)
        assert len(re.findall(r"[\w']+", hint)) <= 20, hint


def lost_by(position, move):
    game = record_at(position).game.play(parse_move(move)).resign("A")
    return game, review(game)


def test_a_proven_loss_is_stated_flatly():
    game, found = lost_by("TS/-/S/-/S/RC RRTTMMMEEECC A", "A3:S")
    said = verdicts.mistake(found.mistakes[0], game, NAMES)
    assert said.startswith("A3 was the wrong pot. ")
    assert said.endswith("It lost the game.")


def test_a_suspect_is_only_said_to_be_one():
    game, found = lost_by("TS/-/S/-/S/RC RRTTMMMEEECC A", "A3:S")
    suspect = found.mistakes[0]._replace(is_sure=False)
    assert "the coach is not sure" in verdicts.mistake(suspect, game, NAMES)
    two = found._replace(mistakes=(suspect, suspect._replace(ply=3, lost_the_game=False)))
    assert "Léa lost the game at move 1 or 2, by the coach's" in verdicts.story(two, game, NAMES)


def test_a_needless_resignation_is_told():
    game, found = lost_by("TMCC/T/RS/-/TS/- RRMMSEEEC A", "A3:SR")
    said = "Léa resigned a game that was not lost, by the coach's estimate."
    assert verdicts.story(found, game, NAMES) == said
