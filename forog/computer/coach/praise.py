"""A good move: one that kept a win or a draw, where most other choices would not have."""

from typing import NamedTuple

from forog.computer.coach.analysis import Analysis
from forog.computer.coach.explanation import Explanation, merit
from forog.engine.game import Game
from forog.engine.position import Move, Side, owner

_BUDGET = 300
_CLEARLY_WORSE = 0.7  # In prospects.


class GoodMove(NamedTuple):
    """Move number `ply`, counted from 1, and what it did that the other choices did not."""

    ply: int
    played: Move
    explanation: Explanation  # It always has a theme.

    @property
    def side(self) -> Side:
        """Who played it."""
        return owner(self.played.pot)


def praised(game: Game, move: Move) -> GoodMove | None:
    """Praise a game's next move, which is sound, if most choices were not and there is a reason."""
    analysis = Analysis(game, wide=False)
    node = analysis.search.node_of(move)
    analysis.search.grow(_BUDGET)
    choices = analysis.leaders()
    bar = analysis.prospects(node) - _CLEARLY_WORSE
    worse = [choice.move for choice in choices if analysis.prospects(choice) < bar]
    explanation = merit(game.position, move, worse) if 2 * len(worse) > len(choices) else None
    if explanation and explanation.theme:
        return GoodMove(len(game.moves) + 1, move, explanation)
    return None
