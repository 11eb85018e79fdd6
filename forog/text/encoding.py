"""Showing text on a terminal that does not have every character."""

import codecs
import os
import re
import sys
import unicodedata

NEAREST = "forog-nearest"  # An error handler for `str.encode`: é becomes e, and → becomes >.

_STAND_INS = str.maketrans(
    "╭╮╰╯─│┏┓┗┛━┃→←↑↓↗↘↙↖▶◀▲▼★·–…«»“”’█▄▀", '++++-|####=#><^v^vv^><^v*.-.""""\'#_"'
)


def without_symbols(text: str) -> str:
    """Lines, arrows and signs in ASCII. Letters keep their accents."""
    return text.translate(_STAND_INS).replace("\xa0", " ").replace("½", ".5")


def of_the_terminal() -> str:
    """Python assumes UTF-8 under the C locale, or one not installed, so we read its name too."""
    kind = os.environ.get("LC_CTYPE", "").replace("C.UTF-8", "")  # Python itself sets that one.
    name = os.environ.get("LC_ALL") or kind or os.environ.get("LANG", "")
    declared = "ascii" if name in ("C", "POSIX") else name.partition(".")[2].partition("@")[0]
    try:
        is_unicode = codecs.lookup(declared or "utf-8").name == "utf-8"
    except LookupError:
        is_unicode = False
    if sys.platform == "win32":  # Its console takes Unicode, whatever the locale.
        return "utf-8"
    written = codecs.lookup(getattr(sys.__stderr__, "encoding", "utf-8")).name
    return "ascii" if written == "utf-8" and not is_unicode else written


def lacks_symbols() -> bool:
    """The Linux console speaks UTF-8, but its fonts have only a few hundred glyphs."""
    if os.environ.get("TEXTUAL_DRIVER"):  # The screen is a browser.
        return False
    # So have those of Windows's old console, which alone sets none of these.
    is_named = any(map(os.environ.get, ("WT_SESSION", "TERM_PROGRAM", "TERM", "ConEmuPID")))
    is_plain = re.fullmatch(r"(linux|vt\d+)(-.*)?", os.environ.get("TERM", ""))
    return (
        of_the_terminal() != "utf-8" or bool(is_plain) or (sys.platform == "win32" and not is_named)
    )


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", without_symbols(error.object[error.start]))
    base = parts[0] if parts[0].isascii() else "" if unicodedata.combining(parts[0]) else "?"
    return base, error.start + 1


codecs.register_error(NEAREST, _nearest)
