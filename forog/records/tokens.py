"""From a record's text to its title and tokens, forgiving the ways in which people write."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from forog.engine.errors import ForogError
from forog.records.errors import Fault, RecordError

# Every repeat is possessive or bounded, so reading takes a time in step with the text.
_GAP = r"[^\S\n]*+"  # Spaces of any kind, within a line.
_DASHES = "-‐‑–—−"
_DASH = rf"{_GAP}[{_DASHES}]{_GAP}"
_BULLETS = _DASHES + "•◦▪‣●·⁃\uf0b7.…|/→"
_END = rf"(?=[{_BULLETS}\s,;{{()!?]|\Z)"
_RESULT = rf"1{_DASH}0|0{_DASH}1|1/2{_DASH}1/2|½{_DASH}½"
_MOVE = rf"\w\d{_GAP}:{_GAP}(?:\w{_GAP}\+(?:{_GAP}[^\W\d]++(?!\d))?|\w++)"
_COUNTING = rf"(?i:(?:tour|coup|move|turn|round|n°|no\.?|\#){_GAP})"
_VALUE = r"""
    "(?P<straight>(?:[^"\\\n]|\\.)*+)"
    | [“”„"](?P<curly>[^“”"\n]*+)[“”"] | ‘(?P<single>[^\]\n]*)’ | «(?P<french>[^»\n]*+)»
"""
_NAME = rf"(?i:(?:player|joueur|camp|side|name|nom){_GAP}[ab](?![\w-]))|[\w\u0300-\u036f-]++"
_TOKEN = re.compile(
    rf"""
      (?P<space>[{_BULLETS}\s,;]++ | [*+](?={_GAP}[\w\[]) | >(?={_GAP}\w))
    | (?P<comment>\{{[^}}]*+\}})
    | (?P<tag>\[{_GAP}(?P<name>{_NAME}){_GAP}[:=]?{_GAP}
        (?:(?:{_VALUE}){_GAP}\] | (?P<loose>[^][\n]++)\]))
    | (?P<result>(?:{_RESULT}|\*){_END})
    | (?P<number>\(\d++\) | {_COUNTING}?\d++
        (?:{_GAP}[{_DASHES}.)…/:°] | (?=[\s,;|]++[AaBb]\d)))
    | (?P<move>{_MOVE}{_END})
    | (?P<mark>[!?]++ | \([!?]{{1,2}}\))
    | (?P<open>\() | (?P<close>\))
    | (?P<row>\d++(?=(?:[^\S\n]|[,;|])*+(?:\n|\Z)))
    """,
    re.VERBOSE,
)
_QUOTES = {'"': '"', "'": "'", "’": "’", "‘": "’", "“": "”", "«": "»", "`": "`"}
_INNER_QUOTES = re.compile(r'[^"]*+(?:(?<![^\s(])"[^\s"][^"]*+"[^"]*+)*+')

# Format 1 is fixed, and these two decide which of its first lines are titles.
_LIKE_A_GAME = re.compile(
    r"[\[{]|\d++\s*+[.)](?!\d)|\W*+(?:\d++\W*+)?(?:[ab]\d(?!\d)|[a-z]\d?\s*+:\s*+[rtmsecw+]++(?!\w))",
    re.IGNORECASE,
)
_ONE_TOKEN = re.compile(rf"[\s,;]++|{_RESULT}|\*|\d++{_GAP}(?:\.++|\)|…)|{_MOVE}")

_DATE = re.compile(r"\d++(?:[-./ ]\d++)*+")
LIKE_A_MOVE = re.compile(
    r"(?i)\b(?:[ab][1-3]\W{0,3}+[rtmsecw]|\w\w?\s?:\s?[rtmsecw][rtmsecw+])[rtmsecw+]*+(?!\w)"
)
_GAME_BEGINS = re.compile(
    rf"\[{_GAP}\w|(?<!\w)(?:{_COUNTING}?\d{{1,6}}\W{{1,6}})?[abAB][1-3]{_GAP}:"
)


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    name: str = ""  # A tag's name and value.
    value: str = ""

    def error(self, error: ForogError) -> RecordError:
        located = RecordError(error.reason, **error.data)
        located.line, located.text = self.line, self.text
        return located

    def fault(self, fault: Fault, **data: object) -> RecordError:
        return self.error(RecordError(fault, **data))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this token's line and text to any refusal raised inside."""
        try:
            yield
        except ForogError as error:
            raise self.error(error) from error


