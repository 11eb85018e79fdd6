import random
from functools import partial

import pytest

import forog
from forog.computer import best_move
from forog.computer.coach.advice import answer_to_draw
from forog.engine import rules
from forog.engine.game import drawing_repeats
from forog.engine.moves import successors
from forog.engine.position import RULE_SETS
from forog.records.format.record import LEVELS
from forog.solver import exact_value
from tests.computer import exact
from tests.computer.searching import grown_search
from tests.games import (
    CIRCLE,
    CIRCLE_START,
    FULL_POT,
    STOP_THE_WIN,
    WIN_IN_ONE,
    random_game,
    record_at,
)

SAMPLED_DEFENCE = "TSE/-/M/MMSSEECCC/-/- RRRTT A"

each_set_of_rules = pytest.mark.parametrize("variants", RULE_SETS, ids=str)
with_wood_as_slow = pytest.mark.parametrize(
    "variants",
    [pytest.param(each, marks=pytest.mark.slow) if each.wood else each for each in RULE_SETS],
    ids=str,
)


def quick_move(game, level, seed=0, steps=150):
    """Thinking is cut short by a count, not a clock, so the move is the same on any machine."""
    calls = iter(range(steps))
    return best_move(game, level, seconds=600, seed=seed, cancelled=lambda: next(calls, -1) < 0)


@each_set_of_rules
@pytest.mark.slow
def test_a_short_search_keeps_the_value_in_a_part_of_the_suite(variants):
    kept = [s.is_kept_by(quick_move(s.position, 5, steps=8)) for s in exact.suite(variants)[:20]]
    assert sum(kept) >= 18


@with_wood_as_slow
@pytest.mark.slow
def test_a_proof_is_never_claimed_in_a_draw_nor_for_a_move_that_does_not_win(variants):
    near = [s for s in exact.suite(variants) if len(s.position.centre) >= 10][:25]
    proofs = [(grown_search(forog.Game(s.position), 1000).best, s) for s in near]
    proofs = [(best, s) for best, s in proofs if best.wins_in]
    assert proofs
    for best, solved in proofs:
        assert solved.value == 1 and solved.is_kept_by(best.move)
        assert best.wins_in >= solved.marbles_to_win


@pytest.mark.parametrize(
    ("variants", "pots"),
    [("none", {0, 1}), ("limit", {0, 1}), ("wood", {0, 1, 2}), ("limit,wood", {0, 1, 2})],
)
def test_level_5_opens_with_each_move_that_holds_and_no_other(variants, pots):
    game = record_at(variants=variants).game
    assert {quick_move(game, 5, seed, steps=25).pot for seed in range(12)} == pots


@each_set_of_rules
def test_every_level_plays_legally_through_a_game(variants):
    game = random_game(3, str(variants))
    for ply in range(0, len(game.moves), 7):
        before = game.at(ply)
        move = quick_move(before, LEVELS[ply % 5], steps=10)
        after = forog.play(before.position, move)
        assert any(after == legal for _, legal in successors(before.position))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_and_stops_one_even_with_no_time(level):
    for seed in range(5):
        move = partial(best_move, level=level, seconds=0, seed=seed)
        assert str(move(record_at(WIN_IN_ONE).game)) == "A1:T+"
        game = record_at(STOP_THE_WIN).game
        assert not rules.can_win(game.play(move(game)).position)


def test_a_win_is_stopped_from_a_pot_too_full_to_list():
    # Whatever A does, B1 can score. Only a few sowings keep both last marbles from it.
    game = record_at("-/-/RRTTMMECW/RTM/-/- SSSEECC A", "wood").game
    for seed in range(5):
        assert not rules.can_win(game.play(best_move(game, seconds=0, seed=seed)).position)


@pytest.mark.parametrize("position", [FULL_POT, "R/-/-/-/RRTTTMMMSSSEEECCC/- - A"])
def test_a_pot_of_millions_of_moves_is_only_sampled(position):
    search = grown_search(record_at(position).game, 3000)
    assert search._size < 10_000
    assert not search.best.wins_in


@pytest.mark.slow
def test_nothing_is_proven_against_defences_that_were_only_sampled():
    # After A3:M, every sampled sowing of B1 loses. A rare one might not.
    search = grown_search(record_at(SAMPLED_DEFENCE).game, 20_000)
    sampled = [node for node in search.nodes if node.replies and not node.all_replies]
    assert any(all(reply.loses_in for reply in node.replies) for node in sampled)
    assert not any(node.wins_in for node in sampled)


