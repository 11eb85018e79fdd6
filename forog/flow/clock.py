"""The players' clocks: when one runs, and how its time reaches the record.

A view knows only since when the clock has been running. The moment is always handed in.
"""

from dataclasses import replace

from forog.engine.position import Side
from forog.flow.history import History
from forog.flow.view import View
from forog.records import Record
from forog.records.record import time_left


def running(view: View) -> Side | None:
    """Whose clock it is that runs. Looking back at earlier moves does not stop it."""
    game = view.record.game
    is_stopped = view.paused or view.page or view.history.studying or game.outcome
    return game.position.turn if view.record.clock and game.moves and not is_stopped else None


def seconds_left(view: View, side: Side, now: float) -> float:
    return time_left(_charged(view, now), side)


def checked(view: View, now: float) -> View:
    """With the game lost, if a person's time has run out."""
    side, record = running(view), view.record
    if not side or side == record.computer or seconds_left(view, side, now):
        return view
    lost = replace(record, game=record.game.lose_on_time(side), spent=0)
    return replace(view.showing(History.of(lost)), running_since=None, news=())


def following(before: View, view: View, now: float) -> View:
    """The view that has come of an action, with its clock started, stopped or pressed."""
    record, old, since = view.record, before.record.game, view.running_since
    if not record.clock:
        return view
    if view.file is before.file and record.game.moves != old.moves:
        # After a take-back, the times are those from before the moves that it replaced.
        is_next = record.game.moves[:-1] == old.moves
        record, since = _pressed(record, _charged(before, now).spent if is_next else 0), None
    elif since is not None and not running(view):
        record = _charged(view, now)
    since = (now if since is None else since) if running(view) else None
    history = view.history if record is view.record else replace(view.history, record=record)
    paused = view.paused and not record.game.outcome
    return replace(
        view,
        history=history,
        running_since=since,
        paused=paused,
        awaits_key=view.awaits_key and paused,
    )


def _charged(view: View, now: float) -> Record:
    """With all the time spent on this turn."""
    if view.running_since is None:
        return view.record
    return replace(view.record, spent=round(view.record.spent + now - view.running_since, 3))


def _pressed(record: Record, spent: float) -> Record:
    """With the time of its last move, which took so many seconds."""
    ply = len(record.game.moves)
    if not ply or ply in record.times:
        return replace(record, spent=0)
    side = record.game.positions[-2].turn
    left = max(time_left(record, side, ply) - spent, 0) + record.clock[side].increment
    return replace(record, times={**record.times, ply: max(round(left, 1), 0.1)}, spent=0)
