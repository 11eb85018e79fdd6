"""A record, and the place in it that is on show."""

from __future__ import annotations

from dataclasses import dataclass, replace

from forog.engine.game import Game, reopened
from forog.engine.position import Move
from forog.records import Record

_MOVES_TO_DROP_FREELY = 2


@dataclass(frozen=True)
class History:
    """`record` is the whole game, and `game` the part of it on show."""

    record: Record
    game: Game
    browsing: bool = False  # Stepping through a game never sets the computer playing.

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def length(self) -> int:
        return len(self.record.game.moves)

    @property
    def is_at_end(self) -> bool:
        return self.ply == self.length and self.game.outcome == self.record.game.outcome

    def at(self, ply: int) -> History:
        return replace(self, game=self.record.game.at(ply), browsing=True)

    def back(self) -> History | None:
        """To a person's last turn. A resignation or an agreed draw is a step of its own."""
        conceded = reopened(self.game) is not self.game
        ply = next(filter(self._is_a_persons, reversed(range(self.ply + conceded))), None)
        if ply is None:
            return None
        return replace(self, game=reopened(self.record.game.at(ply)), browsing=True)

    def forward(self) -> History | None:
        later = filter(self._is_a_persons, range(self.ply + 1, self.length))
        return None if self.is_at_end else self.at(next(later, self.length))

    def _is_a_persons(self, ply: int) -> bool:
        return self.record.game.positions[ply].turn != self.record.computer

    def play(self, move: Move) -> History:
        game, known = self.game.play(move), self.record.game.at(self.ply + 1)
        is_same = game.position == known.position and game.outcome == known.outcome
        if is_same and self.ply < self.length:
            return History(self.record, known)  # The same move again keeps what followed it.
        return self.continued(game)

    def continued(self, game: Game) -> History:
        """With `game` in the place of whatever followed the position on show."""
        comments = {ply: texts for ply, texts in self.record.comments.items() if ply <= self.ply}
        return History(replace(self.record, game=game, comments=comments), game)

    @property
    def has_much_to_lose(self) -> bool:
        """Whether a different move here would drop more than a take-back does."""
        game = self.record.game
        return (
            self.length - self.ply > _MOVES_TO_DROP_FREELY
            or bool(game.outcome and game.moves)
            or any(ply > self.ply for ply in self.record.comments)
        )
