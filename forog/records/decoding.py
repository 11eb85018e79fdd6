"""From a record's bytes to its text."""

import codecs
import re

from forog.records.errors import Fault, RecordError
from forog.records.record import LARGEST_FILE

_GUESS = "cp1252"
_MARKED = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0")

# What other encodings look like when they are read as Windows-1252.
_ACCENTED, _RARE = "[À-ÿŒœ]", "[ŽžƒÐðÞþÝý‚„†‡ˆ‰‹›˜™¡-©ª¬®¯±-¹¼¾¿×÷]"
GARBLED = re.compile(
    rf"{_ACCENTED}{{3}}|\b{_ACCENTED}{{2}}\b|\w{_RARE}|{_RARE}\w|[a-zà-ÿ][À-ÞŠŒ]|\w[À-ÞŠŒ][a-z]"
)


def decode(data: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding had to be guessed."""
    if len(data) > LARGEST_FILE:
        raise RecordError(Fault.TOO_LARGE)
    is_ours = b"\n\n[Forog" in data  # A title may begin with anything.
    if data.removeprefix(codecs.BOM_UTF8).startswith(_DOCUMENTS) and not is_ours:
        raise RecordError(Fault.DOCUMENT)
    if marked := [encoding for mark, encoding in _MARKED.items() if data.startswith(mark)]:
        encodings = marked[:1]
    elif re.search(rb"\xc3[\x80-\xbf]", data):
        encodings = ["utf-8"]  # Damaged UTF-8 must not pass for Windows-1252.
    else:
        encodings = ["utf-8", _GUESS]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n"), encoding == _GUESS
    raise RecordError(Fault.NOT_TEXT)
