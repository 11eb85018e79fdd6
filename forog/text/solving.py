"""What `forog solve` says."""

from forog.solver.tables import Verdict
from forog.text.message import Message

NEEDS_EXTRA = Message(
    "Solving needs the solver extra, which is missing or does not load ({error}). In Forog's "
    "source folder, with the pip that installed it, run:\n"
    '  pip install ".[solver]"\n'
    "For pipx and uv, see docs/solver.md there."
)
ALREADY_SOLVING = Message(
    "Another forog solve is making the tables in {path}. Wait for it to end, or stop it."
)
PLAN = Message("{count} stage to solve, into {path}", "{count} stages to solve, into {path}")
NEEDS = Message(
    "That takes about {time} on {count} core, {memory} of memory and {disk} of disk.",
    "That takes about {time} on {count} cores, {memory} of memory and {disk} of disk.",
)
NO_MEMORY = Message(
    "This computer has only {total} of memory. Solve fewer stages, with a higher --scored."
)
NO_DISK = Message("Only {free} of disk is free. Solve fewer stages, with a higher --scored.")
OUT_OF_MEMORY = Message("The memory ran out. The stages that are done are kept.")
PROGRESS = Message("Stage {done} of {total}, with {scored} scored: about {time} to go.")
STOPPED = Message("Stopped. The same command carries on from the last whole stage.")
SOLVED = Message("Every position with {scored} or more marbles scored is solved.")
ALL_SOLVED = Message("Every position is solved.")
START: dict[Verdict, Message] = {
    "win": Message("With best play, the first player wins."),
    "draw": Message("With best play, the game is a draw."),
    "loss": Message("With best play, the second player wins."),
}
REMAKING = Message("{path} is damaged, or is some other table. It will be made again.")
NOT_BELIEVED = Message(
    "{path} is damaged, or is some other table, so it was not used. forog solve makes it again."
)
SECONDS = Message("{count} second", "{count} seconds")
MINUTES = Message("{count} minute", "{count} minutes")
MEGABYTES = Message("{count} MB")

_MINUTES_FROM = 100  # In seconds.
_MEGABYTE = 1e6


def duration(seconds: float) -> str:
    """Spell a time in whole seconds, or in whole minutes if it is long."""
    if seconds < _MINUTES_FROM:
        return SECONDS(count=round(seconds))
    return MINUTES(count=round(seconds / 60))


def size(count: float) -> str:
    """Spell a number of bytes in whole megabytes, and never as none."""
    return MEGABYTES(count=max(round(count / _MEGABYTE), 1))
