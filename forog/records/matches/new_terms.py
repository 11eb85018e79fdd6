"""A game on new terms: what it takes over from the last one, and what follows each player."""

from dataclasses import replace

from forog.engine.game import Game
from forog.engine.position import OPPONENT, Side, setup_of, start
from forog.records.format.record import Record
from forog.records.matches.match import next_score
from forog.records.matches.players import are_the_same_pair, have_changed_seats


def score_on_offer(last: Record, new: Record) -> tuple[float, float] | None:
    """Give the score that a new game could keep: if it has the same players, in the same match.

    A game whose rematch has begun has passed its score on already.
    """
    score = next_score(last)
    if not score or last.followed or new.match != last.match or not are_the_same_pair(last, new):
        return None
    return (score[1], score[0]) if have_changed_seats(last, new) else score


def with_score_kept(last: Record, new: Record) -> Record:
    """Have a new game follow the last one, if it can keep that one's score."""
    score = score_on_offer(last, new)
    return replace(new, score=score, previous=last.identity) if score else new


def side_due_to_start(last: Record, new: Record) -> Side:
    """While a score is kept, the players take turns to start."""
    if not new.score:
        return "A"
    side = OPPONENT[last.game.start.turn] if last.game.outcome else last.game.start.turn
    return OPPONENT[side] if have_changed_seats(last, new) else side


def with_terms_across(record: Record) -> Record:
    """Give each side the other's handicap, first move, time and help, as the players swap."""
    setup = setup_of(record.game.start)
    handicap = setup.handicap and setup.handicap._replace(side=OPPONENT[setup.handicap.side])
    across = {"A": "B", "B": "A"}
    return replace(
        record,
        game=Game(start(*setup._replace(turn=OPPONENT[setup.turn], handicap=handicap))),
        clock={OPPONENT[side]: control for side, control in record.clock.items()},
        aids=across.get(record.aids, record.aids),
        guide=across.get(record.guide, record.guide),
    )
