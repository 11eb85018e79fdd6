"""Where the program starts: its language, its streams, and how errors reach the shell.

`commands.py` lists the commands with their arguments, and `parsing.py` reads a command line by
that list. A command imports what it needs only when it runs, so that only the board loads Textual.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from forog import ForogError
from forog.cli import environment, parsing
from forog.cli.common import CommandError, complain, drop_output
from forog.cli.subcommands import Subcommand
from forog.records import RecordError
from forog.records.store.settings import Settings, load_settings, settings_file
from forog.text import encoding, language, storage
from forog.text.message import Notice
from forog.text.refusals import explain
from forog.text.solving import NOT_BELIEVED

# Exit statuses. A wrong call gives 2, from argparse.
_SUCCESS = 0
_FAILURE = 1
_INTERRUPTED = 130  # What shells report after Ctrl+C.

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and return its exit status."""
    _prepare_streams()
    environment.correct()
    settings, notices = _load_settings()
    language.speak(settings.language)
    words = list(sys.argv[1:] if argv is None else argv)
    try:
        return _run_command(words, settings, notices)
    except ForogError as error:
        complain(explain(error))
        return _FAILURE
    except CommandError as error:
        complain(str(error))
        return _FAILURE
    except OSError as error:
        return _report_system_error(error)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run_command(words: list[str], settings: Settings, notices: list[Notice]) -> int:
    """Run the command that the words ask for, and return its exit status."""
    options = parsing.parse(words)
    options.settings = settings
    options.notices = notices
    command: Subcommand = options.command
    if not command.shows_notices:
        for notice in notices:
            complain(notice())
    status = command.run(options)
    sys.stdout.flush()  # So that a full disk or a closed pipe is met while we can handle it.
    _report_damaged_tables()
    return _SUCCESS if status is None else status


def _report_system_error(error: OSError) -> int:
    """Say what the system refused, and return the exit status."""
    if error.filename:  # The commands deal with players' files, so this is one of the program's.
        complain(storage.problem(Path(error.filename), error))
        return _FAILURE
    drop_output(sys.stdout)
    if error.errno in _CLOSED_PIPE:  # The reader has had enough, as in `forog moves | head`.
        return _SUCCESS
    complain(storage.cause(error))
    return _FAILURE


def _report_damaged_tables() -> None:
    """Name each of the solver's tables that the command has found to be damaged."""
    # Most commands never load this module, and importing it here would slow them.
    tables = sys.modules.get("forog.solver.tables")
    if tables is None:
        return
    while tables.damaged:
        complain(NOT_BELIEVED(path=storage.shown(tables.damaged.pop())))


def _prepare_streams() -> None:
    """Make sure that each standard stream exists, and that no character can stop it."""
    _prepare_stream("stdin", errors="replace")
    _prepare_stream("stdout", errors=encoding.NEAREST)
    _prepare_stream("stderr", errors=encoding.NEAREST)


def _prepare_stream(name: str, errors: str) -> None:
    """Give a standard stream an error handler, or put the null device in place of a missing one."""
    stream = getattr(sys, name)
    if stream is None:
        setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
    elif isinstance(stream, io.TextIOWrapper):
        is_windows_pipe = sys.platform == "win32" and not stream.isatty()
        if is_windows_pipe and not os.environ.get("PYTHONIOENCODING"):
            # Windows gives a pipe its ANSI code page, but records and scripts are in UTF-8.
            stream.reconfigure(encoding="utf-8", errors=errors)
        else:
            stream.reconfigure(encoding=encoding.of_an_ignored_locale(), errors=errors)


def _load_settings() -> tuple[Settings, list[Notice]]:
    """Load the settings. If they cannot be read, return the defaults and a notice that says so."""
    try:
        return load_settings(), []
    except (OSError, RecordError) as error:
        return Settings(), [storage.damaged(storage.SETTINGS_DAMAGED, settings_file(), error)]
