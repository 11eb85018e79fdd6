"""The codes for what the coach finds. They stand apart, so that its words load no computer."""

from enum import StrEnum, auto


class Theme(StrEnum):
    """The themes' codes, in the order in which they are tried: the most telling first."""

    WIN = auto()
    THREAT = auto()
    WOOD = auto()
    FILL = auto()
    PATIENCE = auto()
    SQUEEZE = auto()
    COLOUR = auto()
    PREPARE = auto()
    GIFT = auto()
    SPARE = auto()
    WAIT = auto()
    HOARD = auto()
    HOME = auto()
    COUNT = auto()


class Why(StrEnum):
    """The kinds of `Fact` about a move. The comments name its fields."""

    COMPLETES_A_TRIO = auto()  # The first one of `side`, from `pot`.
    FILLS_THEIR_POT = auto()  # It brings `pot` to `number` marbles, and `side` scores from it.
    TOO_SOON_TO_SCORE = auto()  # `instead` is a score that would do that.
    STOPS_A_WIN = auto()  # After `instead`, `side` could win from `pot`.
    STOPS_A_SCORE = auto()  # After `instead`, `side` could score from `pot`.
    SCORES = auto()  # In the continuation, `side` scores `number` times, first from `pot`.
    FILLS_AND_SCORES = auto()  # The same, and a move of its own first makes that possible.
    ENDS_IN_A_WIN = auto()  # The last move of the continuation wins for `side`, from `pot`.
