"""The tags that Forog knows, their other names, and how each value is read."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from forog.engine.game import Ending
from forog.engine.notation import parse_variants
from forog.engine.position import Variants
from forog.records import terms
from forog.records.errors import Fault, RecordError
from forog.records.record import FORMAT, RESULTS, UNFINISHED

T = TypeVar("T")

# In the order in which they are written. Each with its other names, in plain letters.
_NAMES = {
    "Forog": "",
    "A": "playera joueura campa sidea namea noma",
    "B": "playerb joueurb campb sideb nameb nomb",
    "Date": "",
    "Variants": "variant variante variantes",
    "Start": "depart debut position",
    "Computer": "ordinateur",
    "Level": "niveau",
    "Clock": "clocks pendule pendules cadence horloge",
    "Match": "",
    "Score": "",
    "Aids": "aid aide aides",
    "Spent": "",
    "Result": "resultat",
    "Ending": "fin end",
}
KNOWN_TAGS = tuple(_NAMES)
NEW_IN_FORMAT_2 = ("Clock", "Match", "Score", "Aids", "Spent")

_MEANINGS = {
    word: name for name, others in _NAMES.items() for word in (name.lower(), *others.split())
}
_LOOK_ALIKES = _MEANINGS | {"white": "A", "black": "B", "handicap": "Start", "rules": "Variants"}
_WORDS = {
    "bois": "wood",
    "limite": "limit",
    **dict.fromkeys(("aucun", "aucune", "personne"), "none"),
    **dict.fromkeys(("et", "and"), ""),
    **dict.fromkeys(("tous", "lesdeux"), "both"),
    **dict.fromkeys(("nulle", "nul", "draw"), RESULTS[None]),
    "abandon": "resignation",
    "accord": "agreement",
    "temps": "time",
    **dict.fromkeys(("morte", "positionmorte"), "dead"),
    "trio": "trios",
}


def _plain(text: str) -> str:
    """In small letters, with no accent and no space."""
    letters = unicodedata.normalize("NFD", "".join(text.lower().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def known_as(name: str, version: int = FORMAT) -> str:
    """The tag that a name stands for in a format, or "" if it is unknown there."""
    if version > 1:
        return _MEANINGS.get(re.sub("[-_]", "", _plain(name)), "")
    meaning = _MEANINGS.get(name.lower(), "")
    return meaning if meaning.lower() == name.lower() and meaning not in NEW_IN_FORMAT_2 else ""


@lru_cache
def resembled(name: str) -> str:
    """The tag that an unknown name may have been meant for, or ""."""
    plain = _plain(name[:20])
    close = [] if plain.startswith("old-") else get_close_matches(plain, _LOOK_ALIKES, 1, 0.75)
    return _LOOK_ALIKES[close[0]] if close else ""


def one_of(values: Mapping[str, T]) -> Callable[[str], T]:
    def parse(text: str) -> T:
        plain = re.sub("[‐‑–—−]", "-", _plain(text)).replace("½", "1/2")
        for spelling, value in values.items():
            if spelling.lower() == _WORDS.get(plain, plain):
                return value
        raise RecordError(Fault.BAD_VALUE, values=", ".join(values))

    return parse


parse_result = one_of({result: result for result in (*RESULTS.values(), UNFINISHED)})
parse_ending = one_of({str(ending): ending for ending in Ending})
parse_aids = one_of({aids: aids for aids in terms.AIDS})


def parse_any_variants(text: str) -> Variants:
    """In English or French, with any usual link between the two."""
    words = re.split(r"[\s,;+&/]+", text.lower())
    return parse_variants(" ".join(_WORDS.get(word, word) for word in words))


def parse_format(text: str) -> int:
    if (number := re.match(r"[0-9]+(\.[0-9]+)?", text.strip())) and float(number[0]) > FORMAT:
        raise RecordError(Fault.NEWER_FORMAT)
    return one_of({str(version): version for version in range(1, FORMAT + 1)})(text)