def is_title(line: str) -> bool:
    return not _LIKE_A_GAME.match(line) and not _ONE_TOKEN.fullmatch(line)


def tokenize(source: str, by_hand: bool) -> Iterator[Token]:
    """Spaces, bullets and move numbers are dropped.

    Forog writes a title of one line. One written `by_hand` may have several, anywhere before the
    first move, and the game may begin within one of them.
    """
    offset, line, number, has_begun = 0, 1, 0, False
    while offset < len(source):
        if not has_begun and (offset == 0 or source[offset - 1] == "\n"):
            text = _rest_of_line(source, offset)
            title = _title_in(text) if by_hand else text * is_title(text.strip())
            if title.strip():
                yield Token("title", title.strip(), line, value=text[len(title) :])
                offset, has_begun = offset + len(title), not by_hand
                continue
        if not (match := _TOKEN.match(source, offset)):
            faults = {"{": Fault.OPEN_COMMENT, "[": Fault.BAD_TAG}
            rest = Token("", _rest_of_line(source, offset).rstrip(), line)
            raise rest.fault(faults.get(source[offset], Fault.NOT_UNDERSTOOD))
        kind, text = str(match.lastgroup), match[0]
        if kind == "space" and not has_begun:  # A title may begin on the next line.
            text = "".join(text.partition("\n")[:2])
        token = Token(kind, text, line)
        if kind in ("number", "row"):
            # A number alone may be a pot's. It is an empty row only if it continues the count.
            before, number = number, int("".join(filter(str.isdecimal, text))[:9])
            if kind == "row" and not _is_empty_row(source, offset, number, before):
                raise token.fault(Fault.NOT_UNDERSTOOD)
        elif kind == "tag":
            yield token._replace(name=match["name"], value=_value(match, token))
        elif kind != "space":
            yield token
        has_begun |= kind == "move" or (not by_hand and not text.isspace())
        offset, line = offset + len(text), line + text.count("\n")


def _rest_of_line(source: str, offset: int) -> str:
    end = source.find("\n", offset)
    return source[offset : end if end >= 0 else None]


def _is_empty_row(source: str, offset: int, number: int, before: int) -> bool:
    begins_line = not source[max(offset - 8, 0) : offset].rpartition("\n")[2].strip(" \t|,;")
    return begins_line and (number == before + 1 or not _rest_of_line(source, offset).isdecimal())


def _title_in(line: str) -> str:
    """The part of a line that is a title: all of it, none, or what comes before a game."""
    if not is_title(line.strip()) or (_is_all_tokens(line) and not _DATE.fullmatch(line.strip())):
        return ""
    begins = _GAME_BEGINS.search(line)
    return line[: begins.start()] if begins and _is_all_tokens(line[begins.start() :]) else line


def _is_all_tokens(text: str) -> bool:
    offset = 0
    while match := _TOKEN.match(text, offset):
        offset = match.end()
    return offset == len(text)


def _value(tag: re.Match[str], token: Token) -> str:
    if not tag["loose"]:
        value = tag["straight"] or tag["curly"] or tag["single"] or (tag["french"] or "").strip()
        return re.sub(r'\\(["\\])', r"\1", value)
    value = tag["loose"].strip()
    if len(value) > 1 and _QUOTES.get(value[0]) == value[-1]:
        value = value[1:-1].replace('""', '"')
    elif not value or value[0] in _QUOTES or LIKE_A_MOVE.search(tag[0]):
        raise token.fault(Fault.BAD_TAG)
    if not _INNER_QUOTES.fullmatch(value):  # They may hide a second tag.
        raise token.fault(Fault.BAD_TAG)
    return value
