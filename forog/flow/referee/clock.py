"""The players' clocks: when one runs, and how its time reaches the record.

Nothing here ticks. The state knows since when the clock has been running, and the present moment
is always handed in, as seconds that never go back.
"""

from dataclasses import replace

from forog.engine.game import Ending
from forog.engine.position import Side
from forog.flow.core.state import State, Stop
from forog.flow.referee.fair_play import is_on_the_clock, moves_in_common
from forog.records import Record
from forog.records.format.record import time_left

_SHORT_OF_TIME = 30  # Seconds,
_SHORT_SHARE = 1 / 3  # or this share of the time at the start, if that is less.
_LEAST_TIME = 0.1  # Left after a move. Only the computer can have run out, and it plays on.


def running(state: State) -> Side | None:
    """Name the side whose clock is running."""
    if state.clock.running_since is None:
        return None
    return state.record.game.position.turn


def seconds_left(state: State, side: Side, now: float) -> float:
    return time_left(replace(state.record, spent=_time_spent(state, now)), side)


def side_out_of_time(state: State, now: float) -> Side | None:
    """Name the side that has just lost on time. The computer never does."""
    side = running(state)
    if side and side != state.record.computer and seconds_left(state, side, now) == 0:
        return side
    return None


def is_short_of_time(record: Record, side: Side, seconds: float) -> bool:
    return seconds <= min(_SHORT_OF_TIME, record.clock[side].minutes * 60 * _SHORT_SHARE)


def side_to_warn(state: State, now: float) -> Side | None:
    """Name a person whose time has become short, unless they have been told in this game."""
    side = running(state)
    if not side or side == state.record.computer or side in state.clock.warned:
        return None
    return side if is_short_of_time(state.record, side, seconds_left(state, side, now)) else None


def warned(state: State, side: Side) -> State:
    return replace(state, clock=replace(state.clock, warned=state.clock.warned | {side}))


def is_paused(state: State) -> bool:
    """Say whether the clock is waiting for the players to restart it."""
    return bool(state.clock.stops & {Stop.PAUSED, Stop.JUST_OPENED})


def stopped(state: State, reason: Stop) -> State:
    return replace(state, clock=replace(state.clock, stops=state.clock.stops | {reason}))


def without_stops(state: State, *reasons: Stop) -> State:
    """Take some reasons away. The clock runs again only when every reason is gone."""
    if state.clock.stops.isdisjoint(reasons):
        return state
    return replace(state, clock=replace(state.clock, stops=state.clock.stops - set(reasons)))


def paused(state: State) -> State:
    return stopped(state, Stop.PAUSED)


def unpaused(state: State) -> State:
    return without_stops(state, Stop.PAUSED, Stop.JUST_OPENED)


def brought_up_to_date(before: State, after: State, now: float) -> State:
    """Start, stop or press the clock, as the change from one state to the next calls for."""
    if not after.record.clock:
        return after
    if after.record.game.outcome:
        after = unpaused(after)
    record, running_since = after.record, after.clock.running_since
    should_run = _should_run(after)

    if after.has_same_game(before):
        spent = _time_spent(before, now)
        if record.game.positions != before.record.game.positions:
            record = _with_new_moves_timed(before.record, record, spent)
            running_since = None
        elif running_since is not None and not should_run:
            has_run_out = record.game.outcome and record.game.outcome.ending is Ending.TIME
            record = replace(record, spent=0 if has_run_out else spent)

    if not should_run:
        running_since = None
    elif running_since is None:
        running_since = now
    return replace(after, record=record, clock=replace(after.clock, running_since=running_since))


def _should_run(state: State) -> bool:
    if not is_on_the_clock(state.record) or state.is_game_suspended:
        return False
    return not state.game_mode.stops_the_clock(state)


def _time_spent(state: State, now: float) -> float:
    """Add up the seconds that the turn in progress has taken."""
    if state.clock.running_since is None:
        return state.record.spent
    return round(state.record.spent + now - state.clock.running_since, 3)


def _with_new_moves_timed(old: Record, new: Record, spent: float) -> Record:
    """Write down the time left after each move that the old game did not have.

    The first of them is charged with the time that was `spent` on it. Only a take-back returns
    time: the clocks are then as they were before the moves that it replaces.
    """
    kept = moves_in_common(old.game, new.game)
    is_take_back = kept < len(old.game.moves)
    charge = 0 if is_take_back else spent
    times = dict(new.times)
    for ply in range(kept + 1, len(new.game.moves) + 1):
        side = new.game.positions[ply - 1].turn
        had = time_left(replace(new, times=times), side, ply - 1)
        has = max(had - charge, 0) + new.clock[side].increment
        if not (is_take_back and ply in times):  # Going back to a side line brings its times.
            times[ply] = max(round(has, 1), _LEAST_TIME)
        charge = 0
    return replace(new, times=times, spent=0)
