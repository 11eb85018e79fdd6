"""The review: trying each mistake of the game again, the decisive one first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from forog.coach_codes import Theme
from forog.computer import Idea, Mistake, Review
from forog.computer.coach.advice import Judged, verdict_at_sight
from forog.computer.coach.explanation import Explanation
from forog.computer.coach.mistakes import Habit
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES, Move, Side
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.commands import Command, When
from forog.flow.core.hand import Hand, hand_after
from forog.flow.core.scene import Graph, Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes import puzzle_loading, study
from forog.flow.modes.review_jobs import JudgeTry, Reviewed, ReviewGame
from forog.flow.modes.review_slides import Comparison, Slide
from forog.flow.referee import fair_play
from forog.flow.shared import common_commands, tree
from forog.flow.shared.commentary import joined, next_step, said
from forog.flow.shared.mistake_keeping import with_mistakes_kept
from forog.flow.shared.tree import Bookmark
from forog.records import Record
from forog.records.format.record import move_number, numbered
from forog.text import coach, exercises, labels, narration, themes, words
from forog.text.message import Notice

_NEXT_SIDE: dict[Side | None, Side | None] = {None: "A", "A": "B", "B": None}


class NextSlide(act.ShowMove):
    """Go on with the explanation, and after its end to the next mistake."""


class ShowLines(act.ShowMove):
    """Show, move by move, what the mistake allows and what the better move leads to."""


class NextKeySlide(act.ShowMove):
    """Go straight to the next score, or to the start of the next line."""


class Reveal(Action):
    """Give up on finding a better move, and be shown it."""


class Practise(Action):
    """Open the puzzles on the player's habit."""


class NextSide(Action):
    """Review the moves of A, then of B, then of both again."""


COMMANDS = (
    *common_commands.MAKING_A_MOVE,
    Command(
        keys={"enter": NextSlide()},
        words={words.NEXT: NextSlide()},
        label=labels.NEXT,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.NEXT_SLIDE_HELP,
    ),
    Command(
        keys={"enter": Practise()},
        words={words.PRACTISE: Practise()},
        label=labels.PRACTISE,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.PRACTISE_HELP,
    ),
    Command(
        keys={"f": ShowLines()},
        words={words.LINES: ShowLines()},
        label=labels.LINES,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.LINES_HELP,
    ),
    Command(
        keys={"f": NextKeySlide()},
        label=labels.FAST_FORWARD,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.FAST_FORWARD_HELP,
    ),
    Command(
        keys={"v": Reveal()},
        words={words.SHOW: Reveal()},
        label=labels.SHOW_ME,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.SHOW_ME_HELP,
    ),
    common_commands.SKIP,
    replace(common_commands.LEAVE, keys={"g": act.Leave(), "escape": act.Leave()}),
    common_commands.PREVIOUS,
    Command(
        keys={"o": NextSide()},
        words={words.ONLY: NextSide()},
        label=labels.WHOSE_MOVES,
        footer=When.IDLE,
        help=labels.WHOSE_MOVES_HELP,
    ),
    *common_commands.LOOKING_THROUGH,
    replace(common_commands.HINT, help=labels.NAME_THE_POT_HELP),
    common_commands.STUDY,
    *common_commands.HELP_AND_QUIT,
)


def opened(state: State) -> State:
    """Open the review of the game, where the player left it if it is still the same game."""
    old = state.record
    fair_play.check_help(old, labels.NO_REVIEW)
    record = Record(old.game, old.names, computer=old.computer, level=old.level)
    left = state.last_left(ReviewMode)
    if left and left.record == record and not left.has_failed:
        return state.entering(left)
    persons_side = OPPONENT[old.computer] if old.computer else None
    return state.entering(ReviewMode(record, persons_side, ply=len(old.game.moves)))


