"""The index of saved games: a cache that spares the list from replaying each game again.

The files stay the truth. Each is read every time, and its entry is used only if it was made from
the same bytes: sizes and times can stay the same through an edit. The whole index is used only if
its checksum holds, and that also covers the code that reads games. No failure here is an error.
"""

import hashlib
import json
import os
import sys
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import forog
from forog.records.matches.summary import Facts, Summary, facts_in, summary_of
from forog.records.store import disk, places
from forog.records.store.locks import locked

_DIGEST_BYTES = 16
_PRIVATE = 0o700
_CODE_THAT_READS = ("engine", "records")
_LIBRARIES_THAT_READ = ("charset-normalizer", "ftfy")


class Index:
    """A source of games' summaries, which remembers them from one listing to the next.

    Making one reads nothing, so that all the work can be left to another thread.
    """

    def __init__(self) -> None:
        self._path: Path | None = None
        with suppress(places.NoHomeError):
            self._path = places.user_folder("cache") / "games.index"
        # By each file's path: the digest of its bytes, and its facts, or None if it is damaged.
        self._entries: dict[str, tuple[str, Facts | None]] = {}
        self._not_seen: set[str] = set()
        self._has_changed = False

    def load(self) -> None:
        """Take in the stored index, unless it is damaged or was made by other code."""
        if not self._path:
            return
        with suppress(OSError):
            if not disk.is_file(self._path):
                return
            self._has_changed = True  # One that is not believed is to be replaced.
            checksum, _, body = self._path.read_bytes().partition(b"\n")
            if checksum == _checksum(body):
                self._entries = json.loads(body)
                self._not_seen = set(self._entries)
                self._has_changed = False

    def summarise(self, file: str) -> Summary | None:
        """Give a file's summary, or None if the file cannot be read."""
        try:
            content = disk.read(file)
        except OSError:
            return None
        self._not_seen.discard(file)
        digest = _digest(content)
        known_digest, facts = self._entries.get(file, ("", None))
        if digest != known_digest:
            facts = facts_in(content, Path(file))
            self._entries[file] = (digest, facts)
            self._has_changed = True
        return summary_of(facts) if facts else None

    def save(self) -> None:
        """Store the index, if it has learnt of a game or one of its games has gone."""
        if not self._path:
            return
        if not self._has_changed and all(map(os.path.isfile, self._not_seen)):
            return
        try:
            self._write(self._path)
        except OSError:
            with suppress(OSError):  # The old one may name the players of a deleted game.
                self._path.unlink()

    def _write(self, path: Path) -> None:
        """Write the entries whose files exist. The lock stops a deleted game from coming back."""
        path.parent.mkdir(_PRIVATE, parents=True, exist_ok=True)
        with locked(path.parent):
            kept = {file: self._entries[file] for file in filter(os.path.isfile, self._entries)}
            body = json.dumps(kept, separators=(",", ":")).encode()
            disk.replace(path, _checksum(body) + b"\n" + body)


def forget_deleted_games() -> None:
    """Take out of the index every game whose file has gone."""
    index = Index()
    index.load()
    index.save()


def _checksum(body: bytes) -> bytes:
    return _digest(_reader_digest().encode() + body).encode()


@cache
def _reader_digest() -> str:
    """Digest all that decides how a file is read, so that no version number can be forgotten."""
    versions = " ".join([forog.__version__, sys.version, *map(version, _LIBRARIES_THAT_READ)])
    package = Path(forog.__file__).parent
    sources = sorted(path for part in _CODE_THAT_READS for path in (package / part).rglob("*.py"))
    return _digest(versions.encode() + b"".join(path.read_bytes() for path in sources))


def _digest(data: bytes) -> str:
    return hashlib.blake2b(data, digest_size=_DIGEST_BYTES).hexdigest()
