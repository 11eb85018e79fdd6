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
