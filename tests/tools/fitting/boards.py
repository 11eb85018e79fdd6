"""Positions and moves in compiled code, for when the engine is too slow.

A board is eight numbers, seen by the side to move, whose pots come first: the spreads of its three
colours, of the other side's and of the wooden marble, and then a label.
"""

import numpy as np
from numba import njit

from forog.engine.position import COLOURS, OPPONENT, POTS, RING, TRIO, WOOD
from forog.engine.rules import SOWING_LIMIT, THRESHOLD, THRESHOLD_AFTER_TRIO
from forog.solver.numbering import in_pot

OTHERS, WOODEN, LABEL, SIZE = 3, 6, 7, 8
NO_SCORE = -1
MOST_OPENINGS = 12

# How many marbles a spread has in each pot, and in the whole ring.
IN_POT = np.array([[in_pot(s, pot) for pot in range(RING)] for s in range(4**RING)], np.int8)
IN_RING = IN_POT.sum(1, dtype=np.int8)


def board_of(position):
    side, first = position.turn, POTS[position.turn].start
    pots = position.pots[first:] + position.pots[:first]
    marbles = COLOURS[side] + COLOURS[OPPONENT[side]] + WOOD
    spreads = [sum(pot.count(m) << 2 * n for n, pot in enumerate(pots)) for m in marbles]
    return np.array([*spreads, 0], np.int16)


@njit
def seed_compiled_code(seed):
    np.random.seed(seed)


@njit(inline="always")
def turned(spread):
    """As the other side sees it."""
    return (spread >> RING | spread << RING) & 4**RING - 1


@njit(inline="always")
def count(board, pot):
    total = 0
    for kind in range(LABEL):
        total += board[kind] >> 2 * pot & TRIO
    return total


@njit(inline="always")
def scored(board):
    total = 2 * OTHERS * TRIO
    for colour in range(WOODEN):
        total -= IN_RING[board[colour]]
    return total


@njit(inline="always")
def _has_trio(board):
    return board[0] == 0 or board[1] == 0 or board[2] == 0


@njit(inline="always")
def _can_score(board, pot):
    threshold = THRESHOLD_AFTER_TRIO if _has_trio(board) else THRESHOLD
    return count(board, pot) >= threshold and not IN_POT[board[WOODEN], pot]


@njit(inline="always")
def can_win(board):
    found = False
    if _has_trio(board):
        for pot in range(OTHERS):
            for colour in range(OTHERS):
                found = found or (board[colour] == 1 << 2 * pot and _can_score(board, pot))
    return found


@njit
def openings(board):
    """Each pot that may be lifted, with each colour that it may score and with `NO_SCORE`."""
    must_feed = count(board, 3) + count(board, 4) + count(board, 5) == 0
    return [
        (pot, colour)
        for pot in range(OTHERS)
        if count(board, pot) >= (OTHERS - pot if must_feed else 1)
        for colour in range(NO_SCORE, OTHERS)
        if colour == NO_SCORE or (IN_POT[board[colour], pot] and _can_score(board, pot))
    ]


@njit
def sowings(board, pot, colour, variants, found):
    """Fill `found` with the boards after an opening, or a sample if more. Gives their number."""
    lifted, hand, length, orders = np.zeros(SIZE, np.int16), np.empty(19, np.int8), 0, 1
    for seen_as in range(LABEL):  # By the other side, which moves next.
        kind = WOODEN if seen_as == WOODEN else (seen_as + OTHERS) % WOODEN
        lifted[seen_as] = turned(board[kind] & ~(TRIO << 2 * pot))
        for copy in range(IN_POT[board[kind], pot] - (kind == colour)):
            hand[length], length = seen_as, length + 1
            orders = orders * length // (copy + 1)
    scores = colour != NO_SCORE
    if scores and variants.wood and not board[WOODEN]:
        lifted[WOODEN] = turned(1 << 2 * pot)
    sown = SOWING_LIMIT if scores and variants.limit else length
    for n in range(min(orders, len(found))):
        if orders > len(found):
            _shuffle(hand, length)
        elif n:
            _next_order(hand, length)
        for kind in range(SIZE):
            found[n, kind] = lifted[kind]
        for drop in range(length):
            landing = pot + 1 + drop if drop < sown else pot
            found[n, hand[drop]] += 1 << 2 * ((landing + OTHERS) % RING)
    return min(orders, len(found))


@njit(inline="always")
def _shuffle(hand, length):
    chance = np.random.random()  # Its 53 bits are enough for a whole hand.
    for last in range(length - 1, 0, -1):
        chance *= last + 1
        other = int(chance)
        chance -= other
        hand[last], hand[other] = hand[other], hand[last]


@njit(inline="always")
def _next_order(hand, length):
    """The next one in a dictionary's order."""
    first, last = length - 2, length - 1
    while hand[first] >= hand[first + 1]:
        first -= 1
    other = last
    while hand[other] <= hand[first]:
        other -= 1
    hand[first], hand[other] = hand[other], hand[first]
    for n in range((last - first) // 2):
        hand[first + 1 + n], hand[last - n] = hand[last - n], hand[first + 1 + n]
