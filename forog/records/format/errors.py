"""What can be wrong with a record."""

from enum import StrEnum, auto

from forog.engine.errors import ForogError


class Fault(StrEnum):
    """Why a file is refused or in doubt. `text/refusals.py` has a sentence for each."""

    # Refusals
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    NEWER_FORMAT = auto()
    NO_GAME = auto()
    NOT_UNDERSTOOD = auto()
    BAD_TAG = auto()
    REPEATED_TAG = auto()
    BAD_VALUE = auto()
    BAD_NAME = auto()
    BAD_COMMENT = auto()
    BAD_TITLE = auto()
    OPEN_COMMENT = auto()
    AFTER_RESULT = auto()
    WRONG_RESULT = auto()
    TWO_RESULTS = auto()
    WRONG_ENDING = auto()
    NOT_SETTINGS = auto()
    BAD_SETTING = auto()
    NOT_PROGRESS = auto()
    NOT_MISTAKES = auto()
    DOCUMENT = auto()
    SEVERAL_GAMES = auto()
    BAD_MARK = auto()
    BAD_SIDE_LINE = auto()
    UNPAIRED_BRACKET = auto()
    TOO_DEEP = auto()
    BAD_CLOCK = auto()
    BAD_TIME = auto()
    BAD_MATCH = auto()
    BAD_SCORE = auto()
    NOT_AS_WRITTEN = auto()

    # Warnings
    MOVE_IN_TITLE = auto()
    TAG_IN_TITLE = auto()
    VARIANT_IN_TITLE = auto()
    MOVES_ON_FIRST_LINE = auto()
    MOVE_IN_COMMENT = auto()
    BRACE_IN_COMMENT = auto()
    UNREAD_TAG = auto()
    COMMENTED_TAG_READ = auto()
    DOUBTFUL_ENCODING = auto()


class RecordError(ForogError):
    """A record that cannot be read or written or, as a warning, a doubt about one that can.

    `reason` is a `Fault`, or the engine's `Reason` for a bad move or position. `line` counts from
    1, or is 0 for the file as a whole, and `text` is what stands there.
    """

    line = 0
    text = ""
    warnings: tuple["RecordError", ...] = ()  # Doubts met on the way, which may be the true cause.
