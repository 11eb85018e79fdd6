"""The mistakes that reviews have found, kept for drills: one JSON object in the data folder."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from forog.engine import rules
from forog.engine.errors import ForogError
from forog.engine.game import Game
from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import Move, Position
from forog.records.format.errors import Fault, RecordError
from forog.records.matches.players import Player
from forog.records.store import places
from forog.records.store.json_files import JsonObject, load_object, update_object

_FORMAT = 1
_MOST_KEPT = 300  # The oldest are dropped, so that the file stays small and quick to check.


class KeptMistake(NamedTuple):
    """A position in which a person went wrong, with what the review said of it."""

    player: str  # Empty if the record gives no name.
    position: Position
    played: Move
    better: Move
    punishment: tuple[Move, ...]  # The line that follows `played`.
    theme: str | None
    is_sure: bool  # It is proven, or a confident estimate.

    @property
    def name(self) -> str:
        """What a player's progress knows its drill by."""
        return f"mine {self.position} {self.position.variants}"

    def is_by(self, player: str) -> bool:
        """Tell whether a player made it. One who has no name is known by their side."""
        return _folded(player) == _folded(self.player or self.position.turn)


def mistakes_file() -> Path:
    """Give the file's path. It need not exist."""
    return places.user_path("data", "mistakes.json")


def load_mistakes() -> list[KeptMistake]:
    """Read the mistakes, the oldest first. Raises `OSError` or `RecordError` if it cannot."""
    return _mistakes_in(load_object(mistakes_file, Fault.NOT_MISTAKES))


def keep_mistakes(new: Sequence[KeptMistake]) -> None:
    """Add mistakes to the file as it now stands, since another copy may have added to it.

    Each takes the place of any that the same player has made in the same position.
    """

    def with_new(stored: JsonObject | None) -> JsonObject:
        newest_first = reversed([*_mistakes_in(stored), *new])
        kept: dict[tuple[Player, Position], KeptMistake] = {}
        for mistake in newest_first:
            kept.setdefault((_folded(mistake.player), mistake.position), mistake)
        entries = [_as_json(mistake) for mistake in reversed(kept.values())]
        return (stored or {}) | {"format": _FORMAT, "mistakes": entries[-_MOST_KEPT:]}

    update_object(mistakes_file(), Fault.NOT_MISTAKES, with_new)


def to_drill(mistakes: Iterable[KeptMistake], player: str, theme: str | None) -> list[KeptMistake]:
    """Pick the mistakes of any player and theme given: the newest first, each position once."""
    picked: dict[Position, KeptMistake] = {}
    for mistake in reversed(list(mistakes)):
        if (not player or mistake.is_by(player)) and theme in (None, mistake.theme):
            picked.setdefault(mistake.position, mistake)
    return list(picked.values())


def _folded(name: str) -> Player:
    """Make equal the names that differ only in case or in spaces."""
    return Player(name=" ".join(name.split())).without_case()


def _as_json(mistake: KeptMistake) -> JsonObject:
    return {
        "player": mistake.player,
        "position": str(mistake.position),
        "variants": str(mistake.position.variants),
        "played": str(mistake.played),
        "better": str(mistake.better),
        "punishment": " ".join(map(str, mistake.punishment)),
        "theme": mistake.theme,
        "sure": mistake.is_sure,
    }


def _mistakes_in(stored: JsonObject | None) -> list[KeptMistake]:
    """Read a file's object, and refuse one of another format or shape, or with an illegal move."""
    if stored is None:
        return []
    entries = stored.get("mistakes")
    if stored.get("format") != _FORMAT or not isinstance(entries, list):
        raise RecordError(Fault.NOT_MISTAKES)
    if not all(map(_is_well_formed, entries)):
        raise RecordError(Fault.NOT_MISTAKES)
    try:
        return [_mistake_in(entry) for entry in entries]
    except ForogError as error:
        raise RecordError(Fault.NOT_MISTAKES) from error


def _is_well_formed(entry: object) -> bool:
    texts = ("player", "position", "variants", "played", "better", "punishment")
    return (
        isinstance(entry, dict)
        and all(isinstance(entry.get(key), str) for key in texts)
        and isinstance(entry.get("theme"), str | None)
        and isinstance(entry.get("sure"), bool)
    )


def _mistake_in(entry: JsonObject) -> KeptMistake:
    """Read one mistake. Its moves are played, so that the engine refuses any that is illegal."""
    mistake = KeptMistake(
        player=entry["player"],
        position=parse_position(entry["position"], parse_variants(entry["variants"])),
        played=parse_move(entry["played"]),
        better=parse_move(entry["better"]),
        punishment=tuple(map(parse_move, entry["punishment"].split())),
        theme=entry.get("theme"),
        is_sure=entry["sure"],
    )
    game = Game(mistake.position)
    game.play(mistake.better)
    position = game.play(mistake.played).position
    for move in mistake.punishment:
        position = rules.play(position, move)
    return mistake
