"""Showing text on a terminal that does not have every character."""

import codecs
import locale
import os
import re
import sys
import unicodedata

NEAREST = "forog-nearest"  # An error handler for `str.encode`: é becomes e, and → becomes >.

# Each ASCII stand-in, with the symbols that it stands for.
_SYMBOLS = {
    "+": "╭╮╰╯",
    "-": "─–",
    "|": "│",
    "#": "┏┓┗┛┃█",
    "=": "━",
    ">": "→▶",
    "<": "←◀",
    "^": "↑↗↖▲",
    "v": "↓↘↙▼",
    "*": "★",
    ".": "·…",
    '"': "«»“”▀",
    "'": "’",
    "_": "▄",
    " ": "\N{NO-BREAK SPACE}",
}
_STAND_INS = {ord(symbol): plain for plain, symbols in _SYMBOLS.items() for symbol in symbols}

# On Windows, any of these shows that the terminal is not the old console.
_TERMINAL_VARIABLES = ("WT_SESSION", "TERM_PROGRAM", "TERM", "ConEmuPID")
_WINDOW_OF_A_MODERN_TERMINAL = "PseudoConsoleWindow"
_LONGEST_CLASS_NAME = 256


def without_symbols(text: str) -> str:
    """Replace lines, arrows and signs by ASCII. Letters keep their accents."""
    return text.translate(_STAND_INS).replace("½", ".5")


def of_an_ignored_locale() -> str | None:
    """Give the locale's encoding if Python has put UTF-8 in its place unasked, as 3.15 does.

    The terminal still speaks the locale's. ASCII is not given, as it means that none was chosen.
    """
    is_asked = any(os.environ.get(name) for name in ("PYTHONUTF8", "PYTHONIOENCODING"))
    if sys.platform == "win32" or not sys.flags.utf8_mode or is_asked:
        return None
    try:
        name = codecs.lookup(locale.getencoding()).name
    except LookupError:
        return None
    return None if name in ("ascii", "utf-8") else name


def as_typed(argument: str) -> str:
    """Give a command line's argument as the text that was typed. A path must be left as it is."""
    ignored = of_an_ignored_locale()
    return os.fsencode(argument).decode(ignored, errors="replace") if ignored else argument


def of_the_terminal() -> str:
    """Return the name of the terminal's encoding.

    Python assumes UTF-8 under the C locale, or one that is not installed. So it is believed only
    if the locale's name agrees.
    """
    if sys.platform == "win32":  # Its console takes Unicode, whatever the locale.
        return "utf-8"
    assumed = codecs.lookup(getattr(sys.__stderr__, "encoding", "utf-8")).name
    if assumed == "utf-8" and not _locale_allows_utf_8():
        return "ascii"
    return assumed


def _locale_allows_utf_8() -> bool:
    """Tell whether the locale's name, such as "fr_FR.UTF-8@euro", gives UTF-8 or no encoding."""
    # Python itself sets LC_CTYPE to C.UTF-8, so that value says nothing of the terminal.
    lc_ctype = os.environ.get("LC_CTYPE", "").replace("C.UTF-8", "")
    locale_name = os.environ.get("LC_ALL") or lc_ctype or os.environ.get("LANG", "")
    if locale_name in ("C", "POSIX"):
        return False
    _, _, after_dot = locale_name.partition(".")
    declared, _, _ = after_dot.partition("@")
    if not declared:
        return True
    try:
        return codecs.lookup(declared).name == "utf-8"
    except LookupError:
        return False


def lacks_symbols() -> bool:
    """Tell whether the terminal cannot be trusted to draw lines, arrows and signs."""
    if os.environ.get("TEXTUAL_DRIVER"):  # The screen is a browser.
        return False
    return of_the_terminal() != "utf-8" or _has_few_glyphs()


def _has_few_glyphs() -> bool:
    """Tell whether this is a console that may speak UTF-8, but has only a few hundred glyphs."""
    is_linux_console_or_vt = re.fullmatch(r"(linux|vt\d+)(-.*)?", os.environ.get("TERM", ""))
    if is_linux_console_or_vt:
        return True
    if sys.platform != "win32" or any(os.environ.get(name) for name in _TERMINAL_VARIABLES):
        return False
    # Windows Terminal sets no variable when it is handed a console that was opened elsewhere.
    return _class_of_the_console_window() != _WINDOW_OF_A_MODERN_TERMINAL


def _class_of_the_console_window() -> str:
    """Ask Windows what kind of window the console has. With none, the name is empty."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(_LONGEST_CLASS_NAME)
        window = ctypes.windll.kernel32.GetConsoleWindow()
        ctypes.windll.user32.GetClassNameW(window, name, len(name))
        return name.value
    return ""


def _replace_by_nearest(error: UnicodeError) -> tuple[str, int]:
    """Return a stand-in for the character that could not be encoded, and where to carry on."""
    assert isinstance(error, UnicodeEncodeError)
    return _nearest_ascii(error.object[error.start]), error.start + 1


def _nearest_ascii(character: str) -> str:
    """Return a symbol's stand-in or a letter without its accent, or else a question mark."""
    base = unicodedata.normalize("NFKD", without_symbols(character))[0]
    if base.isascii():
        return base
    if unicodedata.combining(base):  # An accent on its own.
        return ""
    return "?"


codecs.register_error(NEAREST, _replace_by_nearest)
