"""The difference between a mistake and a better move, as the two lines bear it out."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import chain
from typing import NamedTuple

from forog.computer.analysis import Idea
from forog.engine import rules
from forog.engine.position import COLOURS, OPPONENT, POTS, Move, Position, Side

_ANY_COLOUR = ""


class Flaw(StrEnum):
    """What is wrong with a mistake. The comments name the fields of a `Difference`."""

    PASSES_A_SCORE = auto()  # Of `marble`, from `pot`.
    WRONG_COLOUR = auto()  # The better move's `marble` is nearer to a trio.
    GIVES_A_MARBLE = auto()  # `side` later scores such a `marble` from `pot`.
    WASTES_A_MARBLE = auto()  # The same, for the mover, in the better line.
    HANDS_A_COLOUR_OVER = auto()  # `side` later scores such a `marble`, from any pot.
    FILLS_THEIR_POT = auto()  # `side` later scores from `pot`.
    EMPTIES_OWN_POT = auto()  # The same, for the mover, in the better line.
    THEIR_COLOURS_HOME = auto()  # The opponent has more of its colours in its own pots.
    OWN_COLOURS_AWAY = auto()  # The mover has fewer of its colours in its own pots.


class Difference(NamedTuple):
    """One thing that sets a mistake apart from a better move."""

    flaw: Flaw
    side: Side
    pot: int = 0
    marble: str = ""
    after_played: int = 0  # How many of the marbles in question the mistake leaves there.
    after_better: int = 0  # And how many the better move leaves.


def plainest_difference(position: Position, played: Idea, better: Idea) -> Difference | None:
    """Find the difference between two moves that is the easiest to see, if there is any."""
    for difference in _Comparison(position, played, better).differences():
        return difference
    return None


class _Comparison:
    """A mistake and a better move from the same position, side by side."""

    def __init__(self, position: Position, played: Idea, better: Idea) -> None:
        self._centre = position.centre
        self._mover = position.turn
        self._opponent = OPPONENT[position.turn]
        self._played = played
        self._better = better
        self._after_played = rules.play(position, played.move)
        self._after_better = rules.play(position, better.move)

    def differences(self) -> Iterator[Difference]:
        """List them, the plainest first.

        A move that loses is chiefly a failure of defence, and any other a failure of attack.
        """
        if self._played.verdict == "loss":
            return chain(self._in_defence(), self._in_attack(), self._in_colours_at_home())
        return chain(self._in_attack(), self._in_defence(), self._in_colours_at_home())

    def _in_defence(self) -> Iterator[Difference]:
        """Find how the mistake helps the scores that the opponent then makes, the last first."""
        side = self._opponent
        for score in reversed(_scores_by(side, self._played)):
            yield from self._if_worse(Flaw.GIVES_A_MARBLE, side, [score.pot], score.scored)
            yield from self._if_worse(Flaw.HANDS_A_COLOUR_OVER, side, POTS[side], score.scored)
            yield from self._if_worse(Flaw.FILLS_THEIR_POT, side, [score.pot], _ANY_COLOUR)

    def _in_attack(self) -> Iterator[Difference]:
        """Find how the mistake spoils the mover's scores in the better line."""
        side = self._mover
        played, better = self._played.move, self._better.move
        if better.scored:
            if not played.scored:
                yield Difference(Flaw.PASSES_A_SCORE, side, better.pot, better.scored)
            elif self._centre.count(better.scored) > self._centre.count(played.scored):
                yield Difference(Flaw.WRONG_COLOUR, side, better.pot, better.scored)
        for score in _scores_by(side, self._better):
            yield from self._if_worse(Flaw.WASTES_A_MARBLE, side, [score.pot], score.scored)
            yield from self._if_worse(Flaw.EMPTIES_OWN_POT, side, [score.pot], _ANY_COLOUR)

    def _in_colours_at_home(self) -> Iterator[Difference]:
        mover, other = self._mover, self._opponent
        yield from self._if_worse(Flaw.THEIR_COLOURS_HOME, other, POTS[other], COLOURS[other])
        yield from self._if_worse(Flaw.OWN_COLOURS_AWAY, mover, POTS[mover], COLOURS[mover])

    def _if_worse(
        self, flaw: Flaw, side: Side, pots: Sequence[int], colours: str
    ) -> Iterator[Difference]:
        """Yield a difference if the mistake leaves the opponent more there, or the mover fewer."""
        after_played = _count(self._after_played, pots, colours)
        after_better = _count(self._after_better, pots, colours)
        if side == self._mover:
            is_worse = after_played < after_better
        else:
            is_worse = after_played > after_better
        if is_worse:
            yield Difference(flaw, side, pots[0], colours[:1], after_played, after_better)


def _count(position: Position, pots: Sequence[int], colours: str) -> int:
    """Count the marbles of some colours in some pots."""
    marbles = "".join(position.pots[pot] for pot in pots)
    if colours == _ANY_COLOUR:
        return len(marbles)
    return sum(marbles.count(colour) for colour in colours)


def _scores_by(side: Side, idea: Idea) -> list[Move]:
    """List the moves by which a side scores in an idea's continuation."""
    return [move for move in idea.continuation if move.scored and move.pot in POTS[side]]
