"""How well the computer plays and reviews: python -m tests.bench.computer [PART ...]

The parts are suite, levels, material, handicaps, wins, openings, review and limits. It plays
without the tables. Except in `limits`, the computer's seconds are counted in positions valued, so
that a busy machine gives the same moves. `--help` lists the options.
"""

import argparse
import math
import os
import random
import tempfile
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool
from statistics import mean

import psutil

import forog
from forog.computer import best_move, review
from forog.computer.network import network
from forog.engine.position import RULE_SETS, Handicap, start
from tests.bench.opponents import learner, material_search, play_out
from tests.computer import exact
from tests.games import FULL_POT

MATCH_SECONDS = 0.2  # A fifth of level 5's usual time. The other levels need less than this.
POSITIONS_A_SECOND = 12_500  # How many the search values on a free core.
LONG_WIN = 3  # The winner has at least so many marbles still to score.


def in_parallel(work, items):
    with Pool(OPTIONS.workers) as pool:
        return pool.map(work, items, chunksize=1)


def positions_valued(variants):
    calls = network()[variants].evaluate.cache_info()
    return calls.hits + calls.misses


def computer(level, game, seed, seconds):
    """Choose a move after as much thought as a free core gives in so many seconds."""
    valued = partial(positions_valued, game.position.variants)
    most = valued() + seconds * POSITIONS_A_SECOND
    return best_move(game, level, seconds=math.inf, seed=seed, cancelled=lambda: valued() >= most)


def keeps_value(seconds, solved):
    return solved.is_kept_by(computer(5, forog.Game(solved.position), 0, seconds))


def suite(variants):
    """Measure how often level 5, and the network alone, are right in the hard positions."""
    hard = exact.suite(variants)[: OPTIONS.count]
    kept = in_parallel(partial(keeps_value, OPTIONS.seconds), hard)
    known = mean(max(min(int(network().evaluate(s.position)), 1), -1) == s.value for s in hard)
    print(f"level 5 keeps the value in {sum(kept)} of {len(kept)}, {mean(kept):.1%}")
    print(f"with no search, the network gives the value of {known:.1%}")


def points_of(side, winner):
    if winner is None:
        return 0.5
    return 1 if winner == side else 0


def result(ours, theirs, start, number):
    """Play one game, and give our points. We have A in the even ones."""
    players = (theirs, ours) if number % 2 else (ours, theirs)
    winner = play_out(*players, min(MATCH_SECONDS, OPTIONS.seconds), number, start).outcome.winner
    return points_of("B" if number % 2 else "A", winner)


def match(name, ours, theirs, games, variants):
    points = in_parallel(partial(result, ours, theirs, start(variants=variants)), range(games))
    tally = Counter(points)
    print(f"{name}: +{tally[1]} ={tally[0.5]} -{tally[0]}, {mean(points):.1%}", flush=True)


