"""Turning a file's bytes into the text of a record, or refusing what cannot be one."""

import codecs
import math
import re
from typing import NamedTuple

from forog.records.format.errors import Fault, RecordError
from forog.records.format.record import LARGEST_FILE

_UNICODE = ["utf_8", "utf_16", "utf_32"]  # In order of preference.

_DOCUMENT_SIGNATURES = (
    b"%PDF-",
    b"PK\x03\x04",  # .docx, .odt, .xlsx
    b"\xd0\xcf\x11\xe0",  # .doc, .xls
    b"{\\rtf",
)
_NEVER_IN_TEXT = re.compile("[\0\ud800-\udfff]")
_NOT_IN_WINDOWS_1252 = re.compile("[\x81\x8d\x8f\x90\x9d]")


class Decoded(NamedTuple):
    """A file's text. It `is_guessed` if the file was not Unicode, and was read as Windows-1252."""

    text: str
    is_guessed: bool


def decode(data: bytes) -> Decoded:
    """Turn a file's bytes into text whose lines end in LF. Raises `RecordError`."""
    import charset_normalizer  # Here, so that a new game does not wait for it.

    _refuse_if_no_record(data)
    # We ask which encodings fit, not which reading looks best: by its looks, a UTF-8 game between
    # ÉLÉA and Zoë passes for Windows-1252. Nor may a comment declare an encoding.
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=_UNICODE, threshold=math.inf, preemptive_behaviour=False
    )
    if not readings:
        return Decoded(_plain_text(_guessed_text(data)), is_guessed=True)
    reading = min(readings, key=lambda each: _UNICODE.index(each.encoding))
    return Decoded(_plain_text(str(reading)), is_guessed=False)


def _guessed_text(data: bytes) -> str:
    """Read Windows-1252, in which any part may be UTF-8, as when two editors have had a file."""
    import ftfy  # Here, as it takes longer to load than all the rest of the reader.

    text = data.removeprefix(codecs.BOM_UTF8).decode("sloppy-windows-1252")
    # That codec reads the mark with which DOS ends a file as a lost character.
    text = ftfy.fix_encoding(text.replace("\ufffd", "\x1a"))
    if _NOT_IN_WINDOWS_1252.search(text):
        raise RecordError(Fault.NOT_TEXT)
    return text


def check_text(text: str) -> str:
    """Check text as `decode` checks bytes, and give it with lines that end in LF."""
    text = text.removeprefix("\ufeff")
    _refuse_if_no_record(text.encode(errors="replace"))
    return _plain_text(text)


def _refuse_if_no_record(data: bytes) -> None:
    """Refuse a file that is too large, or that is a PDF or a word processor's."""
    if len(data) > LARGEST_FILE:
        raise RecordError(Fault.TOO_LARGE)
    is_written_by_forog = b"\n\n[Forog" in data  # Its title may begin with anything.
    has_signature = data.removeprefix(codecs.BOM_UTF8).startswith(_DOCUMENT_SIGNATURES)
    if has_signature and not is_written_by_forog:
        raise RecordError(Fault.DOCUMENT)


def _plain_text(text: str) -> str:
    """Refuse binary data, and give every line the same ending."""
    if _NEVER_IN_TEXT.search(text):
        raise RecordError(Fault.NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n")
