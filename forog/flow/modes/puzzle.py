"""A puzzle on the board. The other side defends from a book, and the player's progress is kept."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from forog.computer.coach.explanation import Explanation
from forog.computer.puzzles import Judgement, Puzzle
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.moves import successors
from forog.engine.position import OPPONENT, POT_NAMES, Move
from forog.flow.core import jobs
from forog.flow.core.scene import Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes.practising import PractisingMode
from forog.flow.modes.trying import Standing
from forog.flow.shared.commentary import next_step
from forog.flow.shared.practice import Practice
from forog.records import Record
from forog.records.format.record import LEVELS
from forog.text import labels, narration, puzzle_labels, reasons
from forog.text.message import joined


@dataclass(frozen=True)
class BookMove(jobs.Job):
    """The other side's reply. It needs no thought, but it comes after the usual pause."""

    move: Move
    makes_a_move = True

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Move:
        return self.move


@dataclass(frozen=True)
class PuzzleMode(PractisingMode[Puzzle]):
    """One puzzle among those that were asked for, and how far the player has got with it."""

    is_filtered: bool = False  # Only one theme or one grade was asked for.
    follows_course: bool = False  # The course comes first, as no number or filter was given.
    moves: tuple[Move, ...] = ()  # Those that have been played from the puzzle's position.

    def job(self, state: State) -> jobs.Job | None:
        if state.page or self._standing != "waiting":
            return None
        judgement = self._judgement
        assert judgement
        if judgement.reply:
            return BookMove(judgement.reply)
        return jobs.ChooseMove(self._game, level=max(LEVELS))

    def answered(self, state: State, answer: object) -> State:
        if isinstance(answer, jobs.Failure):
            return state.with_mode(replace(self._before_the_last_try(), feedback=answer.notice))
        assert isinstance(answer, Move)
        return state.with_mode(replace(self, moves=(*self.moves, answer)))

    # How the puzzle stands

    @property
    def puzzle(self) -> Puzzle:
        return self.practice.task

    @cached_property
    def _game(self) -> Game:
        game = Game(self.puzzle.position)
        for move in self.moves:
            game = game.play(move)
        return game

    @property
    def _record(self) -> Record:
        side = self.puzzle.position.turn
        return Record(
            self._game, {side: narration.YOU()}, computer=OPPONENT[side], level=max(LEVELS)
        )

    @property
    def _solution(self) -> Move:
        return self.puzzle.solutions(self._game.position)[0]

    @property
    def _tries(self) -> int:
        """How many moves the player has made."""
        return (len(self.moves) + 1) // 2

    @property
    def _ply_before_last_try(self) -> int:
        return 2 * (self._tries - 1)

    @cached_property
    def _judgement(self) -> Judgement | None:
        """The book's judgement of the player's last move, if they have made one."""
        if not self._tries:
            return None
        ply = self._ply_before_last_try
        return self.puzzle.judge(self._game.positions[ply], self._game.positions[ply + 1])

    @property
    def _standing(self) -> Standing:
        judgement = self._judgement
        if judgement and judgement.is_right and not judgement.reply:
            return "solved"
        if self._game.position.turn != self.puzzle.position.turn and not self._game.outcome:
            return "waiting"
        return "missed" if judgement and not judgement.is_right else "to play"

    # Moves, and what they do to the player's progress

    def _begun(self, practice: Practice[Puzzle]) -> Self:
        return replace(self, practice=practice, moves=(), hand=None, feedback=None)

    def _before_the_last_try(self) -> Self:
        return replace(self, moves=self.moves[: self._ply_before_last_try], feedback=None)

    def _after_try(self, state: State, move: Move) -> State:
        played = replace(self, moves=self._game.play(move).moves, hand=None, feedback=None)
        judgement = played._judgement
        assert judgement
        if judgement.is_right and judgement.reply:
            return state.with_mode(played)
        return played._counted(state, is_solved=judgement.is_right)

    # What is said

    @property
    def _is_in_the_course(self) -> bool:
        return self.follows_course and self.puzzle.course is not None

    @property
    def _course(self) -> list[Puzzle]:
        return [puzzle for puzzle in self.practice.tasks if puzzle.course]

    def _heading(self) -> str:
        puzzle, practice = self.puzzle, self.practice
        grade = puzzle_labels.GRADES[puzzle.grade]()
        if self._is_in_the_course:
            total = len(self._course)
            return puzzle_labels.IN_THE_COURSE(place=puzzle.course, total=total)
        total = len(practice.tasks)
        if self.is_filtered:
            place = practice.index + 1
            return puzzle_labels.AMONG_SOME(
                number=puzzle.number, grade=grade, place=place, total=total
            )
        return puzzle_labels.PUZZLE(number=puzzle.number, total=total, grade=grade)

    def _sentences(self) -> list[Sentence]:
        if self._standing == "solved":
            among = self._course if self._is_in_the_course else self.practice.tasks
            return [
                Sentence(self.practice.praise(among), Tone.PRAISE),
                Sentence(joined(self._why_right(), self._what_came_of_it()), Tone.NOTE),
                self._way_on(),
            ]
        if self._standing == "missed":
            return [
                Sentence(self._refutation(), Tone.ALARM),
                Sentence(self._why_wrong(), Tone.NOTE),
                Sentence(labels.TRY_AGAIN(), Tone.PROMPT),
            ]
        if self._standing == "waiting":
            return [Sentence(narration.THINKING(), Tone.PROMPT)]
        return [Sentence(self._task(), Tone.PROMPT), *self._notes()]

    @property
    def _moves_left(self) -> int:
        return self.puzzle.wins_in - self._tries

    def _task(self) -> str:
        task = (
            puzzle_labels.WIN_IN(count=self._moves_left)
            if self.puzzle.wins_in
            else puzzle_labels.SAVE()
        )
        if self._tries:
            return joined(
                puzzle_labels.RIGHT(), puzzle_labels.REPLY(pot=POT_NAMES[self.moves[-1].pot]), task
            )
        return joined(task, puzzle_labels.variants(self.puzzle.position))

    def _notes(self) -> list[Sentence]:
        """Give what stands under the task. Before the first move, that is the theme's advice."""
        if self.hand:
            return [Sentence(next_step(self.hand, self._names), Tone.NOTE)]
        if self.feedback:
            return [Sentence(self.feedback(), Tone.NOTE)]
        thresholds = puzzle_labels.thresholds(self._game.position)
        if self._tries:
            return [Sentence(thresholds, Tone.NOTE)]
        advice = puzzle_labels.advice(self.puzzle.theme)
        return [Sentence(advice, Tone.NOTE), Sentence(thresholds, Tone.ASIDE)]

    def _explanation(self) -> Explanation | None:
        if self._standing == "solved":
            return self.puzzle.explain_right(self.moves[0])
        if self._standing == "missed":
            ply = self._ply_before_last_try
            return self.puzzle.explain_wrong(self._game.positions[ply], self.moves[ply])
        return None

    def _why_right(self) -> str:
        """Give the reason for the first move, if it has one."""
        why = self._explanation()
        return (
            reasons.why_right(why, self.puzzle.position, self.moves[0], self._names) if why else ""
        )

    def _what_came_of_it(self) -> str:
        """Say how the first move led to the win, or what danger it has saved the game from."""
        if not self.puzzle.wins_in:
            return self._danger()
        if len(self.moves) == 1:
            return ""
        sent = sum(rules.marbles_sent(reply) for reply in self.moves[1::2])
        say = puzzle_labels.WON_WITH_THEIR_MARBLES if sent else puzzle_labels.WON_FROM
        return say(count=sent, pot=POT_NAMES[self.moves[-1].pot])

    def _danger(self) -> str:
        """Tell of a wrong move and its refutation. One from another pot is the easiest to name."""
        position, right = self.puzzle.position, self.moves[0]
        refuted = []
        for move, after in successors(position):
            judgement = self.puzzle.judge(position, after)
            if judgement.reply and not judgement.is_right:
                refuted.append((move, judgement.reply))
        if not refuted:
            return ""
        wrong, reply = max(refuted, key=lambda pair: (pair[0].pot != right.pot, pair[1].scored))
        name = POT_NAMES[wrong.pot]
        say = puzzle_labels.DANGER_OF_A_SCORE if reply.scored else puzzle_labels.DANGER
        wrong_move = puzzle_labels.ANOTHER_WAY(pot=name) if wrong.pot == right.pot else name
        return say(wrong=wrong_move, pot=POT_NAMES[reply.pot])

    def _why_wrong(self) -> str:
        ply = self._ply_before_last_try
        position, move = self._game.positions[ply], self.moves[ply]
        why = self._explanation()
        if not why:
            return ""
        decision = reasons.decision(why, move, self.puzzle.solutions(position)[0])
        return joined(decision, reasons.why_wrong(why, position, move, self._names))

    def _refutation(self) -> str:
        _, *replies = self.moves[self._ply_before_last_try :]
        outcome, judgement = self._game.outcome, self._judgement
        assert judgement
        if not replies or (self.puzzle.wins_in and not self._moves_left):
            return puzzle_labels.NO_WIN()
        pot = POT_NAMES[replies[0].pot]
        if outcome and outcome.winner:
            return puzzle_labels.REFUTED(pot=pot, count=1)
        if self.puzzle.wins_in:
            return puzzle_labels.TOO_SLOW(pot=pot, count=self._moves_left)
        if judgement.loses_in:
            return puzzle_labels.REFUTED(pot=pot, count=judgement.loses_in)
        return puzzle_labels.LOST_IN_THE_END(pot=pot)
