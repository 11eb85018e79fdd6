"""Where the program starts: its language, its streams, and how errors reach the shell."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from forog import ForogError
from forog.cli import arguments, playing
from forog.cli.common import CommandError, complain, drop_output
from forog.records import RecordError
from forog.records.settings import Settings, load_settings, settings_file
from forog.text import encoding, language, storage
from forog.text.message import Notice
from forog.text.refusals import explain
from forog.text.solving import NOT_BELIEVED

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    if os.environ.get("NO_COLOR") == "":  # It counts only if it is not empty, but not for Textual.
        del os.environ["NO_COLOR"]
    settings, notices = _settings()
    language.speak(settings.language)
    try:
        options = arguments.parse(list(sys.argv[1:] if argv is None else argv))
        options.settings, options.notices = settings, notices
        if options.run not in (playing.play, playing.learn):  # These say it at the table.
            for notice in notices:
                complain(notice())
        status: int = options.run(options) or 0
        sys.stdout.flush()
        _report_damaged_tables()
    except (ForogError, CommandError) as error:
        complain(explain(error) if isinstance(error, ForogError) else str(error))
        return 1
    except OSError as error:
        if error.filename:  # Players' files have been dealt with: this is one of the program's.
            complain(storage.problem(Path(error.filename), error))
            return 1
        drop_output(sys.stdout)
        if error.errno in _CLOSED_PIPE:
            return 0
        complain(storage.cause(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _report_damaged_tables() -> None:
    if tables := sys.modules.get("forog.solver.tables"):  # Most commands never load them.
        while tables.damaged:
            complain(NOT_BELIEVED(path=storage.shown(tables.damaged.pop())))


def _prepare_streams() -> None:
    """No stream may be missing, and no character may stop one."""
    for name, errors in (
        ("stdin", "replace"),
        ("stdout", encoding.NEAREST),
        ("stderr", encoding.NEAREST),
    ):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows gives a pipe its ANSI code page, but records and scripts are in UTF-8.
            is_piped = sys.platform == "win32" and not stream.isatty()
            is_chosen = os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(
                encoding="utf-8" if is_piped and not is_chosen else None, errors=errors
            )


def _settings() -> tuple[Settings, list[Notice]]:
    try:
        return load_settings(), []
    except (OSError, RecordError) as error:
        return Settings(), [storage.damaged(storage.SETTINGS_DAMAGED, settings_file(), error)]
