"""A hint, with its plain reason if it has one; and the answer to a draw offer."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from forog.computer.search import Node, Search, analyse, never
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import Move, Position, Side

_HINT_BUDGET = 25_000
_OFFER_BUDGET = 10_000
_STANDS_BETTER = 0.1  # In `Node.prospects`.


class Why(Enum):
    WINS = auto()
    WINS_BY_FORCE = auto()
    STOPS_A_WIN = auto()
    COMPLETES_A_TRIO = auto()
    SPOILS_A_SCORE = auto()
    LOOKS_BEST = auto()


class Hint(NamedTuple):
    move: Move
    why: Why
    wins_in: int | None


def hint(game: Game, cancelled: Callable[[], bool] = never) -> Hint:
    search = analyse(game, _HINT_BUDGET, cancelled)
    best = search.best
    return Hint(best.move, _why(game.position, best, search), best.wins_in)


def _why(position: Position, node: Node, search: Search) -> Why:
    after, side = rules.play(position, node.move), position.turn
    if node.wins_in:
        return Why.WINS if node.wins_in == 1 else Why.WINS_BY_FORCE
    if node.loses_in != 1 and any(other.loses_in == 1 for other in search.nodes):
        return Why.STOPS_A_WIN
    if rules.trios(after.centre, side) > rules.trios(position.centre, side):
        return Why.COMPLETES_A_TRIO
    others = (rules.play(position, other.move) for other in search.nodes)
    if not rules.scores(after) and any(map(rules.scores, others)):
        return Why.SPOILS_A_SCORE
    return Why.LOOKS_BEST


def accepts_draw(game: Game, side: Side, cancelled: Callable[[], bool] = never) -> bool:
    prospects = analyse(game, _OFFER_BUDGET, cancelled).best.prospects
    return (prospects if side == game.position.turn else -prospects) < _STANDS_BETTER
