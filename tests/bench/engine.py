"""The engine's speed beside python-chess's, each on its own game: python -m tests.bench.engine"""

import random
import time
from statistics import median

import chess

import forog

ROUNDS = 5
MIDGAME = "-/RTTMS/MC/SE/TEEC/MSC RR B"


def forog_playouts(rng):
    moves = 0
    for _ in range(200):
        game = forog.Game()
        while not game.outcome:
            game = game.play(forog.random_move(game.position, rng))
        moves += len(game.moves)
    return moves


def chess_playouts(rng):
    moves = 0
    for _ in range(30):
        board = chess.Board()
        while not board.outcome():
            board.push(rng.choice(list(board.legal_moves)))
        moves += len(board.move_stack)
    return moves


def forog_perft(_):
    return forog.perft(forog.START, 4) + forog.perft(forog.parse_position(MIDGAME), 3)


def chess_perft(_, board=None, depth=4):
    board = board or chess.Board()
    leaves = 0
    for move in board.legal_moves:
        board.push(move)
        leaves += chess_perft(_, board, depth - 1) if depth > 1 else 1
        board.pop()
    return leaves


def rate(work, seed):
    started = time.perf_counter()
    return work(random.Random(seed)) / (time.perf_counter() - started)


def compare(name, ours, theirs):
    rounds = [(rate(ours, seed), rate(theirs, seed)) for seed in range(ROUNDS)]
    forog_rate, chess_rate = map(median, zip(*rounds, strict=True))
    ratio = forog_rate / chess_rate
    print(f"{name}: forog {forog_rate:,.0f}/s, python-chess {chess_rate:,.0f}/s, {ratio:.1f}x")


if __name__ == "__main__":
    compare("random playouts, moves", forog_playouts, chess_playouts)
    compare("perft, leaves played", forog_perft, chess_perft)
