"""The controller's dealings with the disk: opening, deleting, saving, and minding other copies."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from forog.engine.game import played_only
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.state import State, Stop
from forog.flow.referee import clock, fair_play
from forog.flow.storage.saver import SLOW_WRITE, Saver
from forog.records import Fault, Record, RecordError
from forog.records.format.lines import DEEPEST, every_side_line
from forog.records.format.record import LARGEST_FILE, main_line
from forog.records.format.size import fits
from forog.records.matches import match
from forog.records.store import folder, rematches
from forog.text import labels, storage
from forog.text.refusals import explain

# Kept free in a file for what no player asks for: the time spent, a loss on time, a rematch's tag.
_SPARE_BYTES = 200


def check_that_it_can_be_saved(before: State, after: State) -> None:
    """Refuse a change that would take a record past what a file can hold."""
    if after.record is not before.record:
        _check_limits(after.record)
    if after.loose_position and after.loose_position is not before.loose_position:
        _check_limits(after.loose_position.record)


def _check_limits(record: Record) -> None:
    if any(depth > DEEPEST for _, depth in every_side_line(main_line(record))):
        raise RefusedError(partial(explain, RecordError(Fault.TOO_DEEP, most=DEEPEST)))
    if not fits(record, LARGEST_FILE - _SPARE_BYTES):
        raise RefusedError(labels.RECORD_IS_FULL)


def with_the_disk_consulted(saver: Saver, before: State, action: Action, after: State) -> State:
    """Do the part of an action that needs the disk. It can still be refused.

    Another copy of Forog may have begun this game's rematch, which only the disk can tell.
    """
    old, new = before.record, after.record
    match action:
        case act.Open(path):
            return _opened(saver, after, path)
        case act.DeleteGame(path):
            return _deleted(saver, after, path)
    if new.previous == old.identity and not after.has_same_game(before):
        return _with_one_rematch_only(saver, before, after)
    if old.game.outcome and new.game != old.game and after.has_same_game(before):
        fair_play.check_change(replace(old, followed=_sequel(saver, before).followed), new.game)
    return after


def _opened(saver: Saver, state: State, path: Path) -> State:
    try:
        file, record = saver.open(path)
    except (OSError, RecordError) as error:
        raise RefusedError(partial(storage.problem, path, error)) from error
    if file is state.file:  # It is on the board already, and further on than its file.
        return state
    doubts = tuple(storage.Doubt(path, warning) for warning in record.warnings)
    state = replace(state.with_another_game(record, file), notices=doubts)
    if not record.game.outcome:
        saver.remember(path)
    return clock.stopped(state, Stop.JUST_OPENED) if fair_play.is_on_the_clock(record) else state


def _deleted(saver: Saver, state: State, path: Path) -> State:
    # These belong to the list of games, which most starts never need.
    from forog.records.store.index import forget_deleted_games
    from forog.text import games

    saver.wait(SLOW_WRITE)
    if saver.is_busy:  # A write under way could bring the file back.
        raise RefusedError(partial(games.NOT_DELETED, cause=games.STILL_SAVING()))
    is_on_the_board = folder.leads_to(state.file.path, path)
    try:
        saver.delete(path, state.file)
    except OSError as error:
        raise RefusedError(partial(games.NOT_DELETED, cause=storage.cause(error))) from error
    forget_deleted_games()
    state = replace(state, save_warning=saver.warning)
    if is_on_the_board:
        return replace(state.with_another_game(Record()), notices=(games.DELETED,))
    return state


def _sequel(saver: Saver, state: State) -> rematches.Sequel:
    saver.wait_a_moment()
    return rematches.sequel_of(state.record, state.file.path, saver.unsaved_records())


def _with_one_rematch_only(saver: Saver, before: State, after: State) -> State:
    """Begin the game that follows this one or, if one does already, go on to the newest."""
    sequel = _sequel(saver, before)
    if sequel.newest:
        state = _opened(saver, after, sequel.newest)
        return replace(state, notices=(labels.NEWEST_GAME, *state.notices))
    if not sequel.followed and _is_worth_saving(before):
        saver.save(before.file, match.followed(before.record))
    return after


def save_what_has_changed(saver: Saver, before: State, after: State) -> None:
    for result in after.puzzle_results[len(before.puzzle_results) :]:
        saver.save_puzzle_result(result.puzzle, result.is_solved)
    new_mistakes = after.kept_mistakes[len(before.kept_mistakes) :]
    if new_mistakes:
        saver.save_mistakes(new_mistakes)

    loose = after.loose_position
    is_changed = loose is not before.loose_position
    if loose and loose.file and is_changed and (_has_notes(loose.record) or loose.file.path):
        saver.save(loose.file, loose.record)

    if after.has_same_game(before):
        has_changed = after.record is not before.record
        is_played = after.record.game != before.record.game
    else:
        has_changed = is_played = not after.file.is_opened
    if has_changed and _is_worth_saving(after):
        saver.save(after.file, after.record, is_played)


def _has_notes(record: Record) -> bool:
    return bool(record.side_lines or record.comments)


def _is_worth_saving(state: State) -> bool:
    """Say whether there is anything to keep. A game that nobody has touched makes no file."""
    game = state.record.game
    has_declared_result = played_only(game) is not game
    return bool(game.moves or has_declared_result or _has_notes(state.record) or state.file.path)
