"""A run of games between two players: its score, its winner, and the game that comes next."""

from dataclasses import replace
from datetime import date

from forog.engine.errors import NotationError
from forog.engine.game import Game, Outcome
from forog.engine.notation import check_position
from forog.engine.position import HANDICAPS, OPPONENT, SIDES, Position, Side, setup_of, start
from forog.records.format.record import Record

_DRAW = 0.5  # Of a point.


def is_in_a_match(record: Record) -> bool:
    """Say whether a game is in a match. A run of rematches is one, from its second game."""
    return bool(record.match or record.score)


def points(record: Record) -> dict[Side, float]:
    """Give each side's points, with this game's once it is over."""
    totals = dict(zip(SIDES, record.score or (0, 0), strict=True))
    outcome = record.game.outcome
    if outcome and outcome.winner:
        totals[outcome.winner] += 1
    elif outcome:
        totals = {side: total + _DRAW for side, total in totals.items()}
    return totals


def match_winner(record: Record) -> Side | None:
    """Name the side that has won the match with this game: it has the points, and leads."""
    if not (record.match and record.game.outcome):
        return None
    totals = points(record)
    for side in SIDES:
        if totals[side] >= record.match and totals[side] > totals[OPPONENT[side]]:
            return side
    return None


def next_score(record: Record) -> tuple[float, float] | None:
    """Give the score from which the next game starts. After a match, the next starts from none."""
    totals = points(record)
    if match_winner(record) or not any(totals.values()):
        return None
    return totals["A"], totals["B"]


def rematch(last: Record, evened: bool = False) -> Record:
    """Make the next game: the same players, terms and start, but the other player begins.

    If it is `evened`, the handicap moves a step toward whoever lost.
    """
    first = last.game.start
    if evened:
        first = _with_handicap_moved(first, last.game.outcome)
    return Record(
        Game(_with_the_other_side_to_move(first)),
        last.names,
        computer=last.computer,
        level=last.level,
        clock=last.clock,
        match=last.match,
        score=next_score(last),
        aids=last.aids,
        guide=last.guide,
        previous=last.identity,
    )


def _with_handicap_moved(position: Position, outcome: Outcome | None) -> Position:
    """Move the handicap toward the loser. A position that was set up by hand can have none."""
    setup = setup_of(position)
    if not (outcome and outcome.winner) or start(*setup) != position:
        return position
    step = 1 if outcome.winner == "A" else -1  # The handicaps run from A's largest to B's.
    number = min(max(HANDICAPS.index(setup.handicap) + step, 0), len(HANDICAPS) - 1)
    return start(*setup._replace(handicap=HANDICAPS[number]))


def _with_the_other_side_to_move(position: Position) -> Position:
    """Change who begins, unless that player could not: they may have no marble to lift."""
    if Game(position).outcome:  # There is nothing to play from a position that is already won.
        return start(variants=position.variants)
    other = position._replace(turn=OPPONENT[position.turn])
    try:
        check_position(other)
    except NotationError:
        return position
    return other


def followed(record: Record) -> Record:
    """Note that the next game has begun.

    A game that is left unfinished leaves its match, whose score has gone on without it.
    """
    record = replace(record, followed=date.today().isoformat())
    return record if record.game.outcome else replace(record, match=None, score=None)
