"""A drill: a position in which a reviewed game went wrong, set again as a puzzle.

It has no book, so the coach judges each try, and refuses one only when it is sure.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from forog.coach_codes import Theme
from forog.computer.coach.advice import Judged
from forog.computer.coach.explanation import Explanation
from forog.engine.game import Game
from forog.engine.position import OPPONENT, Move
from forog.flow.core import jobs
from forog.flow.core.scene import Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes.practising import PractisingMode
from forog.flow.modes.review_jobs import JudgeTry
from forog.flow.modes.trying import Standing
from forog.flow.shared.commentary import next_step
from forog.flow.shared.practice import Practice
from forog.records import Record
from forog.records.format.record import LEVELS
from forog.records.store.kept_mistakes import KeptMistake
from forog.text import labels, narration, puzzle_labels, reasons, review_labels
from forog.text.message import joined


@dataclass(frozen=True)
class DrillMode(PractisingMode[KeptMistake]):
    """One drill among those that were asked for, and the player's latest try at it."""

    tried: Move | None = None
    judged: Judged | None = None  # The verdict on `tried`, once it has come.

    about = puzzle_labels.ABOUT_DRILLS

    def job(self, state: State) -> jobs.Job | None:
        if self.tried and not self.judged:
            return JudgeTry(Game(self._mistake.position), self.tried, self._mistake)
        return None

    def answered(self, state: State, answer: object) -> State:
        if isinstance(answer, jobs.Failure):
            return state.with_mode(DrillMode(self.practice, feedback=answer.notice))
        assert isinstance(answer, Judged)
        mode = replace(self, judged=answer)
        if answer.verdict == "unsure":
            return state.with_mode(mode)
        return mode._counted(state, is_solved=answer.verdict == "holds")

    # How the drill stands

    @property
    def _mistake(self) -> KeptMistake:
        return self.practice.task

    @property
    def _game(self) -> Game:
        game = Game(self._mistake.position)
        return game.play(self.tried) if self.tried else game

    @property
    def _record(self) -> Record:
        side, player = self._mistake.position.turn, self._mistake.player
        return Record(self._game, {side: player}, computer=OPPONENT[side], level=max(LEVELS))

    @property
    def _solution(self) -> Move:
        return self._mistake.better

    @property
    def _standing(self) -> Standing:
        if self.judged:
            return "solved" if self.judged.verdict == "holds" else "missed"
        return "waiting" if self.tried else "to play"

    # Moves

    def _begun(self, practice: Practice[KeptMistake]) -> DrillMode:
        return DrillMode(practice)

    def _before_the_last_try(self) -> DrillMode:
        return DrillMode(self.practice)

    def _after_try(self, state: State, move: Move) -> State:
        return state.with_mode(DrillMode(self.practice, tried=self._game.play(move).moves[-1]))

    # What is said

    def _heading(self) -> str:
        return puzzle_labels.DRILL(place=self.practice.index + 1, total=len(self.practice.tasks))

    def _explanation(self) -> Explanation | None:
        return self.judged.explanation if self.judged and self.judged.verdict != "unsure" else None

    def _sentences(self) -> list[Sentence]:
        if not self.tried:
            return self._task()
        if not self.judged:
            return [Sentence(narration.THINKING(), Tone.PROMPT)]
        if self._standing == "solved":
            return self._praise(self.tried, self.judged)
        return self._objection(self.tried, self.judged)

    def _task(self) -> list[Sentence]:
        mistake = self._mistake
        name = self._names[mistake.position.turn]
        task = joined(
            puzzle_labels.FIND_BETTER(name=name), puzzle_labels.variants(mistake.position)
        )
        return [
            Sentence(task, Tone.PROMPT),
            Sentence(review_labels.PLAYED(name=name, move=mistake.played), Tone.NOTATION),
            Sentence(self._note(), Tone.NOTE),
        ]

    def _note(self) -> str:
        if self.hand:
            return next_step(self.hand, self._names)
        if self.feedback:
            return self.feedback()
        if self.practice.is_all_done:
            return puzzle_labels.ALL_DONE()
        if self._mistake.theme in list(Theme):  # Another release may have kept one of its own.
            return puzzle_labels.advice(Theme(self._mistake.theme))
        return puzzle_labels.thresholds(self._mistake.position)

    def _praise(self, move: Move, judged: Judged) -> list[Sentence]:
        doubt = "" if judged.is_exact else reasons.claim(puzzle_labels.SOUND(), is_proven=False)
        reason = reasons.why_right(judged.explanation, self._mistake.position, move, self._names)
        return [
            Sentence(self.practice.praise(self.practice.tasks), Tone.PRAISE),
            Sentence(joined(doubt, reason), Tone.NOTE),
            self._way_on(),
        ]

    def _objection(self, move: Move, judged: Judged) -> list[Sentence]:
        again = Sentence(labels.TRY_AGAIN(), Tone.PROMPT)
        if judged.verdict == "unsure":
            return [Sentence(puzzle_labels.CANNOT_TELL(), Tone.PROMPT), again]
        why, mistake = judged.explanation, self._mistake
        same = puzzle_labels.THE_SAME_MOVE() if judged.verdict == "repeats" else ""
        decision = reasons.claim(reasons.decision(why, move, mistake.better), judged.is_exact)
        reason = reasons.why_wrong(why, mistake.position, move, self._names)
        return [Sentence(joined(same, decision), Tone.ALARM), Sentence(reason, Tone.NOTE), again]
