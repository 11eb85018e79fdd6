"""The commands that play: they set a game up, and see that it is saved on leaving."""

import errno
import gc
import os
import signal
import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from datetime import date
from functools import partial
from time import monotonic
from typing import TextIO

from forog.cli import coaching
from forog.cli.common import CommandError, complain, drop_output, position_of
from forog.engine.game import Game
from forog.engine.position import SIDES, Side, setup_of, start
from forog.flow.actions import Action, Begin, Open, Page, Quit, Show, Study
from forog.flow.controller import Controller
from forog.flow.saver import Saver, fitted
from forog.records import Record, folder
from forog.records.record import USUAL_LEVEL, move_number
from forog.records.settings import Settings
from forog.text import exercises, labels, storage, usage
from forog.text.safety import harmless

_TERMS = ("clock", "match", "aids")
_NEW_GAME_OPTIONS = (
    "new",
    "variant",
    "position",
    "names",
    "computer",
    "level",
    "handicap",
    *_TERMS,
)


def play(options: Namespace) -> int:
    is_new = any(getattr(options, name) is not None for name in _NEW_GAME_OPTIONS)
    plain = options.plain or not _has_screen()
    controller = _controller(_new_record(options), plain)
    if options.file:
        if refusal := controller.do(_take_up(controller.view.record, options, is_new)):
            raise CommandError(refusal())
    elif not is_new and (sys.stdin.isatty() or _has_own_driver()):
        resume(controller)
    if plain and options.file:  # The board says these too, but a script reads standard error.
        for warning in controller.view.record.warnings:
            complain(storage.problem(options.file, warning))
    return _run(controller, options, plain)


def learn(options: Namespace) -> int:
    if not _has_screen():
        complain(usage.NEEDS_SCREEN())
        return 2
    controller = _controller(Record())
    resume(controller)
    controller.do(Show(Page.TUTORIAL))
    return _run(controller, options)


def study(options: Namespace) -> int:
    plain = options.plain or not _has_screen()
    controller = _controller(Record(Game(position_of(options))), plain)
    is_set_up = options.position is not None or options.variant is not None
    if options.file and is_set_up:
        raise CommandError(usage.FILE_AND_POSITION())
    if not (options.file or is_set_up):
        resume(controller, says_so=False)
    opening = [Open(options.file)] if options.file else []
    for action in (*opening, Study()):
        if refusal := controller.do(action):
            raise CommandError(refusal())
    return _run(controller, options, plain)


def puzzle(options: Namespace) -> int:
    from forog.computer.puzzles import puzzles

    if options.list:
        coaching.list_puzzles()
        return 0
    if options.number is not None and not 1 <= options.number <= len(puzzles()):
        raise CommandError(exercises.NO_SUCH_PUZZLE(number=options.number, total=len(puzzles())))
    plain = options.plain or not _has_screen()
    controller = _controller(Record(), plain)
    if sys.stdin.isatty():
        resume(controller)
    controller.do(Show(Page.PUZZLES, options.number or 0))
    return _run(controller, options, plain)


def _controller(record: Record, plain: bool = False) -> Controller:
    return Controller(
        record, Saver(), today=lambda: date.today().isoformat(), overwrites=plain, now=monotonic
    )


def _new_record(options: Namespace) -> Record:
    names = {side: name for side, name in zip(SIDES, options.names or (), strict=False) if name}
    computer: Side | None = options.computer or ("B" if options.level else None)
    level = (options.level or USUAL_LEVEL) if computer else None
    position = position_of(options)
    if options.handicap:
        if start(*setup_of(position)) != position:
            raise CommandError(usage.HANDICAP_AND_POSITION())
        position = start(*setup_of(position)._replace(handicap=options.handicap))
    terms = {term: value for term in _TERMS if (value := vars(options)[term])}
    return Record(Game(position), names, computer=computer, level=level, **terms)


