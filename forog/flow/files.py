"""The controller's dealings with the disk: opening, deleting, saving, and following the file."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from forog.engine.game import played_only
from forog.flow.core import actions as act
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.state import State, Stop
from forog.flow.modes.playing import PlayingMode
from forog.flow.referee import clock, fair_play
from forog.flow.storage.saver import SLOW_WRITE, GameFile, Saver
from forog.records import Fault, Record, RecordError
from forog.records.format.lines import DEEPEST, every_side_line
from forog.records.format.record import LARGEST_FILE, main_line
from forog.records.format.size import fits
from forog.records.matches import match
from forog.records.store import folder
from forog.records.store.kept_mistakes import keep_mistakes
from forog.records.store.passed_lessons import lessons_file, load_passed_lessons, save_passed_lesson
from forog.records.store.progress import save_result
from forog.records.store.rematches import newest_game_since
from forog.text import games, labels, storage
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
    """Do the part of an action that needs the disk. It can still be refused."""
    match action:
        case act.Open(path):
            return _opened(saver, after, path)
        case act.DeleteGame(path):
            return _deleted(saver, after, path)
        case act.OpenLessons(number, remembers=True):
            return _with_stored_lessons(after, number)
    if _takes_over_the_score(before, after):
        saver.wait_a_moment()
        if newest := newest_game_since(before.record):  # A game has one rematch at most.
            state = _opened(saver, after, newest)
            return replace(state, notices=(labels.NEWEST_GAME, *state.notices))
    return after


def caught_up(saver: Saver, before: State, after: State) -> State | None:
    """Give the game as its file now has it, if `after` would change a copy that is behind it."""
    is_a_change = after.has_same_game(before) and after.record is not before.record
    if not (is_a_change or _takes_over_the_score(before, after)):
        return None
    if not (newer := saver.moved_on(before.file)):
        return None
    state = _with_game_from_file(before, *newer).with_mode(PlayingMode(holds_computer=True))
    return replace(state, page=None, notices=(storage.MOVED_ON, *state.notices))


def _takes_over_the_score(before: State, after: State) -> bool:
    is_new = not after.has_same_game(before) and not after.file.is_opened
    return is_new and after.record.previous == before.record.identity


def _opened(saver: Saver, state: State, path: Path) -> State:
    try:
        file, record = saver.open(path)
    except (OSError, RecordError) as error:
        raise RefusedError(partial(storage.problem, path, error)) from error
    if file is state.file:  # It is on the board already, and further on than its file.
        return state
    if not record.game.outcome:
        saver.remember(path)
    return _with_game_from_file(state, file, record)


def _with_game_from_file(state: State, file: GameFile, record: Record) -> State:
    assert file.path
    doubts = tuple(storage.Doubt(file.path, warning) for warning in record.warnings)
    state = replace(state.with_another_game(record, file), notices=doubts)
    return clock.stopped(state, Stop.JUST_OPENED) if fair_play.is_on_the_clock(record) else state


def _deleted(saver: Saver, state: State, path: Path) -> State:
    from forog.records.store.index import forget_deleted_games  # Most starts never need it.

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


def _with_stored_lessons(state: State, number: int | None) -> State:
    """Choose the lesson again, now counting those that were passed on other visits."""
    from forog.flow.modes import lesson  # Most starts never need these.
    from forog.text.puzzle_labels import PROGRESS_DAMAGED

    try:
        passed = {*load_passed_lessons(), *state.passed_lessons}
    except (OSError, RecordError) as error:
        damage = storage.damaged(PROGRESS_DAMAGED, lessons_file(), error)
        mode = replace(lesson.chosen(number, state.passed_lessons), damage=damage)
        return replace(state.with_mode(mode), saves_lessons=False)
    return replace(state.with_mode(lesson.chosen(number, passed)), saves_lessons=True)


def save_what_has_changed(saver: Saver, before: State, after: State) -> None:
    _save_progress(saver, before, after)
    for make in after.web_pages[len(before.web_pages) :]:
        saver.save_web_page(make)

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
    if _takes_over_the_score(before, after) and _is_worth_saving(before):
        saver.save(before.file, match.followed(before.record))


def _save_progress(saver: Saver, before: State, after: State) -> None:
    for result in after.puzzle_results[len(before.puzzle_results) :]:
        saver.add(partial(save_result, result.puzzle, result.is_solved), storage.PROGRESS_NOT_SAVED)
    if new_mistakes := after.kept_mistakes[len(before.kept_mistakes) :]:
        saver.add(partial(keep_mistakes, new_mistakes), storage.MISTAKES_NOT_KEPT)
    if after.saves_lessons:
        from forog.text import lessons  # Most starts never need it.

        for name in after.passed_lessons[len(before.passed_lessons) :]:
            saver.add(partial(save_passed_lesson, name), lessons.NOT_SAVED)


def _has_notes(record: Record) -> bool:
    return bool(record.side_lines or record.comments)


def _is_worth_saving(state: State) -> bool:
    """Say whether there is anything to keep. A lone game that nobody has touched makes no file."""
    record = state.record
    has_declared_result = played_only(record.game) is not record.game
    is_touched = record.game.moves or has_declared_result or _has_notes(record)
    return bool(is_touched or record.score or record.previous or state.file.path)
