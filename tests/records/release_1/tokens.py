"""From a record's bytes to its title and tokens, forgiving the ways in which people write."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from forog.engine.errors import ForogError
from tests.records.release_1.errors import Fault, RecordError
from tests.records.release_1.record import LARGEST_FILE

# Every repeat is possessive or bounded, so reading takes a time in step with the text.
_GAP = r"[^\S\n]*+"  # Spaces of any kind, within a line.
_END = r"(?=[\s,;{]|\Z)"
_DASH = rf"{_GAP}[-‐‑–—−]{_GAP}"
_VALUE = r"""
    "(?P<straight>(?:[^"\\\n]|\\.)*+)"
    | [“”„"](?P<curly>[^“”"\n]*+)[“”"] | ‘(?P<single>[^\]\n]*)’ | «(?P<french>[^»\n]*+)»
"""
_TOKEN = re.compile(
    rf"""
      (?P<space>[\s,;]++)
    | (?P<comment>\{{[^}}]*+\}})
    | (?P<tag>\[{_GAP}(?P<name>[\w-]++){_GAP}:?{_GAP}(?:{_VALUE}){_GAP}\])
    | (?P<result>(?:1{_DASH}0|0{_DASH}1|1/2{_DASH}1/2|½{_DASH}½|\*){_END})
    | (?P<number>\d++(?:{_GAP}(?:\.++|\)|…)|(?=[\s,;]++[AaBb]\d)))
    | (?P<move>\w\d{_GAP}:{_GAP}(?:\w{_GAP}\+(?:{_GAP}[^\W\d]++)?|\w++){_END})
    """,
    re.VERBOSE,
)
_LIKE_A_GAME = re.compile(
    r"[\[{]|\d++\s*+[.)](?!\d)|\W*+(?:\d++\W*+)?(?:[ab]\d(?!\d)|[a-z]\d?\s*+:\s*+[rtmsecw+]++(?!\w))",
    re.IGNORECASE,
)


class Token(NamedTuple):
    kind: str
    text: str
    source: str  # The whole record, in which the token starts at `offset`.
    offset: int
    name: str = ""  # A tag's name and value.
    value: str = ""

    def error(self, error: ForogError) -> RecordError:
        located = RecordError(error.reason, **error.data)
        located.line = self.source.count("\n", 0, self.offset) + 1
        located.text = self.text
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


def decode(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise RecordError(Fault.TOO_LARGE)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.startswith(codecs.BOM_UTF8) or re.search(rb"\xc3[\x80-\xbf]", data):
        encodings = ["utf-8-sig"]  # Damaged UTF-8 must not pass for Windows-1252.
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise RecordError(Fault.NOT_TEXT)


def is_title(line: str) -> bool:
    token = _TOKEN.match(line)
    return not _LIKE_A_GAME.match(line) and not (token and token.end() == len(line))


def tokenize(source: str) -> Iterator[Token]:
    """The title, tags, comments, moves and results. Spaces and move numbers are dropped."""
    offset = len(source) - len(source.lstrip())
    first_line = source[offset:].partition("\n")[0].rstrip()
    if first_line and is_title(first_line):
        yield Token("title", first_line, source, offset)
        offset += len(first_line)
    while offset < len(source):
        match = _TOKEN.match(source, offset)
        if not match:
            rest = Token("", source[offset:].partition("\n")[0].rstrip(), source, offset)
            faults = {"{": Fault.OPEN_COMMENT, "[": Fault.BAD_TAG}
            raise rest.fault(faults.get(source[offset], Fault.NOT_UNDERSTOOD))
        if match.lastgroup == "tag":
            yield Token("tag", match[0], source, offset, match["name"], _value(match))
        elif match.lastgroup not in ("space", "number"):
            yield Token(str(match.lastgroup), match[0], source, offset)
        offset = match.end()


def _value(tag: re.Match[str]) -> str:
    value = tag["straight"] or tag["curly"] or tag["single"] or (tag["french"] or "").strip()
    return re.sub(r'\\(["\\])', r"\1", value)