def _take_up(record: Record, options: Namespace, is_new: bool) -> Action:
    """Open the FILE that was named, or begin a game in it."""
    path = options.file
    try:
        if not path.parent.is_dir():
            raise CommandError(storage.NO_SUCH_FOLDER(path=storage.shown(path.parent)))
        if not path.exists():
            return Begin(record, path)
    except OSError as error:
        raise CommandError(storage.problem(path, error)) from error
    if is_new:
        raise CommandError(storage.ALREADY_EXISTS(path=storage.shown(path)))
    return Open(path)


def resume(controller: Controller, says_so: bool = True) -> None:
    """Open the last game."""
    if not (path := folder.last_game()):
        return
    if refusal := controller.do(Open(path)):
        controller.tell(lambda: storage.LAST_GAME_DAMAGED(problem=refusal()))
    elif says_so and controller.view.game.outcome:
        controller.tell(storage.LAST_GAME_OVER)
    elif says_so:
        controller.tell(
            partial(storage.RESUMED, number=move_number(controller.view.history.length + 1))
        )


def _run(controller: Controller, options: Namespace, plain: bool = False) -> int:
    controller.tell(*options.notices)
    is_watched = sys.stdin.isatty()
    try:
        if not plain:
            return _run_board(controller, options.settings)
        from forog.plain.reader import LineMode

        _on_hang_up(_stop)
        _stop_the_clock_when_suspended(controller)
        mode = LineMode(controller)
        status = mode.run(sys.stdin, interactive=is_watched)
        is_watched |= mode.has_quit
        return status
    except OSError as error:
        if error.errno != errno.EIO:  # That is a closed terminal.
            raise
        drop_output(sys.stdout)
        return 0
    finally:
        _on_hang_up(signal.SIG_IGN)  # Nothing may cut the last save short.
        _leave(controller, is_watched)
        _on_hang_up(signal.SIG_DFL)


def _on_hang_up(handler: Callable[..., None] | signal.Handlers) -> None:
    if threading.current_thread() is threading.main_thread():
        for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
            signal.signal(getattr(signal, name), handler)


def _stop_the_clock_when_suspended(controller: Controller) -> None:
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():

        def suspend(*_: object) -> None:
            with controller.clock_stopped():
                os.kill(os.getpid(), signal.SIGSTOP)

        signal.signal(signal.SIGTSTP, suspend)


def _stop(*_: object) -> None:
    sys.exit(0)


def _run_board(controller: Controller, settings: Settings) -> int:
    # Loading Textual makes many objects and no garbage, so collecting would only slow it.
    gc.disable()
    from forog.tui.app import ForogApp

    gc.freeze()
    gc.enable()
    view = controller.view
    if not (view.game.moves or view.news or view.history.studying or folder.last_game()):
        controller.tell(labels.FIRST_VISIT)
    app = ForogApp(controller, settings)
    app.run()
    return app.return_code or 0


def _has_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    is_terminal = all(stream.isatty() for stream in streams) and os.environ.get("TERM") != "dumb"
    return is_terminal or _has_own_driver()


def _has_own_driver() -> bool:
    """As under `textual serve`, where the screen is a browser."""
    return bool(os.environ.get("TEXTUAL_DRIVER"))


def _leave(controller: Controller, is_watched: bool) -> None:
    """As a last resort, a game that no disk would take is printed."""
    controller.do(Quit())  # It stops the clock, however the program is ended.
    saver, view = controller.saver, controller.view
    assert saver
    if saver.trouble is storage.SAVING:
        _say(storage.SAVING())
    unsaved = saver.close()
    for notice in saver.take_news():
        _say(notice())
    for record in unsaved:
        text = "\n".join(map(harmless, fitted(record)[0].decode().splitlines()))
        _say(f"{saver.trouble()}\n{storage.COPY_BY_HAND()}\n\n{text}")
    if is_watched and view.file.path and not unsaved:
        _say((storage.PLAY_AGAIN if view.record.game.outcome else storage.CARRY_ON)(), sys.stdout)


def _say(text: str, stream: TextIO | None = None) -> None:
    """If the terminal has closed, Python must not try again as it exits."""
    stream = stream or sys.stderr
    try:
        print(text, file=stream, flush=True)
    except OSError:
        drop_output(stream)
