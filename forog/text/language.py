"""Which language is spoken. Each one but English is a gettext catalogue in `locales/`."""

import io
import locale
import os
import re
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import polib

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")

_current = ENGLISH


def available() -> list[str]:
    """List the codes of the languages that Forog speaks, English first."""
    return [ENGLISH, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def current() -> str:
    """Return the code of the language that is being spoken."""
    return _current


def code_of(locale_name: str) -> str:
    """Return the language's code in a locale's name: "fr" for "FR" or "fr_CA.UTF-8"."""
    return re.split("[-_.@]", locale_name.strip())[0].lower()


def speak(language: str) -> None:
    """Switch to a language, or to the system's if we do not have that one."""
    global _current
    code = code_of(language)
    _current = code if code in available() else _system_language()


def current_catalogue() -> NullTranslations:
    """Return the translations into the language that is being spoken."""
    return catalogue(_current)


@cache
def catalogue(language: str) -> NullTranslations:
    """Load a language's translations. They are compiled here, so a checkout needs no build step."""
    if language == ENGLISH:
        return NullTranslations()
    source = polib.pofile(str(LOCALES / f"{language}.po"), encoding="utf-8")
    return GNUTranslations(io.BytesIO(source.to_binary()))


def _system_language() -> str:
    """Return the first language that the system asks for and that we have, or else English."""
    system_locale = _system_locale()
    if system_locale in ("C", "POSIX"):  # Scripts ask for English so, and gettext obeys.
        return ENGLISH
    preferences = os.environ.get("LANGUAGE", "").split(":")
    for locale_name in [*preferences, system_locale]:
        code = code_of(locale_name)
        if code in available():
            return code
    return ENGLISH


def _system_locale() -> str:
    """Return the name of the locale for messages, or "" if there is none.

    The variables are read directly, as they count even for a locale that is not installed.
    """
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
