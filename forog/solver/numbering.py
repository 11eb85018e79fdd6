"""Where a position stands in the tables: its stage, its row and its column.

A side's three colours are interchangeable, so its marbles are an arrangement: three spreads in
ascending order, each a number in base 4 with a digit for each pot. A's arrangement gives the row
and B's the column. The wooden marble counts as A's: its pot picks one of six runs of rows.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from forog.engine.position import COLOURS, OPPONENT, POTS, RING, TRIO, WOOD, Position, Side
from forog.engine.rules import TRIOS_TO_WIN

Score = tuple[int, ...]  # How many of each colour a side has scored, in ascending order.
Arrangement = tuple[int, ...]

SCORES: list[Score] = [
    score
    for score in combinations_with_replacement(range(TRIO + 1), len(COLOURS["A"]))
    if score.count(TRIO) < TRIOS_TO_WIN
]


class Stage(NamedTuple):
    """A state of the central pot. Play never goes back to an emptier one."""

    a: Score
    b: Score

    @property
    def scored(self) -> int:
        return sum(self.a + self.b)

    def __str__(self) -> str:
        return "-".join("".join(map(str, score)) for score in self)


# Each comes after all that it can lead to.
STAGES = sorted((Stage(*pair) for pair in product(SCORES, repeat=2)), key=lambda s: -s.scored)


def in_pot(spread: int, pot: int) -> int:
    return spread >> 2 * pot & TRIO


# The spreads of a colour, by how many of it are scored. Each has a key that can be added to
# another's, to give the two's number of marbles in each pot.
SPREADS = [
    {
        sum(1 << 2 * pot for pot in pots): sum(1 << 4 * pot for pot in pots)
        for pots in combinations_with_replacement(range(RING), TRIO - scored)
    }
    for scored in range(TRIO + 1)
]


@cache
def arrangements(score: Score) -> dict[Arrangement, int]:
    """Each with its number. Those that fill the pots alike are neighbours, as their values are."""
    alike = (combinations_with_replacement(SPREADS[n].items(), score.count(n)) for n in set(score))
    found = []
    for groups in product(*alike):
        spreads, keys = zip(*sum(groups, ()), strict=True)
        found.append((sum(keys), tuple(sorted(spreads))))
    return {arrangement: number for number, (_, arrangement) in enumerate(sorted(found))}


def has_wood(stage: Stage, wood: bool) -> bool:
    """It arrives with the first score."""
    return wood and stage.scored > 0


@cache
def shape(stage: Stage, wood: bool) -> tuple[int, int]:
    """The numbers of rows and of columns."""
    rows, columns = (len(arrangements(score)) for score in stage)
    return rows * (RING if has_wood(stage, wood) else 1), columns


class Place(NamedTuple):
    stage: Stage
    row: int
    column: int


def place_of(position: Position, side: Side) -> Place:
    """With `side` as A. For B, the board is turned half round."""
    first = POTS[side].start
    spreads = dict.fromkeys(COLOURS["A"] + COLOURS["B"] + WOOD, 0)
    for pot, marbles in enumerate(position.pots[first:] + position.pots[:first]):
        for marble in marbles:
            spreads[marble] += 1 << 2 * pot
    sides = COLOURS[side], COLOURS[OPPONENT[side]]
    stage = _stage(position.centre, *sides)
    row, column = (
        arrangements(score)[tuple(sorted(map(spreads.__getitem__, colours)))]
        for score, colours in zip(stage, sides, strict=True)
    )
    wood_pot = spreads[WOOD].bit_length() // 2
    return Place(stage, row + wood_pot * len(arrangements(stage.a)), column)


@cache
def _stage(centre: str, *sides: str) -> Stage:
    return Stage(*(tuple(sorted(map(centre.count, colours))) for colours in sides))
