"""The commands that play. Each puts a game on the board, and `sitting.py` then runs it."""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from forog.cli import sitting
from forog.cli.common import WRONG_CALL, CommandError, complain, position_of
from forog.cli.stopwatch import Stopwatch
from forog.engine.game import Game
from forog.engine.position import SIDES, Position, Side, setup_of, start
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.referee import fair_play
from forog.flow.storage.saver import Saver
from forog.records import Record
from forog.records.format.record import USUAL_LEVEL, move_number
from forog.records.format.tags import TERMS
from forog.records.store import disk, folder
from forog.text import storage, usage

_LINE_MODES_PATIENCE = 5  # Seconds. It has no picture to keep quick, so it can wait for the disk.

# Any of these starts a new game, rather than the last one, and so does any term.
_OPTIONS_OF_A_NEW_GAME = ("new", "variant", "position", "names", "computer", "level", "handicap")


def play(options: Namespace) -> int:
    is_new = any(getattr(options, name) is not None for name in _OPTIONS_OF_A_NEW_GAME)
    is_new = is_new or bool(_terms_in(options))
    is_plain = options.plain or not sitting.has_screen()
    record = _new_record(options)
    if why := fair_play.why_no_guide(record):
        complain(why())
        return WRONG_CALL
    controller = new_controller(record, is_plain)
    if options.file:
        _do_or_fail(controller, _open_or_begin(options.file, record, is_new))
    elif not is_new and sitting.has_player():
        resume(controller)
    if is_plain and options.file:  # The board says these too, but a script reads standard error.
        for warning in controller.state.record.warnings:
            complain(storage.problem(options.file, warning))
    return sitting.run(controller, options, is_plain)


def learn(options: Namespace) -> int:
    is_plain = options.plain or not sitting.has_screen()
    controller = new_controller(Record(), is_plain)
    if sitting.has_player():
        resume(controller)
    _do_or_fail(controller, act.OpenLessons(options.number, remembers=sitting.has_player()))
    return sitting.run(controller, options, is_plain)


def study(options: Namespace) -> int:
    is_plain = options.plain or not sitting.has_screen()
    is_set_up = options.position is not None or options.variant is not None
    controller = new_controller(Record(Game(position_of(options))), is_plain)
    if options.file and is_set_up:
        raise CommandError(usage.FILE_AND_POSITION())
    if options.file:
        _do_or_fail(controller, act.Open(options.file))
    elif not is_set_up:
        _open_the_last_game(controller)
    _do_or_fail(controller, act.OpenStudy())
    return sitting.run(controller, options, is_plain)


def resume(controller: Controller) -> None:
    """Open the last game, and say so."""
    if not _open_the_last_game(controller):
        return
    game = controller.state.record.game
    if game.outcome:
        controller.notify(storage.LAST_GAME_OVER)
    else:
        controller.notify(partial(storage.RESUMED, number=move_number(len(game.moves) + 1)))


def _open_the_last_game(controller: Controller) -> bool:
    """Open the last game, and say whether that could be done."""
    path = folder.last_game()
    if not path:
        return False
    refusal = controller.do(act.Open(path))
    if refusal:
        controller.notify(lambda: storage.LAST_GAME_DAMAGED(problem=refusal()))
    return not refusal


def new_controller(record: Record, is_plain: bool) -> Controller:
    stopwatch = Stopwatch()
    saver = Saver(patience=_LINE_MODES_PATIENCE) if is_plain else Saver()
    return Controller(
        record, saver, stopwatch.now, takes_back_any_move=is_plain, on_clock=stopwatch.follow
    )


def _do_or_fail(controller: Controller, action: act.Action) -> None:
    refusal = controller.do(action)
    if refusal:
        raise CommandError(refusal())


def _new_record(options: Namespace) -> Record:
    """Make the game that the options ask for."""
    names = {side: name for side, name in zip(SIDES, options.names or (), strict=False) if name}
    computer: Side | None = options.computer
    if options.level and not computer:
        computer = "B"
    return Record(
        Game(_first_position(options)),
        names,
        computer=computer,
        level=(options.level or USUAL_LEVEL) if computer else None,
        **_terms_in(options),
    )


def _terms_in(options: Namespace) -> dict[str, Any]:
    """Give the terms that were asked for. A term's option is named as its field in a record."""
    return {tag.field: value for tag in TERMS if (value := getattr(options, tag.field, None))}


def _first_position(options: Namespace) -> Position:
    position = position_of(options)
    if not options.handicap:
        return position
    setup = setup_of(position)
    if start(*setup) != position:
        raise CommandError(usage.HANDICAP_AND_POSITION())
    return start(*setup._replace(handicap=options.handicap))


def _open_or_begin(path: Path, record: Record, is_new: bool) -> act.Action:
    """Choose between opening the FILE that was named, and beginning a game in it."""
    try:
        if not disk.is_folder(path.parent):
            raise CommandError(storage.NO_SUCH_FOLDER(path=storage.shown(path.parent)))
        if not disk.exists(path):
            return act.Begin(record, path)
    except OSError as error:
        raise CommandError(storage.problem(path, error)) from error
    if is_new:
        raise CommandError(storage.ALREADY_EXISTS(path=storage.shown(path)))
    return act.Open(path)
