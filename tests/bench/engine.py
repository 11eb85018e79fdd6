"""The engine's speed beside python-chess's, each on its own game: python -m tests.bench.engine"""

import random
import time
from statistics import median

import chess

import forog

ROUNDS = 5
MIDGAME = "-/RTTMS/MC/SE/TEEC/MSC RR B"


def forog_playouts(rng):
    """Play random games of Forog, and count their moves."""
    moves = 0
    for _ in range(200):
        game = forog.Game()
        while not game.outcome:
            game = game.play(forog.random_move(game.position, rng))
        moves += len(game.moves)
    return moves


def chess_playouts(rng):
    """Play random games of chess, and count their moves."""
    moves = 0
    for _ in range(30):
        board = chess.Board()
        while not board.outcome():
            board.push(rng.choice(list(board.legal_moves)))
        moves += len(board.move_stack)
    return moves


def forog_perft(rng):
    """Count the leaves of two trees of moves. It needs no `rng`."""
    return forog.perft(forog.START, 4) + forog.perft(forog.parse_position(MIDGAME), 3)


def chess_perft(rng):
    """Count the leaves of a tree of chess moves. It needs no `rng`."""
    return chess_leaves(chess.Board(), depth=4)


def chess_leaves(board, depth):
    """Count the sequences of moves of that length. The last is played too, as Forog's is."""
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += chess_leaves(board, depth - 1) if depth > 1 else 1
        board.pop()
    return leaves


def rate(work, seed):
    """Return how many things a second `work` gets through."""
    started = time.perf_counter()
    count = work(random.Random(seed))
    return count / (time.perf_counter() - started)


def compare(name, ours, theirs):
    """Print the median rate of each. They take turns, so that other work slows both alike."""
    forog_rates = []
    chess_rates = []
    for seed in range(ROUNDS):
        forog_rates.append(rate(ours, seed))
        chess_rates.append(rate(theirs, seed))
    forog_rate = median(forog_rates)
    chess_rate = median(chess_rates)
    ratio = forog_rate / chess_rate
    print(f"{name}: forog {forog_rate:,.0f}/s, python-chess {chess_rate:,.0f}/s, {ratio:.1f}x")


if __name__ == "__main__":
    compare("random playouts, moves", forog_playouts, chess_playouts)
    compare("perft, leaves played", forog_perft, chess_perft)
