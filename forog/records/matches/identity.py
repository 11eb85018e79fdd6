"""A game's identity: what tells that several files hold one game, which then counts once."""

import hashlib
import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from forog.engine.position import Position
from forog.records.format.record import Record
from forog.records.matches.players import Player, who_plays

_BYTES = 8


class GameKey(NamedTuple):
    """What the copies of one game share. The identity is not enough, as a copy can be edited."""

    identity: str
    players: tuple[Player, Player]
    start: Position


def key_of(record: Record) -> GameKey:
    players = who_plays(record, "A"), who_plays(record, "B")
    return GameKey(record.identity, players, record.game.start)


def is_still_the_game(earlier: Record, later: Record) -> bool:
    """Say whether two readings of a file are of one game. The first save gives it its identity."""
    return key_of(replace(earlier, identity=earlier.identity or later.identity)) == key_of(later)


def begun(record: Record) -> Record:
    """Give a new game its date, its start time and its identity.

    A rematch's identity follows from the last game's. So if two copies of Forog both begin it, it
    is still one game.
    """
    now = datetime.now().astimezone()
    return replace(
        record,
        date=now.date().isoformat(),
        started=now.isoformat(timespec="seconds"),
        identity=_derived(record.previous) if record.previous else _fresh(),
    )


def identity_of(record: Record, path: Path) -> str:
    """Give the identity of a game in a file, which may have been stored without one.

    A finished game is then known by its file's name and its moves, so that it counts once with any
    copy that Forog has to make of it. An unfinished one has yet to count.
    """
    if record.identity or not record.game.outcome:
        return record.identity or _fresh()
    moves = " ".join(map(str, record.game.moves))
    return _derived(f"{path.name} {record.game.start} {moves}")


def _fresh() -> str:
    return os.urandom(_BYTES).hex()


def _derived(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=_BYTES).hexdigest()
