"""A record's tags, sorted into those that Forog reads and those that it only keeps.

Under any of its names, with a value that parses, a tag is read. With another value it is an error
if the name is vital, or if the file gives its format. Any other tag is kept as an unknown one, with
a warning if its name is a tag's, or like one.
"""

from collections.abc import Iterator
from typing import Any

from forog.engine.errors import ForogError
from forog.records.format import tags
from forog.records.format.errors import Fault, RecordError
from forog.records.format.tokens import Token
from forog.records.format.values import says_nothing

_MOST_NAMES_COMPARED = 200  # Looking for a near miss is slow.
_LOSSES_ON_TIME = ("time forfeit", "on time", "au temps")  # How PGN's Termination tag may end.


class Header:
    """The tags of one record. `version` is its format, or None if it does not give one."""

    def __init__(self, written: list[Token], version: int | None) -> None:
        self.tokens: dict[str, Token] = {}  # By each tag's own name.
        self.values: dict[str, Any] = {}  # Likewise, but without those that are left empty.
        self._version = version
        self._causes: dict[Token, ForogError] = {}  # Why a value does not parse.
        # Names from chess are read last, as they give way to Forog's own.
        left = [each for each in written if tags.is_from_chess(each.name) or not self._read(each)]
        self.unknown = [
            each for each in left if not (tags.is_from_chess(each.name) and self._read(each))
        ]

    def fields(self) -> dict[str, Any]:
        """Give the values that are fields of a `Record` as they stand."""
        given = (tag for tag in tags.TAGS if tag.field and tag.name in self.values)
        return {tag.field: self.values[tag.name] for tag in given}

    def doubts(self) -> Iterator[RecordError]:
        """Give a warning for each tag that has no meaning, but seems meant to have one."""
        names = set()
        for token in self.unknown:
            names.add(token.name)
            if len(names) > _MOST_NAMES_COMPARED:
                return
            tag = tags.named(token.name) or tags.resembled(token.name)
            if not tag or says_nothing(token.value):
                continue
            was_free_name = self._version and tag.is_late and token.name.lower() == tag.name.lower()
            if not was_free_name:
                yield token.fault(Fault.UNREAD_TAG, name=tag.name, cause=self._causes.get(token))

    def tells_of_a_loss_on_time(self) -> bool:
        """Tell whether a record that was written by hand says so in PGN's way."""
        return self._version is None and any(
            tag.name.lower() == "termination" and tag.value.lower().endswith(_LOSSES_ON_TIME)
            for tag in self.unknown
        )

    def _read(self, token: Token) -> bool:
        """Take in a tag's value, or give False if it is to be kept as an unknown tag."""
        tag = tags.read_as(token.name, token.value, self._version)
        if not tag:
            return False
        try:
            value = tag.parse(token.value) if token.value or tag.is_late else None
        except ForogError as error:
            if self._version or tags.is_vital(token.name):
                raise token.error(error) from error
            self._causes[token] = error
            return False
        if earlier := self.tokens.get(tag.name):
            if tag.is_late or tags.is_from_chess(token.name):
                return False
            if earlier.value or self._version:
                raise token.fault(Fault.REPEATED_TAG)
        self.tokens[tag.name] = token
        if value is not None:
            self.values[tag.name] = value
        return True
