"""The review: going through the game, trying each mistake again, and seeing what it led to."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES, Move, Side
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.commands import Command, When
from forog.flow.core.hand import Hand, hand_after
from forog.flow.core.scene import Graph, Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes import study
from forog.flow.referee import fair_play
from forog.flow.shared import rows, tree
from forog.flow.shared.commentary import joined, next_step, said
from forog.flow.shared.tree import Bookmark
from forog.records import Record
from forog.records.record import move_number, numbered
from forog.text import coach, exercises, labels, narration, words
from forog.text.message import Message, Notice

if TYPE_CHECKING:
    from forog.computer import Idea, Mistake, Review

_NEXT_SIDE: dict[Side | None, Side | None] = {None: "A", "A": "B", "B": None}


class NextSlide(act.ShowMove):
    """Show the next move of the explanation."""


class NextKeySlide(act.ShowMove):
    """Go straight to the next score, or to the start of the next line."""


class Reveal(Action):
    """Give up on finding a better move, and be shown it."""


class NextSide(Action):
    """Review the moves of A, then of B, then of both again."""


COMMANDS = (
    *rows.MAKING_A_MOVE,
    Command(
        keys={"enter": NextSlide()},
        words={words.NEXT: NextSlide()},
        label=labels.NEXT,
        footer=When.IDLE,
        button=When.IDLE,
        help=labels.NEXT_SLIDE_HELP,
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
    rows.SKIP,
    replace(rows.LEAVE, keys={"g": act.Leave(), "escape": act.Leave()}),
    rows.PREVIOUS,
    Command(
        keys={"o": NextSide()},
        words={words.ONLY: NextSide()},
        label=labels.WHOSE_MOVES,
        footer=When.IDLE,
        help=labels.WHOSE_MOVES_HELP,
    ),
    *rows.LOOKING_THROUGH,
    replace(rows.HINT, help=labels.NAME_THE_POT_HELP),
    rows.STUDY,
    *rows.HELP_AND_QUIT,
)


@dataclass(frozen=True)
class ReviewGame(jobs.Job):
    game: Game
    side: Side | None

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Reviewed:
        from forog.computer import review

        def pass_on(unfinished: Review) -> None:
            so_far(Reviewed(unfinished))

        return Reviewed(review(self.game, side=self.side, so_far=pass_on, cancelled=cancelled))


@dataclass(frozen=True)
class JudgeMove(jobs.Job):
    """The computer's opinion of a move that the player has tried."""

    game: Game
    move: Move
    mistake: Mistake

    def run(self, cancelled: jobs.Cancelled, so_far: jobs.SoFar) -> Judged:
        from forog.computer import advice

        return Judged(*advice.judge_try(self.game, self.move, self.mistake, cancelled)[:2])


class Reviewed(NamedTuple):
    review: Review


class Judged(NamedTuple):
    idea: Idea
    verdict: str


