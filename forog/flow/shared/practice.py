"""What puzzles and drills share: which one comes next, and what a result does to the progress."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Generic, Protocol, TypeVar

from forog.flow.core.state import PuzzleResult, State
from forog.records.store.progress import Progress
from forog.text import puzzle_labels
from forog.text.message import Notice


class Named(Protocol):
    """A puzzle or a drill."""

    @property
    def name(self) -> str:
        """What a player's progress knows it by."""


Task = TypeVar("Task", bound=Named)


class _Urgency(IntEnum):
    """How soon a task should be set, from the last to the first."""

    SOLVED = auto()
    JUST_MISSED = auto()
    NEW = auto()
    MISSED_A_WHILE_AGO = auto()


@dataclass(frozen=True)
class Practice(Generic[Task]):
    """Some puzzles or drills in the order in which they are set, and the one that is on show."""

    tasks: Sequence[Task]
    progress: Progress
    damage: Notice | None = None  # Why the stored progress cannot be read. None is then saved.
    index: int = 0
    is_missed: bool = False  # A wrong move was tried, or the right one was shown.

    @property
    def task(self) -> Task:
        return self.tasks[self.index]

    @property
    def is_all_done(self) -> bool:
        return all(self._urgency(index) is _Urgency.SOLVED for index in range(len(self.tasks)))

    def at(self, index: int) -> Practice[Task]:
        """Go to the task that the player asks for. One that was missed stays so until it is due."""
        index %= len(self.tasks)
        is_missed = self.progress.missed.get(self.tasks[index].name, 0) > 0
        return replace(self, index=index, is_missed=is_missed)

    def at_first_due(self) -> Practice[Task]:
        """Go to the most urgent task."""
        return self._at_most_urgent(range(len(self.tasks)))

    def at_next_due(self) -> Practice[Task]:
        """Go to the most urgent of the other tasks, counting round from this one."""
        others = [*range(self.index + 1, len(self.tasks)), *range(self.index)]
        return self._at_most_urgent(others or [self.index])

    def _at_most_urgent(self, indices: Sequence[int]) -> Practice[Task]:
        return replace(self, index=max(indices, key=self._urgency), is_missed=False)

    def _urgency(self, index: int) -> _Urgency:
        name = self.tasks[index].name
        if self.progress.missed.get(name) == 0:
            return _Urgency.MISSED_A_WHILE_AGO
        if name in self.progress.missed:
            return _Urgency.JUST_MISSED
        return _Urgency.SOLVED if name in self.progress.solved else _Urgency.NEW

    def counted(self, state: State, is_solved: bool) -> tuple[State, Practice[Task]]:
        """Count a result for the task on show, and note it in the state, to be saved.

        Once a task is missed, nothing more counts for it.
        """
        if self.is_missed:
            return state, self
        progress = self.progress.after(self.task.name, is_solved)
        if not self.damage:
            result = PuzzleResult(self.task.name, is_solved)
            state = replace(state, puzzle_results=(*state.puzzle_results, result))
        return state, replace(self, progress=progress, is_missed=not is_solved)

    def praise(self, among: Sequence[Task]) -> str:
        """Say that the task on show is solved, and how many are `among` some of the tasks."""
        if self.is_missed:
            return puzzle_labels.SOLVED_WITH_HELP()
        count = sum(1 for task in among if task.name in self.progress.solved)
        return puzzle_labels.SOLVED(count=count, total=len(among))
