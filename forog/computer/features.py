"""The network's inputs: an unfinished position as fourteen numbers, seen by the side to move.

Six say how each colour is spread over the pots. Six say how many marbles a pot holds, of the
mover's and of the rest. One says where the wooden marble is, and in how full a pot, and one what
each side has scored. Colours are not named and the mover's pots come first, so positions that
differ only by such swaps get the same numbers.
"""

from functools import cache, lru_cache
from itertools import product, repeat
from struct import Struct

from forog.engine.position import COLOURS, OPPONENT, POTS, RING, TRIO, WOOD, Position, Side
from forog.solver.numbering import SCORES, Score

FEATURES_AT_ONCE = 14  # How many a position has.
MOST_COUNTED = 7  # More marbles than this count as so many.
COUNTS = range(MOST_COUNTED + 1)

# A spread is a number in base 4, with a digit for each pot. Each kind of feature has a block of
# numbers that is large enough for all of those.
_BITS_FOR_A_POT = 2
_BLOCK: int = 4**RING
_OWN_SPREADS = 0
OTHER_SPREADS = _BLOCK
_POT_FEATURES = 2 * _BLOCK
NO_WOOD = 3 * _BLOCK  # The features of the wooden marble follow it.
_CENTRE_FEATURES = 4 * _BLOCK

_NUMBERS = Struct(f"<{FEATURES_AT_ONCE}H")


def spread_feature(is_own: bool, counts: tuple[int, ...]) -> int:
    """Number a colour that has so many marbles in each pot."""
    first = _OWN_SPREADS if is_own else OTHER_SPREADS
    return first + sum(_spread_digit(pot, count) for pot, count in enumerate(counts))


def _spread_digit(pot: int, count: int) -> int:
    return count << (_BITS_FOR_A_POT * pot)


def pot_feature(pot: int, own: int, rest: int) -> int:
    """Number a pot that holds so many of the mover's marbles and of the rest: a digit for each."""
    return _POT_FEATURES + 100 * pot + 10 * min(own, MOST_COUNTED) + min(rest, MOST_COUNTED)


def wood_feature(pot: int, company: int) -> int:
    """Number the wooden marble, in a pot with so many others: a digit for each."""
    return NO_WOOD + 1 + 10 * pot + min(company, MOST_COUNTED)


def centre_feature(own: Score, other: Score) -> int:
    """Number what the two sides have scored."""
    return _CENTRE_FEATURES + len(SCORES) * SCORES.index(own) + SCORES.index(other)


# All the arguments that each of those four functions can be given.
SPREAD_KINDS = [
    (is_own, counts)
    for is_own in (True, False)
    for counts in product(range(TRIO + 1), repeat=RING)
    if sum(counts) <= TRIO
]
POT_KINDS = list(product(range(RING), COUNTS, COUNTS))
WOOD_KINDS = list(product(range(RING), COUNTS))
CENTRE_KINDS = list(product(SCORES, SCORES))

# Every feature, in the order of the first layer's rows of weights.
FEATURES = [
    *(spread_feature(*kind) for kind in SPREAD_KINDS),
    *(pot_feature(*kind) for kind in POT_KINDS),
    *(wood_feature(*kind) for kind in WOOD_KINDS),
    NO_WOOD,
    *(centre_feature(*kind) for kind in CENTRE_KINDS),
]


def features(position: Position) -> tuple[int, ...]:
    """Give a position's fourteen features.

    The search calls this for every move. So each pot's share of the fourteen is remembered, and
    is packed into one integer, so that a single sum adds them all.
    """
    turn = position.turn
    pot_shares = map(_pot_share, repeat(turn), range(RING), position.pots)
    total = sum(pot_shares, _centre_share(turn, position.centre))
    return _NUMBERS.unpack(total.to_bytes(_NUMBERS.size, "little"))


@lru_cache(maxsize=1 << 15)
def _pot_share(turn: Side, pot: int, marbles: str) -> int:
    """Work out what one pot adds to each of the fourteen numbers."""
    place = (pot - POTS[turn].start) % RING  # Counted from the mover's first pot.
    own = _colour_counts(turn, marbles)
    other = _colour_counts(OPPONENT[turn], marbles)
    pots = [0] * RING
    pots[place] = pot_feature(place, sum(own), len(marbles) - sum(own))
    return _packed(
        spreads=[_spread_digit(place, count) for count in own + other],
        pots=pots,
        wood=wood_feature(place, len(marbles) - 1) - NO_WOOD if WOOD in marbles else 0,
        centre=0,
    )


@cache
def _centre_share(turn: Side, centre: str) -> int:
    """Work out the centre's number, and where the others start before the pots add to them."""
    own = tuple(sorted(_colour_counts(turn, centre)))
    other = tuple(sorted(_colour_counts(OPPONENT[turn], centre)))
    return _packed(
        spreads=[_OWN_SPREADS] * len(own) + [OTHER_SPREADS] * len(other),
        pots=[0] * RING,
        wood=NO_WOOD,
        centre=centre_feature(own, other),
    )


def _colour_counts(side: Side, marbles: str) -> list[int]:
    return [marbles.count(colour) for colour in COLOURS[side]]


def _packed(spreads: list[int], pots: list[int], wood: int, centre: int) -> int:
    return int.from_bytes(_NUMBERS.pack(*spreads, *pots, wood, centre), "little")
