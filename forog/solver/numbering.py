"""Where a position stands in the tables: its stage, its row and its column.

- A *score* is how many marbles of each of its colours a side has in the centre.
- A *stage* is A's score with B's. Each stage has a table of its own.
- A *spread* says where one colour's marbles are. It is a number in base 4, with a digit for each
  pot, A1's being the lowest.
- An *arrangement* is a side's three spreads. A's gives the row, and B's the column.

A side's colours are interchangeable, so scores and arrangements are kept in ascending order. The
wooden marble counts as A's: the rows are repeated in six *runs*, one for each pot it can be in.
"""

from functools import cache
from itertools import chain, combinations_with_replacement, product
from typing import NamedTuple

from forog.engine.position import COLOURS, MARBLES, OPPONENT, POTS, RING, TRIO, WOOD, Position, Side
from forog.engine.rules import TRIOS_TO_WIN

Score = tuple[int, ...]
Arrangement = tuple[int, ...]

COLOURS_A_SIDE = len(COLOURS["A"])

# The scores of a side that has not yet won.
SCORES: list[Score] = [
    score
    for score in combinations_with_replacement(range(TRIO + 1), COLOURS_A_SIDE)
    if score.count(TRIO) < TRIOS_TO_WIN
]


class Stage(NamedTuple):
    """A state of the central pot: A's score and B's. Play never goes back to an emptier one."""

    a: Score
    b: Score

    @property
    def scored(self) -> int:
        """The number of marbles in the centre."""
        return sum(self.a) + sum(self.b)

    def score_of(self, side: Side) -> Score:
        return self.a if side == "A" else self.b

    def with_score(self, side: Side, score: Score) -> "Stage":
        return Stage(score, self.b) if side == "A" else Stage(self.a, score)

    def __str__(self) -> str:
        """Spell the stage as its file is named, such as "013-223"."""
        return "-".join("".join(map(str, score)) for score in (self.a, self.b))


# The fullest come first, so that each stage comes after all those that it can lead to.
STAGES = sorted((Stage(a, b) for a in SCORES for b in SCORES), key=lambda stage: -stage.scored)

_DIGIT_BITS = 2
_DIGIT_MASK = (1 << _DIGIT_BITS) - 1

# For each pot, the spread of a single marble that is in it. Spreads are sums of these.
ONE_IN_POT = [1 << (_DIGIT_BITS * pot) for pot in range(RING)]


def in_pot(spread: int, pot: int) -> int:
    """Count a spread's marbles in one pot."""
    return (spread >> (_DIGIT_BITS * pot)) & _DIGIT_MASK


def _spreads_of(marbles: int) -> list[int]:
    """List every spread of so many marbles."""
    return [sum(ones) for ones in combinations_with_replacement(ONE_IN_POT, marbles)]


# The spreads that a colour can have, by how many of its marbles are scored.
SPREADS = [_spreads_of(TRIO - scored) for scored in range(TRIO + 1)]
ALL_SPREADS = list(chain.from_iterable(SPREADS))

# Each spread in base 16, where a side's three can be added without a carry. Their sum tells how
# many of its marbles each pot holds.
_IN_BASE_16 = {
    spread: sum(in_pot(spread, pot) * 16**pot for pot in range(RING)) for spread in ALL_SPREADS
}


@cache
def arrangements(score: Score) -> dict[Arrangement, int]:
    """Map each arrangement that a side with this score can have to its number, in that order.

    Those that fill the pots alike are neighbours. Their values are alike too, so they pack well.
    """
    # Among colours with the same number scored, it does not matter which has which spread.
    choices = [
        combinations_with_replacement(SPREADS[scored], score.count(scored)) for scored in set(score)
    ]
    found = [tuple(sorted(chain(*chosen))) for chosen in product(*choices)]
    found.sort(key=_sort_key)
    return {arrangement: number for number, arrangement in enumerate(found)}


def _sort_key(arrangement: Arrangement) -> tuple[int, Arrangement]:
    first, second, third = arrangement
    return _IN_BASE_16[first] + _IN_BASE_16[second] + _IN_BASE_16[third], arrangement


def has_wood(stage: Stage, wood: bool) -> bool:
    """Tell whether the wooden marble is in the ring. In its variant, the first score brings it."""
    return wood and stage.scored > 0


@cache
def shape(stage: Stage, wood: bool) -> tuple[int, int]:
    """Return the numbers of rows and of columns of a stage, with or without the wood variant."""
    rows = len(arrangements(stage.a))
    columns = len(arrangements(stage.b))
    if has_wood(stage, wood):
        rows *= RING
    return rows, columns


class Address(NamedTuple):
    """Where a position stands in the tables."""

    stage: Stage
    row: int
    column: int


def address_of(position: Position, side: Side) -> Address:
    """Find a position's place, with `side` as A. For B, the board is turned half round."""
    first_pot = POTS[side].start
    spreads = dict.fromkeys(MARBLES, 0)
    for pot, marbles in enumerate(position.pots[first_pot:] + position.pots[:first_pot]):
        for marble in marbles:
            spreads[marble] += ONE_IN_POT[pot]

    stage = _stage_of(position.centre, side)
    rows = arrangements(stage.a)
    row = rows[_arrangement_of(spreads, side)]
    column = arrangements(stage.b)[_arrangement_of(spreads, OPPONENT[side])]
    if spreads[WOOD]:
        wood_pot = ONE_IN_POT.index(spreads[WOOD])
        row += wood_pot * len(rows)
    return Address(stage, row, column)


def _arrangement_of(spreads: dict[str, int], side: Side) -> Arrangement:
    return tuple(sorted([spreads[colour] for colour in COLOURS[side]]))


@cache
def _stage_of(centre: str, side: Side) -> Stage:
    """Return the stage of a central pot, with `side` as A."""
    return Stage(_score_of(centre, side), _score_of(centre, OPPONENT[side]))


def _score_of(centre: str, side: Side) -> Score:
    return tuple(sorted(centre.count(colour) for colour in COLOURS[side]))
