"""Looking ahead by the count: where a move leads, if both sides then play to lead in it."""

from math import inf
from typing import NamedTuple

from forog.coach_codes import Case
from forog.computer.coach.board_facts import is_too_full, lead_of
from forog.computer.coach.themes import Pair
from forog.engine import rules
from forog.engine.moves import openings, sowings
from forog.engine.position import POTS, Move, Position

HORIZON = 5  # In turns, of either player.
_WON = 100  # A win outweighs any count.


class Outlook(NamedTuple):
    """The board that play for the count leads to, and what it is worth to whoever just moved."""

    worth: float
    board: Position
    line: tuple[Move, ...] = ()  # The moves that lead there.


def outlook(position: Position, turns: int, enough: float = -inf) -> Outlook:
    """Play on for so many turns. The order of sowing hardly alters the count, so one is tried.

    It stops at a reply that leaves the move worth no more than `enough`, as another is as good.
    """
    if rules.winner(position):
        return Outlook(_WON + turns, position)
    if turns == 0:
        return Outlook(-lead_of(position, position.turn), position)
    best = Outlook(-inf, position)
    for pot, scored in openings(position):
        move, after = next(sowings(position, pot, scored))
        reply = outlook(after, turns - 1, best.worth)
        if reply.worth > best.worth:
            best = reply._replace(line=(move, *reply.line))
        if -best.worth <= enough:
            break
    return best._replace(worth=-best.worth)


def cause_of(pair: Pair) -> tuple[Case | None, tuple[int, ...]]:
    """Name what a player could see at once of a loss in the count, with any pot to look at."""
    extra = rules.marbles_sent(pair.bad) - rules.marbles_sent(pair.good)
    if pair.good.scored and not pair.bad.scored and extra >= 0:
        return Case.FREE_SCORE, ()
    if pair.scores_a_third_colour:
        return Case.THIRD_COLOUR, ()
    if extra > 0:
        is_early = pair.bad.scored and not pair.good.scored
        return Case.EARLY_SCORE if is_early else Case.MORE_SENT, ()
    second = POTS[pair.mover][1]
    if is_too_full(pair.after_bad, second) and not is_too_full(pair.after_good, second):
        return Case.SECOND_POT, (second,)
    return None, ()
