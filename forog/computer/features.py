"""A position as twelve numbers, seen by the side to move.

Six say how each colour is spread over the pots. Six say how many of each side's marbles a pot
holds. Colours are not named and the mover's pots come first, so positions that differ only by such
swaps get the same numbers.
"""

from functools import lru_cache
from itertools import product, repeat
from struct import Struct

from forog.engine.position import COLOURS, OPPONENT, POTS, RING, TRIO, Position, Side

# A spread is a number in base 4, with a digit for each pot. The other side's come after the
# mover's, and the pots' counts after both.
SPREADS: int = 4**RING
SIDE_COUNTS = range(10)

_TWELVE = Struct("<12H")


def spread_feature(is_own: bool, counts: tuple[int, ...]) -> int:
    return (0 if is_own else SPREADS) + sum(count << 2 * pot for pot, count in enumerate(counts))


def pot_feature(pot: int, own: int, other: int) -> int:
    return 2 * SPREADS + 100 * pot + 10 * own + other


SPREAD_KINDS = [
    (is_own, counts)
    for is_own in (True, False)
    for counts in product(range(TRIO + 1), repeat=RING)
    if sum(counts) <= TRIO
]
POT_KINDS = list(product(range(RING), SIDE_COUNTS, SIDE_COUNTS))
FEATURES = [spread_feature(*k) for k in SPREAD_KINDS] + [pot_feature(*k) for k in POT_KINDS]


def features(position: Position) -> tuple[int, ...]:
    total = sum(map(_share, repeat(position.turn), range(RING), position.pots))
    return _TWELVE.unpack(total.to_bytes(_TWELVE.size, "little"))


@lru_cache(maxsize=1 << 15)
def _share(turn: Side, pot: int, marbles: str) -> int:
    """What one pot adds to each of the twelve numbers, packed so that one sum adds them all."""
    pot = (pot - POTS[turn].start) % RING
    own, other = ([marbles.count(c) for c in COLOURS[side]] for side in (turn, OPPONENT[turn]))
    numbers = [count << 2 * pot for count in own]
    numbers += [(count << 2 * pot) + SPREADS * (pot == 0) for count in other]
    numbers += [pot_feature(pot, sum(own), sum(other)) * (n == pot) for n in range(RING)]
    return int.from_bytes(_TWELVE.pack(*numbers), "little")
