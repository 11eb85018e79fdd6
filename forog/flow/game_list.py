"""The saved games, as far as they have been read: finding them by a name, and their tallies."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from forog.records.summary import Summary
from forog.records.tally import Tallies, Tally
from forog.text import games
from forog.text.safety import harmless

# Letters that Unicode does not split into a plain one and its accent.
_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "\u0131": "i"})


@dataclass(eq=False, slots=True)
class Entry:
    time: float
    file: str  # Making thousands of `Path`s would slow the opening.
    is_read: bool = False
    summary: Summary | None = None  # None once it is read, if the file is damaged.
    found_by: str = ""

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


class GameList:
    """It opens no file: each summary is handed to it, in any order."""

    def __init__(self, files: Iterable[tuple[float, str]]) -> None:
        self.entries = [Entry(*file) for file in files]
        self.unread = len(self.entries)
        self.tallies = Tallies()
        self._found_by: dict[Tally, str] = {}

    def learn(self, entry: Entry, summary: Summary | None) -> None:
        if entry.is_read:
            return
        entry.is_read, entry.summary = True, summary
        entry.found_by = folded(entry.title)
        self.unread -= 1
        if summary:
            self.tallies.count(summary)
            if (tally := self.tallies.of(summary)) and tally not in self._found_by:
                self._found_by[tally] = folded(games.names(tally))

    def remove(self, entry: Entry) -> None:
        self.learn(entry, None)  # So that a summary on its way is ignored.
        self.entries.remove(entry)
        if entry.summary:
            self.tallies.count(entry.summary, -1)

    def games_of(self, typed: str) -> list[Entry]:
        """Those whose names hold every word that was typed."""
        found = self.entries
        for word in _words(typed):
            found = [entry for entry in found if word in entry.found_by]
        return found

    def tallies_of(self, typed: str) -> list[Tally]:
        found = self.tallies.in_order
        for word in _words(typed):
            found = [tally for tally in found if word in self._found_by[tally]]
        return found


def folded(text: str) -> str:
    """Without case or accents.

    >>> folded("LÉA Cœur")
    'lea coeur'
    """
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(typed: str) -> set[str]:
    return set(folded(typed).split())
