"""Finding out from the saved games where a game's rematches have led."""

import re
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from forog.records.format.record import Record
from forog.records.matches.copies import copy_that_counts
from forog.records.matches.players import are_the_same_pair
from forog.records.matches.summary import Summary, facts_in, summary_of
from forog.records.store import disk, folder

# Searching a file's bytes is a hundred times quicker than reading its game.
_FOLLOWS = re.compile(rb'\[Follows "(\w+)"\]')

Contents = dict[str, bytes]  # By file.


def newest_game_since(record: Record) -> Path | None:
    """Find the last of the games that follow one, if any does."""
    followers = _followers()
    newest = None
    while rematches := _rematches_among(followers.pop(record.identity, {}), record):
        newest = copy_that_counts(rematches)
        record = rematches[newest].header
    return Path(newest) if newest else None


def _followers() -> dict[str, Contents]:
    """Sort the saved games by the identity of the game that each says it follows."""
    followers: dict[str, Contents] = defaultdict(dict)
    for file in folder.game_files().files:
        with suppress(OSError):
            content = disk.read(file)
            for identity in _FOLLOWS.findall(content):
                followers[identity.decode()][file] = content
    return followers


def _rematches_among(contents: Contents, last: Record) -> dict[str, Summary]:
    rematches = {}
    for file, content in contents.items():
        if facts := facts_in(content, Path(file)):
            game = summary_of(facts)
            if game.header.previous == last.identity and are_the_same_pair(last, game.header):
                rematches[file] = game
    return rematches
