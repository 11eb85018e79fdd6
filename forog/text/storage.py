"""What is said about files: saving, resuming, and records that cannot be read."""

import errno
import os
from dataclasses import dataclass
from pathlib import Path

from forog.records import RecordError
from forog.records.store.places import NoHomeError, as_others_see
from forog.text.message import Message, Notice
from forog.text.refusals import explain
from forog.text.safety import excerpt, harmless

RESUMED = Message("Your last game is resumed, at move {number}.")
LAST_GAME_OVER = Message("This was your last game.")
LAST_GAME_DAMAGED = Message("Your last game cannot be opened, and is left as it is. {problem}")
SETTINGS_DAMAGED = Message("Your settings cannot be read, and are left as they are. {problem}")
SETTINGS_NOT_SAVED = Message("This change lasts only until you quit. {cause}")
NOT_SAVED = Message("This game is not being saved. {cause}")
PROGRESS_NOT_SAVED = Message("Your progress is not being saved. {cause}")
MISTAKES_NOT_KEPT = Message("Your mistakes are not being kept in mistakes.json. {cause}")
CARRY_ON = Message("The game is saved. To carry on with it, run forog.")
PLAY_AGAIN = Message("The game is saved. To play again, run forog.")
SAVED_AGAIN = Message("The game is saved again.")
SAVING = Message("Saving… The disk is slow.")
ORIGINAL_KEPT = Message("The file is now in UTF-8. Its old bytes are kept in {path}")
MOVED_ON = Message("The game has moved on elsewhere. This is how it now stands.")
TOO_LATE = Message("That came too late: the game had moved on elsewhere.")
CHANGED_ELSEWHERE = Message("The file was changed elsewhere, so this game is now saved in {path}")
MOVED = Message("The game is now saved in {path} as its own file cannot take it. {cause}")
COPY_BY_HAND = Message("This game could not be saved. To keep it, copy these lines into a file:")
ALREADY_EXISTS = Message(
    "{path} already exists. Leave out the options of a new game to open it, or give another name."
)
NO_SUCH_FOLDER = Message("{path}: There is no such folder.")

CANNOT_THINK = Message("The computer cannot think. {cause}")

IN_FILE = Message("{path}: {cause}")
AT_LINE = Message("{path}, line {line}: {text}: {cause}")

NO_HOME = Message("There is no home folder.")
NO_PERMISSION = Message("Permission is denied.")
DISK_FULL = Message("The disk is full.")
FILE_IN_THE_WAY = Message("A file stands in a folder's place.")
SYSTEM_ERRORS = {
    errno.ENOENT: Message("There is no such file or folder."),
    errno.EACCES: NO_PERMISSION,
    errno.EPERM: NO_PERMISSION,
    errno.EROFS: Message("The disk is read-only."),
    errno.ENOSPC: DISK_FULL,
    errno.EDQUOT: DISK_FULL,
    errno.EISDIR: Message("It is a folder, not a file."),
    errno.ENAMETOOLONG: Message("The name is too long."),
    errno.EILSEQ: Message("This file is damaged: install Forog again."),
    errno.EBADMSG: Message("A table is damaged. forog solve makes it again."),
    errno.EAGAIN: Message("Another copy of Forog is holding the folder."),
    errno.ENOTDIR: FILE_IN_THE_WAY,
    errno.EEXIST: FILE_IN_THE_WAY,
}
SYSTEM_SAYS = Message("The system says: {error}.")


def shown(path: Path) -> str:
    """Write a path as it is shown to players, with the home folder as a tilde."""
    home = os.path.expanduser("~") + os.sep  # noqa: PTH111 (Path.home raises if there is none)
    text = str(as_others_see(path))
    if text.startswith(home):
        text = "~" + os.sep + text.removeprefix(home)
    return harmless(text)


def cause(error: OSError | RecordError) -> str:
    """Say what went wrong, without naming the file."""
    if isinstance(error, RecordError):
        return explain(error)
    if isinstance(error, NoHomeError):
        return NO_HOME()
    if error.errno in SYSTEM_ERRORS:
        return SYSTEM_ERRORS[error.errno]()
    return SYSTEM_SAYS(error=harmless(str(error.strerror)))


def problem(path: Path, error: OSError | RecordError) -> str:
    """Say what is wrong with a file: where the fault is, what stands there, and the reason.

    Any doubts about the lines up to the fault come first, a line each: one may be the true cause.
    """
    if not isinstance(error, RecordError) or not error.line:
        return IN_FILE(path=shown(path), cause=cause(error))
    doubts = [problem(path, doubt) for doubt in error.warnings if doubt.line <= error.line]
    fault = AT_LINE(path=shown(path), line=error.line, text=excerpt(error.text), cause=cause(error))
    return "\n".join([*doubts, fault])


@dataclass(frozen=True)
class Doubt:
    """A notice of a warning about a record. The board gives it a line to itself."""

    path: Path
    warning: RecordError

    def __call__(self) -> str:
        return problem(self.path, self.warning)


def moved(error: OSError | RecordError, path: str) -> str:
    """Say that a game is now saved at another path, and why."""
    return MOVED(path=path, cause=cause(error))


def cannot_think(error: BaseException) -> str:
    """Say why the computer failed, naming the file if one is to blame."""
    if isinstance(error, OSError) and error.filename:
        return CANNOT_THINK(cause=problem(Path(error.filename), error))
    return CANNOT_THINK(cause=SYSTEM_SAYS(error=excerpt(repr(error))))


def damaged(message: Message, path: Path, error: OSError | RecordError) -> Notice:
    """Make a notice about a damaged file. It is worded when shown, as the language may change."""
    return lambda: message(problem=problem(path, error))