def levels(variants):
    """Play each level against the one below."""
    count = OPTIONS.count or 100
    match("learner against level 1", learner, partial(computer, 1), count, variants)
    for level, games in ((2, count), (3, count), (4, count), (5, max(count // 2, 1))):
        players = partial(computer, level), partial(computer, level - 1)
        match(f"level {level} against level {level - 1}", *players, games, variants)


def material(variants):
    """Play level 5 against a plain search that counts marbles."""
    players = partial(computer, 5), material_search
    match("level 5 against material", *players, OPTIONS.count or 20, variants)


def evened(weaker, stronger, variants, marbles, number):
    """Play one game, and give the points of the weaker player, B. The first move alternates."""
    turn = "B" if number % 2 else "A"
    handicap = Handicap("B", marbles) if marbles else None
    players = (stronger, weaker) if turn == "A" else (weaker, stronger)
    first = start(turn=turn, variants=variants, handicap=handicap)
    game = play_out(*players, MATCH_SECONDS, number, first)
    return points_of("B", game.outcome.winner)


def handicaps(variants):
    """Measure what each size of handicap does for a level against the one above."""
    games = range(OPTIONS.count or 100)
    for weaker, stronger in ((1, 2), (2, 3), (3, 4)):
        players = partial(computer, weaker), partial(computer, stronger)
        steps = (in_parallel(partial(evened, *players, variants, n), games) for n in range(6))
        shares = " | ".join(f"{sum(points) / len(points):.0%}" for points in steps)
        print(f"level {weaker} against level {stronger}, with 0 to 5 marbles: {shares}", flush=True)


def convert(solved):
    """Play out a won position. Give whether it was won, its plies, and how it ended."""
    master = partial(computer, 5)
    game = play_out(master, master, MATCH_SECONDS, 0, solved.position)
    return game.outcome.winner == solved.position.turn, len(game.moves), game.outcome.ending


def wins(variants):
    """Measure how surely and quickly level 5 finishes a long win."""
    won = [s for s in exact.suite(variants) if s.value and s.marbles_to_win >= LONG_WIN]
    games = in_parallel(convert, won[OPTIONS.skip :][: OPTIONS.count or 60])
    lengths = [plies for is_won, plies, _ in games if is_won]
    print(f"{len(lengths)} of {len(games)} won, in {mean(lengths):.0f} plies on average")
    print(dict(Counter(str(ending) for _, _, ending in games)))


def opening(variants, seed):
    game = forog.Game(start(variants=variants))
    rng = random.Random(seed)
    for _ in range(4):
        game = game.play(computer(5, game, rng.getrandbits(32), MATCH_SECONDS))
    return tuple(map(str, game.moves))


def openings(variants):
    """Count the different ways in which level 5 begins against itself."""
    lines = in_parallel(partial(opening, variants), range(OPTIONS.count or 20))
    print(f"{len(set(lines))} openings of four plies in {len(lines)} games")
    print(dict(Counter(line[0] for line in lines)))


def flags(solved):
    """Tell whether review flags a random move that throws the value away, and one that keeps it."""
    moves = list(forog.legal_moves(solved.position))
    random.Random(str(solved.position)).shuffle(moves)
    spoiling = [move for move in moves if not solved.is_kept_by(move)]
    keeping = [move for move in moves if solved.is_kept_by(move)]
    pair = spoiling[-1], keeping[-1]
    return [bool(review(forog.Game(solved.position).play(move)).mistakes) for move in pair]


def reviews(variants):
    """Measure how well the review tells a bad move from a good one."""
    found = in_parallel(flags, exact.suite(variants)[: OPTIONS.count])
    bad, good = (sum(column) / len(found) for column in zip(*found, strict=True))
    print(f"review flags {bad:.1%} of moves that lose the value, {good:.1%} of those that keep it")


def limits(variants):
    """Measure the time and memory of one move, from the start and from huge pots."""
    positions = [str(forog.START), FULL_POT, "R/-/-/-/RRTTTMMMSSSEEECCC/- - A"]
    for seconds in (0.1, 1, 20):
        taken = []
        held = []
        for text in positions:
            started = time.perf_counter()
            best_move(forog.parse_position(text, variants), seconds=seconds)
            taken.append(time.perf_counter() - started)
            held.append(psutil.Process().memory_info().rss / 1e6)
        print(f"given {seconds} s: at most {max(taken):.2f} s, and {max(held):.0f} MB in all")


PARTS = {
    "review": reviews,
    **{f.__name__: f for f in (suite, levels, material, handicaps, wins, openings, limits)},
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--rules", nargs="+", type=forog.parse_variants, default=RULE_SETS)
    parser.add_argument("--count", type=int, help="how many games or positions for each figure")
    parser.add_argument("--skip", type=int, default=0, help="how many long wins to leave out first")
    parser.add_argument("--seconds", type=float, default=1, help="for each position of a suite")
    parser.add_argument("--workers", type=int, default=2)
    OPTIONS = parser.parse_args()
    with tempfile.TemporaryDirectory() as no_tables:
        for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            os.environ[name] = no_tables
        for part in OPTIONS.parts:
            for variants in OPTIONS.rules:
                print(f"\n{part}, with {variants}:", flush=True)
                PARTS[part](variants)
