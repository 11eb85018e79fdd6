"""A record's tags, sorted into those that Forog knows and those that it only keeps."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from forog.engine.errors import ForogError
from forog.engine.position import POT_NAMES, SIDES
from forog.records.format import late_tags, tags, terms
from forog.records.format.errors import Fault, RecordError
from forog.records.format.record import FORMAT, check_name
from forog.records.format.tokens import Token

T = TypeVar("T")

_MOST_NAMES_COMPARED = 200  # Looking for a near miss is slow.
_LOSSES_ON_TIME = ("time forfeit", "on time", "au temps")  # How PGN's Termination tag may end.


class Header:
    """The tags of one record. `version` is its format, or None if it does not give one."""

    def __init__(self, version: int | None) -> None:
        self.known: dict[str, Token] = {}  # By each tag's usual name.
        self.late_tags: dict[str, str] = {}
        self.unknown: list[Token] = []
        self._version = version

    def add(self, tag: Token) -> None:
        """Take in a tag. A known one may not be repeated."""
        if not self._add_if_late(tag) and not self._add_if_known(tag):
            self.unknown.append(tag)

    def adopt_stand_ins(self) -> None:
        """Read White as A, and the like, once it is known which of Forog's own tags are missing."""
        if self._version is None:
            self.unknown = [tag for tag in self.unknown if not self._add_if_stand_in(tag)]

    def doubts(self) -> Iterator[RecordError]:
        """Give a warning for each tag that has no meaning, but seems meant to have one."""
        names = set()
        for tag in self.unknown:
            names.add(tag.name)
            if len(names) > _MOST_NAMES_COMPARED:
                return
            meant = self._meant_by(tag)
            if meant:
                yield tag.fault(Fault.UNREAD_TAG, name=meant)

    def tells_of_a_loss_on_time(self) -> bool:
        """Tell whether a record that was written by hand says so in PGN's way."""
        return self._version is None and any(
            tag.name.lower() == "termination" and tag.value.lower().endswith(_LOSSES_ON_TIME)
            for tag in self.unknown
        )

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

    def _meant_by(self, tag: Token) -> str:
        """Give the tag that an unknown one seems meant for, unless reading it would add nothing."""
        if late_tags.has_their_name(tag.name):
            return ""
        stood_for = tags.stands_in_for(tag.name)
        meant = stood_for or self._usual_name(tag) or tags.resembled(tag.name)
        if not meant or tags.says_nothing(tag.value):
            return ""
        if stood_for in SIDES and stood_for in self.known:
            return ""
        if stood_for == "Start" and not _fits(stood_for, tag.value):
            return ""
        if meant == "Variants" and self._has_the_variants(tag.value):
            return ""
        return meant

    def _has_the_variants(self, text: str) -> bool:
        try:
            return tags.parse_any_variants(text) == tags.parse_any_variants(self.text("Variants"))
        except ForogError:
            return False

    def _add_if_stand_in(self, tag: Token) -> bool:
        name = tags.stands_in_for(tag.name)
        if not name or name in self.known or tags.says_nothing(tag.value):
            return False
        if not _fits(name, tag.value):
            return False
        self.known[name] = tag
        return True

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


def _fits(name: str, value: str) -> bool:
    """Tell whether a stand-in's value is one for Forog's tag. A chess position is not."""
    if name == "Start":
        return value.count("/") == len(POT_NAMES) - 1
    try:
        if name == "Variants":
            tags.parse_any_variants(value)
        else:
            check_name(value)
    except ForogError:
        return False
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
