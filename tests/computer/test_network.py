import zlib

import pytest

import forog
from forog.computer.features import FEATURES, features
from forog.computer.network import QUICKEST, WEIGHTS, Networks, network
from forog.engine import rules
from forog.engine.position import RULE_SETS
from tests.computer import exact
from tests.computer.plain_network import PlainNetwork
from tests.games import FULL_POT, WIN_IN_ONE, random_game, record_at

each_set_of_rules = pytest.mark.parametrize("variants", RULE_SETS, ids=str)


def test_swapping_colours_and_sides_keeps_the_features():
    position = record_at("R/RTTMS/MC/SEW/TEEC/MSC R A", "wood").game.position
    text = "SEW/TEEC/MSC/R/RTTMS/MC R".translate(str.maketrans("RTMSEC", "CESTRM")) + " B"
    assert sorted(features(record_at(text, "wood").game.position)) == sorted(features(position))
    assert len(set(FEATURES)) == len(FEATURES)


def test_the_features_tell_the_wooden_marble_from_one_of_the_other_sides():
    positions = ("R/RTTMS/MC/SEW/TEEC/MSC R A", "R/RTTMW/MC/SSE/TEEC/MSC R A")
    here, there = (features(record_at(text, "wood").game.position) for text in positions)
    assert here[6:12] == there[6:12]
    assert here[12] != there[12]


@each_set_of_rules
def test_the_long_integers_give_what_plain_sums_give(variants):
    plain = PlainNetwork(variants)
    positions = [*random_game(1, str(variants)).positions[:-1:4]]
    for position in [*positions, forog.parse_position(FULL_POT, variants)]:
        if not rules.can_win(position):
            assert network().evaluate(position) == pytest.approx(plain.evaluate(position))


@each_set_of_rules
def test_no_lane_can_overflow(variants):
    (rows, biases), *later = PlainNetwork(variants).layers
    columns = zip(biases, *rows, strict=True)
    sizes = [abs(bias) + len(features(forog.START)) * max(map(abs, w)) for bias, *w in columns]
    assert max(sizes) < 2**15
    for (rows, biases), bits in zip(later, (31, 63), strict=True):
        sizes = [
            abs(bias) + sum(size * abs(weight) for size, weight in zip(sizes, weights, strict=True))
            for bias, *weights in zip(biases, *rows, strict=True)
        ]
        assert max(sizes) < 2**bits


@each_set_of_rules
def test_the_network_knows_the_value_of_most_of_the_suite(variants):
    suite = exact.suite(variants)
    right = [int(max(min(network().evaluate(s.position), 1), -1)) == s.value for s in suite]
    assert sum(right) > 0.9 * len(right)


def test_the_start_is_seen_as_won_with_limit_alone():
    starts = [forog.START._replace(variants=variants) for variants in RULE_SETS]
    assert [str(p.variants) for p in starts if network().evaluate(p) > 1] == ["limit"]


def test_a_win_in_one_and_a_won_game_have_the_utmost_values():
    game = record_at(WIN_IN_ONE).game.play(forog.parse_move("A1:T+"))
    assert [*map(network().evaluate, game.positions)] == [QUICKEST, -QUICKEST]


def test_only_the_rules_in_play_are_loaded():
    networks, position = Networks(), record_at(variants="wood").game.position
    networks.evaluate(position)
    assert list(networks) == [position.variants]


def test_the_weights_pack_into_under_a_megabyte():
    assert len(zlib.compress(WEIGHTS.read_bytes())) < 1_000_000
