"""The game's themes: small named tests that tell a good move from a bad one."""

from collections.abc import Callable, Sequence
from enum import StrEnum, auto
from typing import Literal, NamedTuple

from forog.engine import rules
from forog.engine.position import COLOURS, OPPONENT, POTS, Move, Position, Side

Decision = Literal["pot", "score", "order"]


class Theme(StrEnum):
    """The themes' codes, in the order in which they are tried."""

    WIN = auto()
    THREAT = auto()
    SQUEEZE = auto()
    FILL = auto()
    COLOUR = auto()
    PATIENCE = auto()
    PREPARE = auto()
    GIFT = auto()
    WAIT = auto()
    HOARD = auto()
    HOME = auto()


class Explanation(NamedTuple):
    """What sets a good move apart from a bad one."""

    theme: Theme | None
    decision: Decision  # The first thing in which the two moves differ.
    pots: tuple[int, ...] = ()  # To mark on the board.
    marble: str = ""


def explain(
    position: Position, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Tell why `played` is worse than `better`. The `punishment` is the line after `played`."""
    decision = _decision(played, better)
    for theme, test in _TESTS.items():
        if test(position, better) > test(position, played):
            return Explanation(theme, decision, (played.pot,))
    for move in punishment[::2]:
        if move.scored:
            return Explanation(None, decision, (move.pot,), move.scored)
    return Explanation(None, decision)


def theme_of(position: Position, move: Move, worse: Sequence[Move]) -> Explanation | None:
    """Tell what a good move does that the `worse` moves do not."""
    for theme, test in _TESTS.items():
        if worse and all(test(position, move) > test(position, other) for other in worse):
            return Explanation(theme, _decision(worse[0], move), (move.pot,))
    return None


def _decision(played: Move, better: Move) -> Decision:
    if played.pot != better.pot:
        return "pot"
    return "score" if played.scored != better.scored else "order"


def _waits(position: Position, move: Move) -> bool:
    return not move.scored and move.pot + len(move.sown) in POTS[position.turn]


def _squeezes(position: Position, move: Move) -> bool:
    after = rules.play(position, move)
    return _waits(position, move) and not any(
        pot + len(after.pots[pot]) in POTS[after.turn] for pot in rules.liftable(after)
    )


def _ready(position: Position, move: Move, side: Side) -> int:
    after = rules.play(position, move)
    return sum(bool(rules.scorable(after, pot)) for pot in POTS[side])


def _held(position: Position, move: Move, side: Side) -> str:
    after = rules.play(position, move)
    return "".join(after.pots[pot] for pot in POTS[side])


def _needed(position: Position, move: Move, side: Side) -> int:
    second_most = sorted(map(position.centre.count, COLOURS[side]))[1]
    needs = [colour for colour in COLOURS[side] if position.centre.count(colour) >= second_most]
    return sum(marble in needs for marble in _held(position, move, side) + move.scored)


_TESTS: dict[Theme, Callable[[Position, Move], int]] = {
    Theme.WIN: lambda position, move: rules.wins(position, move.scored),
    Theme.THREAT: lambda position, move: not rules.can_win(rules.play(position, move)),
    Theme.SQUEEZE: _squeezes,
    Theme.FILL: lambda position, move: -_ready(position, move, OPPONENT[position.turn]),
    Theme.COLOUR: lambda position, move: position.centre.count(move.scored or "-"),
    Theme.PATIENCE: lambda position, move: not move.scored,
    Theme.PREPARE: lambda position, move: _ready(position, move, position.turn),
    Theme.GIFT: lambda position, move: -_needed(position, move, OPPONENT[position.turn]),
    Theme.WAIT: _waits,
    Theme.HOARD: lambda position, move: len(_held(position, move, position.turn)),
    Theme.HOME: lambda position, move: _needed(position, move, position.turn),
}
