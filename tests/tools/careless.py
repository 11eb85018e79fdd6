"""Games of perfect play with some careless moves, and their positions. They need the tables."""

import random
from itertools import chain, islice

from forog.computer.proofs import win_in_one
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.moves import random_move, successors
from forog.engine.position import SIDES, start
from forog.solver.tables import Tables

CARELESSNESS = (0.1, 0.6)  # Each side's share of random moves is drawn from this range.
SLIGHT_CARELESSNESS = 0.15  # The share in a well-played game.
MOST_PLIES = 150

_TRIES = 30  # Random moves, before all are gone through.
_MOST_MOVES = 20_000


def value_of(tables, position):
    """Look up 1, 0 or -1 for the side to move, or stop the tool if there are no tables."""
    value = tables.value(position)
    if value is None:
        raise SystemExit(f"The tables for '{position.variants}' are needed: run `forog solve`.")
    return value


def perfect_move(tables, position, rng):
    """Pick a random move that keeps the value. It is in no hurry to win.

    In a pot too full to list it may find none, and then gives any move.
    """
    value = value_of(tables, position)
    tries = [random_move(position, rng) for _ in range(_TRIES)]
    tried = ((move, rules.play(position, move)) for move in tries)
    for move, after in chain(tried, islice(successors(position), _MOST_MOVES)):
        if value_of(tables, after) == -value:
            return move
    return tries[0]


def careless_game(tables, first, rng):
    """Play from the position `first` until the end, a win in one, or too many plies."""
    game = Game(first)
    shares = {side: rng.uniform(*CARELESSNESS) for side in SIDES}
    while not (game.outcome or rules.can_win(game.position) or len(game.moves) == MOST_PLIES):
        position = game.position
        is_careless = rng.random() < shares[position.turn]
        move = random_move(position, rng) if is_careless else perfect_move(tables, position, rng)
        game = game.play(move)
    return game


def well_played_game(tables, first, rng):
    """Play perfectly but for a few careless moves, until the end or too many plies."""
    game = Game(first)
    while not (game.outcome or len(game.moves) == MOST_PLIES):
        position = game.position
        if rng.random() < SLIGHT_CARELESSNESS:
            move = random_move(position, rng)
        else:
            move = win_in_one(position) or perfect_move(tables, position, rng)
        game = game.play(move)
    return game


def careless_positions(variants, seed, per_game=10):
    """Yield positions without end, a few from each game. None is repeated or won in one move."""
    tables = Tables(variants)
    rng = random.Random(seed)
    seen = set()
    while True:
        positions = careless_game(tables, start(variants=variants), rng).positions[:-1]
        for position in rng.sample(positions, min(per_game, len(positions))):
            if position not in seen:
                seen.add(position)
                yield position