@dataclass(frozen=True)
class ReviewMode:
    record: Record  # A copy of the game, without the players' notes.
    side: Side | None  # Whose moves are reviewed, or None for both.
    ply: int  # How many of the game's moves are played, up to any try or explanation.
    review: Review | None = None  # As far as it has got.
    has_failed: bool = False
    hand: Hand | None = None
    tried: Move | None = None  # It is waiting for the computer's opinion.
    comparison: Comparison | None = None  # The explanation of the mistake that comes after `ply`.
    shows_lines: bool = False  # The player has asked for the comparison's lines too.
    slide: int = 0
    explained: frozenset[tuple[int, Theme | None]] = frozenset()  # Each ply so far, with its theme.
    feedback: Notice | None = None

    about = labels.ABOUT_THE_REVIEW
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        match action:
            case act.Leave():
                return state.with_mode(replace(self, hand=None, tried=None)).leaving()
            case act.OpenStudy():
                return self._studied(state)
            case Practise() if self._habit:
                return puzzle_loading.opened(state, act.OpenPuzzles(theme=self._habit.theme))
        return state.with_mode(self._after(action))

    def job(self, state: State) -> jobs.Job | None:
        """Name the job even under a page, so that a look at the help does not restart it."""
        if self.tried:
            assert self._mistake
            return JudgeTry(self._game, self.tried, self._mistake)
        if self.has_failed or (self.review and self.review.is_finished):
            return None
        return ReviewGame(self.record.game, self.side)

    def answered(self, state: State, answer: object) -> State:
        match answer:
            case Reviewed(review) if review.mistakes:
                reviewed = replace(self, review=review)
                state = with_mistakes_kept(state, self.record, review)
                return state.with_mode(reviewed._before(reviewed._mistakes[0]))
            case Reviewed(review):
                return state.with_mode(replace(self, review=review))
            case Judged():
                return state.with_mode(replace(self, tried=None)._judged(answer))
        assert isinstance(answer, jobs.Failure)
        return state.with_mode(replace(self, tried=None, has_failed=True, feedback=answer.notice))

    def scene(self, state: State) -> Scene:
        record, bookmark = self._on_show()
        return Scene(
            replace(record, marks=self._marks),
            bookmark.game,
            sentences=self._sentences(),
            route=bookmark.route,
            hand=self.hand,
            marked=self._slides[self.slide].marked if self.comparison else (),
            feedback=said(self.feedback),
            badge=labels.REVIEW(),
            caption=labels.ONLY(name=self._names[self.side]) if self.side else "",
            graph=self._graph(),
            is_waiting=bool(self.tried),
        )

    # What is on show

    @property
    def _names(self) -> narration.Names:
        return narration.names_of(self.record)

    @property
    def _start(self) -> Bookmark:
        """The place in the game itself, from which a move is tried or explained."""
        return tree.bookmark_at(self.record, self.ply)

    @property
    def _game(self) -> Game:
        return self._start.game

    @property
    def _marks(self) -> dict[int, str]:
        return dict(self.review.marks) if self.review else {}

    @property
    def _mistakes(self) -> list[Mistake]:
        """The mistakes as they are gone through: the one that decided the game, then the others."""
        if not (self.review and self.review.mistakes):
            return []
        decisive = max(self.review.mistakes, key=_weight)
        return [decisive, *(other for other in self.review.mistakes if other is not decisive)]

    @property
    def _mistake(self) -> Mistake | None:
        """The mistake that was made after `ply`, if there was one."""
        return next((each for each in self._mistakes if each.ply == self.ply + 1), None)

    @property
    def _mistake_to_try(self) -> Mistake | None:
        return None if self.comparison or self.tried else self._mistake

    @property
    def _habit(self) -> Habit | None:
        """The habit that the review ends with, while its end is on show.

        If both players have one, it is that of the player whose mistake decided the game.
        """
        if not (self.review and self.review.habits) or self.ply < len(self.record.game.moves):
            return None
        return max(self.review.habits, key=lambda habit: habit.side == self._mistakes[0].side)

    @property
    def _slides(self) -> tuple[Slide, ...]:
        """The slides of the explanation. They are made only now, as the lines take a while."""
        if not self.comparison:
            return ()
        if self.shows_lines:
            return (*self.comparison.slides, *self.comparison.lines)
        return self.comparison.slides

    def _on_show(self) -> tuple[Record, Bookmark]:
        if self.comparison:
            return self._slides[self.slide].record, self._slides[self.slide].bookmark
        if self.tried:
            return tree.with_moves_tried(self.record, self._start, [self.tried])
        return self.record, self._start

    def _graph(self) -> Graph:
        prospects = self.review.prospects if self.review else ()
        if self.ply + 1 in self._marks or self._mistake:
            return Graph(prospects, self._marks, self.ply + 1)  # It points at the mistake to come.
        return Graph(prospects, self._marks, self.ply, "" if self._habit else exercises.LEGEND())

    def _sentences(self) -> Sequence[Sentence]:
        if self.comparison:
            return self._slides[self.slide].sentences()
        if self.tried:
            return [Sentence(narration.THINKING(), Tone.PROMPT)]
        if self._mistake:
            return self._task(self._mistake)
        if self._habit:
            return [
                Sentence(coach.habit_in_brief(self._habit, self._names), Tone.PROMPT),
                Sentence(self._summary(), Tone.ASIDE),
            ]
        return [Sentence(self._summary(), Tone.PROMPT), Sentence(said(self.feedback), Tone.NOTE)]

    def _task(self, mistake: Mistake) -> list[Sentence]:
        number, total = self._mistakes.index(mistake) + 1, len(self._mistakes)
        say = exercises.FIND_BETTER if number == 1 else exercises.FIND_BETTER_ELSEWHERE
        task = say(
            number=number,
            total=total,
            name=self._names[self._game.position.turn],
            move=numbered(mistake.ply, mistake.played),
        )
        if self.hand:
            note = next_step(self.hand, self._names)
        else:
            is_first_of_several = number == 1 and total > 1
            note = said(self.feedback) or coach.stakes(mistake, self._names, is_first_of_several)
        return [Sentence(task, Tone.PROMPT), Sentence(note, Tone.NOTE)]

    def _summary(self) -> str:
        review = self.review
        if not (review and review.is_finished):
            return self._progress()
        return coach.story(review, self._names)

    def _progress(self) -> str:
        moves = self.record.game.moves
        done = move_number(len(self.review.prospects)) if self.review else 0
        total = move_number(len(moves))
        doing = (
            exercises.REVIEWING(done=done, total=total) if done < total else exercises.CHECKING()
        )
        marked = [numbered(ply, f"{moves[ply - 1]}{mark}") for ply, mark in self._marks.items()]
        return joined(doing, exercises.SO_FAR(moves=", ".join(marked)) if marked else "")

    # Actions

    def _after(self, action: Action) -> ReviewMode:
        """Obey an action that changes nothing but the review itself."""
        mistake, end = self._mistake_to_try, len(self.record.game.moves)
        earlier, later = self._stops()
        match action:
            case act.PutBack() | act.Undo() if self.hand or self.tried:
                return self._at(self.ply)
            case act.TurnAction() if mistake:
                return self._after_turn_action(action, mistake)
            case act.Hint() if mistake:
                pot = POT_NAMES[mistake.better.pot]
                return replace(self, hand=None, feedback=partial(exercises.TRY_POT, pot=pot))
            case Reveal() if mistake:
                return self._explained(
                    mistake, mistake.better_idea, mistake.explanation, is_found=False
                )

            case NextSlide() if self.slide + 1 < len(self._slides):
                return replace(self, slide=self.slide + 1)
            case NextSlide() if self.comparison:
                return self._at(later[0])
            case ShowLines() if self.comparison and not self.shows_lines:
                return replace(self, shows_lines=True, slide=len(self.comparison.slides))
            case NextKeySlide() if self.shows_lines:
                return self._at_next_key_slide()
            case act.Undo() if self.comparison:
                return replace(self, slide=self.slide - 1) if self.slide else self._at(self.ply)

            case act.Skip() if later:
                return self._at(later[0])
            case act.Previous() if earlier:
                return self._at(earlier[-1])
            case act.Undo() if self.ply:
                return self._at(self.ply - 1)
            case act.Redo() if self.ply < end and not self.comparison:
                return self._at(self.ply + 1)
            case act.GoTo(ply, None | ()):
                return self._at(end if ply is None else min(ply, end))
            case act.GoTo(ply, route):
                for number, slide in enumerate(self._slides):
                    if (slide.bookmark.ply, slide.bookmark.route) == (ply, route):
                        return replace(self, slide=number)
            case NextSide():
                return ReviewMode(self.record, _NEXT_SIDE[self.side], ply=end)
        raise RefusedError

    def _at(self, ply: int) -> ReviewMode:
        """Go to a place in the game itself, and drop any try or explanation."""
        return ReviewMode(
            self.record, self.side, ply, self.review, self.has_failed, explained=self.explained
        )

    def _before(self, mistake: Mistake) -> ReviewMode:
        return self._at(mistake.ply - 1)

    def _stops(self) -> tuple[list[int], list[int]]:
        """List the plies at which the review stops, before the place on show and after it.

        It stops before each mistake in its turn, and then at the end of the game.
        """
        stops = [*(mistake.ply - 1 for mistake in self._mistakes), len(self.record.game.moves)]
        if self.ply in stops:
            here = stops.index(self.ply)
            return stops[:here], stops[here + 1 :]
        stops.sort()  # The player has wandered off, so the nearest come next.
        return [ply for ply in stops if ply < self.ply], [ply for ply in stops if ply > self.ply]

    def _at_next_key_slide(self) -> ReviewMode:
        for number in range(self.slide + 1, len(self._slides)):
            game = self._slides[number].bookmark.game
            begins_a_line = len(game.moves) == self.ply + 1
            if begins_a_line or game.moves[-1].scored:
                return replace(self, slide=number)
        raise RefusedError

    def _studied(self, state: State) -> State:
        """Open study in the game's own record, so that its notes are kept."""
        moves_on_show = self._on_show()[1].game.moves[self.ply :]
        start = tree.bookmark_at(state.record, self.ply)
        record, bookmark = tree.with_moves_tried(state.record, start, moves_on_show)
        state = replace(state.with_mode(replace(self, hand=None, tried=None)), record=record)
        return study.opened(state, bookmark, labels.BACK_TO_REVIEW)

    # Trying a better move

    def _after_turn_action(self, action: act.TurnAction, mistake: Mistake) -> ReviewMode:
        game = self._game
        result = hand_after(self.hand, action, game, self._names)
        if not isinstance(result, Move):
            return replace(self, hand=result)
        verdict = verdict_at_sight(game, result, mistake)
        if verdict == "repeats":
            return replace(self, hand=None, feedback=exercises.THE_SAME_MOVE)
        if verdict == "holds":
            return self._explained(mistake, mistake.better_idea, mistake.explanation, is_found=True)
        return replace(self, hand=None, tried=result, feedback=None)

    def _judged(self, judged: Judged) -> ReviewMode:
        mistake = self._mistake_to_try
        assert mistake and judged.idea
        tried = judged.idea.move
        if judged.verdict == "holds":
            return self._explained(mistake, judged.idea, judged.explanation, is_found=True)
        if judged.verdict == "unsure":
            return replace(self, feedback=partial(exercises.CANNOT_TELL, move=tried))

        def nor_that() -> str:
            reason = themes.why_wrong(judged.explanation, self._game.position, tried, self._names)
            is_the_order = judged.explanation.decision == "order"
            refusal = exercises.WRONG_ORDER if is_the_order else exercises.NOR_THAT
            return joined(refusal(move=tried), reason)

        return replace(self, feedback=nor_that)

    def _explained(
        self, mistake: Mistake, better: Idea, explanation: Explanation, is_found: bool
    ) -> ReviewMode:
        is_theme_known = any(
            theme == explanation.theme and ply != mistake.ply for ply, theme in self.explained
        )
        return replace(
            self._at(self.ply),
            comparison=Comparison(
                self.record, mistake, better, explanation, is_found, is_theme_known
            ),
            explained=self.explained | {(mistake.ply, explanation.theme)},
        )


def _weight(mistake: Mistake) -> tuple[bool, bool, float]:
    """Rank a mistake by how much it had to do with the game's result."""
    may_have_lost_the_game = not mistake.is_sure
    return mistake.lost_the_game, may_have_lost_the_game, mistake.before - mistake.after
