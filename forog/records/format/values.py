"""How the values of tags are read, in English or French. Clocks and matches are in `terms`.

Each `parse_` function raises `ForogError` for text that it cannot read.
"""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from forog.engine.game import Ending
from forog.engine.notation import parse_variants
from forog.engine.position import Variants
from forog.records.format import terms
from forog.records.format.errors import Fault, RecordError
from forog.records.format.grammar import DASHES
from forog.records.format.record import FORMAT, LEVELS, RESULTS, UNFINISHED

T = TypeVar("T")

# Other words for a value, in plain letters.
SYNONYMS = {
    "bois": "wood",
    "limite": "limit",
    "aucun": "none",
    "aucune": "none",
    "personne": "none",
    "et": "",
    "and": "",
    "tous": "both",
    "lesdeux": "both",
    "nulle": RESULTS[None],
    "nul": RESULTS[None],
    "draw": RESULTS[None],
    "abandon": "resignation",
    "accord": "agreement",
    "temps": "time",
    "morte": "dead",
    "positionmorte": "dead",
    "trio": "trios",
}
# The usual rules, as people and chess programs name them.
_NO_VARIANT = ("standard", "normal", "normale", "normales", "classic", "classique", "classiques")
_NO_VARIANT_IN_PGN = "fromposition"
_PLACEHOLDERS = ("", "?", "-")  # PGN's, for a value that is unknown or does not apply.
_IDENTITY = re.compile("[0-9a-f]{16}")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d(:\d\d)?", re.ASCII)


def says_nothing(value: str) -> bool:
    """Tell whether a tag's value only says that it is unknown."""
    return value.strip() in _PLACEHOLDERS


def parse_format(text: str) -> int:
    """Read a format's version, and refuse one that is newer than this release."""
    number = re.match(r"[0-9]+(\.[0-9]+)?", text.strip())
    if number and float(number[0]) > FORMAT:
        raise RecordError(Fault.NEWER_FORMAT)
    return _one_of(text, {str(version): version for version in range(1, FORMAT + 1)})


def parse_any_variants(text: str) -> Variants:
    """Read variants in English or French, with any usual link between the two."""
    if says_nothing(text) or plain_letters(text) == _NO_VARIANT_IN_PGN:
        return Variants()
    words = [word for word in re.split(r"[\s,;+&/]+", text.lower()) if word not in _NO_VARIANT]
    return parse_variants(" ".join(SYNONYMS.get(word, word) for word in words))


def parse_level(text: str) -> int:
    """Read the computer's level."""
    return _one_of(text, {str(level): level for level in LEVELS})


def parse_aids(text: str) -> str:
    """Read who has aids, as one of `terms.AIDS`."""
    return _one_of(text, {aids: aids for aids in terms.AIDS})


def parse_guide(text: str) -> str:
    """Read whom the coach guides, as one of `terms.GUIDED`."""
    return _one_of(text, {guided: guided for guided in terms.GUIDED})


def parse_result(text: str) -> str:
    """Read a result, and give it in its usual spelling."""
    return _one_of(text, {result: result for result in (*RESULTS.values(), UNFINISHED)})


def parse_ending(text: str) -> Ending:
    """Read how a game ended."""
    return _one_of(text, {str(ending): ending for ending in Ending})


def parse_identity(text: str) -> str:
    """Read a game's identity."""
    if not _IDENTITY.fullmatch(text):
        raise RecordError(Fault.NOT_AS_WRITTEN)
    return text


def parse_moment(text: str) -> str:
    """Read a time to the second, with its offset."""
    with suppress(ValueError):
        if _MOMENT.fullmatch(text) and datetime.fromisoformat(text):
            return text
    raise RecordError(Fault.NOT_AS_WRITTEN)


def _one_of(text: str, choices: Mapping[str, T]) -> T:
    """Pick the choice that text spells, whatever its case, accents, dashes or language."""
    plain = re.sub(f"[{DASHES}]", "-", plain_letters(text)).replace("½", "1/2")
    meant = SYNONYMS.get(plain, plain)
    for spelling, choice in choices.items():
        if spelling.lower() == meant:
            return choice
    raise RecordError(Fault.BAD_VALUE, values=", ".join(choices))


def plain_letters(text: str) -> str:
    """Put text in small letters, with no accent and no space.

    Other scripts are not transliterated, as an unknown tag in a stored file would gain a meaning.
    """
    letters = unicodedata.normalize("NFD", "".join(text.lower().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
