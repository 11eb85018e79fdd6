"""Going through a game for the moves that changed its course."""

from collections.abc import Callable
from typing import NamedTuple

from forog.computer.oracle import Oracle
from forog.computer.search import Node, analyse, never
from forog.engine.game import Game
from forog.engine.position import Move

_FIRST_BUDGET, _SECOND_BUDGET = 2_000, 15_000  # Only a suspect move gets the second.
_SUSPECT, _MISTAKE = 0.15, 0.5  # Losses of prospects. From a sure win to a sure draw is 1.
_MOST_MISTAKES = 6


class Mistake(NamedTuple):
    """Move number `ply`, counted from 1, with its player's prospects before and after it.

    Prospects are estimates, from -1 for a loss to 1 for a win. `wins_in` and `loses_in` are proven,
    or None: in how many moves `better` wins, and in how many the opponent can after `played`.
    """

    ply: int
    played: Move
    better: Move
    before: float
    after: float
    wins_in: int | None
    loses_in: int | None


class Review(NamedTuple):
    """A's prospects after each move, and the worst few mistakes in the order of play."""

    prospects: tuple[float, ...]
    mistakes: tuple[Mistake, ...]


def review(
    game: Game,
    *,
    progress: Callable[[int], object] = lambda _: None,
    cancelled: Callable[[], bool] = never,
) -> Review:
    """`progress` is told how many moves are done. If `cancelled()`, only those are reviewed."""
    prospects, mistakes = [], []
    for ply, move in enumerate(game.moves, 1):
        before = game.at(ply - 1)
        best, played = _compare(before, move, cancelled)
        if cancelled():
            break
        oracle = Oracle(before)
        values = oracle.value_of(best.move), oracle.value_of(move)
        could, did = (
            node.prospects if v is None else v
            for node, v in zip((best, played), values, strict=True)
        )
        prospects.append(did if before.position.turn == "A" else -did)
        if could - did >= _MISTAKE:
            facts = could, did, best.wins_in, played.loses_in
            mistakes.append(Mistake(ply, move, best.move, *facts))
        progress(ply)
    worst = sorted(mistakes, key=lambda mistake: mistake.after - mistake.before)[:_MOST_MISTAKES]
    return Review(tuple(prospects), tuple(sorted(worst)))


def _compare(game: Game, move: Move, cancelled: Callable[[], bool]) -> tuple[Node, Node]:
    """The best node and the one played, each looked into as far as the other."""
    search = analyse(game, _FIRST_BUDGET, cancelled)
    played = search.node_of(move)
    search.grow(_FIRST_BUDGET // 2, played)
    if search.best.prospects - played.prospects >= _SUSPECT:
        search.grow(_SECOND_BUDGET, played)
        search.grow(_SECOND_BUDGET)
    return max(Oracle(game).progressing(search), key=lambda node: node.rating), played
