"""The saved games and their tallies, as `forog games` prints them."""

from collections.abc import Iterator

from forog.cli.common import CommandError
from forog.flow.game_list import GameList
from forog.records.store import folder
from forog.records.store.index import Index
from forog.records.store.places import as_others_see
from forog.text import games, storage
from forog.text.safety import harmless


def lines() -> Iterator[str]:
    """Yield the lines of the listing. Then raise `CommandError` if a folder could not be read."""
    found = folder.game_files()
    if found.files or not found.failures:
        yield from _lines_of(_read(found.files))
    if found.failures:
        raise CommandError(" ".join(storage.problem(*failure) for failure in found.failures))


def _read(files: list[str]) -> GameList:
    """Read every game, as their order is not known until then."""
    saved = GameList(files)
    index = Index()
    index.load()
    for entry in saved.entries:
        saved.learn(entry, index.summarise(entry.file))
    index.save()
    return saved


def _lines_of(saved: GameList) -> Iterator[str]:
    if saved.entries:
        yield games.SAVED_GAMES(count=len(saved.entries))
    else:
        yield games.NO_SAVED_GAMES()

    for entry in saved.entries:
        facts = games.facts(entry.summary) if entry.summary else games.DAMAGED()
        yield ""
        yield f"{entry.when}  {entry.title}"
        yield f"  {facts}"
        # The whole path, with no "~", suits any shell.
        yield f"  {harmless(str(as_others_see(entry.path)))}"

    tallies = saved.tallies.in_order
    if tallies:
        yield ""
        yield games.RESULTS()
        for tally in tallies:
            yield f"  {games.standing(tally)}"
