"""The table of tags, by which records are read, written, listed and played again.

A new term is a field of `Record`, a row here, and its words in `narration.TERM_WORDS`.
"""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from forog.engine.errors import ForogError
from forog.engine.notation import parse_side, parse_unchecked_position
from forog.engine.position import START
from forog.records.format import terms, values
from forog.records.format.record import FORMAT, UNKNOWN_DATE, Record, check_name, result_of
from forog.records.format.values import plain_letters


class Tag(NamedTuple):
    """One of the tags that Forog knows. Its other names are in plain letters."""

    name: str
    field: str  # Of `Record`. A tag with none is a part of the game or of the names.
    parse: Callable[[str], Any]
    spell: Callable[[Any], str] = str  # It is given the field or, with none, the record.
    other_names: tuple[str, ...] = ()  # Read from format 2 on.
    chess_names: tuple[str, ...] = ()  # Read only in a file that gives no format.
    first_format: int = 1
    # It came after its format was released, as any new tag does. Stored files may use its name
    # for something else, so in a file that gives its format it counts only as Forog writes it.
    is_late: bool = False
    is_a_term: bool = False  # A rematch keeps it, and the list of games shows it.

    def text_in(self, record: Record) -> str:
        """Spell this tag's value, or give "" if the record has no need of it."""
        if not self.field:
            return self.spell(record)
        value = getattr(record, self.field)
        return "" if value == getattr(_BLANK, self.field) else self.spell(value)

    def is_as_written(self, text: str) -> bool:
        """Tell whether Forog could have written a value."""
        try:
            return self.spell(self.parse(text)) == text or not text
        except ForogError:
            return False


def _spell_start(record: Record) -> str:
    start = str(record.game.start)  # As text, so that the variants are left out of it.
    return "" if start == _USUAL_START else start


_BLANK = Record()
_USUAL_START = str(START)

# In the order in which they are written.
# fmt: off
TAGS = (
    Tag("Forog", "", values.parse_format, lambda record: str(FORMAT)),
    Tag("A", "", check_name, lambda record: record.names.get("A", ""),
        other_names=("playera", "joueura", "campa", "sidea", "namea", "noma"),
        chess_names=("white", "blanc", "blancs")),
    Tag("B", "", check_name, lambda record: record.names.get("B", ""),
        other_names=("playerb", "joueurb", "campb", "sideb", "nameb", "nomb"),
        chess_names=("black", "noir", "noirs")),
    Tag("Date", "date", str),
    Tag("Variants", "", values.parse_any_variants,
        lambda record: ",".join(record.game.start.variants.names),
        other_names=("variant", "variante", "variantes"),
        chess_names=("rules", "rule", "regles", "regle")),
    Tag("Start", "", parse_unchecked_position, _spell_start,
        other_names=("depart", "debut", "position"), chess_names=("fen",)),
    Tag("Computer", "computer", lambda text: parse_side(text.strip()), other_names=("ordinateur",)),
    Tag("Level", "level", values.parse_level, other_names=("niveau",)),
    Tag("Clock", "clock", terms.parse_clock, terms.spell_clock, first_format=2, is_a_term=True,
        other_names=("clocks", "pendule", "pendules", "cadence", "horloge")),
    Tag("Match", "match", terms.parse_match, first_format=2, is_a_term=True),
    Tag("Score", "score", terms.parse_score, terms.spell_score, first_format=2),
    Tag("Aids", "aids", values.parse_aids, first_format=2, is_a_term=True,
        other_names=("aid", "aide", "aides")),
    Tag("Spent", "spent", terms.parse_seconds, terms.spell_seconds, first_format=2),
    Tag("Result", "", values.parse_result, lambda record: result_of(record.game.outcome),
        other_names=("resultat",)),
    Tag("Ending", "", values.parse_ending,
        lambda record: str(record.game.outcome.ending) if record.game.outcome else "",
        other_names=("fin", "end")),
    Tag("Guide", "guide", values.parse_guide, first_format=2, is_late=True, is_a_term=True),
    Tag("GameId", "identity", values.parse_identity, first_format=2, is_late=True),
    Tag("Follows", "previous", values.parse_identity, first_format=2, is_late=True),
    Tag("Started", "started", values.parse_moment, first_format=2, is_late=True),
    Tag("Followed", "followed", lambda text: text or UNKNOWN_DATE, is_late=True),
)
# fmt: on
TERMS = tuple(tag for tag in TAGS if tag.is_a_term)

RENAMED_PREFIX = "Old-"  # Put before the name of an unknown tag that must not gain a meaning.

# To pass over one of these would be to play by the wrong rules, or to the wrong result.
# Debut and Position are not among them, as they may as well be an hour and a place.
_VITAL_NAMES = ("variants", "variant", "variante", "variantes", "start", "result", "resultat")

_BY_NAME = {name: tag for tag in TAGS for name in (tag.name.lower(), *tag.other_names)}
_BY_CHESS_NAME = {name: tag for tag in TAGS for name in tag.chess_names}
# Nobody types the tags that link games, so Game and Follow are no slips.
_LOOK_ALIKES = {name: tag for name, tag in _BY_NAME.items() if tag.is_a_term or not tag.is_late}
_LOOK_ALIKES |= {name: _BY_CHESS_NAME[name] for name in ("rules", "regles")}
_LOOK_ALIKES["handicap"] = _BY_NAME["start"]
_OTHER_WORDS = ("variation", "variations", "scorer")  # They are spelt nearly as a tag is.
_LEAST_LIKENESS = 0.8  # As difflib measures it, from 0 to 1.
_LONGEST_RHYME = 7  # With another first letter, a short name is another word: Watch, Pending.
_LETTERS_COMPARED = 20


@lru_cache
def named(name: str) -> Tag | None:
    """Find a tag by any of its names, whatever their case or accents."""
    return _BY_NAME.get(_key(name)) or _BY_CHESS_NAME.get(plain_letters(name))


@lru_cache
def is_from_chess(name: str) -> bool:
    return plain_letters(name) in _BY_CHESS_NAME


def is_vital(name: str) -> bool:
    return _key(name) in _VITAL_NAMES


def _key(name: str) -> str:
    return re.sub("[-_]", "", plain_letters(name))


def read_as(name: str, value: str, version: int | None) -> Tag | None:
    """Give the tag that is meant in a format or, if `version` is None, in a file that gives none.

    What a released format means never changes, so that stored files always give the same game.
    """
    tag = named(name)
    if tag is None:
        return None
    if is_from_chess(name):
        return None if version or values.says_nothing(value) else tag
    if version is None:
        return tag
    is_own_name = name.lower() == tag.name.lower()
    if tag.is_late:
        is_meant = (name == tag.name if version == 1 else is_own_name) and tag.is_as_written(value)
    else:
        is_meant = is_own_name or version > 1
    return tag if is_meant and version >= tag.first_format else None


@lru_cache
def resembled(name: str) -> Tag | None:
    """Give the tag that an unknown name may have been meant for, if there is one."""
    plain = plain_letters(name[:_LETTERS_COMPARED])
    if plain.startswith(RENAMED_PREFIX.lower()) or plain in _OTHER_WORDS:
        return None
    names = [each for each in _LOOK_ALIKES if each[0] == plain[:1] or len(plain) > _LONGEST_RHYME]
    transposed = [each for each in names if sorted(each) == sorted(plain)]
    closest = transposed or get_close_matches(plain, names, n=1, cutoff=_LEAST_LIKENESS)
    return _LOOK_ALIKES[closest[0]] if closest else None
