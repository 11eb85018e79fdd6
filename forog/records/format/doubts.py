"""What may be a move or a tag, but is not read as one. Each doubt becomes a warning."""

import re

from forog.engine.position import Variants
from forog.records.format import tags
from forog.records.format.errors import Fault, RecordError
from forog.records.format.grammar import DASHES, LIKE_A_MOVE
from forog.records.format.tokens import Token
from forog.records.format.values import SYNONYMS

_LIKE_A_TAG = re.compile(r"""\[\s*+\w++\W*?["“«']""")
_NAME_BEFORE_A_VALUE = re.compile(r"""(?<![\w-])(\w++(?: [AB]\b)?)\s*+[:="“«]""")
_PHRASE_ENDS = rf"[,;:()]|\s[{DASHES}]\s|\b(?:with|avec)\b"
_ARTICLES = ("the", "le", "la")


def about_title(title: Token) -> RecordError | None:
    """Give a warning if a title seems to hold a move or a tag."""
    if LIKE_A_MOVE.search(title.text):
        return title.fault(Fault.MOVE_IN_TITLE)
    names = _NAME_BEFORE_A_VALUE.findall(title.text)
    names_a_tag = any(tags.named(name) and not tags.is_from_chess(name) for name in names)
    if names_a_tag or _LIKE_A_TAG.search(title.text):
        return title.fault(Fault.TAG_IN_TITLE)
    return None


def about_variants_in(title: Token, variants: Variants) -> RecordError | None:
    """Give a warning if a title names a variant that the game does not have."""
    named = _variants_named_in(title.text)
    if set(named).issubset(variants.names) or about_title(title):  # One warning a line is enough.
        return None
    return title.fault(Fault.VARIANT_IN_TITLE, variants=",".join(named))


def _variants_named_in(title: str) -> list[str]:
    """List the variants that a line of free text names as such.

    A word such as "variant" stands beside them, or they have a phrase to themselves: "Léa v Sam
    (wood)". The wood of "on the board in wood" is no variant.
    """
    phrases = [_words_in(phrase) for phrase in re.split(_PHRASE_ENDS, title.lower())]
    words = set().union(*phrases)
    if words.isdisjoint(Variants._fields):
        return []
    has_heading = any(tag and tag.name == "Variants" for tag in map(tags.named, words))
    if not has_heading:
        words = set().union(*(phrase for phrase in phrases if phrase.issubset(Variants._fields)))
    return [variant for variant in Variants._fields if variant in words]


def _words_in(phrase: str) -> set[str]:
    words = {SYNONYMS.get(word, word) for word in re.findall(r"\w+", phrase)}
    return words.difference(_ARTICLES, [""])


def about_aside(aside: Token) -> RecordError | None:
    """Give a warning if the words after a semicolon hold a move, as it may have parted two."""
    return aside.fault(Fault.MOVE_IN_COMMENT) if LIKE_A_MOVE.search(aside.text) else None


def about_comment(comment: Token) -> RecordError | None:
    """Give a warning if a comment seems to have lost its closing brace, and run on to the next."""
    opens_another = "{" in comment.text[1:]
    if opens_another and (LIKE_A_MOVE.search(comment.text) or _LIKE_A_TAG.search(comment.text)):
        return comment.fault(Fault.BRACE_IN_COMMENT)
    return None
