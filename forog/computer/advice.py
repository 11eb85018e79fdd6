"""Quick advice: a hint, an opinion on one move, and the answer to a draw offer."""

from collections.abc import Callable
from typing import NamedTuple

from forog.computer.analysis import Analysis, Idea
from forog.computer.search import never
from forog.engine.game import Game
from forog.engine.position import Move, Side

_HINT_BUDGET = 25_000
_OFFER_BUDGET = 10_000
_STANDS_BETTER = 0.1  # With these prospects or better, the computer declines a draw.


class DrawAnswer(NamedTuple):
    """Whether the computer accepts a draw, and whether it went by the exact tables."""

    accepts: bool
    exact: bool


def hint(game: Game, cancelled: Callable[[], bool] = never) -> Idea:
    """Find the best next move. The search has a budget and no clock, so a hint is repeatable."""
    analysis = Analysis(game, cancelled)
    analysis.search.grow(_HINT_BUDGET)
    analysis.shorten_wins(_HINT_BUDGET)
    return analysis.idea(analysis.best)


def opinion(game: Game, move: Move, cancelled: Callable[[], bool] = never) -> Idea:
    """Judge one move that could be played next, as thoroughly as a hint would."""
    analysis = Analysis(game, cancelled)
    node = analysis.search.node_of(move)
    analysis.search.grow(_HINT_BUDGET, node)
    analysis.shorten_win_after(node, _HINT_BUDGET)
    return analysis.idea(node)


def answer_to_draw(game: Game, side: Side, cancelled: Callable[[], bool] = never) -> DrawAnswer:
    """Decide whether `side` accepts a draw. It does, unless it stands better."""
    analysis = Analysis(game, cancelled)
    exact = analysis.oracle.value is not None
    if not exact:
        analysis.search.grow(_OFFER_BUDGET)
    prospects = analysis.prospects(analysis.best)
    if side != game.position.turn:
        prospects = -prospects
    return DrawAnswer(accepts=prospects < _STANDS_BETTER, exact=exact)
