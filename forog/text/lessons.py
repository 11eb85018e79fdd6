"""The tutorial's lessons, read from `lessons.toml`, and its other sentences."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import Move, Position
from forog.text.message import Message

PLAY_A_GAME = Message("Press Enter to play a game.")
NOT_SAVED = Message("Your place in the tutorial is not being saved. {cause}")


@dataclass(frozen=True)
class Check:
    """One thing that a lesson's move has to do. It gives one of the fields from `drops` on."""

    otherwise: Message  # What to say if the move fails it.
    pot: str = ""  # The name of the pot that `drops` or `keeps` is about.
    drops: str = ""  # One of these marbles falls in that pot.
    keeps: str = ""  # All of these marbles are in that pot afterwards.
    scores: str = ""  # One of these marbles is scored.
    trios: int = 0  # The player has at least so many trios afterwards.
    spoils: bool = False  # The opponent cannot score in reply.
    plays: str = ""  # It is this very move.
    sends_at_most: int | None = None  # So many marbles may fall in the opponent's pots.


@dataclass(frozen=True)
class Lesson:
    """A position in which the learner has to find one move."""

    name: str  # What players' files know it by, wherever it comes in the list.
    title: Message
    position: Position
    task: Message
    praise: Message
    goal: tuple[Check, ...]  # The move has to pass them all.
    solution: Move  # A move that meets the goal.
    wrong: Move  # A legal move that misses it.


def _read_lessons() -> list[Lesson]:
    source = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return [_lesson(table) for table in tomllib.loads(source)["lesson"]]


def _lesson(table: dict[str, Any]) -> Lesson:
    """Make a lesson from its table in the TOML file."""
    variants = parse_variants(table.get("variants", "none"))
    return Lesson(
        name=table["name"],
        title=Message(table["title"]),
        position=parse_position(table["position"], variants),
        task=Message(table["task"]),
        praise=Message(table["praise"]),
        goal=tuple(_check(check) for check in table["goal"]),
        solution=parse_move(table["solution"]),
        wrong=parse_move(table["wrong"]),
    )


def _check(table: dict[str, Any]) -> Check:
    """Make a check from its table in the TOML file, whose keys are the names of its fields."""
    fields = dict(table)
    fields["otherwise"] = Message(table["otherwise"])
    return Check(**fields)


LESSONS = _read_lessons()