class Slide(NamedTuple):
    """One step in the explanation of a mistake."""

    record: Record  # With the line that is being shown, as far as it has got.
    bookmark: Bookmark
    title: Notice
    note: Notice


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
    slides: tuple[Slide, ...] = ()  # The explanation of the mistake that comes after `ply`.
    slide: int = 0
    remark: Notice | None = None

    about = labels.ABOUT_THE_REVIEW
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        match action:
            case act.Leave():
                return state.with_mode(replace(self, hand=None, tried=None)).leaving()
            case act.OpenStudy():
                return self._studied(state)
        return state.with_mode(self._after(action))

    def job(self, state: State) -> jobs.Job | None:
        """Name the job even under a page, so that a look at the help does not restart it."""
        if self.tried:
            (mistake,) = (each for each in self._mistakes if each.ply == self.ply + 1)
            return JudgeMove(self._game, self.tried, mistake)
        if self.has_failed or (self.review and self.review.is_finished):
            return None
        return ReviewGame(self.record.game, self.side)

    def answered(self, state: State, answer: object) -> State:
        match answer:
            case Reviewed(review) if review.mistakes:
                return state.with_mode(replace(self._at(review.mistakes[0].ply - 1), review=review))
            case Reviewed(review):
                return state.with_mode(replace(self, review=review))
            case Judged(idea, verdict):
                return state.with_mode(replace(self, tried=None)._judged(idea, verdict))
        assert isinstance(answer, jobs.Failure)
        return state.with_mode(replace(self, tried=None, has_failed=True, remark=answer.notice))

    def scene(self, state: State) -> Scene:
        record, bookmark = self._on_show()
        marks = self._marks
        # Before a mistake, the graph points at the mistake rather than at the move before it.
        is_before_a_mistake = self.ply + 1 in marks
        prospects = self.review.prospects if self.review else ()
        title, note = self._title_and_note()
        return Scene(
            replace(record, marks=marks),
            bookmark.game,
            sentences=(Sentence(title, Tone.PROMPT), Sentence(note, Tone.NOTE)),
            route=bookmark.route,
            hand=self.hand,
            remark=said(self.remark),
            badge=labels.REVIEW(),
            caption=labels.ONLY(name=self._names[self.side]) if self.side else "",
            graph=Graph(prospects, marks, self.ply + 1 if is_before_a_mistake else self.ply),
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
    def _mistakes(self) -> tuple[Mistake, ...]:
        return self.review.mistakes if self.review else ()

    @property
    def _mistake_to_try(self) -> Mistake | None:
        """The mistake that was made in the position on show, until it is explained."""
        for mistake in self._mistakes:
            if mistake.ply == self.ply + 1 and not self.slides and not self.tried:
                return mistake
        return None

    def _on_show(self) -> tuple[Record, Bookmark]:
        if self.slides:
            return self.slides[self.slide].record, self.slides[self.slide].bookmark
        if self.tried:
            return tree.with_moves_tried(self.record, self._start, [self.tried])
        return self.record, self._start

    def _title_and_note(self) -> tuple[str, str]:
        if self.slides:
            return self.slides[self.slide].title(), self.slides[self.slide].note()
        if self.tried:
            return narration.THINKING(), ""
        mistake = self._mistake_to_try
        if not mistake:
            return self._summary(), said(self.remark) or exercises.LEGEND()
        task = exercises.FIND_BETTER(
            number=self._mistakes.index(mistake) + 1,
            total=len(self._mistakes),
            name=self._names[self._game.position.turn],
            move=numbered(mistake.ply, mistake.played),
        )
        if self.hand:
            return task, next_step(self.hand, self._names)
        return task, said(self.remark) or coach.verdict(mistake, self._names)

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
        match action:
            case act.PutBack() | act.Undo() if self.hand or self.tried:
                return self._at(self.ply)
            case act.TurnAction() if mistake:
                return self._after_turn_action(action, mistake)
            case act.Hint() if mistake:
                pot = POT_NAMES[mistake.better.pot]
                return replace(self, hand=None, remark=partial(exercises.TRY_POT, pot=pot))
            case Reveal() if mistake:
                return self._explained(mistake, found=None)

            case NextSlide() if self.slide + 1 < len(self.slides):
                return replace(self, slide=self.slide + 1)
            case NextSlide() if self.slides:
                later = self._plies_before_mistakes(later=True)
                return self._at(later[0] if later else end)
            case NextKeySlide():
                return self._at_next_key_slide()
            case act.Undo() if self.slides:
                return replace(self, slide=self.slide - 1) if self.slide else self._at(self.ply)

            case act.Skip() if later := self._plies_before_mistakes(later=True):
                return self._at(later[0])
            case act.Previous() if earlier := self._plies_before_mistakes(later=False):
                return self._at(earlier[-1])
            case act.Undo() if self.ply:
                return self._at(self.ply - 1)
            case act.Redo() if self.ply < end and not self.slides:
                return self._at(self.ply + 1)
            case act.GoTo(ply, None | ()):
                return self._at(end if ply is None else min(ply, end))
            case act.GoTo(ply, route):
                for number, slide in enumerate(self.slides):
                    if (slide.bookmark.ply, slide.bookmark.route) == (ply, route):
                        return replace(self, slide=number)
            case NextSide():
                return ReviewMode(self.record, _NEXT_SIDE[self.side], ply=end)
        raise RefusedError

    def _at(self, ply: int) -> ReviewMode:
        """Go to a place in the game itself, and drop any try or explanation."""
        return ReviewMode(self.record, self.side, ply, self.review, self.has_failed)

    def _plies_before_mistakes(self, later: bool) -> list[int]:
        plies = [mistake.ply - 1 for mistake in self._mistakes]
        if later:
            return [ply for ply in plies if ply > self.ply]
        return [ply for ply in plies if ply < self.ply]

    def _at_next_key_slide(self) -> ReviewMode:
        for number in range(self.slide + 1, len(self.slides)):
            game = self.slides[number].bookmark.game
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
        position = game.play(result).position
        if position == game.play(mistake.played).position:
            return replace(self, hand=None, remark=exercises.THE_SAME_MOVE)
        if position == game.play(mistake.better).position:
            return self._explained(mistake, found=mistake.better_idea)
        return replace(self, hand=None, tried=result, remark=None)

    def _judged(self, tried: Idea, verdict: str) -> ReviewMode:
        mistake = self._mistake_to_try
        assert mistake
        if verdict != "fails":
            return self._explained(mistake, found=tried)
        if (tried.move.pot, tried.move.scored) == (mistake.better.pot, mistake.better.scored):
            return replace(self, remark=partial(exercises.WRONG_ORDER, move=tried.move))

        def nor_that() -> str:
            reason = coach.explanation(tried, self._game, self._names)
            return exercises.NOR_THAT(move=tried.move, reason=reason)

        return replace(self, remark=nor_that)

    def _explained(self, mistake: Mistake, found: Idea | None) -> ReviewMode:
        """Show what the mistake led to, and then the better line, which may be the player's."""
        played, better = mistake.played_idea, found or mistake.better_idea
        first_of_better = exercises.YOURS if found else exercises.BETTER
        slides = (
            self._opening_slide(played, better, is_found=bool(found)),
            *self._slides_of(played, exercises.IN_THE_GAME, exercises.PUNISHMENT),
            *self._slides_of(better, first_of_better, exercises.BETTER_LINE),
        )
        return replace(self._at(self.ply), slides=slides)

    def _opening_slide(self, played: Idea, better: Idea, is_found: bool) -> Slide:
        def difference() -> str:
            return coach.explanation(played, self._game, self._names)

        if not is_found:
            title = partial(exercises.ANSWER, move=better.move)
            return Slide(self.record, self._start, title, difference)
        praise = exercises.KEEPS_THE_WIN if better.verdict == "win" else exercises.HOLDS
        record, bookmark = tree.with_moves_tried(self.record, self._start, [better.move])
        return Slide(record, bookmark, partial(praise, move=better.move), difference)

    def _slides_of(self, idea: Idea, first_title: Message, later_title: Message) -> Iterator[Slide]:
        """Make a slide for an idea's move, and one for each move that follows it."""
        record, bookmark = tree.with_moves_tried(self.record, self._start, [idea.move])
        title = partial(first_title, move=numbered(bookmark.ply, idea.move))
        note = partial(coach.explanation, idea, self._game, self._names)
        yield Slide(record, bookmark, title, note)
        total = len(idea.continuation)
        for number, move in enumerate(idea.continuation, 1):
            record, bookmark = tree.with_moves_tried(record, bookmark, [move])
            title = partial(
                later_title, move=numbered(bookmark.ply, move), number=number, total=total
            )
            note = partial(coach.step, bookmark.game, idea, number, self._names)
            yield Slide(record, bookmark, title, note)
