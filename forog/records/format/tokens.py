"""Cutting a record's text into tokens, each of which knows its line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from forog.engine.errors import ForogError
from forog.records.format.cleaning import fit_for_a_comment
from forog.records.format.errors import Fault, RecordError
from forog.records.format.grammar import LIKE_A_MOVE, LIKE_A_SLIP, token_pattern
from forog.records.format.titles import title_in

_CLOSING_QUOTES = {'"': '"', "'": "'", "’": "’", "‘": "’", "“": "”", "«": "»", "`": "`"}
_QUOTES_ONLY_ROUND_WORDS = re.compile(r'[^"]*+(?:(?<![^\s(])"[^\s"][^"]*+"[^"]*+)*+')
_MOST_DIGITS = 9  # Python refuses to convert a number with thousands of them.
_WIDEST_MARGIN = 8  # How far back from a number we look for the beginning of its line.
_HEADER_AS_WRITTEN = '\n\n[Forog "2"]'  # Under a title. Format 1's has only one line.


class Token(NamedTuple):
    """A piece of a record's text, and the number of the line on which it begins.

    Its `kind` is title, tag, move, mark, sign, comment, result, or open or close for a round
    bracket. A sign is a comment that needs no braces, such as ±, $14 or 4:32. An aside is one that
    runs to the end of its line.
    """

    kind: str
    text: str
    line: int
    name: str = ""  # A tag's.
    value: str = ""  # A tag's. For a title, the rest of its line, and for an aside, its words.

    def error(self, error: ForogError) -> RecordError:
        """Copy an error, giving it this token's line and text."""
        located = RecordError(error.reason, **error.data)
        located.line = self.line
        located.text = self.text
        return located

    def fault(self, fault: Fault, **data: object) -> RecordError:
        """Make an error about this token."""
        return self.error(RecordError(fault, **data))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this token's line and text to any refusal raised inside."""
        try:
            yield
        except ForogError as error:
            raise self.error(error) from error


def tokenize(source: str, by_hand: bool) -> Iterator[Token]:
    """Cut text into tokens, dropping spaces, bullets and move numbers. Raises `RecordError`.

    Forog writes a title's lines above the tags. In a record written `by_hand` they may be anywhere
    before the first move, and the game may begin within one of them.
    """
    offset = 0
    line = 1
    last_number = 0
    may_be_title = True
    header_offset = source.find(_HEADER_AS_WRITTEN)
    space = "\n"  # The last token, if it was one of spaces.
    while offset < len(source):
        if may_be_title and (offset == 0 or source[offset - 1] == "\n"):
            whole_line = _rest_of_line(source, offset)
            title = title_in(whole_line, by_hand)
            if title.strip():
                yield Token("title", title.strip(), line, value=whole_line[len(title) :])
                offset += len(title)
                may_be_title = by_hand or offset < header_offset
                continue

        aside = _aside(source, offset, space, line) if by_hand and space else None
        if aside:
            yield aside
            offset += len(aside.text)
            space = ""
            continue

        match = token_pattern().match(source, offset)
        if not match:
            raise _not_understood(_rest_of_line(source, offset), line)
        kind = str(match.lastgroup)
        text = match[0]
        if kind == "space":
            if may_be_title and "\n" in text:  # Stop there, as a title may begin the next line.
                text = text[: text.index("\n") + 1]
        elif kind in ("number", "row"):
            number = _number_in(text)
            if kind == "row" and not _is_empty_row(source, offset, number == last_number + 1):
                raise Token(kind, text, line).fault(Fault.NOT_UNDERSTOOD)
            last_number = number
        elif kind == "tag":
            yield _tag(match, line)
        else:
            yield Token(kind, text, line)

        if kind == "move" or (not by_hand and not text.isspace()):
            may_be_title = False
        space = text if kind == "space" else ""
        offset += len(text)
        line += text.count("\n")


def _rest_of_line(source: str, offset: int) -> str:
    end = source.find("\n", offset)
    return source[offset:] if end < 0 else source[offset:end]


def _aside(source: str, offset: int, space: str, line: int) -> Token | None:
    """Read the rest of a line as a comment, if it follows a semicolon or begins its line with %.

    Both are PGN's. `space` is the token that came before.
    """
    margin = space.rpartition("\n")[2]
    if ";" in margin and _words_follow(source, offset):
        rest = _rest_of_line(source, offset)
        words = margin.partition(";")[2] + rest
    elif space.endswith("\n") and source.startswith("%", offset):
        rest = _rest_of_line(source, offset)
        words = rest.removeprefix("%")
    else:
        return None
    return Token("aside", rest.rstrip(), line, value=fit_for_a_comment(words.strip(" \t;")))


def _words_follow(source: str, offset: int) -> bool:
    """Tell whether a semicolon is followed by words, since it may also just part two moves.

    Words may begin as play does, as in "?? why" or "(see below)". So we look past such tokens, as
    far as the next semicolon or the end of the line.
    """
    while match := token_pattern().match(source, offset):
        if match.lastgroup in ("move", "tag", "comment") or ";" in match[0] or "\n" in match[0]:
            return False
        offset = match.end()
    rest = _rest_of_line(source, offset)
    return bool(rest) and not LIKE_A_MOVE.match(rest) and not LIKE_A_SLIP.match(rest)


def _not_understood(text: str, line: int) -> RecordError:
    """Make the refusal of text that begins no token, naming what it seems to be meant for."""
    token = Token("", text.rstrip(), line)
    if text.startswith("{"):
        return token.fault(Fault.OPEN_COMMENT)
    if text.startswith("["):
        return token.fault(Fault.BAD_TAG)
    return token.fault(Fault.NOT_UNDERSTOOD)


def _number_in(text: str) -> int:
    digits = "".join(filter(str.isdecimal, text))
    return int(digits[:_MOST_DIGITS])


def _is_empty_row(source: str, offset: int, continues_count: bool) -> bool:
    """Tell whether a number with no move after it heads a row of a score sheet.

    It might be a pot's number instead. So it must begin its line, and either continue the count or
    have empty cells after it.
    """
    margin = source[max(offset - _WIDEST_MARGIN, 0) : offset].rpartition("\n")[2]
    if margin.strip(" \t|,;"):
        return False
    return continues_count or not _rest_of_line(source, offset).isdecimal()


def _tag(match: re.Match[str], line: int) -> Token:
    """Make a tag's token, with its name and its value out of any quotes."""
    token = Token("tag", match[0], line)
    value = _loose_value(match["loose"], token) if match["loose"] else _quoted_value(match)
    return token._replace(name=match["name"], value=value)


def _quoted_value(tag: re.Match[str]) -> str:
    french = (tag["french"] or "").strip()  # French quotes have spaces inside them.
    value = tag["straight"] or tag["curly"] or tag["single"] or french
    return re.sub(r'\\(["\\])', r"\1", value)


def _loose_value(text: str, tag: Token) -> str:
    """Read a value that has unusual quotes or none, unless it may hide a move or a second tag."""
    value = text.strip()
    if len(value) > 1 and _CLOSING_QUOTES.get(value[0]) == value[-1]:
        value = value[1:-1].replace('""', '"')
    elif not value or value[0] in _CLOSING_QUOTES or LIKE_A_MOVE.search(tag.text):
        raise tag.fault(Fault.BAD_TAG)
    if not _QUOTES_ONLY_ROUND_WORDS.fullmatch(value):
        raise tag.fault(Fault.BAD_TAG)
    return value
