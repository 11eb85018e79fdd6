"""Where a theme's advice leads a player who takes it. A reason is good if that mends the move."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from forog.coach_codes import Theme
from forog.computer.coach.themes import TESTS, Clue, Pair
from forog.computer.network import network
from forog.engine import rules
from forog.engine.moves import openings, sowings
from forog.engine.position import Move, Position, without

_MOST_ORDERS = 24  # That are tried, of any one pot and score.


def share_mended(pair: Pair, theme: Theme, clues: Sequence[Clue]) -> float:
    """Give the share of the ways to follow a theme that look more like the good move than the bad.

    It is low if another marble is misplaced too, or if the advice leads as well to a bad pot.
    """
    if pair.decision == "order":
        moves = reorderings(pair.position, pair.bad, theme, clues)
    else:
        moves = list(_other_choices(pair, theme))
    halfway = (_worth(pair.after_bad) + _worth(pair.after_good)) / 2
    boards = (rules.play(pair.position, move) for move in moves if move != pair.good)
    mended = (pair.good in moves) + sum(_worth(board) > halfway for board in boards)
    return mended / len(moves) if moves else 0


def reorderings(
    position: Position, played: Move, theme: Theme, clues: Sequence[Clue]
) -> list[Move]:
    """List the sowings that do as a theme says, by one swap for each clue's pot and marble."""
    moves = [played]
    for clue in clues:
        moves = [
            swapped
            for move in moves[:_MOST_ORDERS]
            for swapped in _swaps(position, move)
            if clue in TESTS[theme](Pair(position, move, swapped))
        ]
    return moves


def _swaps(position: Position, move: Move) -> Iterator[Move]:
    """Give each sowing in which two marbles have changed places."""
    order = move.sown + without(position.pots[move.pot], move.scored + move.sown)
    for first, second in combinations(range(len(order)), 2):
        if order[first] != order[second]:
            swapped = list(order)
            swapped[first], swapped[second] = order[second], order[first]
            yield move._replace(sown="".join(swapped[: len(move.sown)]))


def _other_choices(pair: Pair, theme: Theme) -> Iterator[Move]:
    """Give a good sowing of each pot and score that a theme prefers to the bad move."""
    yield pair.good
    for choice in openings(pair.position):
        if choice not in ((move.pot, move.scored) for move in (pair.bad, pair.good)):
            orders = islice(sowings(pair.position, *choice), _MOST_ORDERS)
            move, _ = max(orders, key=lambda sowing: _worth(sowing[1]))
            if any(TESTS[theme](Pair(pair.position, pair.bad, move))):
                yield move


def _worth(board: Position) -> float:
    """Value a board, by the network, for the player who has just moved."""
    return -network().evaluate(board)
