"""Games of perfect play with some careless moves, and their positions. They need the tables."""

import random
from itertools import chain, islice

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.moves import random_move, successors
from forog.engine.position import start
from forog.solver.tables import Tables

CARELESSNESS = (0.1, 0.6)  # Each side's share of random moves is drawn from this range.
MOST_PLIES = 150

_TRIES = 30  # Random moves, before all are gone through.
_MOST_MOVES = 20_000


def value_of(tables, position):
    """1, 0 or -1, for the side to move."""
    value = tables.value(position)
    if value is None:
        raise SystemExit(f"The tables for '{position.variants}' are needed: run `forog solve`.")
    return value


def perfect_move(tables, position, rng):
    """A random move that keeps the value. It is in no hurry to win.

    In a pot too full to list it may find none, and then gives any move.
    """
    value = value_of(tables, position)
    tries = [random_move(position, rng) for _ in range(_TRIES)]
    tried = ((move, rules.play(position, move)) for move in tries)
    options = chain(tried, islice(successors(position), _MOST_MOVES))
    return next((move for move, after in options if value_of(tables, after) == -value), tries[0])


def careless_game(tables, first, rng):
    """From the position `first`, until it ends, a side can win in one, or it is too long."""
    game, shares = Game(first), {side: rng.uniform(*CARELESSNESS) for side in "AB"}
    while not (game.outcome or rules.can_win(game.position) or len(game.moves) == MOST_PLIES):
        position = game.position
        is_careless = rng.random() < shares[position.turn]
        move = random_move(position, rng) if is_careless else perfect_move(tables, position, rng)
        game = game.play(move)
    return game


def careless_positions(variants, seed, per_game=10):
    """Endless unfinished positions, a few from each game. None comes twice, or is a win in one."""
    tables, rng, seen = Tables(variants), random.Random(seed), set()
    while True:
        positions = careless_game(tables, start(variants=variants), rng).positions[:-1]
        for position in rng.sample(positions, min(per_game, len(positions))):
            if position not in seen:
                seen.add(position)
                yield position
