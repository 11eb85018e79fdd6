"""The rules of the coach's wording, over seeded games and in both languages."""

import re
from functools import cache

import pytest

from forog.computer import review
from forog.computer.coach.analysis import Analysis
from forog.text import hints, language, reasons, verdicts
from tests.games import random_game

NAMES = {"A": "Marie Dupont", "B": "Jean Lefebvre"}
VARIANTS = ["none", "limit", "wood", "limit,wood"]
NOTATION = re.compile(r"[AB][123]:[A-Z]")
HEDGE = re.compile(r"estimate|not sure|\b(seem|look|may|might)|selon|pas sûr|sembl|peut-être", re.I)
DECISION = re.compile(
    r"wrong (pot|order|colour)|too soon|was missed"
    r"|bon pot|mauvais ordre|pas la couleur|trop tôt|fallait prélever"
)


@pytest.fixture(autouse=True, params=["en", "fr"])
def each_language(request):
    language.speak(request.param)


pytestmark = pytest.mark.slow  # Reviews and searches take seconds.


@cache
def games():
    return [random_game(seed, variants, longest=30) for seed, variants in enumerate(VARIANTS)]


@cache
def reviews():
    return [(game, review(game)) for game in games()]


@cache
def ideas():
    """Give the best idea of a short search, in many positions, each with its game."""
    found = []
    for game in games():
        for ply in range(0, len(game.moves), 2):
            analysis = Analysis(game.at(ply), wide=False)
            analysis.search.grow(30)
            found.append((analysis.idea(analysis.best), game.at(ply)))
    return found


def mistakes():
    found = [(mistake, game) for game, reviewed in reviews() for mistake in reviewed.mistakes]
    assert len(found) > 5
    return found


def all_that_a_review_says():
    for mistake, game in mistakes():
        position = game.positions[mistake.ply - 1]
        yield verdicts.mistake(mistake, game, NAMES)
        yield reasons.why_right(mistake.explanation, position, mistake.better, NAMES)
    for game, reviewed in reviews():
        yield verdicts.story(reviewed, game, NAMES)
        yield from (verdicts.good_move(good, game, NAMES) for good in reviewed.good_moves)


def test_a_hint_is_one_sentence_of_at_most_twenty_words():
    for idea, game in ideas():
        hint = hints.hint(idea, game, NAMES)
        assert hint.index(".") == len(hint) - 1
        assert len(hint.split()) <= 20


def test_a_hints_reason_is_positive():
    for idea, game in ideas():
        assert not re.search(r"\b(not|no|pas|aucun)\b", hints.hint(idea, game, NAMES))


def test_no_sentence_has_notation():
    for said in (*all_that_a_review_says(), *(hints.hint(*each, NAMES) for each in ideas())):
        assert not NOTATION.search(said)


def test_a_verdict_begins_with_the_decision():
    for mistake, game in mistakes():
        assert DECISION.search(verdicts.mistake(mistake, game, NAMES).partition(".")[0])


def test_nothing_hedges_twice():
    for said in all_that_a_review_says():
        assert len(HEDGE.findall(said)) <= 1, said


def test_a_verdict_hedges_unless_all_of_it_is_proven():
    for mistake, game in mistakes():
        is_proven = mistake.exact and mistake.is_loss_proven == mistake.lost_the_game
        assert bool(HEDGE.search(verdicts.mistake(mistake, game, NAMES))) != is_proven
