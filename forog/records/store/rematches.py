"""Finding out from the saved games whether a game's rematch has begun, and where it has led."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from forog.records.format.errors import RecordError
from forog.records.format.reading import read_record
from forog.records.format.record import Record
from forog.records.store import disk, folder

_SIGN_OF_A_CHAIN = b"[Follow"  # It begins both tags, Follows and Followed.


class Sequel(NamedTuple):
    followed: str  # The date on which the rematch began, or empty if it has not.
    newest: Path | None  # The last game of the chain. A rematch has no file until its first move.


def sequel_of(record: Record, path: Path | None, unsaved: Iterable[Record]) -> Sequel:
    """Look for what follows a game, in any copy of it and in any other game.

    `path` is the game's own file, and `unsaved` the games that the disk has yet to take.
    """
    own_file = [path] if path else []
    files = dict(_files_in_chains([*own_file, *folder.saved_games()]))

    followed = record.followed
    saved = [other for _, other in _mentioning(record.identity, files)]
    for other in (*saved, *unsaved):
        if other.identity == record.identity:
            followed = followed or other.followed
        elif other.previous == record.identity:
            followed = followed or other.date or other.started
    return Sequel(followed, _newest_in_chain(record.identity, files))


def _files_in_chains(paths: Iterable[Path]) -> Iterator[tuple[Path, bytes]]:
    """Read the files that may matter. Searching bytes is a hundred times quicker than parsing."""
    for path in paths:
        with suppress(OSError):
            content = disk.read(path)
            if _SIGN_OF_A_CHAIN in content:
                yield path, content


def _mentioning(identity: str, files: dict[Path, bytes]) -> Iterator[tuple[Path, Record]]:
    for path, content in files.items():
        if identity.encode() in content:
            with suppress(RecordError):
                yield path, read_record(content)


def _newest_in_chain(identity: str, files: dict[Path, bytes]) -> Path | None:
    newest = None
    seen = set()
    while identity and identity not in seen:  # Files that were edited could make a circle.
        seen.add(identity)
        copies = [found for found in _mentioning(identity, files) if found[1].previous == identity]
        if not copies:
            break
        # Of several copies, a finished one has the last word, and then the one last written.
        newest, rematch = max(copies, key=lambda copy: bool(copy[1].game.outcome))
        identity = rematch.identity
    return newest
