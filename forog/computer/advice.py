"""A hint, a second opinion on one move, and the answer to a draw offer."""

from collections.abc import Callable
from typing import NamedTuple

from forog.computer.analysis import Analysis, Idea
from forog.computer.search import never
from forog.engine.game import Game
from forog.engine.position import Move, Side

_HINT_BUDGET = 25_000
_OFFER_BUDGET = 10_000
_STANDS_BETTER = 0.1  # In `Node.prospects`.


def hint(game: Game, cancelled: Callable[[], bool] = never) -> Idea:
    analysis = Analysis(game, cancelled)
    analysis.search.grow(_HINT_BUDGET)
    analysis.shorten(0 if cancelled() else _HINT_BUDGET)
    return analysis.idea(analysis.best)


def opinion(game: Game, move: Move, cancelled: Callable[[], bool] = never) -> Idea:
    analysis = Analysis(game, cancelled)
    analysis.search.grow(_HINT_BUDGET, node := analysis.search.node_of(move))
    analysis.shorten(0 if cancelled() else _HINT_BUDGET, [node])
    return analysis.idea(node)


class DrawAnswer(NamedTuple):
    accepts: bool
    exact: bool


def answer_to_draw(game: Game, side: Side, cancelled: Callable[[], bool] = never) -> DrawAnswer:
    analysis = Analysis(game, cancelled)
    exact = analysis.oracle.value is not None
    analysis.search.grow(0 if exact else _OFFER_BUDGET)
    prospects = analysis.prospects(analysis.best) * (1 if side == game.position.turn else -1)
    return DrawAnswer(prospects < _STANDS_BETTER, exact)
