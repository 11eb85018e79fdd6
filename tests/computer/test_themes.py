"""The themes: their tests, their examples, their sentences, and the player who follows them."""

import random
import textwrap
from pathlib import Path
from typing import NamedTuple

import pytest

import forog
from forog import Game, parse_move, parse_position
from forog.coach_codes import Theme
from forog.computer.coach.explanation import explain, explain_in, theme_of
from forog.computer.coach.punishment import Punishment, Sequel
from forog.computer.coach.themes import themes_for
from forog.computer.proofs import Prover
from forog.engine import rules
from forog.engine.moves import random_move, successors
from forog.engine.position import RULE_SETS, Move, Position, start
from forog.text import themes
from forog.text.strategy import TIPS
from tests.bench.opponents import cost, pupil
from tests.games import CIRCLE, CIRCLE_START, record_at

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


def punishment_of(example):
    """Prove that the bad move loses, and give the line."""
    after = rules.play(example.position, example.bad)
    prover = prover_for(example.position)
    return prover.winning_line(after, prover.shortest_win(after, LONGEST_PROOF))


def test_every_theme_has_a_tip_and_an_example():
    assert set(TIPS) == set(EXAMPLES) == set(Theme)


@pytest.mark.parametrize("theme", Theme)
def test_an_example_is_proven_and_its_punishment_bears_its_theme_out(theme):
    position, bad, good = example = EXAMPLES[theme]
    assert prover_for(position).loses_within(rules.play(position, good), LONGEST_PROOF)
    assert explain(position, bad, good, punishment_of(example)).theme == theme
    assert theme_of(position, good, [bad]).theme == theme
    assert theme not in themes_for(position, bad, good)


def test_the_wooden_marble_is_no_reason_to_lift_a_pot():
    position = parse_position("T/C/W/MSSEE/-/- RRRTTMMSECC A", forog.parse_variants("wood"))
    blocking, waiting = moves("A3:W A1:T")
    assert not rules.can_win(rules.play(position, blocking))
    assert rules.scorable(rules.play(position, waiting), 3)
    assert Theme.WOOD not in themes_for(position, blocking, waiting)


@pytest.mark.parametrize(
    ("theme", "wrong", "right"),
    [
        (
            "win",
            "Sam could have finished a second trio, and won at once.",
            "Scoring a topaz from A1 finishes a second trio.",
        ),
        (
            "threat",
            "It lets Léa win at once, by scoring an emerald from B1.",
            "It does not let Léa win at once from B1.",
        ),
        (
            "hoard",
            "It sends Léa 2 marbles, when fewer would do. Léa may then use B2 to wait.",
            "It sends Léa only 1 marble.",
        ),
        (
            "wait",
            "Emptying A3 sends Léa 2 marbles, when Sam could have waited. "
            "Léa may then use B1 to wait.",
            "It is a waiting move: nothing from A1 goes over to Léa.",
        ),
        (
            "spare",
            "It leaves Sam no waiting move, so the next turn may send marbles to Léa.",
            "It keeps a waiting move in hand for Sam, in A1.",
        ),
        (
            "squeeze",
            "Léa had run out of waiting moves, but gets fresh marbles from A3. "
            "Léa may then use B1 to wait.",
            "It waits, and Léa cannot: every pot of theirs spills over to Sam.",
        ),
        (
            "fill",
            "It makes B1 ready: Léa can now score from it.",
            "It does not make B1 ready for Léa to score from.",
        ),
        (
            "prepare",
            "It misses the chance to have A3 ready to score.",
            "It leaves A3 ready for Sam to score from.",
        ),
        (
            "patience",
            "It hurries to score, and so sends Léa 3 marbles. Léa may go on to score from B3.",
            "It is in no hurry to score from A3, which would send marbles to Léa.",
        ),
        (
            "gift",
            "It drops an emerald in B1, and Léa needs that colour. "
            "Léa may score it within 2 turns.",
            "It avoids handing Léa an emerald, a colour that they need.",
        ),
        (
            "home",
            "It sends a topaz away to B1, though Sam needs that colour at home.",
            "It avoids sending away a topaz, a colour that Sam needs.",
        ),
        (
            "colour",
            "It scores a magenta, though Sam is nearer to a trio in another colour.",
            "It scores a topaz, a colour that is nearer to its trio.",
        ),
        (
            "wood",
            "It misses the chance to block B2 with the wooden marble. "
            "Léa may go on to score from B2.",
            "It drops the wooden marble in B2: Léa cannot score from there.",
        ),
    ],
)
def test_the_sentences_have_the_pots_and_colours_of_the_position(theme, wrong, right):
    position, bad, good = example = EXAMPLES[theme]
    explanation = explain(position, bad, good, punishment_of(example))
    assert themes.why_wrong(explanation, position, bad, NAMES) == wrong
    assert themes.why_right(explanation, position, good, NAMES) == right


