"""What one position is worth, and how sure that is."""

from collections.abc import Callable
from math import tanh
from typing import NamedTuple

from forog.computer.coach.analysis import Analysis
from forog.computer.network import network
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import Move, Position
from forog.solver.tables import Tables

LOSS, DRAW, WIN = -1, 0, 1
VALUES = (LOSS, DRAW, WIN)

# An estimate this high is as often a draw as a win, by the tables. It lies above the 1 that the
# networks aim at, as some draws look like wins and few wins look like draws.
BORDER = 1.25
# Neighbouring positions of a game are often misjudged alike, so there each estimate counts for
# less. The border is lower too, as the rest of the game says how likely a draw is.
_BLUR_IN_A_GAME = 2.2  # A factor.
_BORDER_IN_A_GAME = 1.15


class _Depth(NamedTuple):
    """How closely a position is looked at, and how far the estimate may then be trusted."""

    budget: int
    blur: float  # An estimate this far from a border is on the right side of it 88 times in 100.
    doubt: float  # The least chance of each value, however clear the estimate.


DEPTHS = (
    _Depth(budget=0, blur=0.42, doubt=0.0005),  # The network alone.
    _Depth(budget=200, blur=0.28, doubt=0.0001),
    _Depth(budget=1_000, blur=0.25, doubt=0.0001),
    _Depth(budget=4_000, blur=0.22, doubt=0.0001),
    _Depth(budget=16_000, blur=0.2, doubt=0.0001),
)


class Valuation(NamedTuple):
    """A position's worth to the side to move. It keeps no search, so a game's take little room."""

    estimate: float  # Above `BORDER` is a likely win, and below its negative a likely loss.
    depth: int = 0  # Its place in `DEPTHS`.
    proven: int | None = None  # One of `VALUES`, if the rules, a search or the tables prove it.
    best: Move | None = None  # If it was searched.

    def chances(self) -> dict[int, float]:
        """Give the chance of each of the `VALUES`, for a position that is judged alone."""
        return self._shares(BORDER, DEPTHS[self.depth].blur)

    def evidence(self) -> dict[int, float]:
        """Give the weight of each of the `VALUES`, for a position that is judged with its game."""
        return self._shares(_BORDER_IN_A_GAME, _BLUR_IN_A_GAME * DEPTHS[self.depth].blur)

    def _shares(self, border: float, blur: float) -> dict[int, float]:
        if self.proven is not None:
            return dict.fromkeys(VALUES, 0.0) | {self.proven: 1.0}
        win = (1 + tanh((self.estimate - border) / blur)) / 2
        loss = (1 - tanh((self.estimate + border) / blur)) / 2
        doubt = DEPTHS[self.depth].doubt
        shared = 1 - len(VALUES) * doubt
        return {
            LOSS: doubt + shared * loss,
            DRAW: doubt + shared * (1 - win - loss),
            WIN: doubt + shared * win,
        }

    @property
    def doubt(self) -> float:
        """The chance that the likeliest value is not the true one."""
        return 1 - max(self.chances().values())


def glance(position: Position, tables: Tables) -> Valuation:
    """Value a position of a game that is not over, with no search."""
    exact = WIN if rules.can_win(position) else tables.value(position)
    if exact is not None:
        return Valuation(exact, proven=exact)
    return Valuation(network().evaluate(position))


def valued(game: Game, depth: int, cancelled: Callable[[], bool]) -> Valuation:
    """Value a game's last position at one of the `DEPTHS`. The game may be over."""
    if game.outcome:
        value = LOSS if game.outcome.winner else DRAW
        return Valuation(value, depth, proven=value)
    first = glance(game.position, Tables(game.position.variants))
    if depth == 0 or first.proven is not None:
        return first

    analysis = Analysis(without_idle_history(game), cancelled, wide=depth > 1)
    analysis.search.grow(DEPTHS[depth].budget)
    if cancelled():
        return first  # Half a search must not be trusted as a whole one.
    best = analysis.search.best
    return Valuation(best.value, depth, WIN if best.wins_in else None, best.move)


def without_idle_history(game: Game) -> Game:
    """Drop a game's history, unless it could lead to a draw by repetition at the next repeat.

    The search shuns any position that the game has had. That helps it to play, but not to judge.
    """
    centre = game.position.centre
    since_the_last_score = [position for position in game.positions if position.centre == centre]
    if len(set(since_the_last_score)) < len(since_the_last_score):
        return game
    return Game(game.position)
