"""What may be a move or a tag, but is not read as one. Each doubt becomes a warning."""

import re

from forog.records import tags
from forog.records.decoding import GARBLED
from forog.records.errors import Fault, RecordError
from forog.records.tokens import LIKE_A_MOVE, Token

_LIKE_A_TAG = re.compile(r"""\[\s*+\w++\W*?["“«']""")
_NAMED_VALUE = re.compile(r"""(?<![\w-])(\w++(?: [AB]\b)?)\s*+[:="“«]""")
_FIRST_MOVE = re.compile(r"(?im)^[^\w(\n]*+1(?!\W*?\.\W*?\.|\W*?…)\W++([ab])[1-3]\s*+:")
_GOES_ON = re.compile(r"(?m)^[^\w\n]*+2\W|1-0|0-1|1/2-1/2")


def about(token: Token) -> RecordError | None:
    """The doubt about a title or a comment."""
    text = token.text
    if token.kind == "comment":
        is_broken = "{" in text[1:] and (LIKE_A_MOVE.search(text) or _LIKE_A_TAG.search(text))
        return token.fault(Fault.BRACE_IN_COMMENT) if is_broken else None
    if LIKE_A_MOVE.search(text):
        return token.fault(Fault.MOVE_IN_TITLE)
    if _LIKE_A_TAG.search(text) or any(map(tags.known_as, _NAMED_VALUE.findall(text))):
        return token.fault(Fault.TAG_IN_TITLE)
    return None


def about_encoding(source: str) -> RecordError | None:
    """For text that was read as Windows-1252."""
    if not (found := GARBLED.search(source)):
        return None
    line = source.count("\n", 0, found.start())
    return Token("", source.split("\n")[line], line + 1).fault(Fault.DOUBTFUL_ENCODING)


def second_game(source: str, line: int) -> RecordError | None:
    """If a game that ends before this line is followed by another, where that one begins."""
    lines = source.split("\n")
    before, after = "\n".join(lines[: line - 1]), "\n".join(lines[line - 1 :])
    if not (first := re.search(r"(?i)\b([ab])[1-3]\s*+:", before)):
        return None
    starts = [
        found.start()
        for pattern in (r"(?i)\[\s*+forog\b", r"(?i)\[\s*+a\b", r"(?i)\[\s*+date\b")
        if re.search(pattern, before) and (found := re.search(pattern, after))
    ]
    if _GOES_ON.search(before) and (again := _FIRST_MOVE.search(after)):
        starts += [again.start()] if again[1].lower() == first[1].lower() else []
    if not starts:
        return None
    line += after.count("\n", 0, min(starts))
    return Token("", lines[line - 1].strip(), line).fault(Fault.SEVERAL_GAMES)
