"""An unfinished position as fourteen numbers, seen by the side to move.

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

MOST_COUNTED = 7  # More marbles than this count as so many.

# A spread is a number in base 4, with a digit for each pot. The other side's come after the
# mover's, and the other kinds of feature after both.
SPREADS: int = 4**RING
NO_WOOD = 3 * SPREADS

_COUNTS = range(MOST_COUNTED + 1)
_NUMBERS = Struct("<14H")


def spread_feature(is_own: bool, counts: tuple[int, ...]) -> int:
    return (0 if is_own else SPREADS) + sum(count << 2 * pot for pot, count in enumerate(counts))


def pot_feature(pot: int, own: int, rest: int) -> int:
    return 2 * SPREADS + 100 * pot + 10 * min(own, MOST_COUNTED) + min(rest, MOST_COUNTED)


def wood_feature(pot: int, company: int) -> int:
    return NO_WOOD + 1 + 10 * pot + min(company, MOST_COUNTED)


def centre_feature(own: Score, other: Score) -> int:
    return 4 * SPREADS + len(SCORES) * SCORES.index(own) + SCORES.index(other)


SPREAD_KINDS = [
    (is_own, counts)
    for is_own in (True, False)
    for counts in product(range(TRIO + 1), repeat=RING)
    if sum(counts) <= TRIO
]
POT_KINDS = list(product(range(RING), _COUNTS, _COUNTS))
WOOD_KINDS = list(product(range(RING), _COUNTS))
CENTRE_KINDS = list(product(SCORES, SCORES))
FEATURES = [
    *(spread_feature(*kind) for kind in SPREAD_KINDS),
    *(pot_feature(*kind) for kind in POT_KINDS),
    *(wood_feature(*kind) for kind in WOOD_KINDS),
    NO_WOOD,
    *(centre_feature(*kind) for kind in CENTRE_KINDS),
]


def features(position: Position) -> tuple[int, ...]:
    pots, centre, turn, _ = position
    total = sum(map(_pot_share, repeat(turn), range(RING), pots), _centre_share(turn, centre))
    return _NUMBERS.unpack(total.to_bytes(_NUMBERS.size, "little"))


@lru_cache(maxsize=1 << 15)
def _pot_share(turn: Side, pot: int, marbles: str) -> int:
    """What one pot adds to each of the numbers, packed so that one sum adds them all."""
    pot = (pot - POTS[turn].start) % RING
    own, other = _counts(turn, marbles)
    held = pot_feature(pot, sum(own), len(marbles) - sum(own))
    wood = wood_feature(pot, len(marbles) - 1) - NO_WOOD if WOOD in marbles else 0
    spreads = [count << 2 * pot for count in own + other]
    return _packed(*spreads, *(held * (n == pot) for n in range(RING)), wood, 0)


@cache
def _centre_share(turn: Side, centre: str) -> int:
    scored = centre_feature(*(tuple(sorted(counts)) for counts in _counts(turn, centre)))
    return _packed(*[0] * TRIO, *[SPREADS] * TRIO, *[0] * RING, NO_WOOD, scored)


def _counts(turn: Side, marbles: str) -> list[list[int]]:
    return [[marbles.count(c) for c in COLOURS[side]] for side in (turn, OPPONENT[turn])]


def _packed(*numbers: int) -> int:
    return int.from_bytes(_NUMBERS.pack(*numbers), "little")
