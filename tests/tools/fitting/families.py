"""Millions of positions from careless games, each with some of its successors, all valued exactly.

The games are those of `tests.tools.careless`, but compiled. They go through the stages together,
since the tables are too large to be unpacked all at once.
"""

from collections import defaultdict
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numba import njit

from forog.engine.game import DEAD_CENTRE
from forog.engine.position import HANDICAPS, SIDES, start
from forog.solver.numbering import SCORES
from tests.tools.careless import CARELESSNESS
from tests.tools.fitting import boards
from tests.tools.fitting.boards import LABEL, OTHERS, SIZE
from tests.tools.fitting.lookup import Lookup, label, score_of

SUCCESSORS = 7  # At most so many that keep the value, and as many that do not.

_BREADTH = 60  # How many sowings are tried for each way to begin a move.
_HANDICAPPED = 0.1  # The share of games that begin with a random handicap.
_GIVING_UP = 0.01  # The chance of that at each ply, since a draw can go on for ever.
_KEEPING_DULL = 0.15  # The chance of keeping a draw that no move spoils, or the game's first plies.
_FIRST_PLIES = 3
_LATE = 10  # Few games last until so many are scored, so those that do are played on twice.
_GAME = np.dtype([("board", np.int16, SIZE), ("careless", np.float32, 2), ("plies", np.int32)])
_ROOM = 1500  # Members for each game. It needs about a quarter of this.
_PIECE = 20_000  # Games at a time.


class Families(NamedTuple):
    """Each is a run of `members`: a parent, then successors. None of these is a win in one."""

    members: np.ndarray
    starts: np.ndarray
    sizes: np.ndarray


def families(variants, count, seed):
    """From that many games."""
    lookup, waiting = Lookup(variants), defaultdict(list)
    members = np.empty((count * _ROOM, SIZE), np.int16)  # What is not written takes no memory.
    sizes, used = [], 0
    boards.seed_compiled_code(seed)
    _queue(_first_games(variants, count, np.random.default_rng(seed)), waiting)
    pairs = combinations_with_replacement(range(len(SCORES)), 2)
    for a, b in sorted(pairs, key=lambda pair: sum(SCORES[pair[0]] + SCORES[pair[1]])):
        if (a, b) in waiting:
            games = np.concatenate(waiting.pop((a, b)))
            games = np.repeat(games, 1 + (sum(SCORES[a] + SCORES[b]) == _LATE))
            for mover, other in (a, b), (b, a):
                for score in mover, *_one_more(mover):
                    lookup.load(other, score)
            for piece in np.array_split(games, 1 + len(games) // _PIECE):
                going_on, found = _play(piece, variants, lookup.unpacked, members[used:])
                _queue(piece[going_on], waiting)
                sizes.append(found)
                used += found.sum()
        lookup.drop(a, b)
        lookup.drop(b, a)
    sizes = np.concatenate(sizes)
    return Families(members[:used], sizes.cumsum() - sizes, sizes)


def _one_more(number):
    before = np.array(SCORES[number])
    return [n for n, score in enumerate(SCORES) if sorted(score - before) == [0, 0, 1]]


def _first_games(variants, count, rng):
    starts = [start(turn=t, variants=variants, handicap=h) for h in HANDICAPS for t in SIDES]
    games = np.zeros(count, _GAME)
    games["board"] = boards.board_of(start(variants=variants))
    some = int(count * _HANDICAPPED)
    games["board"][:some] = rng.choice([*map(boards.board_of, starts)], some)
    games["careless"] = rng.uniform(*CARELESSNESS, (count, 2))
    return games


def _queue(games, waiting):
    pairs = _pairs(games, len(SCORES))
    for pair in np.unique(pairs):
        waiting[divmod(int(pair), len(SCORES))].append(games[pairs == pair])


@njit
def _pairs(games, scores):
    pairs = np.empty(len(games), np.int64)
    for n, game in enumerate(games):
        a, b = score_of(game.board, 0), score_of(game.board, OTHERS)
        pairs[n] = min(a, b) * scores + max(a, b)
    return pairs


@njit
def _play(games, variants, unpacked, members):
    """Play each game until its next score. Gives which go on, and the new families' sizes."""
    going_on, sizes, used = np.zeros(len(games), np.bool_), [], 0
    after = np.empty((boards.MOST_OPENINGS * _BREADTH, SIZE), np.int16)
    weights = np.empty(len(after))
    for n, game in enumerate(games):
        board, scored = game.board, boards.scored(game.board)
        while boards.scored(board) == scored:
            label(board.reshape(1, SIZE), unpacked)
            count = _successors(board, variants, unpacked, after, weights)
            keeping = np.flatnonzero(after[:count, LABEL] == -board[LABEL])
            spoiling = np.flatnonzero(after[:count, LABEL] != -board[LABEL])
            is_dull = game.plies < _FIRST_PLIES or not (board[LABEL] or len(spoiling))
            if not is_dull or np.random.random() < _KEEPING_DULL:
                family = members[used : used + 1 + 2 * SUCCESSORS]
                family[0] = board
                size = _adopt(after, weights, keeping, family, 1)
                if size > 1 or board[LABEL] < 0:
                    sizes.append(_adopt(after, weights, spoiling, family, size))
                    used += sizes[-1]
            is_careless = np.random.random() < game.careless[game.plies % 2] or not len(keeping)
            options = np.arange(count) if is_careless else keeping
            board[:] = after[options[_pick(options, weights)]]
            game.plies += 1
            is_dead = boards.scored(board) == DEAD_CENTRE and not variants.wood
            if is_dead or boards.can_win(board) or np.random.random() < _GIVING_UP:
                break
        else:
            going_on[n] = True
    return going_on, np.array(sizes)


@njit
def _successors(board, variants, unpacked, after, weights):
    """Their weights favour the openings that have few sowings."""
    count = 0
    for pot, colour in boards.openings(board):
        more = boards.sowings(board, pot, colour, variants, after[count : count + _BREADTH])
        label(after[count : count + more], unpacked)
        weights[count : count + more] = more**-0.7
        count += more
    return count


@njit
def _pick(options, weights):
    """The place of one among the `options`."""
    most = 0.0
    for option in options:
        most += weights[option]
    left = np.random.random() * most
    for place, option in enumerate(options):
        left -= weights[option]
        if left <= 0:
            return place
    return 0


@njit
def _adopt(after, weights, options, family, size):
    """Add some of the `options` to a family of that size. Gives its new size."""
    options, goal = options.copy(), size + SUCCESSORS
    while len(options) and size < goal:
        place = _pick(options, weights)
        if not boards.can_win(after[options[place]]):
            for kind in range(SIZE):
                family[size, kind] = after[options[place], kind]
            size += 1
        options[place] = options[0]
        options = options[1:]
    return size
