"""The reasons for or against a move. Each is a `Fact` about a line of play."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forog.coach_codes import Why
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POTS, Move, Position, Side


class Fact(NamedTuple):
    """One reason for or against a move, from which the coach makes a sentence."""

    why: Why
    side: Side
    pot: int
    number: int = 0
    instead: Move | None = None  # Another move, of which it warns.


class _Chance(NamedTuple):
    """A score that a move would allow the opponent."""

    move: Move
    after: Position
    pot: int
    colour: str


def reasons_in(game: Game, line: Sequence[Move], value: int) -> Iterator[Fact]:
    """Tell what a line's first move does, who scores after it, and whether somebody wins.

    `value` is 1, 0 or -1, for the player of that move.
    """
    # Move `n` of the line is played from position `n`.
    positions = game.play_all(line).positions[len(game.moves) :]
    yield from _about_the_first_move(positions, line, value)
    yield from _about_later_scores(positions, line, value)
    winner = rules.winner(positions[-1])
    if winner and len(line) > 1:
        yield Fact(Why.ENDS_IN_A_WIN, winner, line[-1].pot)


def _about_the_first_move(
    positions: Sequence[Position], line: Sequence[Move], value: int
) -> Iterator[Fact]:
    """Tell the good that a move does, or if it loses, the harm."""
    before, after = positions[:2]
    mover = before.turn
    if value >= 0:
        if rules.trios(before.centre, mover) == 0 and rules.trios(after.centre, mover) == 1:
            yield Fact(Why.COMPLETES_A_TRIO, mover, line[0].pot)
    elif len(line) > 1:
        reply = line[1]
        if reply.scored and _fills(before, after, reply.pot):
            yield Fact(Why.FILLS_THEIR_POT, after.turn, reply.pot, len(after.pots[reply.pot]))


def _about_later_scores(
    positions: Sequence[Position], line: Sequence[Move], value: int
) -> Iterator[Fact]:
    """Tell of each side's scores after the first move, beginning with the side that wins."""
    mover = positions[0].turn
    first_side = OPPONENT[mover] if value < 0 else mover
    first = _scoring_by(first_side, positions, line)
    if first:
        yield first
    elif value != 0:
        return  # A score by the losing side alone explains nothing.
    second = _scoring_by(OPPONENT[first_side], positions, line)
    if second:
        yield second


def _scoring_by(side: Side, positions: Sequence[Position], line: Sequence[Move]) -> Fact | None:
    """Tell how often a side scores after the line's first move, and where it begins."""
    scores = [n for n in range(1, len(line)) if line[n].scored and line[n].pot in POTS[side]]
    if not scores:
        return None
    pot = line[scores[0]].pot
    is_own_work = _who_made_it_scorable(pot, positions[: scores[0]]) == side
    return Fact(Why.FILLS_AND_SCORES if is_own_work else Why.SCORES, side, pot, len(scores))


def _who_made_it_scorable(pot: int, earlier: Sequence[Position]) -> Side | None:
    """Find who moved from the last of the `earlier` positions in which a pot could not score."""
    for position in reversed(earlier):
        if not rules.scorable(position, pot):
            return position.turn
    return None


def reason_to_prefer(position: Position, move: Move, worse: Sequence[Move]) -> Fact | None:
    """Find the gravest thing that a move avoids, and that one of the `worse` moves would allow."""
    after = rules.play(position, move)
    if rules.winner(after) or rules.can_win(after):
        return None
    opponent = OPPONENT[position.turn]
    chances = list(_chances_allowed(position, worse))
    for chance in chances:
        if rules.wins(chance.after, chance.colour):
            return Fact(Why.STOPS_A_WIN, opponent, chance.pot, instead=chance.move)

    avoided = [chance for chance in chances if not rules.scorable(after, chance.pot)]
    for chance in avoided:
        if chance.move.scored and not move.scored and _fills(position, chance.after, chance.pot):
            marbles = len(chance.after.pots[chance.pot])
            return Fact(Why.TOO_SOON_TO_SCORE, opponent, chance.pot, marbles, chance.move)
    if avoided:
        return Fact(Why.STOPS_A_SCORE, opponent, avoided[0].pot, instead=avoided[0].move)
    return None


def counts_against(fact: Fact, after_better: Position) -> bool:
    """Tell whether a fact belongs with a move that is worse than one that leads to `after_better`.

    What the move avoids does not. Nor does a pot that the better move lets score too.
    """
    if fact.why is Why.FILLS_THEIR_POT:
        return not rules.scorable(after_better, fact.pot)
    return fact.instead is None


def _chances_allowed(position: Position, moves: Sequence[Move]) -> Iterator[_Chance]:
    for move in moves:
        after = rules.play(position, move)
        for pot, colour in rules.scores(after):
            yield _Chance(move, after, pot, colour)


def _fills(before: Position, after: Position, pot: int) -> bool:
    """Tell whether a move brought a pot of the next player's up to enough marbles to score."""
    return len(before.pots[pot]) < rules.threshold(after, after.turn) <= len(after.pots[pot])
