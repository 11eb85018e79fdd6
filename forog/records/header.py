"""A record's tags, sorted into those that Forog knows and those that it only keeps."""

from collections.abc import Callable
from typing import TypeVar

from forog.records import late_tags, tags, terms
from forog.records.errors import Fault, RecordError
from forog.records.record import FORMAT
from forog.records.tokens import Token

T = TypeVar("T")

_MOST_NAMES_COMPARED = 200  # Looking for a near miss is slow.


class Header:
    """The tags of one record. `version` is its format, or None if it does not give one."""

    def __init__(self, version: int | None) -> None:
        self.known: dict[str, Token] = {}  # By each tag's usual name.
        self.late_tags: dict[str, str] = {}
        self.unknown: list[tuple[str, str]] = []
        self._unknown_names: set[str] = set()
        self._version = version

    def add(self, tag: Token) -> bool:
        """Take in a tag, and tell whether it has a meaning. A known one may not be repeated."""
        if self._add_if_late(tag) or self._add_if_known(tag):
            return True
        self.unknown.append((tag.name, tag.value))
        self._unknown_names.add(tag.name)
        return False

    def doubt_about(self, tag: Token) -> RecordError | None:
        """Give a warning if a tag that has no meaning looks like one that has."""
        if late_tags.has_their_name(tag.name) or len(self._unknown_names) > _MOST_NAMES_COMPARED:
            return None
        meant = self._usual_name(tag) or tags.resembled(tag.name)
        return tag.fault(Fault.UNREAD_TAG, name=meant) if meant else None

    def text(self, name: str) -> str:
        """Give a known tag's value as it is written, or "" if it is missing."""
        return self.known[name].value if name in self.known else ""

    def value(self, name: str, parse: Callable[[str], T]) -> T | None:
        """Parse a known tag's value, or give None if it is missing or empty."""
        if not self.text(name):
            return None
        with self.known[name].blamed():
            return parse(self.text(name))

    def _usual_name(self, tag: Token) -> str:
        return tags.known_as(tag.name, self._version or FORMAT)

    def _add_if_late(self, tag: Token) -> bool:
        late_tag = late_tags.read(tag.name, tag.value, self._version or FORMAT)
        if late_tag is None:
            return False
        name, value = late_tag
        if name in self.late_tags:
            return False
        self.late_tags[name] = value
        return True

    def _add_if_known(self, tag: Token) -> bool:
        name = self._usual_name(tag)
        if not name:
            return False
        if name in self.known:
            raise tag.fault(Fault.REPEATED_TAG)
        if self._version is None and not _is_plausible(name, tag.value):
            return False
        self.known[name] = tag
        return True


def _is_plausible(name: str, value: str) -> bool:
    """Tell whether a tag that was written by hand means what Forog means by it.

    A Match is as likely to be "Léa against Sam" as a number of points.
    """
    try:
        if name == "Match":
            terms.parse_match(value)
        elif name == "Score":
            terms.parse_score(value)
    except RecordError:
        return False
    return True
