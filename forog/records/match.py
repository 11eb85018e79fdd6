"""A run of games between two players: its score, its winner, and the game that comes next."""

from dataclasses import replace

from forog.engine.game import Game
from forog.engine.position import HANDICAPS, OPPONENT, SIDES, Side, setup_of, start
from forog.records.record import UNKNOWN_DATE, Record


def is_in_a_match(record: Record) -> bool:
    """An open run of rematches is one, from its second game."""
    return bool(record.match or record.score)


def points(record: Record) -> dict[Side, float]:
    """With this game's, once it is over."""
    before, outcome = zip(SIDES, record.score or (0, 0), strict=True), record.game.outcome
    if not outcome:
        return dict(before)
    return {side: had + (side == outcome.winner if outcome.winner else 0.5) for side, had in before}


def match_winner(record: Record) -> Side | None:
    has = points(record)
    leaders = (side for side in SIDES if has[side] > has[OPPONENT[side]])
    is_due = record.game.outcome and record.match
    return next((side for side in leaders if is_due and has[side] >= (record.match or 0)), None)


def next_score(record: Record) -> tuple[float, float] | None:
    """What the next game starts from. After a match, the next one starts from nothing."""
    has = points(record)
    return (has["A"], has["B"]) if any(has.values()) and not match_winner(record) else None


def rematch(last: Record, evened: bool = False) -> Record:
    """The same players and terms, but the other player starts. If it is `evened`, the handicap
    moves a step toward whoever lost."""
    setup, outcome = setup_of(last.game.start), last.game.outcome
    step = {"A": 1, "B": -1, None: 0}[outcome.winner if outcome and evened else None]
    place = min(max(HANDICAPS.index(setup.handicap) + step, 0), len(HANDICAPS) - 1)
    return Record(
        Game(start(*setup._replace(turn=OPPONENT[setup.turn], handicap=HANDICAPS[place]))),
        last.names,
        computer=last.computer,
        level=last.level,
        clock=last.clock,
        match=last.match,
        score=next_score(last),
        aids=last.aids,
    )


def is_followed(record: Record) -> bool:
    """Whether the next game has begun, with a score that rests on this one's result."""
    return bool(record.followed)


def followed(record: Record, date: str) -> Record:
    return record if is_followed(record) else replace(record, followed=date or UNKNOWN_DATE)
