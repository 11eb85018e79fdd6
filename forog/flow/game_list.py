"""The saved games, as far as they have been read: their order, their filter and their tallies."""

import math
import os
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from forog.records.format.dates import Played, time_in_name
from forog.records.matches.summary import Summary
from forog.records.matches.tally import Tallies, Tally
from forog.records.store.folder import SUFFIX
from forog.text import games
from forog.text.safety import harmless

# Letters that Unicode does not split into a plain one and its accent.
_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})
_NUMBER = re.compile("[0-9]+")
_DIGITS = 20  # To which the numbers in a file's name are padded, so that 10 follows 9.


class Entry:
    """One file in the list. Until it is read, it is dated by its name alone."""

    __slots__ = ("_sort_name", "file", "found_by", "is_read", "played", "sort_key", "summary")

    def __init__(self, file: str) -> None:
        self.file = file  # Making thousands of `Path`s would slow the opening.
        self.is_read = False
        self.summary: Summary | None = None  # None once it is read, if the file is damaged.
        self.found_by = ""  # Its title, as the filter sees it.
        name = file.rpartition(os.sep)[2].casefold().removesuffix(SUFFIX)
        self._sort_name = _NUMBER.sub(_padded, name)
        self.date(time_in_name(name))

    def date(self, played: Played | None) -> None:
        """Note when the game was played, which gives it its place."""
        self.played = played
        self.sort_key = (played.timestamp if played else -math.inf, self._sort_name, self.file)

    @property
    def when(self) -> str:
        return games.when(self.played, self.summary.header.date if self.summary else "")

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def title(self) -> str:
        return games.players(self.summary) if self.summary else harmless(self.path.name)

    @property
    def detail(self) -> str:
        if self.summary:
            return games.facts(self.summary)
        return games.UNREADABLE() if self.is_read else games.NOT_READ_YET()


def _padded(number: re.Match[str]) -> str:
    return number[0].zfill(_DIGITS)


class GameList:
    """The list of games. It opens no file: each summary is handed to it, in any order."""

    def __init__(self, files: Iterable[str]) -> None:
        self._entries = [Entry(file) for file in files]
        self._is_sorted = False
        self.unread = len(self._entries)
        self.tallies = Tallies()
        self._found_by: dict[Tally, str] = {}

    @property
    def entries(self) -> list[Entry]:
        """The games, from the last played to the first, and then those with no date."""
        if not self._is_sorted:
            self._entries = sorted(self._entries, key=attrgetter("sort_key"), reverse=True)
            self._is_sorted = True
        return self._entries

    def learn(self, entry: Entry, summary: Summary | None) -> None:
        """Take in what a file holds."""
        if entry.is_read:
            return
        entry.is_read = True
        entry.summary = summary
        entry.found_by = folded(entry.title)
        self.unread -= 1
        if summary:
            entry.date(summary.played)
            self._is_sorted = False
            self.tallies.add(entry.file, summary)

    def remove(self, entry: Entry) -> None:
        self.learn(entry, None)  # So that a summary on its way is ignored.
        self.entries.remove(entry)
        if entry.summary:
            self.tallies.take_away(entry.file, entry.summary)

    def games_of(self, typed: str) -> list[Entry]:
        """Find the games whose names hold every word that was typed."""
        found = self.entries
        for word in _words(typed):
            found = [entry for entry in found if word in entry.found_by]
        return found

    def tallies_of(self, typed: str) -> list[Tally]:
        found = self.tallies.in_order
        for word in _words(typed):
            found = [tally for tally in found if word in self._names_in(tally)]
        return found

    def _names_in(self, tally: Tally) -> str:
        if tally not in self._found_by:
            self._found_by[tally] = folded(games.names(tally))
        return self._found_by[tally]


def folded(text: str) -> str:
    """Take the case and the accents out of a text.

    >>> folded("LÉA Cœur")
    'lea coeur'
    """
    return " ".join([_folded_word(word) for word in text.split()])


@lru_cache(maxsize=1024)
def _folded_word(word: str) -> str:
    """Fold one word. The same few names come in thousands of games, so each is done once."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(typed: str) -> set[str]:
    return set(folded(typed).split())
