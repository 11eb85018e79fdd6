"""Making other people's text harmless to show."""

import re

_UNSAFE = re.compile(
    "["
    "\x00-\x09\x0b-\x1f\x7f-\x9f"  # Control codes, but for a line break.
    "\u2028\u2029"  # Line and paragraph separators.
    "\u202a-\u202e\u2066-\u2069"  # The marks that change the direction of text.
    "\ud800-\udfff"  # Lone surrogates.
    "]"
)
_LONGEST_QUOTE = 60


def harmless(text: str) -> str:
    """Put text on one line, with a question mark for anything that a terminal would obey."""
    return harmless_lines(text).replace("\n", " ")


def harmless_lines(text: str) -> str:
    """Do as `harmless`, but keep the line breaks."""
    return _UNSAFE.sub("?", text.replace("\t", " "))


def excerpt(text: str) -> str:
    """Shorten a faulty text and make it harmless, to quote it in a sentence."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return harmless(text)
