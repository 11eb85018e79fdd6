"""The themes: their tests, their examples, their sentences, and the player who follows them."""

import random
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

import forog
from forog import Game, parse_move, parse_position
from forog.coach_codes import Case, Theme
from forog.computer.coach.board_facts import count_of, lead_of
from forog.computer.coach.counting import outlook
from forog.computer.coach.explanation import explain, explain_in, theme_of
from forog.computer.coach.themes import TESTS, Pair, themes_for
from forog.computer.proofs import Prover
from forog.computer.puzzles import in_teaching_order
from forog.engine import rules
from forog.engine.moves import openings, random_move, sowings, successors
from forog.engine.position import POT_NAMES, RULE_SETS, Move, Position, start, without
from forog.text import reasons
from forog.text.strategy import TIPS
from forog.text.theme_words import WORDS
from tests.bench.opponents import cost, pupil
from tests.games import CIRCLE, CIRCLE_START, random_game, record_at

NAMES = {"A": "Sam", "B": "Léa"}
PAGE = Path(__file__).parents[2] / "docs" / "strategy.md"
LONGEST_PROOF = 6  # In moves of the winner.
WIDTH = 48  # Of the panel beside the board.


class Example(NamedTuple):
    position: Position
    bad: Move
    good: Move


def read_examples():
    """Read the table of examples in the docs."""
    examples = {}
    for row in PAGE.read_text(encoding="utf-8").partition("## The examples")[2].splitlines():
        if row.startswith("| `"):
            theme, position, variants, bad, good = row.split("`")[1::2]
            position = parse_position(position, forog.parse_variants(variants))
            examples[theme] = Example(position, parse_move(bad), parse_move(good))
    return examples


EXAMPLES = read_examples()


def moves(text):
    return [parse_move(word) for word in text.split()]


def prover_for(position):
    prover = Prover(Game(position))
    prover.effort = 100_000
    return prover


def test_every_theme_has_a_tip_and_an_example():
    assert set(TIPS) == set(EXAMPLES) == set(Theme)
    assert set(WORDS) == {*Theme, *Case}


@pytest.mark.parametrize("theme", Theme)
def test_an_example_is_proven_and_is_explained_by_its_theme(theme):
    position, bad, good = EXAMPLES[theme]
    assert prover_for(position).shortest_win(rules.play(position, bad), LONGEST_PROOF)
    assert prover_for(position).loses_within(rules.play(position, good), LONGEST_PROOF)
    assert explain(position, bad, good).theme == theme
    assert theme not in themes_for(position, bad, good)


def test_the_wooden_marble_is_no_reason_to_lift_a_pot():
    position = parse_position("T/C/W/MSSEE/-/- RRRTTMMSECC A", forog.parse_variants("wood"))
    blocking, waiting = moves("A3:W A1:T")
    assert not rules.can_win(rules.play(position, blocking))
    assert rules.scorable(rules.play(position, waiting), 3)
    assert Theme.WOOD not in themes_for(position, blocking, waiting)


def test_a_want_of_waiting_moves_gives_way_to_the_count_if_a_bad_move_keeps_one_too():
    position = parse_position("M/R/TEC/-/T/RRCC TMMSSSEE A")
    played, better, also_bad = moves("A1:M A2:R A3:TEC")
    assert Theme.SPARE in themes_for(position, better, played)
    assert Theme.SPARE in themes_for(position, also_bad, played)
    assert explain(position, played, better).theme == "count"


def test_a_want_of_waiting_moves_is_blamed_if_each_move_that_keeps_one_is_good():
    position = parse_position("RT/ME/MS/C/TMC/- RRTSSEEC A")
    played, better, also_good = moves("A1:RT A2:EM A3:MS")
    assert Theme.SPARE in themes_for(position, also_good, played)
    assert explain(position, played, better).theme == "spare"


def test_a_theme_that_only_sometimes_mends_is_given_if_the_count_does_not_speak():
    position = parse_position("S/M/S/MC/MC/T RRRTTSEEEC A")
    assert explain(position, *moves("A3:S A2:M")).theme == "wait"


@pytest.mark.parametrize(
    ("position", "played", "better", "said"),
    [
        # One magenta and one ruby are scored, but only the other rubies are at home.
        (
            "S/S/RRMSE/C/-/MC RTTTMEEC A",
            "A3:M+RSER",
            "A3:R+SMER",
            "more of another colour are at home",
        ),
        ("-/RTMEECC/RM/-/-/RMSSE TTSC B", "B3:S+SERM", "B3:SSERM", "a ruby that could stay home"),
        ("RRMS/-/-/-/E/MMSCCW RTTTSEEC A", "A1:SMRR", "A1:RRMS", "at home away to B1 and B2."),
        ("S/-/RTS/CCC/R/RMW TTMMSEEE B", "B3:MWR", "B3:MRW", "to block A3 with the wooden"),
    ],
)
def test_a_wrong_score_or_order_has_a_reason_of_its_own(position, played, better, said):
    position = parse_position(position, forog.parse_variants("wood" if "W" in position else "none"))
    played, better = parse_move(played), parse_move(better)
    assert said in reasons.why_wrong(explain(position, played, better), position, played, NAMES)


