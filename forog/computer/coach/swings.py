"""The analysis of a whole game: for each move, the chance that it threw value away.

A move can keep its position's value or lower it, but never raise it, and most moves keep it. So
each position's estimate also tells of its neighbours. The values are taken as a hidden Markov
chain, and the forward-backward algorithm weighs all of the estimates together.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import exp
from typing import NamedTuple, TypeVar

from forog.computer.coach.valuation import DRAW, LOSS, VALUES, WIN, Valuation

_Key = TypeVar("_Key")
_Weights = dict[int, float]  # For each of the `VALUES` of a position.
_Changes = dict[tuple[int, int], float]  # For each value before a move and after, to its player.

# A fall in value is rare, but far less so where the estimate drops. That picks out the move that
# began a long loss, even if the estimates only cross the border some moves later. These numbers,
# and those of `Valuation.evidence`, were fitted to strong and weak games, by the tables.
_ODDS_OF_A_FALL = 0.012  # With no drop.
_WEIGHT_OF_A_DROP = 3  # The odds' logarithm grows by this for a drop of 1.
_CLEAR_WIN = 2  # A higher estimate is of a quicker win, and not of a surer one.
# The tables ignore repetition and a search does not, so two proofs can disagree.
_ODDS_OF_A_RISE = 1e-12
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
    from_the_past = list(_weights_from_the_past(valuations))
    from_the_future = _evidence(valuations, last_ply)
    for ply in range(last_ply, 0, -1):
        if ends_in_repetition and ply == last_ply:
            usual = _CHANGES_BY_REPETITION
        else:
            usual = _usual_changes(valuations[ply - 1], valuations[ply])
        # The next position is valued for the opponent, hence the minus.
        ahead = {(old, new): chance * from_the_future[-new] for (old, new), chance in usual.items()}
        past = from_the_past[ply - 1]
        yield ply, _normalised({(old, new): past[old] * ahead[old, new] for old, new in ahead})

        own = _evidence(valuations, ply - 1)
        weights = dict.fromkeys(VALUES, 0.0)
        for (old, _), weight in ahead.items():
            weights[old] += own[old] * weight
        from_the_future = _normalised(weights)


def _evidence(valuations: Sequence[Valuation], ply: int) -> _Weights:
    """Weigh a position's values. The first and the last count in full, as none lie beyond."""
    if ply in (0, len(valuations) - 1):
        return valuations[ply].chances()
    return valuations[ply].evidence()


def _weights_from_the_past(valuations: Sequence[Valuation]) -> Iterator[_Weights]:
    """Weigh the values before each move, by that position's valuation and by those before it."""
    expected = dict.fromkeys(VALUES, 1.0)
    for ply, (before, after) in enumerate(pairwise(valuations)):
        own = _evidence(valuations, ply)
        weights = _normalised({value: expected[value] * own[value] for value in VALUES})
        yield weights
        expected = dict.fromkeys(VALUES, 0.0)
        for (old, new), chance in _usual_changes(before, after).items():
            expected[-new] += weights[old] * chance


def _usual_changes(before: Valuation, after: Valuation) -> _Changes:
    """Give the chance of each new value for each old one, by how far a move drops the estimate."""
    drop = _strength(before) + _strength(after)  # The second is valued for the opponent.
    fall = _ODDS_OF_A_FALL * exp(_WEIGHT_OF_A_DROP * max(drop, 0))
    return {
        (WIN, WIN): 1 / (1 + 2 * fall),
        (WIN, DRAW): fall / (1 + 2 * fall),
        (WIN, LOSS): fall / (1 + 2 * fall),
        (DRAW, WIN): _ODDS_OF_A_RISE,
        (DRAW, DRAW): 1 / (1 + fall),
        (DRAW, LOSS): fall / (1 + fall),
        (LOSS, WIN): _ODDS_OF_A_RISE,
        (LOSS, DRAW): _ODDS_OF_A_RISE,
        (LOSS, LOSS): 1,
    }


def _strength(valuation: Valuation) -> float:
    """Give a position's estimate, up to that of a clear win or loss, which a proof counts as."""
    if valuation.proven is not None:
        return valuation.proven * _CLEAR_WIN
    return min(max(valuation.estimate, -_CLEAR_WIN), _CLEAR_WIN)


def _normalised(weights: dict[_Key, float]) -> dict[_Key, float]:
    total = sum(weights.values())
    return {key: weight / total for key, weight in weights.items()}
