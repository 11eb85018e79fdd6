"""Making other people's text harmless to show."""

import re

# Control codes, line separators, the marks that reverse the direction of text, lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LONGEST_QUOTE = 60


def harmless(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return _UNSAFE.sub("?", re.sub("[\t\n]", " ", text))


def excerpt(text: str) -> str:
    """The beginning of a faulty text, to quote in a sentence."""
    return harmless(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
