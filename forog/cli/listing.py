"""The saved games and their tallies, as `forog games` prints them."""

from collections.abc import Iterator

from forog.flow.game_list import GameList
from forog.records import folder
from forog.records.summary import summarise
from forog.text import games
from forog.text.safety import harmless


def lines() -> Iterator[str]:
    """Each game comes as soon as it is read. Its path is whole, so that any shell can take it."""
    saved = GameList(folder.dated_games())
    yield games.SAVED_GAMES(count=len(saved.entries)) if saved.entries else games.NO_SAVED_GAMES()
    for entry in saved.entries:
        saved.learn(entry, summarise(entry.path))
        yield ""
        yield f"{games.time(entry.time)}  {entry.title}"
        yield f"  {games.facts(entry.summary) if entry.summary else games.DAMAGED()}"
        yield f"  {harmless(entry.file)}"
    if tallies := saved.tallies.in_order:
        yield from ("", games.RESULTS(), *(f"  {games.standing(tally)}" for tally in tallies))
