"""The four tags that tell games apart and link a game to its rematch.

They came after format 2 was released, so stored files may use their names for something else. A tag
is therefore a link only if its value has the right form. Any other stays an unknown tag.
"""

import re
from datetime import datetime

from forog.records.patterns import lazy_pattern
from forog.records.record import UNKNOWN_DATE, Record

NAMES = ("GameId", "Follows", "Started", "Followed")

_BY_LOWER_CASE = {name.lower(): name for name in NAMES}
_IDENTITY = lazy_pattern("[0-9a-f]{16}")
_TIME_WITH_OFFSET = lazy_pattern(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d(:\d\d)?", re.ASCII)


def has_link_name(name: str) -> bool:
    """Tell whether a tag is named like a link, whatever its value."""
    return name.lower() in _BY_LOWER_CASE


def read_link(name: str, value: str, version: int) -> tuple[str, str] | None:
    """Give a link's usual name and its value, or None if this tag is no link in this format."""
    link = _BY_LOWER_CASE.get(name.lower())
    if link is None:
        return None
    if version == 1 and name != "Followed":  # The only one that Forog ever wrote in format 1.
        return None
    if link == "Followed":
        return link, value or UNKNOWN_DATE  # Forog has written it with no date.
    if link == "Started":
        return (link, value) if _is_time_with_offset(value) else None
    return (link, value) if _IDENTITY.fullmatch(value) else None


def links_of(record: Record) -> dict[str, str]:
    """Give the value of each link that a record has, by the name of its tag."""
    values = {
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
