"""The saved games and their tallies, as `forog games` prints them."""

from collections.abc import Iterator

from forog.flow.game_list import GameList
from forog.records import folder
from forog.records.summary import summarise
from forog.text import games
from forog.text.safety import harmless


def lines() -> Iterator[str]:
    """Yield the lines of the listing, each game's as soon as its file has been read."""
    saved = GameList(folder.dated_games())
    if saved.entries:
        yield games.SAVED_GAMES(count=len(saved.entries))
    else:
        yield games.NO_SAVED_GAMES()

    for entry in saved.entries:
        saved.learn(entry, summarise(entry.path))
        facts = games.facts(entry.summary) if entry.summary else games.DAMAGED()
        yield ""
        yield f"{games.time(entry.time)}  {entry.title}"
        yield f"  {facts}"
        yield f"  {harmless(entry.file)}"  # The whole path, with no "~", suits any shell.

    tallies = saved.tallies.in_order
    if tallies:
        yield ""
        yield games.RESULTS()
        for tally in tallies:
            yield f"  {games.standing(tally)}"
