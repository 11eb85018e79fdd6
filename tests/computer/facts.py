"""A check of the coach's reasons, for its tests and its benchmark."""

import forog
from forog.coach_codes import Why
from forog.engine import rules
from forog.engine.position import OPPONENT, POTS


def is_true(reason, idea, game):
    """What the reason claims, worked out again from the rules alone."""
    why, side, pot, number, instead = reason
    line = game.play_all((idea.move, *idea.continuation))
    before, after, *_ = positions = line.positions[len(game.moves) :]
    if why is Why.COMPLETES_A_TRIO:
        return after.centre.count(idea.move.scored or "-") == 3 and side == before.turn
    if why is Why.ENDS_IN_A_WIN:
        return line.outcome.winner == side and line.moves[-1].pot == pot
    if why in (Why.SCORES, Why.FILLS_AND_SCORES):
        scores = [m for m in idea.continuation if m.scored and m.pot in POTS[side]]
        is_filled = not all(rules.scorable(position, pot) for position in positions[:-1])
        return (len(scores), scores[0].pot) == (number, pot) and (why is Why.SCORES or is_filled)
    then = forog.play(before, instead or idea.move)
    can = side == OPPONENT[before.turn] and rules.scorable(then, pot)
    if why in (Why.FILLS_THEIR_POT, Why.TOO_SOON_TO_SCORE):
        is_new = len(before.pots[pot]) < rules.threshold(then, side) <= number
        is_played = instead.scored if instead else idea.continuation[0].pot == pot
        return can and is_new and is_played and len(then.pots[pot]) == number
    if why is Why.STOPS_A_WIN:
        return any(rules.wins(then, colour) for colour in can) and not rules.can_win(after)
    return can and not rules.scorable(after, pot)
