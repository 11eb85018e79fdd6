"""When a game was played, as far as its tags and its file's name tell."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import NamedTuple

_MONTHS = (
    "january jan janvier janv",
    "february feb fevrier fevr fev",
    "march mar mars",
    "april apr avril avr",
    "may mai",
    "june jun juin",
    "july jul juillet juil",
    "august aug aout",
    "september sep sept septembre",
    "october oct octobre",
    "november nov novembre",
    "december dec decembre",
)
_MONTH_NUMBERS = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split()}
_WEEKDAYS = (
    "monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun "
    "lundi mardi mercredi jeudi vendredi samedi dimanche"
)
_IDLE_WORDS = {*_WEEKDAYS.split(), "le", "the", "of", "st", "nd", "rd", "th", "er"}

_WORD = re.compile(r"\d+|[^\W\d]+")
# Each is matched against the first words of a date, since a time or a place may follow.
_DAY_FORMS = [
    re.compile(form)
    for form in (
        r"(?P<year>\d{4}) (?P<month>\d\d?|[a-z]+) (?P<day>\d\d?)\b",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)\b",
        r"(?P<day>\d\d?) (?P<month>\d\d?|[a-z]+) (?P<year>\d{4})\b",
        r"(?P<month>\d\d?|[a-z]+) (?P<day>\d\d?) (?P<year>\d{4})\b",
    )
]
_PERIOD = re.compile(r"(?P<year>\d{4})([-./](?P<month>\d\d|\?\?)([-./]\?\?)?)?")
_NAMED_MONTH = re.compile(r"(?P<month>[a-z]+) (?P<year>\d{4})")
_FILE_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}(?!\d)", re.ASCII)


class Precision(StrEnum):
    """How much of a moment is known."""

    TIME = auto()
    DAY = auto()
    PERIOD = auto()  # Only the month, or the year.


class Played(NamedTuple):
    """When a game was played. What is not known of `moment` is the earliest that it can be."""

    moment: datetime  # As the players' own clock showed it.
    precision: Precision

    @property
    def timestamp(self) -> float:
        """The instant, by which games are ordered. A moment with no offset is in local time."""
        try:
            return self.moment.timestamp()
        except (OSError, OverflowError, ValueError):  # The system's calendar does not reach it.
            return self.moment.replace(tzinfo=UTC).timestamp()


def when_played(started: str, date: str, file_name: str) -> Played | None:
    """Date a game by its `Started` tag, else by its `Date`, else by its file's name.

    The name also gives the time of a game that has only a day, if it is of that same day.
    """
    if started:
        return Played(datetime.fromisoformat(started), Precision.TIME)
    dated = read_date(date)
    named = time_in_name(file_name)
    if not dated:
        return named
    if named and dated.precision is Precision.DAY and named.moment.date() == dated.moment.date():
        return named
    return dated


def read_date(text: str) -> Played | None:
    """Read a date in English or French, or give None unless it can mean only one thing.

    >>> print(read_date("25/12/2026").moment, read_date("01/02/2026"))
    2026-12-25 00:00:00 None
    """
    letters = unicodedata.normalize("NFKD", " ".join(text.casefold().split()))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if day := _read_day(plain):
        return Played(day, Precision.DAY)
    return _read_period(plain)


def _read_day(text: str) -> datetime | None:
    """Try each usual order of day, month and year, and give the day if they find just one."""
    words = " ".join(word for word in _WORD.findall(text) if word not in _IDLE_WORDS)
    days = set()
    for form in _DAY_FORMS:
        if found := form.match(words):
            with suppress(ValueError):
                days.add(datetime(int(found["year"]), _month(found["month"]), int(found["day"])))
    return days.pop() if len(days) == 1 else None


def _read_period(text: str) -> Played | None:
    """Read a month or a year alone, as in "mai 2026" or PGN's "2026.??.??"."""
    found = _PERIOD.fullmatch(text) or _NAMED_MONTH.fullmatch(text)
    if not found:
        return None
    try:
        month = 1 if found["month"] in (None, "??") else _month(found["month"])
        return Played(datetime(int(found["year"]), month, 1), Precision.PERIOD)
    except ValueError:
        return None


def _month(word: str) -> int:
    """Read a month's name or number. Raises `ValueError` for any other word."""
    return _MONTH_NUMBERS.get(word) or int(word)


def time_in_name(file_name: str) -> Played | None:
    """Read the moment for which Forog named a file."""
    if found := _FILE_NAME.match(file_name):
        day, _, time = found[0].rpartition("-")
        with suppress(ValueError):
            return Played(datetime.fromisoformat(f"{day}T{time}"), Precision.TIME)
    return None
