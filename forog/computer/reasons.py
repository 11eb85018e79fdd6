"""What can be said for or against a move. Each reason is a fact about a line of play."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POTS, Move, Position, Side


class Why(StrEnum):
    COMPLETES_A_TRIO = auto()
    FILLS_THEIR_POT = auto()  # It brings `pot` to `number` marbles, and `side` scores from it.
    TOO_SOON_TO_SCORE = auto()  # `instead` is a score that would do that.
    STOPS_A_WIN = auto()  # After `instead`, `side` could win from `pot`.
    STOPS_A_SCORE = auto()  # After `instead`, `side` could score from `pot`.
    SCORES = auto()  # In the continuation, `side` scores `number` times, first from `pot`.
    FILLS_AND_SCORES = auto()  # The same, and a move of its own first makes that possible.
    ENDS_IN_A_WIN = auto()  # The last move of the continuation wins for `side`, from `pot`.


class Reason(NamedTuple):
    why: Why
    side: Side
    pot: int
    number: int = 0
    instead: Move | None = None


def reasons_in(game: Game, line: Sequence[Move], value: int) -> Iterator[Reason]:
    """What the line's first move does, and who scores after it. `value` is 1, 0 or -1 for its
    player. A score by the losing side alone explains nothing."""
    is_lost = value < 0
    positions, move = game.play_all(line).positions[len(game.moves) :], line[0]
    before, after, mover = positions[0], positions[1], positions[0].turn
    if not is_lost and rules.trios(after.centre, mover) == 1 > rules.trios(before.centre, mover):
        yield Reason(Why.COMPLETES_A_TRIO, mover, move.pot)
    if is_lost and len(line) > 1 and line[1].scored and _fills(before, after, line[1].pot):
        yield Reason(Why.FILLS_THEIR_POT, after.turn, line[1].pot, len(after.pots[line[1].pot]))
    for side in (OPPONENT[mover], mover) if is_lost else (mover, OPPONENT[mover]):
        scores = [n for n in range(1, len(line)) if line[n].scored and line[n].pot in POTS[side]]
        if scores:
            pot = line[scores[0]].pot
            opened = (
                n for n in reversed(range(scores[0])) if not rules.scorable(positions[n], pot)
            )
            last = next(opened, None)
            is_own_work = last is not None and positions[last].turn == side
            why = Why.FILLS_AND_SCORES if is_own_work else Why.SCORES
            yield Reason(why, side, pot, len(scores))
        elif value:
            break
    if len(line) > 1 and (winner := rules.winner(positions[-1])):
        yield Reason(Why.ENDS_IN_A_WIN, winner, line[-1].pot)


def reason_to_prefer(position: Position, move: Move, worse: Sequence[Move]) -> Reason | None:
    """What a move avoids, that one of some worse moves would allow."""
    after, other = rules.play(position, move), OPPONENT[position.turn]
    if rules.winner(after) or rules.can_win(after):
        return None
    results = ((each, rules.play(position, each)) for each in worse)
    allowed = [(each, *score, then) for each, then in results for score in rules.scores(then)]
    for each, pot, colour, then in allowed:
        if rules.wins(then, colour):
            return Reason(Why.STOPS_A_WIN, other, pot, instead=each)
    avoided = [option for option in allowed if not rules.scorable(after, option[1])]
    for each, pot, _, then in avoided:
        if each.scored and not move.scored and _fills(position, then, pot):
            return Reason(Why.TOO_SOON_TO_SCORE, other, pot, len(then.pots[pot]), each)
    return next((Reason(Why.STOPS_A_SCORE, other, it[1], instead=it[0]) for it in avoided), None)


def _fills(before: Position, after: Position, pot: int) -> bool:
    return len(before.pots[pot]) < rules.threshold(after, after.turn) <= len(after.pots[pot])
