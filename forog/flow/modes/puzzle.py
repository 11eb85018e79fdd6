"""The puzzles. The other side defends from a book, and the player's progress is kept."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES, Move
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.hand import Hand, hand_after, laid_out
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import PuzzleResult, State
from forog.flow.modes import study
from forog.flow.shared import rows
from forog.flow.shared.commentary import joined, next_step, said
from forog.records import Record, RecordError
from forog.records.progress import Progress, load_progress, progress_file
from forog.records.record import LEVELS
from forog.text import labels, narration, puzzles, storage
from forog.text.message import Notice

if TYPE_CHECKING:
    from forog.computer.puzzles import Judgement, Puzzle

COMMANDS = (
    *rows.MAKING_A_MOVE,
    rows.GO_ON,
    rows.TRY_AGAIN,
    rows.SKIP,
    rows.LEAVE,
    rows.PREVIOUS,
    replace(rows.HINT, help=labels.PUZZLE_HINT_HELP),
    replace(rows.STUDY, help=labels.STUDY_PUZZLE_HELP),
    *rows.HELP_AND_QUIT,
)


@dataclass(frozen=True)
class LoadPuzzles(jobs.Job):
    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Loaded:
        from forog.computer.puzzles import puzzles as read_puzzles

        every_puzzle = read_puzzles()
        try:
            return Loaded(every_puzzle, load_progress(), damage=None)
        except (OSError, RecordError) as error:
            damage = storage.damaged(puzzles.PROGRESS_DAMAGED, progress_file(), error)
            return Loaded(every_puzzle, Progress(), damage)


class Loaded(NamedTuple):
    puzzles: Sequence[Puzzle]
    progress: Progress
    damage: Notice | None  # Why the stored progress cannot be read. None is then saved.


@dataclass(frozen=True)
class BookMove(jobs.Job):
    """The other side's reply. It needs no thought, but it comes after the usual pause."""

    move: Move
    makes_a_move = True

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Move:
        return self.move


def opened(state: State, number: int | None) -> State:
    """Open a puzzle by its number, or else the one that was left, or else the next that is due."""
    left = state.last_left(PuzzleMode)
    return state.entering(left if left and number is None else LoadingMode(number))


@dataclass(frozen=True)
class LoadingMode:
    """An empty board, for the moment that it takes to read the puzzles."""

    number: int | None

    about = labels.ABOUT_PUZZLES
    commands = (rows.LEAVE, *rows.HELP_AND_QUIT)

    def after(self, state: State, action: Action) -> State:
        if action == act.Leave():
            return state.leaving()
        raise RefusedError

    def job(self, state: State) -> jobs.Job:
        return LoadPuzzles()

    def answered(self, state: State, answer: object) -> State:
        if isinstance(answer, jobs.Failure):
            return replace(state.leaving(), news=(*state.news, answer.notice))
        assert isinstance(answer, Loaded)
        if self.number is None:
            return state.with_mode(_next_due(answer, first=0, count=len(answer.puzzles)))
        return state.with_mode(_chosen(answer, self.number - 1))

    def scene(self, state: State) -> Scene:
        sentences = (Sentence(labels.PUZZLES(), Tone.PROMPT),)
        return Scene(
            Record(), Game(), sentences, heading=labels.PUZZLES(), is_covered=True, is_waiting=True
        )


