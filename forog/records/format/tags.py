"""The tags that Forog knows, their other names, and how their values are read."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from forog.engine.game import Ending
from forog.engine.notation import parse_variants
from forog.engine.position import Variants
from forog.records.format import terms
from forog.records.format.errors import Fault, RecordError
from forog.records.format.grammar import DASHES
from forog.records.format.record import FORMAT, LEVELS, RESULTS, UNFINISHED

T = TypeVar("T")

RENAMED_PREFIX = "Old-"  # Put before the name of an unknown tag that must not gain a meaning.

# Each tag with its other names, in plain letters. They are written in this order.
_OTHER_NAMES: dict[str, list[str]] = {
    "Forog": [],
    "A": ["playera", "joueura", "campa", "sidea", "namea", "noma"],
    "B": ["playerb", "joueurb", "campb", "sideb", "nameb", "nomb"],
    "Date": [],
    "Variants": ["variant", "variante", "variantes"],
    "Start": ["depart", "debut", "position"],
    "Computer": ["ordinateur"],
    "Level": ["niveau"],
    "Clock": ["clocks", "pendule", "pendules", "cadence", "horloge"],
    "Match": [],
    "Score": [],
    "Aids": ["aid", "aide", "aides"],
    "Spent": [],
    "Result": ["resultat"],
    "Ending": ["fin", "end"],
}
KNOWN_TAGS = tuple(_OTHER_NAMES)
_NEW_IN_FORMAT_2 = ("Clock", "Match", "Score", "Aids", "Spent")

_TAGS_IN_FORMAT_1 = {tag.lower(): tag for tag in KNOWN_TAGS if tag not in _NEW_IN_FORMAT_2}
_TAGS = {name: tag for tag, others in _OTHER_NAMES.items() for name in (tag.lower(), *others)}
# Names that people use in the place of one of Forog's. Releases have saved them as unknown tags,
# so they are read only in a record that gives no format.
_STAND_INS = {
    **dict.fromkeys(("white", "blanc", "blancs"), "A"),
    **dict.fromkeys(("black", "noir", "noirs"), "B"),
    **dict.fromkeys(("rules", "rule", "regles", "regle"), "Variants"),
    "fen": "Start",
}
_LOOK_ALIKES = _TAGS | {"handicap": "Start", "rules": "Variants", "regles": "Variants"}
_OTHER_WORDS = ("variation", "variations", "scorer")  # They are spelt nearly as a tag is.
_LEAST_LIKENESS = 0.8  # As difflib measures it, from 0 to 1.
_LONGEST_RHYME = 7  # With another first letter, a short name is another word: Watch, Pending.
_LETTERS_COMPARED = 20

# Other words for a value, in plain letters.
_SYNONYMS = {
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
_PHRASE_ENDS = rf"[,;:()]|\s[{DASHES}]\s|\b(?:with|avec)\b"
_ARTICLES = ("the", "le", "la")
_PLACEHOLDERS = ("", "?", "-")  # PGN's, for a value that is unknown or does not apply.


def known_as(name: str, version: int = FORMAT) -> str:
    """Give the tag that a name stands for in a format, or "" if it is unknown there."""
    if version == 1:
        return _TAGS_IN_FORMAT_1.get(name.lower(), "")
    return _TAGS.get(re.sub("[-_]", "", _plain_letters(name)), "")


@lru_cache
def stands_in_for(name: str) -> str:
    """Give the tag in whose place people write a name, as White for A, or "" if there is none."""
    return _STAND_INS.get(_plain_letters(name), "")


def says_nothing(value: str) -> bool:
    """Tell whether a tag's value only says that it is unknown."""
    return value.strip() in _PLACEHOLDERS


@lru_cache
def resembled(name: str) -> str:
    """Give the tag that an unknown name may have been meant for, or "" if there is none."""
    plain = _plain_letters(name[:_LETTERS_COMPARED])
    if plain.startswith(RENAMED_PREFIX.lower()) or plain in _OTHER_WORDS:
        return ""
    names = [each for each in _LOOK_ALIKES if each[0] == plain[:1] or len(plain) > _LONGEST_RHYME]
    transposed = [each for each in names if sorted(each) == sorted(plain)]
    closest = transposed or get_close_matches(plain, names, n=1, cutoff=_LEAST_LIKENESS)
    return _LOOK_ALIKES[closest[0]] if closest else ""


def parse_format(text: str) -> int:
    """Read a format's version, and refuse one that is newer than this release."""
    number = re.match(r"[0-9]+(\.[0-9]+)?", text.strip())
    if number and float(number[0]) > FORMAT:
        raise RecordError(Fault.NEWER_FORMAT)
    return _one_of(text, {str(version): version for version in range(1, FORMAT + 1)})


def parse_any_variants(text: str) -> Variants:
    """Read variants in English or French, with any usual link between the two."""
    if says_nothing(text) or _plain_letters(text) == _NO_VARIANT_IN_PGN:
        return Variants()
    words = [word for word in re.split(r"[\s,;+&/]+", text.lower()) if word not in _NO_VARIANT]
    return parse_variants(" ".join(_SYNONYMS.get(word, word) for word in words))


def variants_named_in(title: str) -> list[str]:
    """List the variants that a line of free text names as such.

    A word such as "variant" stands beside them, or they have a phrase to themselves: "Léa v Sam
    (wood)". The wood of "on the board in wood" is no variant.
    """
    phrases = [_words_in(phrase) for phrase in re.split(_PHRASE_ENDS, title.lower())]
    words = set().union(*phrases)
    if words.isdisjoint(Variants._fields):
        return []
    has_heading = any("Variants" in (known_as(word), stands_in_for(word)) for word in words)
    if not has_heading:
        words = set().union(*(phrase for phrase in phrases if phrase.issubset(Variants._fields)))
    return [variant for variant in Variants._fields if variant in words]


def _words_in(phrase: str) -> set[str]:
    words = {_SYNONYMS.get(word, word) for word in re.findall(r"\w+", phrase)}
    return words.difference(_ARTICLES, [""])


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


def _one_of(text: str, choices: Mapping[str, T]) -> T:
    """Pick the choice that text spells, whatever its case, accents, dashes or language."""
    plain = re.sub(f"[{DASHES}]", "-", _plain_letters(text)).replace("½", "1/2")
    meant = _SYNONYMS.get(plain, plain)
    for spelling, choice in choices.items():
        if spelling.lower() == meant:
            return choice
    raise RecordError(Fault.BAD_VALUE, values=", ".join(choices))


def _plain_letters(text: str) -> str:
    """Put text in small letters, with no accent and no space.

    Other scripts are not transliterated, as an unknown tag in a stored file would gain a meaning.
    """
    letters = unicodedata.normalize("NFD", "".join(text.lower().split()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
