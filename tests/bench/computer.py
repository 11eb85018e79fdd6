"""How well the computer plays and reviews: python -m tests.bench.computer [PART ...]

The parts are suite, levels, variants, handicaps, wins, review and limits. They take an hour.
"""

import random
import sys
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool

import psutil

import forog
from forog.computer import best_move, review
from forog.engine.position import Handicap, start
from tests.bench.opponents import learner, material_search, play_out
from tests.computer import exact
from tests.games import FULL_POT

WORKERS = 2
MATCH_SECONDS = 0.2  # A fifth of level 5's usual time. The other levels need less than this.


def in_parallel(work, items):
    with Pool(WORKERS) as pool:
        return pool.map(work, items, chunksize=1)


def computer(level, game, seed, seconds):
    return best_move(game, level, seconds=seconds, seed=seed)


def keeps_value(solved):
    return solved.is_kept_by(best_move(solved.position, seed=0))


def suite():
    kept = in_parallel(keeps_value, exact.suite())
    print(
        f"suite: level 5 keeps the value in {sum(kept)} of {len(kept)}, {sum(kept) / len(kept):.1%}"
    )


def result(ours, theirs, start, number):
    """Our points in one game. We have A in the even ones."""
    players = (theirs, ours) if number % 2 else (ours, theirs)
    winner = play_out(*players, MATCH_SECONDS, number, start).outcome.winner
    return 0.5 if not winner else float(winner == "AB"[number % 2])


def match(name, ours, theirs, games, variants="none"):
    start = forog.parse_position(str(forog.START), forog.parse_variants(variants))
    points = in_parallel(partial(result, ours, theirs, start), range(games))
    tally = Counter(points)
    print(f"{name}: +{tally[1]} ={tally[0.5]} -{tally[0]}, {sum(points) / games:.1%}", flush=True)


def levels():
    match("learner against level 1", learner, partial(computer, 1), 100)
    for level in range(2, 6):
        players = partial(computer, level), partial(computer, level - 1)
        match(f"level {level} against level {level - 1}", *players, 100)


def variants():
    for name in ("none", "limit", "wood", "limit,wood"):
        match(f"{name}: level 5 against material", partial(computer, 5), material_search, 20, name)


def evened(weaker, stronger, marbles, number):
    """The weaker player's points in one game, in which it has B. The first move alternates."""
    turn, handicap = "AB"[number % 2], Handicap("B", marbles) if marbles else None
    players = (stronger, weaker) if turn == "A" else (weaker, stronger)
    game = play_out(*players, MATCH_SECONDS, number, start(turn=turn, handicap=handicap))
    return {"A": 0, None: 0.5, "B": 1}[game.outcome.winner]


def handicaps():
    for weaker, stronger in ((1, 2), (2, 3), (3, 4)):
        players = partial(computer, weaker), partial(computer, stronger)
        steps = (in_parallel(partial(evened, *players, n), range(100)) for n in range(6))
        shares = " | ".join(f"{sum(points) / len(points):.0%}" for points in steps)
        print(f"level {weaker} against level {stronger}, with 0 to 5 marbles: {shares}", flush=True)


def convert(solved):
    master = partial(computer, 5)
    game = play_out(master, master, MATCH_SECONDS, 0, solved.position)
    return game.outcome.winner == solved.position.turn, len(game.moves), game.outcome.ending


def wins():
    won = [solved for solved in exact.suite() if solved.plies >= 15][:60]
    games = in_parallel(convert, won)
    lengths = [(game[1], solved.plies) for game, solved in zip(games, won, strict=True) if game[0]]
    ours, exactly = (sum(column) / len(lengths) for column in zip(*lengths, strict=True))
    print(f"wins: {len(lengths)} of {len(won)} won, in {ours:.0f} plies for an exact {exactly:.0f}")
    print(dict(Counter(str(game[2]) for game in games)))


def flags(solved):
    """Whether review flags a random move that throws the value away, and one that keeps it."""
    moves = list(forog.legal_moves(solved.position))
    random.Random(str(solved.position)).shuffle(moves)
    pair = (next(m for m in moves if solved.is_kept_by(m) == keeps) for keeps in (False, True))
    return [bool(review(forog.Game(solved.position).play(move)).mistakes) for move in pair]


def reviews():
    found = in_parallel(flags, exact.suite())
    bad, good = (sum(column) / len(found) for column in zip(*found, strict=True))
    print(f"review flags {bad:.1%} of moves that lose the value, {good:.1%} of those that keep it")


def limits():
    positions = [str(forog.START), FULL_POT, "R/-/-/-/RRTTTMMMSSSEEECCC/- - A"]
    for seconds in (0.1, 1, 20):
        taken, held = [], [0]
        for text in positions:
            started = time.perf_counter()
            best_move(forog.parse_position(text), seconds=seconds)
            taken.append(time.perf_counter() - started)
            held.append(psutil.Process().memory_info().rss / 1e6)
        print(f"given {seconds} s: at most {max(taken):.2f} s, and {max(held):.0f} MB in all")


PARTS = {
    "review": reviews,
    **{f.__name__: f for f in (suite, levels, variants, handicaps, wins, limits)},
}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
