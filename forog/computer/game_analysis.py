"""The analysis of a whole game: for each move, the chance that it threw value away.

A move can keep its position's value or lower it, but never raise it, and most moves keep it. So
each position's estimate also tells of its neighbours. The values are taken as a hidden Markov
chain, and the forward-backward algorithm weighs all of the estimates together.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from forog.computer.valuation import DRAW, LOSS, VALUES, WIN, Valuation

_Key = TypeVar("_Key")
_Weights = dict[int, float]  # For each of the `VALUES` of a position.
_Changes = dict[tuple[int, int], float]  # For each value before a move and after, to its player.

_USUAL_CHANGES: _Changes = {
    (WIN, WIN): 0.85,
    (WIN, DRAW): 0.1,
    (WIN, LOSS): 0.05,
    (DRAW, DRAW): 0.85,
    (DRAW, LOSS): 0.15,
    (LOSS, LOSS): 1,
    # The tables ignore repetition and a search does not, so two proofs can disagree.
    (LOSS, DRAW): 1e-12,
    (LOSS, WIN): 1e-12,
    (DRAW, WIN): 1e-12,
}
# A draw by repetition can end any position, even one that is lost in itself.
_CHANGES_BY_REPETITION: _Changes = dict.fromkeys(product(VALUES, [DRAW]), 1)


class Swing(NamedTuple):
    """What one move did to its player's prospects, which run from -1 for a loss to 1 for a win."""

    ply: int
    after: float  # The prospects that it left.
    chance: float  # That it threw a win or a draw away.
    fell_from: float  # The prospects before it, supposing that it did,
    fell_to: float  # and those after it.
    blame: float  # The chance that it lost for good: its player was lost from then to the end.


def swings(valuations: Sequence[Valuation], ends_in_repetition: bool = False) -> list[Swing]:
    """Weigh each move, given the valuations of a game's positions from first to last."""
    found = []
    # The chance that the game stays as it is to the end, if it is now won or lost for the mover.
    stays = {WIN: 1.0, LOSS: 1.0}
    for ply, changes in _changes_from_last_to_first(valuations, ends_in_repetition):
        found.append(_swing(ply, changes, stays[LOSS]))
        # One move earlier, the mover is the other player.
        stays = {-value: stays[value] * _chance_kept(changes, value) for value in stays}
    return found[::-1]


def _swing(ply: int, changes: _Changes, stays_lost: float) -> Swing:
    falls = {(old, new): chance for (old, new), chance in changes.items() if new < old}
    chance = sum(falls.values())
    supposed = _normalised(falls) if chance else changes
    return Swing(
        ply=ply,
        after=sum(new * share for (_, new), share in changes.items()),
        chance=chance,
        fell_from=sum(old * share for (old, _), share in supposed.items()),
        fell_to=sum(new * share for (_, new), share in supposed.items()),
        blame=stays_lost * sum(share for (_, new), share in falls.items() if new == LOSS),
    )


def _chance_kept(changes: _Changes, value: int) -> float:
    """Give the chance that a move kept a value, supposing that its position had it."""
    had_it = sum(chance for (old, _), chance in changes.items() if old == value)
    return changes.get((value, value), 0) / had_it if had_it else 0


def _changes_from_last_to_first(
    valuations: Sequence[Valuation], ends_in_repetition: bool
) -> Iterator[tuple[int, _Changes]]:
    """Give each ply with the chance of each change of value, in the light of the whole game."""
    last_ply = len(valuations) - 1
    from_the_past = list(_weights_from_the_past(valuations[:-1]))
    from_the_future = valuations[-1].chances()
    for ply in range(last_ply, 0, -1):
        is_repetition = ends_in_repetition and ply == last_ply
        usual = _CHANGES_BY_REPETITION if is_repetition else _USUAL_CHANGES
        # The next position is valued for the opponent, hence the minus.
        ahead = {(old, new): chance * from_the_future[-new] for (old, new), chance in usual.items()}
        past = from_the_past[ply - 1]
        yield ply, _normalised({(old, new): past[old] * ahead[old, new] for old, new in ahead})

        own = valuations[ply - 1].chances()
        weights = dict.fromkeys(VALUES, 0.0)
        for (old, _), weight in ahead.items():
            weights[old] += own[old] * weight
        from_the_future = _normalised(weights)


def _weights_from_the_past(valuations: Sequence[Valuation]) -> Iterator[_Weights]:
    """Weigh each position's values by its own valuation and by those before it."""
    expected = dict.fromkeys(VALUES, 1.0)
    for valuation in valuations:
        own = valuation.chances()
        weights = _normalised({value: expected[value] * own[value] for value in VALUES})
        yield weights
        expected = dict.fromkeys(VALUES, 0.0)
        for (old, new), chance in _USUAL_CHANGES.items():
            expected[-new] += weights[old] * chance


def _normalised(weights: dict[_Key, float]) -> dict[_Key, float]:
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}