@pytest.mark.parametrize("theme", Theme)
def test_a_sentence_names_no_pot_but_those_of_its_explanation_and_its_move(theme):
    position, bad, good = EXAMPLES[theme]
    why = explain(position, bad, good)
    said = reasons.why_wrong(why, position, bad, NAMES)
    assert said
    assert {pot for pot, name in enumerate(POT_NAMES) if name in said} <= {bad.pot, *why.pots}


def test_a_colour_is_not_blamed_if_moving_that_marble_would_not_be_enough():
    position = parse_position("TMECC/M/-/TMC/-/RTE RRSSSE A")
    played, better = moves("A1:TMECC A1:CEMTC")
    assert Theme.GIFT in themes_for(position, better, played)
    assert explain(position, played, better).theme is None


@pytest.mark.parametrize(
    ("centre", "is_third"), [("TTEC", False), ("RMEC", False), ("RRMMEC", True)]
)
def test_a_colour_is_a_third_only_if_it_stays_behind_two_others(centre, is_third):
    rest = without("RRRTTTMMMSSSEEECCC", f"TSEECC{centre}")
    position = parse_position(f"TSEEC/C/-/{rest}/-/- {centre} A")
    assert Pair(position, *moves("A1:T+ECSE A2:C")).scores_a_third_colour == is_third


def test_only_two_colours_are_counted_as_scored():
    position = parse_position("T/-/TMCC/ME/E/- RRRTMSSSEC A")
    assert count_of(position, "A") == 13
    assert count_of(position, "B") == 11


def test_the_count_is_given_only_for_the_move_that_it_favours():
    position, bad, good = EXAMPLES["count"]
    assert explain(position, good, bad).theme is not Theme.COUNT


def test_looking_ahead_by_the_count_finds_what_trying_every_line_does():
    def worth(position, turns):
        if turns == 0:
            return -lead_of(position, position.turn)
        boards = (next(sowings(position, *choice))[1] for choice in openings(position))
        return -max(worth(board, turns - 1) for board in boards)

    for position in random_game(1).positions[:15]:
        assert outlook(position, 4).worth == worth(position, 4)


def test_a_puzzle_blames_a_colour_only_for_a_wrong_order():
    decisions = set()
    for puzzle in in_teaching_order("gift")[:10]:
        for move, after in successors(puzzle.position):
            if not puzzle.judge(puzzle.position, after).is_right:
                why = puzzle.explain_wrong(puzzle.position, move)
                decisions.add((why.decision == "order", why.theme is Theme.GIFT))
    assert (True, True) in decisions
    assert (False, True) not in decisions


def test_a_good_move_has_a_theme_only_if_no_worse_move_shares_it():
    position, bad, good = EXAMPLES["squeeze"]
    for theme in TESTS:
        assert theme_of(position, good, [bad, parse_move("A2:T")], theme) is None
        assert theme_of(position, good, [], theme) is None


@pytest.mark.parametrize("variants", RULE_SETS, ids=str)
def test_any_two_moves_get_short_sentences_and_no_theme_favours_both(variants):
    rng = random.Random(1)
    game = Game(start(variants=variants))
    while not game.outcome and len(game.moves) < 150:
        position = game.position
        played, other = random_move(position, rng), random_move(position, rng)
        assert not set(themes_for(position, played, other)) & set(
            themes_for(position, other, played)
        )
        game = game.play(played)
        explanation = explain(position, played, other)
        for sentence in (
            reasons.why_wrong(explanation, position, played, NAMES),
            reasons.why_right(explanation, position, other, NAMES),
        ):
            assert len(textwrap.wrap(sentence, WIDTH)) <= 3
            assert "  " not in sentence


def test_forog_strategy_prints_each_theme_with_its_advice_and_example(run):
    printed = " ".join(run("strategy")[1].split())
    for tip in TIPS.values():
        assert f"{tip.name()} {tip.advice()} For example: {tip.example()}" in printed
    assert "When tips disagree" in printed


def test_the_pupil_counts_as_the_printed_method_does():
    position, bad, good = EXAMPLES["fill"]
    # A magenta goes over, A and B can each wait, and B1 is ready.
    assert cost(position, bad, rules.play(position, bad)) == 1 + 1 + 1
    # Nothing goes over, and A and B can each wait.
    assert cost(position, good, rules.play(position, good)) == 1
    assert pupil(Game(position), 0, 0) == good


def test_a_move_that_draws_by_repetition_is_blamed_for_that_and_gets_no_theme():
    *moves, last = map(forog.parse_move, CIRCLE * 2)
    game = record_at(CIRCLE_START).game.play_all(moves)
    for better, _ in successors(game.position):
        explanation = explain_in(game, last, better)
        assert explanation.theme is None
        assert explanation.repeats
    assert "third time" in reasons.why_wrong(explanation, game.position, last, NAMES)
    assert not explain_in(game.at(len(CIRCLE) - 1), last, better).repeats
