"""Which language is spoken. Each one but English is a gettext catalogue in `locales/`."""

import io
import locale
import os
import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")

_current = ENGLISH


def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def current() -> str:
    return _current


def code_of(locale_name: str) -> str:
    """As "fr" for "FR" or "fr_CA.UTF-8"."""
    return re.split("[-_.@]", locale_name.strip())[0].lower()


def speak(language: str) -> None:
    """Switch to a language, or to the system's if we do not have that one."""
    global _current
    _current = code_of(language) if code_of(language) in available() else _of_the_system()


def current_catalogue() -> NullTranslations:
    return catalogue(_current)


@cache
def catalogue(language: str) -> NullTranslations:
    """Compiled as it is loaded, so that a checkout needs no build step."""
    if language == ENGLISH:
        return NullTranslations()
    import polib

    source = polib.pofile(str(LOCALES / f"{language}.po"), encoding="utf-8")
    return GNUTranslations(io.BytesIO(source.to_binary()))


def _of_the_system() -> str:
    """The variables are read directly, as they count even for a locale that is not installed."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), next(filter(None, settings), _windows())]
    return next((code for code in map(code_of, wishes) if code in available()), ENGLISH)


def _windows() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
