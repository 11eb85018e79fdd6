"""A hint, with its plain reason if it has one; and the answer to a draw offer."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from forog.computer.oracle import Oracle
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
    value: int | None  # The move's, where the tables give it.


def hint(game: Game, cancelled: Callable[[], bool] = never) -> Hint:
    search = analyse(game, _HINT_BUDGET, cancelled)
    oracle = Oracle(game)
    best = max(oracle.progressing(search), key=lambda node: node.rating)
    why = _why(game.position, best, search)
    return Hint(best.move, why, best.wins_in, oracle.value_of(best.move))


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


class DrawAnswer(NamedTuple):
    accepts: bool
    exact: bool


def answer_to_draw(game: Game, side: Side, cancelled: Callable[[], bool] = never) -> DrawAnswer:
    value = Oracle(game).value
    prospects = analyse(game, _OFFER_BUDGET, cancelled).best.prospects if value is None else value
    own = prospects if side == game.position.turn else -prospects
    return DrawAnswer(own < _STANDS_BETTER, value is not None)
