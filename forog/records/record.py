"""A game, with everything that is written down about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forog.engine.game import Game
from forog.engine.position import Side

LONGEST_NAME = 40


@dataclass(frozen=True)
class Record:
    game: Game = field(default_factory=Game)
    names: Mapping[Side, str] = field(default_factory=dict)
