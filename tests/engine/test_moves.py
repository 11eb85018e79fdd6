"""Random moves, the biggest pot, and the search behind the draw at fourteen marbles."""

import random
from itertools import product

import pytest

import forog
from forog import Turn, parse_move, parse_position
from forog.engine import moves

EIGHTEEN = parse_position("RRRTTTMMMSSSEEECCC/-/-/-/-/- - A")
THREE_LAPS = parse_move("A1:" + "RTMSEC" * 3)


def test_the_same_seed_gives_the_same_random_move():
    picks = [forog.random_move(EIGHTEEN, random.Random(seed)) for seed in (1, 1, 2)]
    assert picks[0] == picks[1] != picks[2]


@pytest.mark.parametrize(
    "text", ["TMSS/M/M/S/EEE/CCC RRRTT A", "-/-/-/RT/M/SEC RRTTMMSSEECC B"], ids=["win", "feed"]
)
def test_random_moves_are_all_the_legal_moves_and_no_others(text):
    position, rng = parse_position(text), random.Random(0)
    picks = {forog.random_move(position, rng) for _ in range(1000)}
    assert picks == set(forog.legal_moves(position))


def test_a_random_move_needs_no_generator():
    assert forog.random_move(forog.START) in forog.legal_moves(forog.START)


def test_a_won_position_has_no_random_move():
    with pytest.raises(forog.IllegalMoveError, match="game_over"):
        forog.random_move(parse_position("MSE/M/M/SS/EE/CCC RRRTTT B"))


@pytest.fixture
def no_listing(monkeypatch):
    """Fails the test once the generator has shared out more than a few hands."""
    splits, budget = moves._splits, iter(range(100))

    def counted(hand, size):
        assert next(budget, None) is not None, "the moves are being listed"
        return splits(hand, size)

    monkeypatch.setattr(moves, "_splits", counted)


def test_a_pot_of_eighteen_is_checked_without_listing(no_listing):
    after = forog.play(EIGHTEEN, THREE_LAPS)
    assert str(after) == "CCC/RRR/TTT/MMM/SSS/EEE - B"
    assert moves.sowing_between(EIGHTEEN, after) == THREE_LAPS
    with pytest.raises(forog.IllegalMoveError, match="wrong_count"):
        forog.play(EIGHTEEN, parse_move("A1:RTMSEC"))


def test_a_pot_of_eighteen_is_built_without_listing(no_listing):
    turn = Turn(EIGHTEEN, 0)
    for marble in THREE_LAPS.sown:
        assert marble in turn.droppable
        turn = turn.drop(marble)
    assert turn.finish() == THREE_LAPS


def test_a_pot_of_eighteen_gives_a_first_and_a_random_move_without_listing(no_listing):
    for move in next(forog.legal_moves(EIGHTEEN)), forog.random_move(EIGHTEEN, random.Random(0)):
        assert forog.play(EIGHTEEN, move).turn == "B"


def test_the_four_marbles_left_after_a_fourteenth_score_never_meet():
    # The sides and the colours are symmetrical, so one centre stands for all.
    pending = set()
    for places in product(range(6), repeat=5):
        if max(map(places.count, range(3))) >= 4:
            pots = [[m for m, at in zip("TMMEC", places, strict=True) if at == n] for n in range(6)]
            start = forog.Position(tuple(map("".join, pots)), "RRRTTMSSSEECC", "A")
            pending |= {after for move, after in moves.successors(start) if move.scored == "M"}
    seen = set()
    assert pending
    while pending:
        seen |= pending
        pending = {after for p in pending for _, after in moves.successors(p)} - seen
    assert max(len(pot) for position in seen for pot in position.pots) < 4


def test_a_random_move_with_no_generator_follows_pythons_own_seed():
    state = random.getstate()
    first = forog.random_move(EIGHTEEN)
    random.setstate(state)
    assert forog.random_move(EIGHTEEN) == first
