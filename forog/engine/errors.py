"""Refusals. Each carries a code and its facts; `forog.text` turns those into a sentence."""

from enum import StrEnum, auto
from typing import Any


class Reason(StrEnum):
    """Why the engine refuses something."""

    # NotationError
    BAD_MOVE = auto()
    BAD_POSITION = auto()
    BAD_SIDE = auto()
    POT_COUNT = auto()
    UNKNOWN_POT = auto()
    UNKNOWN_MARBLE = auto()
    UNKNOWN_VARIANT = auto()
    COLOUR_COUNT = auto()
    WOOD_MISSING = auto()
    WOOD_UNEXPECTED = auto()
    WOOD_IN_CENTRE = auto()
    WINNER_TO_MOVE = auto()
    THREE_TRIOS = auto()
    NOTHING_TO_LIFT = auto()

    # IllegalMoveError
    GAME_OVER = auto()
    NOT_YOUR_POT = auto()
    EMPTY_POT = auto()
    MUST_FEED = auto()
    NOT_YOUR_COLOUR = auto()
    NOTHING_TO_SCORE = auto()
    TOO_FEW_TO_SCORE = auto()
    WOOD_BLOCKS = auto()
    SCORE_FIRST = auto()
    NOT_IN_HAND = auto()
    WRONG_COUNT = auto()
    SOWN_AFTER_WIN = auto()
    CHOICE_LEFT = auto()


class ForogError(ValueError):
    """Any refusal: `reason` is its code and `data` the facts behind it."""

    def __init__(self, reason: StrEnum, **data: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.data = data

    def __str__(self) -> str:
        facts = ", ".join(f"{name}={value!r}" for name, value in self.data.items())
        return f"{self.reason}({facts})"


class NotationError(ForogError):
    """Text that does not spell a move, a valid position or a set of variants."""


class IllegalMoveError(ForogError):
    """A well-spelt move, or a step of one, that the rules forbid."""
