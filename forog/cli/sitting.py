"""One sitting, on the board or in line mode. However it ends, the game is saved or else printed."""

import errno
import gc
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import TextIO

from forog.cli.common import drop_output
from forog.flow.controller import Controller
from forog.flow.core.actions import Quit, UseSettings
from forog.plain.reader import LineMode
from forog.plain.signals import can_handle_signals, leave_signals_to_the_main_thread
from forog.records.format.writing import unchecked_text
from forog.records.store import folder
from forog.text import labels, storage
from forog.text.safety import harmless

_NOT_SAVED = 1  # The exit status.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # At Python's usual number, a paint is stopped for several.


def has_screen() -> bool:
    """Say whether the full-screen board can be shown."""
    is_terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return (is_terminal and os.environ.get("TERM") != "dumb") or _is_in_a_browser()


def has_player() -> bool:
    """Say whether the input comes from a person, rather than from a script."""
    return sys.stdin.isatty() or _is_in_a_browser()


def _is_in_a_browser() -> bool:
    return bool(os.environ.get("TEXTUAL_DRIVER"))  # As under `textual serve`.


def run(controller: Controller, options: Namespace, is_plain: bool) -> int:
    """Play until the players leave, and give the exit status."""
    with _saving_if_the_console_closes(controller):
        return _play_and_leave(controller, options, is_plain)


def _saving_if_the_console_closes(controller: Controller) -> AbstractContextManager[None]:
    """Make Windows wait for the save. Other systems send SIGHUP, and leave the ending to us."""
    if sys.platform == "win32":
        from forog.cli.windows_console import before_closing

        return before_closing(controller.save_before_stopping)
    return nullcontext()


def _play_and_leave(controller: Controller, options: Namespace, is_plain: bool) -> int:
    controller.do(UseSettings(options.settings))
    controller.notify(*options.notices)
    status = 0
    says_goodbye = sys.stdin.isatty()
    try:
        if is_plain:
            status, has_quit = _run_line_mode(controller)
            says_goodbye = says_goodbye or has_quit
        else:
            status = _run_board(controller)
    except OSError as error:
        if error.errno != errno.EIO:  # That is a closed terminal.
            raise
        drop_output(sys.stdout)
    finally:
        _on_hang_up(signal.SIG_IGN)  # Nothing may cut the last save short.
        is_saved = _leave(controller, says_goodbye)
        _on_hang_up(signal.SIG_DFL)
    return status if is_saved else _NOT_SAVED


def _run_board(controller: Controller) -> int:
    # Loading Textual makes many objects and no garbage, so collecting would only slow it.
    gc.disable()
    from forog.tui.app import ForogApp

    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    state = controller.state
    if not (state.record.game.moves or state.notices or folder.last_game()):
        controller.notify(partial(_greeting, controller))
    app = ForogApp(controller)
    app.run()
    return app.return_code or 0


def _greeting(controller: Controller) -> str:
    """Greet a newcomer, on the bare board, until they have tried a mode. A move ends any notice."""
    state = controller.state
    return "" if state.is_game_suspended or state.set_aside else labels.FIRST_VISIT()


def _run_line_mode(controller: Controller) -> tuple[int, bool]:
    """Run line mode. Give its status, and whether it was ended by `quit`."""
    _on_hang_up(_exit)
    assert controller.saver
    controller.saver.later(leave_signals_to_the_main_thread)
    _save_when_suspended(controller)
    line_mode = LineMode(controller)
    status = line_mode.run(sys.stdin, interactive=sys.stdin.isatty())
    return status, line_mode.has_quit


def _on_hang_up(handler: Callable[..., None] | signal.Handlers) -> None:
    if can_handle_signals():
        signal.signal(signal.SIGTERM, handler)
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, handler)


def _exit(*_: object) -> None:
    sys.exit(0)


def _save_when_suspended(controller: Controller) -> None:
    """Have Ctrl+Z in line mode save before it stops. The terminal itself signals any launcher."""
    if sys.platform != "win32" and can_handle_signals():
        from forog.tui.kit.job_control import stopping

        def suspend(*_: object) -> None:
            with stopping(signal.SIGTSTP, whole_job=False):
                controller.save_before_stopping()

        signal.signal(signal.SIGTSTP, suspend)


def _leave(controller: Controller, says_goodbye: bool) -> bool:
    """Stop the clock, finish saving, and say whether every game is on the disk.

    As a last resort, a game that no disk would take is printed.
    """
    controller.do(Quit())
    saver, state = controller.saver, controller.state
    assert saver
    if saver.warning is storage.SAVING:
        _say(storage.SAVING(), sys.stderr)
    unsaved = saver.close()
    for notice in saver.take_notices():
        _say(notice(), sys.stderr)
    if saver.warning:
        _say(saver.warning(), sys.stderr)
    for record in unsaved:
        text = "\n".join(map(harmless, unchecked_text(record).splitlines()))
        _say(f"{storage.COPY_BY_HAND()}\n\n{text}", sys.stderr)
    if says_goodbye and state.file.path and not unsaved:
        _say(storage.PLAY_AGAIN() if state.record.game.outcome else storage.CARRY_ON(), sys.stdout)
    return not unsaved


def _say(text: str, stream: TextIO) -> None:
    """Print a line. If the terminal has closed, Python must not try again as it exits."""
    try:
        print(text, file=stream, flush=True)
    except OSError:
        drop_output(stream)