def test_a_theme_that_the_punishment_does_not_bear_out_is_not_given():
    for theme, line in [
        ("fill", "B2:E A1:T B1:MMCC"),  # B1 is emptied with no score.
        ("squeeze", "B3:MMC"),  # The marble that was sent over is not used.
        ("wait", "B3:CC"),
        ("hoard", "B3:ME"),
        ("patience", "B3:TE"),
        ("gift", "B1:E A1:T B2:MCCE"),  # The emerald comes back.
        ("home", "B2:EC A3:MCEM B3:EE A2:E B1:TMM A3:E B2:CT A1:T+"),  # A scores it after all.
        ("colour", "B1:MR A2:C B2:EMM A2:M B3:CRE A3:T+MECC"),  # A scores a topaz after all.
        ("wood", "B2:C A2:EWCC"),  # A is rid of the wood, and B2 does not score.
    ]:
        position, bad, good = EXAMPLES[theme]
        assert explain(position, bad, good, moves(line)).theme != theme


def test_a_pot_that_is_not_ready_is_no_reason_if_the_mover_scores_all_the_same():
    position = parse_position("TTMC/M/TEC/-/E/MEC RRRSSS A")
    played, better = moves("A3:TEC A2:M")
    assert explain(position, played, better, moves("B2:EE A2:M")).theme == "prepare"
    assert explain(position, played, better, moves("B2:EE A1:T+TMEC")).theme != "prepare"


def test_with_no_theme_the_misplaced_marble_is_followed():
    position = parse_position("RRMSC/-/-/-/RMSECC/T TTMSEE A")
    played, better = moves("A1:RRCSM A1:RRSCM")
    explanation = explain(position, played, better, moves("B2:S+SERMCC"))
    assert (explanation.theme, explanation.decision, explanation.pots) == (None, "order", (4,))
    sentence = themes.why_wrong(explanation, position, played, NAMES)
    assert sentence == "It drops a sapphire in B2. Léa may score it straight away."


def test_a_marble_is_followed_from_pot_to_pot():
    after = rules.play(*EXAMPLES["gift"][:2])
    punishment = Punishment(after, moves("B1:E A1:T B2:E+"))
    assert punishment.score_of("E", 3) == Sequel(pot=4, scored="E", turn=2)
    assert punishment.score_of("C", 4) is None


def test_a_good_move_has_a_theme_only_if_no_worse_move_shares_it():
    position, bad, good = EXAMPLES["squeeze"]
    assert theme_of(position, good, [bad, parse_move("A2:T")]) is None
    assert theme_of(position, good, []) is None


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
        game = line = game.play(played)
        while not line.outcome and len(line.moves) < len(game.moves) + 6:
            line = line.play(random_move(line.position, rng))
        explanation = explain(position, played, other, line.moves[len(game.moves) :])
        for sentence in (
            themes.why_wrong(explanation, position, played, NAMES),
            themes.why_right(explanation, position, other, NAMES),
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
        assert (explanation.theme, explanation.repeats) == (None, True)
    assert "third time" in themes.why_wrong(explanation, game.position, last, NAMES)
    assert not explain_in(game.at(len(CIRCLE) - 1), last, better).repeats
