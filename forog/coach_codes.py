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


class Case(StrEnum):
    """A particular case of a theme, which has words of its own."""

    THIRD_COLOUR = auto()  # Of `patience` or `count`.
    SCORE_WITH_A_GIFT = auto()  # Of `patience`.
    COLOUR_AT_HOME = auto()  # Of `colour`.
    READY_POT_EMPTIED = auto()  # Of `prepare`.
    SEVERAL_GIFTS = auto()  # Of `gift`.
    THEIR_WAITING_MOVE = auto()  # Of `spare`.
    SEVERAL_SENT_AWAY = auto()  # Of `home`.
    FREE_SCORE = auto()  # Of `count`, as are the rest.
    EARLY_SCORE = auto()
    MORE_SENT = auto()
    SECOND_POT = auto()