@pytest.mark.slow
def test_each_level_from_the_second_keeps_the_value_more_often_even_with_one_seed():
    hard = [solved for variants in RULE_SETS for solved in exact.suite(variants)[:20]]
    first, second, third, fourth, fifth = (
        sum(s.is_kept_by(quick_move(s.position, level, steps=3)) for s in hard) for level in LEVELS
    )
    assert max(first, second) < 45 < 55 < third < fourth < fifth


@pytest.mark.parametrize(
    ("position", "variants"),
    [
        ("-/TSCC/R/RSEEW/-/RTT MMMSEC A", "wood"),
        ("RRRSC/TTTMS/-/SW/MMEEE/C C B", "wood"),
        ("TTECW/-/E/RMMC/-/- RRTMSSSEC B", "wood"),
    ],
)
def test_where_every_move_draws_level_5_and_the_hint_still_score(position, variants):
    game = record_at(position, variants).game
    assert quick_move(game, 5, steps=20).scored
    assert grown_search(game, 500).best.move.scored


def test_level_5_keeps_the_value_more_often_than_level_1():
    hard = exact.suite(forog.Variants())[:10]
    first, fifth = (
        sum(s.is_kept_by(quick_move(s.position, level, steps=3)) for s in hard) for level in (1, 5)
    )
    assert first < fifth


def test_level_1_often_overlooks_a_score_that_level_2_takes():
    game = record_at("M/RTSSS/MM/TE/TEE/CC RRC A").game
    first, second = (
        sum(bool(quick_move(game, n, seed).scored) for seed in range(40)) for n in (1, 2)
    )
    assert 10 <= first <= 28 < second


@pytest.mark.slow
def test_a_seed_repeats_a_game_and_another_seed_changes_it():
    def opening(seed):
        game, rng = forog.Game(), random.Random(seed)
        for _ in range(8):
            game = game.play(best_move(game, 4, seconds=600, seed=rng.getrandbits(32)))
        return game.moves

    assert opening(1) == opening(1) != opening(2)


def test_a_third_repetition_is_taken_for_the_draw_that_it_is():
    game = record_at(CIRCLE_START).game
    game = game.play_all(map(forog.parse_move, (CIRCLE * 2)[:-1]))
    assert grown_search(game, 100).node_of(drawing_repeats(game)[0]).value == 0


def test_with_tables_level_5_does_not_let_a_win_go_by_a_third_repetition(late_tables):
    moves = "A1:R B3:RTES A2:RTS B1:RTS A1:SR B2:SR A3:RER B2:E"
    circle = [forog.parse_move(move) for move in moves.split()]
    game = record_at("R/S/-/R/-/RTSE TTMMMSEECCC A").game.play_all((circle * 2)[:-1])
    # But for the game so far, the move that closes the circle would be the one quickest win.
    assert best_move(game.position, seconds=0, seed=0) == circle[-1]
    assert game.play(circle[-1]).outcome.winner is None
    after = game.play(best_move(game, seconds=0, seed=0))
    assert (after.outcome, exact_value(after.position)) == (None, "loss")


@with_wood_as_slow
def test_a_won_game_is_won(variants):
    solved = next(s for s in exact.suite(variants) if s.value and s.marbles_to_win == 3)
    game = forog.Game(solved.position)
    while not game.outcome:
        game = game.play(quick_move(game, 5, steps=30))
        assert len(game.moves) < 100
    assert game.outcome.winner == solved.position.turn


def test_level_5_finds_the_rare_sowings_of_a_large_pot_that_keep_a_win():
    # By the tables, only these four of the 2,894 moves win. A random sample often has none.
    game = record_at("S/-/RT/RM/-/RMMSEECW TTSECC B", "wood").game
    winning = ["B3:RMWCEEMS", "B3:RMWCEESM", "B3:MRWCEEMS", "B3:MRWCEESM"]
    won = {game.play(forog.parse_move(move)).position for move in winning}
    for seed in range(4):
        assert game.play(quick_move(game, 5, seed, steps=6)).position in won


def test_a_draw_is_refused_only_by_the_side_that_stands_better():
    game = record_at(WIN_IN_ONE).game
    assert [answer_to_draw(game, side).accepts for side in "AB"] == [False, True]
    assert answer_to_draw(forog.Game(), "B").accepts


def test_can_win_agrees_with_the_list_of_moves():
    positions = [p for seed in range(12) for p in random_game(seed, "wood").positions[-12:-1]]
    wins = [any(rules.winner(after) for _, after in successors(p)) for p in positions]
    assert any(wins)
    assert [rules.can_win(position) for position in positions] == wins


def test_a_finished_game_and_an_unknown_level_are_errors():
    with pytest.raises(forog.IllegalMoveError):
        best_move(forog.Game().resign("A"))
    with pytest.raises(ValueError, match="level"):
        best_move(forog.START, 6)
