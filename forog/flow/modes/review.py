"""The review: each mistake tried again, the decisive one first, and then the good moves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer import GoodMove, Mistake, Review
from forog.computer.coach.advice import Judged, verdict_at_sight
from forog.computer.coach.mistakes import Habit
from forog.engine.game import Game
from forog.engine.position import OPPONENT, POT_NAMES, Move, Side
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, RefusedError
from forog.flow.core.hand import Hand, hand_after
from forog.flow.core.scene import Graph, Scene, Sentence, Tone
from forog.flow.core.state import State
from forog.flow.modes import puzzle_loading, study
from forog.flow.modes.review_answer import Answer
from forog.flow.modes.review_commands import (
    COMMANDS,
    NextScreen,
    NextSide,
    Practise,
    Reveal,
    ShowBoards,
)
from forog.flow.modes.review_jobs import JudgeTry, Reviewed, ReviewGame
from forog.flow.referee import fair_play
from forog.flow.shared import tree
from forog.flow.shared.commentary import next_step, said
from forog.flow.shared.mistake_keeping import with_mistakes_kept
from forog.flow.shared.page_saving import with_page_saved
from forog.flow.shared.tree import Bookmark
from forog.records import Record
from forog.records.format.record import move_number, numbered
from forog.text import labels, narration, reasons, review_labels, verdicts
from forog.text.message import Notice, joined
from forog.text.two_boards import TwoBoards, of_a_good_move

_NEXT_SIDE: dict[Side | None, Side | None] = {None: "A", "A": "B", "B": None}


class _Stop(NamedTuple):
    """Where the review stops: before a mistake, after a good move, or at the end of the game."""

    ply: int
    praised: GoodMove | None = None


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
    answer: Answer | None = None  # To the mistake that comes after `ply`.
    praised: GoodMove | None = None  # It is move number `ply`.
    feedback: Notice | None = None
    has_just_saved: bool = False  # So the notices, which say where the page is, are on show.

    about = labels.ABOUT_THE_REVIEW
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        match action:
            case act.Leave():
                return state.with_mode(
                    replace(self, hand=None, tried=None, has_just_saved=False)
                ).leaving()
            case act.OpenStudy():
                return self._studied(state)
            case act.SaveWebPage() if self.review and self.review.is_finished and not self.hand:
                return with_page_saved(
                    state.with_mode(replace(self, has_just_saved=True)), self.review
                )
            case act.SaveWebPage():
                raise RefusedError
            case Practise() if self._habit:
                theme = self._habit.theme
                mine = "" if theme is Theme.COUNT else None  # No puzzle is set on the count.
                return puzzle_loading.opened(state, act.OpenPuzzles(theme=theme, mine=mine))
        return state.with_mode(replace(self._after(action), has_just_saved=False))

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
            case Reviewed(review) if review.mistakes or review.good_moves:
                reviewed = replace(self, review=review)
                state = with_mistakes_kept(state, self.record, review)
                return state.with_mode(reviewed._at(*reviewed._stops[0]))
            case Reviewed(review):
                return state.with_mode(replace(self, review=review))
            case Judged():
                return state.with_mode(replace(self, tried=None)._judged(answer))
        assert isinstance(answer, jobs.Failure)
        return state.with_mode(replace(self, tried=None, has_failed=True, feedback=answer.notice))

    def scene(self, state: State) -> Scene:
        record, bookmark = self._on_show()
        notices = state.notices if self.has_just_saved else ()
        return Scene(
            replace(record, marks=self._marks | {good.ply: "!" for good in self._good_moves}),
            bookmark.game,
            sentences=[Sentence(said(it), Tone.NOTE) for it in notices] or self._sentences(),
            route=bookmark.route,
            hand=self.hand,
            two_boards=self._two_boards(),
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
        """The mistakes as they are gone through: any that lost the game, then the others."""
        found = self.review.mistakes if self.review else ()
        return sorted(found, key=lambda mistake: not mistake.lost_the_game)

    @property
    def _mistake(self) -> Mistake | None:
        """The mistake that was made after `ply`, if there was one and no praise is on show."""
        if self.praised:
            return None
        return next((each for each in self._mistakes if each.ply == self.ply + 1), None)

    @property
    def _mistake_to_try(self) -> Mistake | None:
        return None if self.answer or self.tried else self._mistake

    @property
    def _good_moves(self) -> Sequence[GoodMove]:
        return self.review.good_moves if self.review else ()

    @property
    def _stops(self) -> list[_Stop]:
        return [
            *(_Stop(mistake.ply - 1) for mistake in self._mistakes),
            *(_Stop(good.ply, good) for good in self._good_moves),
            _Stop(len(self.record.game.moves)),
        ]

    @property
    def _habit(self) -> Habit | None:
        """The habit that the review ends with, while its end is on show.

        If both players have one, it is that of the player whose mistake decided the game.
        """
        if not (self.review and self.review.habits) or self._stops[-1] != (self.ply, self.praised):
            return None
        return max(self.review.habits, key=lambda habit: habit.side == self._mistakes[0].side)

    def _was_let_off(self, mistake: Mistake) -> bool:
        """Say whether a player later had again what a mistake threw away."""
        later = (each for each in self._mistakes if each.ply > mistake.ply)
        own = (each for each in later if each.side == mistake.side)
        is_regained = any(round(each.before) > round(mistake.after) for each in own)
        return is_regained and not mistake.may_have_lost_the_game

    def _on_show(self) -> tuple[Record, Bookmark]:
        move = self.answer.move_on_show if self.answer else self.tried
        if move:
            return tree.with_moves_tried(self.record, self._start, [move])
        return self.record, self._start

    def _two_boards(self) -> TwoBoards | None:
        if self.praised:
            return of_a_good_move(self.praised)
        return self.answer.two_boards if self.answer else None

    def _graph(self) -> Graph:
        prospects = self.review.prospects if self.review else ()
        # Before a mistake, it points at the mistake to come.
        return Graph(prospects, self._marks, self.ply + 1 if self._mistake else self.ply)

    def _sentences(self) -> Sequence[Sentence]:
        review, game, names = self.review, self.record.game, self._names
        if not (review and review.is_finished):
            return [
                Sentence(self._progress(), Tone.PROMPT),
                Sentence(said(self.feedback), Tone.NOTE),
            ]
        if self.answer:
            return self.answer.sentences(game, names)
        if self.tried:
            return [Sentence(narration.THINKING(), Tone.PROMPT)]
        if self._mistake:
            return self._task(self._mistake)
        if good := self.praised:
            title = review_labels.WELL_PLAYED(number=move_number(good.ply), name=names[good.side])
            praise = verdicts.good_move(good, game, names, review.exact)
            tip = Sentence(reasons.tip(good.explanation), Tone.TIP)
            return [Sentence(title, Tone.PRAISE), Sentence(praise, Tone.NOTE), tip]
        habit = verdicts.habit(self._habit, review, names) if self._habit else ""
        story = verdicts.story(review, game, names)
        return [Sentence(story, Tone.PROMPT), Sentence(said(self.feedback) or habit, Tone.NOTE)]

    def _task(self, mistake: Mistake) -> list[Sentence]:
        names, number = self._names, self._mistakes.index(mistake) + 1
        name = names[mistake.side]
        total = len(self._mistakes)
        is_out_of_order = mistake.lost_the_game and total > 1
        ask = review_labels.FIND_BETTER_FIRST if is_out_of_order else review_labels.FIND_BETTER
        task = ask(number=number, total=total, name=name)
        played = review_labels.PLAYED(name=name, move=numbered(mistake.ply, mistake.played))
        let_off = review_labels.LET_OFF(name=name) if self._was_let_off(mistake) else ""
        stakes = joined(verdicts.decision(mistake), verdicts.cost(mistake, names), let_off)
        note = next_step(self.hand, names) if self.hand else said(self.feedback) or stakes
        return [
            Sentence(task, Tone.PROMPT),
            Sentence(played, Tone.NOTATION),
            Sentence(note, Tone.NOTE),
        ]

    def _progress(self) -> str:
        done = move_number(len(self.review.prospects)) if self.review else 0
        total = move_number(len(self.record.game.moves))
        say = review_labels.REVIEWING if done < total else review_labels.CHECKING
        return say(done=done, total=total)

    # Actions

    def _after(self, action: Action) -> ReviewMode:
        """Obey an action that changes nothing but the review itself."""
        mistake, end = self._mistake_to_try, len(self.record.game.moves)
        earlier, later = self._stops_round_here()
        match action:
            case act.PutBack() | act.Undo() if self.hand or self.tried:
                return self._at(self.ply)
            case act.TurnAction() if mistake:
                return self._after_turn_action(action, mistake)
            case act.Hint() if mistake:
                pot = POT_NAMES[mistake.better.pot]
                return replace(self, hand=None, feedback=partial(review_labels.TRY_POT, pot=pot))
            case Reveal() | ShowBoards() if mistake:
                return replace(self._at(self.ply), answer=Answer(mistake))

            case NextScreen() if self.answer and self.answer.two_boards:
                return replace(self, answer=self.answer._replace(shows_boards=False))
            case NextScreen() if self.answer or self.praised:
                return self._at(*later[0])
            case ShowBoards() | act.Undo() if self.answer and not self.answer.two_boards:
                return replace(self, answer=self.answer._replace(shows_boards=True))
            case act.Undo() if self.answer:
                return self._at(self.ply)

            case act.Skip() if later:
                return self._at(*later[0])
            case act.Previous() if earlier:
                return self._at(*earlier[-1])
            case act.Undo() if self.ply:
                return self._at(self.ply - 1)
            case act.Redo() if self.ply < end and not self.answer:
                return self._at(self.ply + 1)
            case act.GoTo(ply, None | ()):
                return self._at(end if ply is None else min(ply, end))
            case NextSide():
                return ReviewMode(self.record, _NEXT_SIDE[self.side], ply=end)
        raise RefusedError

    def _at(self, ply: int, praised: GoodMove | None = None) -> ReviewMode:
        """Go to a place in the game itself, and drop any try or answer."""
        return ReviewMode(
            self.record, self.side, ply, self.review, self.has_failed, praised=praised
        )

    def _stops_round_here(self) -> tuple[list[_Stop], list[_Stop]]:
        """List the stops that come before the place on show, and those that come after it."""
        stops, here = self._stops, _Stop(self.ply, self.praised)
        if here in stops:
            return stops[: stops.index(here)], stops[stops.index(here) + 1 :]
        stops.sort(key=lambda stop: stop.ply)  # The player has wandered off: the nearest is next.
        earlier = [stop for stop in stops if stop.ply < self.ply]
        return earlier, stops[len(earlier) :]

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
            return replace(self, hand=None, feedback=review_labels.THE_SAME_MOVE)
        if verdict == "holds":
            return replace(self._at(self.ply), answer=Answer(mistake, is_found=True))
        return replace(self, hand=None, tried=result, feedback=None)

    def _judged(self, judged: Judged) -> ReviewMode:
        mistake = self._mistake_to_try
        assert mistake and judged.idea
        tried = judged.idea.move
        if judged.verdict == "holds":
            found = mistake._replace(better=tried, explanation=judged.explanation)
            return replace(self._at(self.ply), answer=Answer(found, is_found=True))
        if judged.verdict == "unsure":
            return replace(self, feedback=review_labels.CANNOT_TELL)

        def nor_that() -> str:
            why = judged.explanation
            decision = reasons.claim(reasons.decision(why, tried, mistake.better), judged.is_exact)
            reason = reasons.why_wrong(why, self._game.position, tried, self._names)
            return joined(review_labels.NOR_THAT(), decision, reason)

        return replace(self, feedback=nor_that)
