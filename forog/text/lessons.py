"""The tutorial's lessons, read from `lessons.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forog.engine.notation import parse_move, parse_position, parse_variants
from forog.engine.position import Move, Position
from forog.text.message import Message


@dataclass(frozen=True)
class Check:
    """One thing that a move has to do. `flow/tutorial.py` gives each field its meaning."""

    otherwise: Message
    pot: str = ""
    drops: str = ""
    keeps: str = ""
    scores: str = ""
    trios: int = 0
    spoils: bool = False


@dataclass(frozen=True)
class Lesson:
    title: Message
    position: Position
    task: Message
    praise: Message
    goal: tuple[Check, ...]
    solution: Move
    wrong: Move


def _lesson(data: dict[str, Any]) -> Lesson:
    return Lesson(
        Message(data["title"]),
        parse_position(data["position"], parse_variants(data.get("variants", "none"))),
        Message(data["task"]),
        Message(data["praise"]),
        tuple(Check(**each | {"otherwise": Message(each["otherwise"])}) for each in data["goal"]),
        parse_move(data["solution"]),
        parse_move(data["wrong"]),
    )


_SOURCE = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
LESSONS = [_lesson(data) for data in tomllib.loads(_SOURCE)["lesson"]]
