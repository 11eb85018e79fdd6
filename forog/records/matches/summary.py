"""What a list needs to know of a saved game, and the plain form in which the index keeps it."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from forog.engine.game import Ending, Game, Outcome
from forog.engine.notation import parse_position, parse_variants
from forog.records.format.dates import Played, Precision, when_played
from forog.records.format.errors import RecordError
from forog.records.format.reading import read_record
from forog.records.format.record import Record
from forog.records.format.tags import TERMS
from forog.records.matches.identity import identity_of

Facts = dict[str, Any]  # Only what JSON can hold.

# What a list needs of a record besides its terms. JSON holds these as they are.
_PLAIN_FIELDS = ("names", "computer", "level", "date", "previous", "followed")


class Summary(NamedTuple):
    """One game, as a list shows and counts it."""

    header: Record  # The players and the terms, with no moves and no notes.
    plies: int
    outcome: Outcome | None  # The game's own, whatever its side lines come to.
    played: Played | None


def facts_in(content: bytes, path: Path) -> Facts | None:
    """Read the facts of a game from its file's bytes and name, or give None if it is damaged."""
    try:
        record = read_record(content)
    except RecordError:
        return None
    game = record.game
    played = when_played(record.started, record.date, path.name)
    return {
        "fields": {name: value for name in _PLAIN_FIELDS if (value := getattr(record, name))},
        "identity": identity_of(record, path),
        "start": str(game.start),
        "variants": str(game.start.variants),
        "terms": {tag.name: text for tag in TERMS if (text := tag.text_in(record))},
        "plies": len(game.moves),
        "outcome": game.outcome,
        "played": (played.moment.isoformat(), played.precision) if played else None,
    }


def summary_of(facts: Facts) -> Summary:
    """Make a summary, in the same way whether its facts were just read or come from the index."""
    terms = facts["terms"]
    header = Record(
        _game_from(facts["start"], facts["variants"]),
        identity=facts["identity"],
        **{tag.field: tag.parse(terms[tag.name]) for tag in TERMS if tag.name in terms},
        **facts["fields"],
    )
    outcome = None
    if facts["outcome"]:
        winner, ending = facts["outcome"]
        outcome = Outcome(winner, Ending(ending))
    played = None
    if facts["played"]:
        moment, precision = facts["played"]
        played = Played(datetime.fromisoformat(moment), Precision(precision))
    return Summary(header, facts["plies"], outcome, played)


@lru_cache
def _game_from(start: str, variants: str) -> Game:
    """Make a game with no moves. Most games share their start, so it is parsed only once."""
    return Game(parse_position(start, parse_variants(variants)))
