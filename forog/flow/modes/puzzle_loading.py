"""Opening puzzles or drills: reading those that are asked for, and the player's progress."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from forog.computer import puzzles as collection
from forog.computer.puzzles import Puzzle
from forog.engine.game import Game
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import Mode, State
from forog.flow.modes.drill import DrillMode
from forog.flow.modes.puzzle import PuzzleMode
from forog.flow.shared import common_commands
from forog.flow.shared.practice import Practice, Task
from forog.records import Record, RecordError
from forog.records.store.kept_mistakes import KeptMistake, load_mistakes, mistakes_file, to_drill
from forog.records.store.progress import Progress, load_progress, progress_file
from forog.text import labels, puzzle_labels, storage


def opened(state: State, request: act.OpenPuzzles) -> State:
    """Open what is asked for. If that is nothing special, go back to any puzzle that was left."""
    left = state.last_left(PuzzleMode)
    if left and not left.is_filtered and request == act.OpenPuzzles():
        return state.entering(left)
    return state.entering(LoadingMode(request))


def puzzles_for(request: act.OpenPuzzles) -> Sequence[Puzzle]:
    """List the puzzles that are asked for, in order. Raises `RefusedError` if there is none."""
    if request.number is not None:
        total = len(collection.puzzles())
        if not 1 <= request.number <= total:
            raise RefusedError(
                lambda: puzzle_labels.NO_SUCH_PUZZLE(number=request.number, total=total)
            )
        return collection.puzzles()
    found = collection.in_teaching_order(request.theme, request.grade)
    if not found:
        raise RefusedError(lambda: puzzle_labels.no_puzzle(request.theme, request.grade))
    return found


def drills_for(request: act.OpenPuzzles, unsaved: Sequence[KeptMistake] = ()) -> list[KeptMistake]:
    """List the drills that are asked for, in order. Raises `RefusedError` if there is none.

    The mistakes of a review that has only just finished may still be `unsaved`.
    """
    try:
        stored = load_mistakes()
    except (OSError, RecordError) as error:
        damage = storage.damaged(puzzle_labels.MISTAKES_DAMAGED, mistakes_file(), error)
        raise RefusedError(damage) from error
    player = request.mine or ""
    found = to_drill([*stored, *unsaved], player, request.theme)
    if not found:
        raise RefusedError(lambda: puzzle_labels.no_mistake(player, request.theme))
    return found


class Loaded(NamedTuple):
    """The answer of `LoadPuzzles`."""

    mode: Mode


@dataclass(frozen=True)
class LoadPuzzles(jobs.Job):
    """Reading what is asked for, and choosing where to begin."""

    request: act.OpenPuzzles
    unsaved: tuple[KeptMistake, ...]

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Loaded | jobs.Failure:
        try:
            return Loaded(self._first_mode())
        except RefusedError as error:
            return jobs.Failure(error.notice)

    def _first_mode(self) -> Mode:
        request = self.request
        if request.mine is not None:
            return DrillMode(_with_progress(drills_for(request, self.unsaved)).at_first_due())
        practice = _with_progress(puzzles_for(request))
        if request.number is not None:
            return PuzzleMode(practice.at(request.number - 1))
        is_filtered = request != act.OpenPuzzles()
        return PuzzleMode(practice.at_first_due(), is_filtered, follows_course=not is_filtered)


def _with_progress(tasks: Sequence[Task]) -> Practice[Task]:
    try:
        return Practice(tasks, load_progress())
    except (OSError, RecordError) as error:
        damage = storage.damaged(puzzle_labels.PROGRESS_DAMAGED, progress_file(), error)
        return Practice(tasks, Progress(), damage)


@dataclass(frozen=True)
class LoadingMode:
    """An empty board, for the moment that it takes to read the puzzles."""

    request: act.OpenPuzzles

    about = labels.ABOUT_PUZZLES
    commands = (common_commands.LEAVE, *common_commands.HELP_AND_QUIT)

    def after(self, state: State, action: Action) -> State:
        if action == act.Leave():
            return state.leaving()
        raise RefusedError

    def job(self, state: State) -> jobs.Job:
        return LoadPuzzles(self.request, state.kept_mistakes)

    def answered(self, state: State, answer: object) -> State:
        if isinstance(answer, jobs.Failure):
            return replace(state.leaving(), notices=(*state.notices, answer.notice))
        assert isinstance(answer, Loaded)
        return state.with_mode(answer.mode)

    def scene(self, state: State) -> Scene:
        sentences = (Sentence(labels.PUZZLES(), Tone.PROMPT),)
        return Scene(
            Record(), Game(), sentences, heading=labels.PUZZLES(), is_covered=True, is_waiting=True
        )
