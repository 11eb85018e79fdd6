"""What holds in any position. The examples are the same on every run."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st

import forog
from forog import Game, IllegalMoveError, Move, NotationError, Position, Turn, Variants
from forog.engine.moves import successors
from tests.engine import naive


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


VARIANTS = st.builds(Variants, st.booleans(), st.booleans())
SEEDS = st.integers(0, 2**32)


@st.composite
def positions(draw, largest=19):
    """A valid position that is not won, with at most `largest` marbles in a pot."""
    variants, side = draw(VARIANTS), draw(st.sampled_from("AB"))
    rng = random.Random(draw(SEEDS))
    scored = rng.choice([[0], [0, 1, 2, 3], [2, 2, 3]])
    counts = {colour: rng.choice(scored) for colour in "RTMSEC"}
    for colours in naive.COLOURS.values():
        for second_trio in [colour for colour in colours if counts[colour] == 3][1:]:
            counts[second_trio] = 2
    centre = "".join(colour * count for colour, count in counts.items())
    loose = [colour for colour, count in counts.items() for _ in range(3 - count)]
    loose += "W" * bool(variants.wood and centre)
    rng.shuffle(loose)
    # Uneven weights make big pots and empty sides common.
    weights = [rng.choice([1, 10, 30]) * (3 if n in naive.POTS[side] else 1) for n in range(6)]
    pots = [""] * 6
    for marble in loose:
        room = [weight * (len(pot) < largest) for weight, pot in zip(weights, pots, strict=True)]
        pots[rng.choices(range(6), room)[0]] += marble
    assume(any(pots[n] for n in naive.POTS[side]))
    return Position(tuple(map(naive.tidy, pots)), centre, side, variants)


def random_game(start, seed):
    game, rng = Game(start), random.Random(seed)
    while not game.outcome and len(game.moves) < 40:
        game = game.play(forog.random_move(game.position, rng))
    return game


@seeded(50)
@given(positions(), SEEDS)
def test_marbles_are_conserved(start, seed):
    for position in random_game(start, seed).positions:
        wood = "W" if position.variants.wood and position.centre else ""
        assert Counter("".join(position.pots) + position.centre) == Counter("RTMSEC" * 3 + wood)


@seeded(50)
@given(positions(), SEEDS, st.sampled_from([str, str.lower]))
def test_what_is_written_reads_back_the_same(start, seed, case):
    game = random_game(start, seed)
    assert forog.parse_variants(case(str(start.variants))) == start.variants
    for position in game.positions:
        assert forog.parse_position(case(str(position)), start.variants) == position
    for move in game.moves:
        assert forog.parse_move(case(str(move))) == move


@seeded(50)
@given(positions(), SEEDS, st.integers(0, 40))
def test_playing_all_the_moves_equals_playing_each(start, seed, ply):
    game = random_game(start, seed)
    assert Game(start).play_all(game.moves) == game
    assert game.at(ply).play_all(iter(game.moves[ply:])) == game


@seeded(40)
@given(positions(largest=7))
def test_every_generated_move_passes_the_checker_and_leads_where_it_said(position):
    for move, after in successors(position):
        assert forog.play(position, move) == after


@pytest.mark.slow
@seeded(60)
@given(positions(largest=7))
@example(forog.parse_position("RRRTTMSS/T/-/MMS/EEE/CCC - A", Variants(limit=True, wood=True)))
@example(forog.parse_position("-/-/-/-/RRTTSSEE/MC RTMMSECC B"))
@example(forog.parse_position("MSE/M/M/SS/EE/CCC RRRTTT B"))
def test_the_generator_gives_each_naive_result_once(position):
    expected = Counter(set(naive.moves(position).values()))
    assert Counter(after for _, after in successors(position)) == expected


@seeded(40)
@given(positions(largest=5), SEEDS)
def test_the_checker_accepts_only_the_naive_moves(position, seed):
    legal, rng = naive.moves(position), random.Random(seed)
    for pot, marbles in enumerate(position.pots):
        for scored in ["", *"RTMSECW"]:
            hand = marbles.replace(scored, "", 1)
            order = "".join(rng.sample(hand, len(hand)))
            for sown in (order, order[1:], order[1:] + "W", order + "R", ""):
                try:
                    after = forog.play(position, Move(pot, sown, scored))
                except IllegalMoveError:
                    after = None
                assert after == legal.get((pot, sown, scored))


def finished_moves(turn):
    """Follows every step that a turn offers. A dead end raises."""
    steps = [*map(turn.score, turn.scorable), *map(turn.drop, turn.droppable)]
    moves = [move for step in steps for move in finished_moves(step)] if steps else [turn.finish()]
    if turn.decided:
        assert moves == [turn.finish()]
    return moves


@seeded(25)
@given(positions(largest=5))
@example(forog.parse_position("RRRTTTM/-/MM/SSS/EEE/CCC - A"))
@example(forog.parse_position("RRRTTTM/-/MM/SSS/EEE/CCC - A", Variants(limit=True, wood=True)))
@example(forog.parse_position("TMSE/M/M/-/-/- RRRTTSSEECCC A"))
def test_a_turn_has_no_dead_end_and_builds_exactly_the_legal_moves(position):
    built = [m for pot in forog.liftable(position) for m in finished_moves(Turn(position, pot))]
    assert sorted(built) == sorted(naive.moves(position))


@st.composite
def typos(draw):
    """A position, a move or variants, with a few characters changed."""
    text = draw(st.sampled_from(["-/RTTMS/MC/SE/TEEC/MSC RR B", "A2:T+RTMS", "limit,wood"]))
    cut = draw(st.integers(0, len(text)))
    return text[:cut] + draw(st.text("RSWAB1/-:+ ßſ", max_size=2)) + text[cut + 1 :]


@pytest.mark.slow
@seeded(200)
@given(st.text() | typos(), VARIANTS)
def test_any_text_gives_a_value_or_a_notation_error(text, variants):
    with suppress(NotationError):
        assert isinstance(forog.parse_position(text, variants), Position)
    with suppress(NotationError):
        assert isinstance(forog.parse_move(text), Move)
    with suppress(NotationError):
        assert isinstance(forog.parse_variants(text), Variants)
