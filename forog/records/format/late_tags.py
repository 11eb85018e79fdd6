"""The tags that came after format 2 was released: a game's identity, its rematch, and its guide.

Stored files may use their names for something else. So a tag is one of these only if its value has
the right form. Any other stays an unknown tag.
"""

import re
from datetime import datetime

from forog.records.format.record import UNKNOWN_DATE, Record
from forog.records.format.terms import GUIDED

NAMES = ("Guide", "GameId", "Follows", "Started", "Followed")

_BY_LOWER_CASE = {name.lower(): name for name in NAMES}
_IDENTITY = re.compile("[0-9a-f]{16}")
_TIME_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d(:\d\d)?", re.ASCII)


def has_their_name(name: str) -> bool:
    """Tell whether a tag is named like one of these, whatever its value."""
    return name.lower() in _BY_LOWER_CASE


def read(name: str, value: str, version: int) -> tuple[str, str] | None:
    """Give a tag's usual name and its value, or None if it is none of these in this format."""
    usual_name = _BY_LOWER_CASE.get(name.lower())
    if version == 1 and name != "Followed":  # The only one that Forog ever wrote in format 1.
        return None
    match usual_name:
        case "Followed":
            return "Followed", value or UNKNOWN_DATE  # Forog has written it with no date.
        case "Started" if _is_time_with_offset(value):
            return "Started", value
        case "Guide" if value in GUIDED:
            return "Guide", value
        case "GameId" | "Follows" if _IDENTITY.fullmatch(value):
            return usual_name, value
    return None


def of_record(record: Record) -> dict[str, str]:
    """Give the value of each of these tags that a record has, by its name."""
    values = {
        "Guide": record.guide,
        "GameId": record.identity,
        "Follows": record.previous,
        "Started": record.started,
        "Followed": record.followed,
    }
    return {name: value for name, value in values.items() if value}


def _is_time_with_offset(text: str) -> bool:
    if not _TIME_WITH_OFFSET.fullmatch(text):
        return False
    try:
        datetime.fromisoformat(text)
    except ValueError:
        return False
    return True
