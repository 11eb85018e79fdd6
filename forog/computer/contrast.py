"""What sets a mistake apart from a better move, as the two lines bear it out."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from forog.computer.analysis import Idea
from forog.engine import rules
from forog.engine.position import COLOURS, OPPONENT, POTS, Move, Position, Side


class Kind(StrEnum):
    PASSES_A_SCORE = auto()  # Of `marble`, from `pot`.
    WRONG_COLOUR = auto()  # The better move's `marble` is nearer to a trio.
    GIVES_A_MARBLE = auto()  # `side` later scores such a `marble` from `pot`.
    WASTES_A_MARBLE = auto()  # The same, for the mover, in the better line.
    HANDS_A_COLOUR_OVER = auto()  # `side` later scores such a `marble`, from any pot.
    FILLS_THEIR_POT = auto()  # `side` later scores from `pot`.
    EMPTIES_OWN_POT = auto()  # The same, for the mover, in the better line.
    THEIR_COLOURS_HOME = auto()
    OWN_COLOURS_AWAY = auto()


class Contrast(NamedTuple):
    """`worse` and `better` count the marbles in question, just after each move."""

    kind: Kind
    side: Side
    pot: int = 0
    marble: str = ""
    worse: int = 0
    better: int = 0


def contrast(position: Position, played: Idea, better: Idea) -> Contrast | None:
    return next(_contrasts(position, played, better), None)


def _contrasts(position: Position, played: Idea, better: Idea) -> Iterator[Contrast]:
    """The plainest first. A move that loses is a failure of defence, and any other of attack."""
    mover, other, (pot, _, scored) = position.turn, OPPONENT[position.turn], better.move
    afters = [rules.play(position, idea.move) for idea in (played, better)]

    def differing(kind: Kind, side: Side, pots: Sequence[int], marbles: str) -> Iterator[Contrast]:
        """If the mistake leaves the other side more of those marbles there, or the mover fewer."""
        heaps = ("".join(after.pots[n] for n in pots) for after in afters)
        worse, best = (sum(map(heap.count, marbles)) if marbles else len(heap) for heap in heaps)
        if (worse - best) * (1 if side == other else -1) > 0:
            yield Contrast(kind, side, pots[0], marbles[:1], worse, best)

    def in_defence() -> Iterator[Contrast]:
        for move in reversed(_scores(played, other)):
            yield from differing(Kind.GIVES_A_MARBLE, other, [move.pot], move.scored)
            yield from differing(Kind.HANDS_A_COLOUR_OVER, other, POTS[other], move.scored)
            yield from differing(Kind.FILLS_THEIR_POT, other, [move.pot], "")

    def in_attack() -> Iterator[Contrast]:
        if scored and not played.move.scored:
            yield Contrast(Kind.PASSES_A_SCORE, mover, pot, scored)
        elif scored and position.centre.count(scored) > position.centre.count(played.move.scored):
            yield Contrast(Kind.WRONG_COLOUR, mover, pot, scored)
        for move in _scores(better, mover):
            yield from differing(Kind.WASTES_A_MARBLE, mover, [move.pot], move.scored)
            yield from differing(Kind.EMPTIES_OWN_POT, mover, [move.pot], "")

    for each in (in_defence, in_attack) if played.verdict == "loss" else (in_attack, in_defence):
        yield from each()
    yield from differing(Kind.THEIR_COLOURS_HOME, other, POTS[other], COLOURS[other])
    yield from differing(Kind.OWN_COLOURS_AWAY, mover, POTS[mover], COLOURS[mover])


def _scores(idea: Idea, side: Side) -> list[Move]:
    return [move for move in idea.continuation if move.scored and move.pot in POTS[side]]
