"""A game's identity: what tells that several files hold one game, which then counts once."""

import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from forog.records.format.record import Record

_BYTES = 8


def begun(record: Record) -> Record:
    """Give a new game its date, its start time and its identity.

    A rematch's identity follows from the last game's. So if two copies of Forog both begin it, it
    is still one game.
    """
    now = datetime.now().astimezone()
    identity = _derived(record.previous) if record.previous else os.urandom(_BYTES).hex()
    return replace(
        record,
        date=now.date().isoformat(),
        started=now.isoformat(timespec="seconds"),
        identity=identity,
    )


def identity_of(record: Record, path: Path) -> str:
    """Give the identity of a game in a file.

    One that was stored without any is known by its file's name and its moves. So each such file
    counts as one game, together with any copy that Forog has to make of it.
    """
    game = record.game
    moves = " ".join(map(str, game.moves))
    return record.identity or _derived(f"{path.name} {game.start} {moves}")


def _derived(text: str) -> str:
    import hashlib  # Loading it would slow the start of every game, and few need it.

    return hashlib.blake2b(text.encode(errors="replace"), digest_size=_BYTES).hexdigest()
