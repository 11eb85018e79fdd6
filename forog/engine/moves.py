"""Generating moves lazily, one for each distinct result; counting them; picking one by chance."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import combinations, zip_longest
from operator import add, itemgetter

from forog.engine import rules
from forog.engine.errors import IllegalMoveError, Reason
from forog.engine.position import RING, Move, Position, heap, without

# A hand's marbles, shared out between the six pots in the order of sowing. The lifted pot is last.
Deal = tuple[str, ...]

_SMALL_HAND = 5  # Has at most 120 deals: few enough to remember.
_TO_RING_ORDER = [
    itemgetter(*((n - rules.landing(pot, 0)) % RING for n in range(RING))) for pot in range(RING)
]


def openings(position: Position) -> list[tuple[int, str]]:
    """Each way to begin a move: a pot, and the marble scored from it or "" for none."""
    return [
        (pot, scored)
        for pot in rules.liftable(position)
        for scored in (*rules.scorable(position, pot), "")
    ]


def successors(position: Position) -> Iterator[tuple[Move, Position]]:
    """Each distinct legal move, with the position that it leads to."""
    for pot, scored in openings(position):
        yield from sowings(position, pot, scored)


def sowings(position: Position, pot: int, scored: str) -> Iterator[tuple[Move, Position]]:
    """The successors that begin with one of the `openings`."""
    hand = without(position.pots[pot], scored)
    length = rules.sowing_length(position, pot, scored)
    pots, centre, turn, variants = rules.lifted(position, pot, scored)
    to_ring_order = _TO_RING_ORDER[pot]
    for deal in _deals(hand, _share_sizes(length)):
        sown = "".join(deal)[:length] if length <= RING else _spell_laps(deal)
        ring = tuple(map(heap, map(add, pots, to_ring_order(deal))))
        # The same as calling Move and Position, which would take half as long again.
        yield (
            tuple.__new__(Move, (pot, sown, scored)),
            tuple.__new__(Position, (ring, centre, turn, variants)),
        )


def legal_moves(position: Position) -> Iterator[Move]:
    """One legal move for each distinct result, as it is found. There may be millions.

    >>> from forog import START
    >>> [str(move) for move in legal_moves(START)]
    ['A1:RRR', 'A2:TTT', 'A3:MMM']
    """
    return (move for move, _ in successors(position))


def perft(position: Position, depth: int) -> int:
    """How many sequences of `depth` distinct moves start here. Every last move is played.

    >>> from forog import START
    >>> perft(START, 3)
    591
    """
    if depth <= 0:
        return 1
    if depth == 1:
        return sum(1 for _ in successors(position))
    return sum(perft(after, depth - 1) for _, after in successors(position))


def random_move(position: Position, rng: random.Random | None = None) -> Move:
    """A legal move: a random pot, a random score or none, and a random order."""
    chance = rng or random
    pots = rules.liftable(position)
    if not pots:
        raise IllegalMoveError(Reason.GAME_OVER)
    pot = chance.choice(pots)
    scored = chance.choice((*rules.scorable(position, pot), ""))
    return random_sowing(position, pot, scored, chance.shuffle)


def random_sowing(
    position: Position, pot: int, scored: str, shuffle: Callable[[list[str]], None]
) -> Move:
    """A move that begins with one of the `openings`, in a random order."""
    hand = list(without(position.pots[pot], scored))
    shuffle(hand)
    return Move(pot, "".join(hand[: rules.sowing_length(position, pot, scored)]), scored)


def sowing_between(before: Position, after: Position) -> Move | None:
    """The move that leads from one position to another without scoring, if there is one."""
    for pot in rules.liftable(before):
        pots = rules.lifted(before, pot, "").pots
        order = (rules.landing(pot, drop) for drop in range(RING))
        sown = _spell_laps(tuple(without(after.pots[n], pots[n]) for n in order))
        if heap(sown) == before.pots[pot] and rules.play(before, Move(pot, sown)) == after:
            return Move(pot, sown)
    return None


@lru_cache
def _share_sizes(length: int) -> tuple[int, ...]:
    """How many marbles each of the five other pots receives. The lifted pot keeps the rest."""
    return tuple(len(range(first, length, RING)) for first in range(RING - 1))


def _deals(hand: str, sizes: tuple[int, ...]) -> Iterable[Deal]:
    return _small_deals(hand, sizes) if len(hand) <= _SMALL_HAND else _deal_out(hand, sizes)


@lru_cache(maxsize=4096)
def _small_deals(hand: str, sizes: tuple[int, ...]) -> tuple[Deal, ...]:
    return tuple(_deal_out(hand, sizes))


def _deal_out(hand: str, sizes: tuple[int, ...]) -> Iterator[Deal]:
    """Choose a heap for each pot, not an order, so that no result comes twice."""
    if not sizes:
        yield (hand,)
        return
    for share, rest in _splits(hand, sizes[0]):
        for others in _deals(rest, sizes[1:]):
            yield (share, *others)


@lru_cache(maxsize=4096)
def _splits(hand: str, size: int) -> list[tuple[str, str]]:
    shares = dict.fromkeys("".join(share) for share in combinations(hand, size))
    return [(share, without(hand, share)) for share in shares]


def _spell_laps(deal: Deal) -> str:
    return "".join(map("".join, zip_longest(*deal, fillvalue="")))