@dataclass(frozen=True)
class PuzzleMode:
    loaded: Loaded
    index: int  # From 0.
    game: Game  # The puzzle's position, and the moves that have been played from it.
    is_missed: bool = False  # A wrong move was tried, or the right one was shown.
    hand: Hand | None = None
    remark: Notice | None = None

    about = labels.ABOUT_PUZZLES
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        match action:
            case act.TurnAction() if self._is_players_turn:
                return self._after_turn_action(state, action)
            case act.TurnAction() if self._is_refuted and isinstance(action, act.BEGINS_A_MOVE):
                return self._before_the_last_try()._after_turn_action(state, action)
            case act.TryAgain() if self._is_refuted:
                return state.with_mode(self._before_the_last_try())

            case act.Hint() if self._is_players_turn and not self.remark:
                name_the_pot = partial(puzzles.TRY_POT, pot=POT_NAMES[self._solution.pot])
                return state.with_mode(replace(self, hand=None, remark=name_the_pot))
            case act.Hint() if self._is_players_turn:
                return replace(self, hand=laid_out(self.game, self._solution))._missed(state)
            case act.OpenStudy():
                state = state if self._is_solved else replace(self, hand=None)._missed(state)
                return study.opened_on_a_copy(state, self._record, labels.BACK_TO_PUZZLE)

            case act.GoOn() if self._is_solved:
                others = len(self.loaded.puzzles) - 1
                return state.with_mode(_next_due(self.loaded, self.index + 1, count=others))
            case act.Skip() if not self._is_solved:
                return state.with_mode(_chosen(self.loaded, self.index + 1))
            case act.Previous():
                return state.with_mode(_chosen(self.loaded, self.index - 1))
            case act.Leave():
                return state.with_mode(replace(self, hand=None)).leaving()
        raise RefusedError

    def job(self, state: State) -> jobs.Job | None:
        if state.page or not self._awaits_reply:
            return None
        judgement = self._judgement
        assert judgement
        if judgement.reply:
            return BookMove(judgement.reply)
        return jobs.ChooseMove(self.game, level=max(LEVELS))

    def answered(self, state: State, answer: object) -> State:
        if isinstance(answer, jobs.Failure):
            return state.with_mode(replace(self._before_the_last_try(), remark=answer.notice))
        assert isinstance(answer, Move)
        return state.with_mode(replace(self, game=self.game.play(answer)))

    def scene(self, state: State) -> Scene:
        heading = puzzles.PUZZLE(
            number=self.index + 1,
            total=len(self.loaded.puzzles),
            grade=puzzles.GRADES[self.puzzle.grade](),
        )
        first, second = self._sentences()
        return Scene(
            self._record,
            self.game,
            sentences=(first, Sentence(said(self.loaded.damage), Tone.ALARM), second),
            hand=self.hand,
            remark=said(self.remark),
            heading=heading,
            is_waiting=self._awaits_reply,
        )

    # How the puzzle stands

    @property
    def puzzle(self) -> Puzzle:
        return self.loaded.puzzles[self.index]

    @property
    def _record(self) -> Record:
        return Record(self.game, computer=OPPONENT[self.game.start.turn], level=max(LEVELS))

    @property
    def _solution(self) -> Move:
        return self.puzzle.solutions(self.game.position)[0]

    @property
    def _tries(self) -> int:
        """How many moves the player has made."""
        return (len(self.game.moves) + 1) // 2

    @property
    def _ply_before_last_try(self) -> int:
        return 2 * (self._tries - 1)

    @property
    def _judgement(self) -> Judgement | None:
        """The book's judgement of the player's last move, if they have made one."""
        if not self._tries:
            return None
        ply = self._ply_before_last_try
        return self.puzzle.judge(self.game.positions[ply], self.game.positions[ply + 1])

    @property
    def _is_solved(self) -> bool:
        judgement = self._judgement
        return judgement is not None and judgement.is_right and not judgement.reply

    @property
    def _is_wrong(self) -> bool:
        judgement = self._judgement
        return judgement is not None and not judgement.is_right

    @property
    def _awaits_reply(self) -> bool:
        is_other_sides_turn = self.game.position.turn != self.game.start.turn
        return is_other_sides_turn and not self.game.outcome and not self._is_solved

    @property
    def _is_refuted(self) -> bool:
        return self._is_wrong and not self._awaits_reply

    @property
    def _is_players_turn(self) -> bool:
        return not (self._is_solved or self._is_wrong or self._awaits_reply)

    # Moves, and what they do to the player's progress

    def _before_the_last_try(self) -> PuzzleMode:
        return replace(self, game=self.game.at(self._ply_before_last_try), remark=None)

    def _after_turn_action(self, state: State, action: act.TurnAction) -> State:
        result = hand_after(self.hand, action, self.game, narration.names_of(self._record))
        if not isinstance(result, Move):
            return state.with_mode(replace(self, hand=result))
        played = replace(self, game=self.game.play(result), hand=None, remark=None)
        if played._is_wrong:
            return played._missed(state)
        if played._is_solved and not self.is_missed:
            return played._counted(state, is_solved=True)
        return state.with_mode(played)

    def _missed(self, state: State) -> State:
        if self.is_missed:
            return state.with_mode(self)
        return replace(self, is_missed=True)._counted(state, is_solved=False)

    def _counted(self, state: State, is_solved: bool) -> State:
        progress = self.loaded.progress.after(self.puzzle.name, is_solved)
        state = state.with_mode(replace(self, loaded=self.loaded._replace(progress=progress)))
        if self.loaded.damage:
            return state
        result = PuzzleResult(self.puzzle.name, is_solved)
        return replace(state, puzzle_results=(*state.puzzle_results, result))

    # What is said

    def _sentences(self) -> tuple[Sentence, Sentence]:
        if self._is_solved:
            return Sentence(self._praise(), Tone.PRAISE), Sentence(labels.GO_ON(), Tone.PROMPT)
        if self._is_refuted:
            try_again = Sentence(labels.TRY_AGAIN(), Tone.PROMPT)
            return Sentence(self._refutation(), Tone.ALARM), try_again
        if self._awaits_reply:
            return Sentence(narration.THINKING(), Tone.PROMPT), Sentence("", Tone.NOTE)
        return Sentence(self._task(), Tone.PROMPT), Sentence(self._note(), Tone.NOTE)

    @property
    def _moves_left(self) -> int:
        return self.puzzle.wins_in - self._tries

    def _task(self) -> str:
        task = puzzles.WIN_IN(count=self._moves_left) if self.puzzle.wins_in else puzzles.SAVE()
        if self._tries:
            return joined(puzzles.RIGHT(), puzzles.REPLY(move=self.game.moves[-1]), task)
        variants = narration.variants(self.game.start.variants)
        return joined(task, puzzles.WITH_VARIANTS(variants=variants) if variants else "")

    def _note(self) -> str:
        if self.hand:
            return next_step(self.hand, narration.names_of(self._record))
        position = self.game.position
        own = rules.threshold(position, position.turn)
        other = rules.threshold(position, OPPONENT[position.turn])
        return said(self.remark) or puzzles.THRESHOLDS(own=own, other=other)

    def _praise(self) -> str:
        if self.is_missed:
            return puzzles.SOLVED_WITH_HELP()
        every, solved = self.loaded.puzzles, self.loaded.progress.solved
        count = sum(1 for puzzle in every if puzzle.name in solved)
        return puzzles.SOLVED(count=count, total=len(every))

    def _refutation(self) -> str:
        move, *replies = self.game.moves[self._ply_before_last_try :]
        outcome, judgement = self.game.outcome, self._judgement
        assert judgement
        if not replies or (self.puzzle.wins_in and not self._moves_left):
            return puzzles.NO_WIN(move=move)
        if outcome and outcome.winner:
            return puzzles.REFUTED(move=move, reply=replies[0], count=1)
        if self.puzzle.wins_in:
            return puzzles.TOO_SLOW(move=move, reply=replies[0], count=self._moves_left)
        return puzzles.REFUTED(move=move, reply=replies[0], count=judgement.loses_in)


def _chosen(loaded: Loaded, index: int) -> PuzzleMode:
    """Begin the puzzle that the player asks for. One that was missed stays so until it is due."""
    index %= len(loaded.puzzles)
    puzzle = loaded.puzzles[index]
    is_missed = loaded.progress.missed.get(puzzle.name, 0) > 0
    return PuzzleMode(loaded, index, Game(puzzle.position), is_missed)


def _next_due(loaded: Loaded, first: int, count: int) -> PuzzleMode:
    """Begin the most urgent of `count` puzzles, counting round from the `first`."""
    progress = loaded.progress

    def urgency(index: int) -> int:
        name = loaded.puzzles[index].name
        if progress.missed.get(name) == 0:
            return 3  # It was missed a while ago.
        if name in progress.missed:
            return 1
        return 0 if name in progress.solved else 2

    candidates = [(first + step) % len(loaded.puzzles) for step in range(count)]
    index = max(candidates, key=urgency)
    return PuzzleMode(loaded, index, Game(loaded.puzzles[index].position))
