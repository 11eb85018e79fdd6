"""Study: moving for both sides in side lines, with the computer's ideas, and making notes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from forog.engine.game import Game
from forog.engine.position import OPPONENT, Move
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, Page, RefusedError
from forog.flow.core.commands import Command, When
from forog.flow.core.hand import Hand, hand_after, laid_out
from forog.flow.core.scene import Scene, Sentence, Tone
from forog.flow.core.state import LoosePosition, Question, State
from forog.flow.referee import fair_play
from forog.flow.shared import commentary, comments, common_commands, tree
from forog.flow.shared.tree import Bookmark
from forog.flow.storage.saver import GameFile
from forog.records import Line, Record, RecordError
from forog.records.format.lines import MARKS
from forog.records.format.record import LEVELS, level_of, numbered
from forog.records.format.writing import check_comment
from forog.text import hints, labels, line_mode, narration, words
from forog.text.message import Message, Notice, joined
from forog.text.refusals import explain
from forog.text.safety import harmless_lines

_MARKS_IN_TURN = ("", *MARKS)


@dataclass(frozen=True)
class Mark(Action):
    mark: str | None = None  # Empty to remove it, or None for the next one.


class DeleteLine(Action):
    """Delete the side line on show."""


class Continue(Action):
    """Play on from here in line mode, which has no dialog in which to choose how."""


def _idea_numbered(text: str) -> Action | None:
    return act.Follow(int(text or 1) - 1) if text in ("", "1", "2", "3") else None


def _computer_at_level(text: str) -> Action | None:
    if text and text not in map(str, LEVELS):
        return None
    return act.BeginHere(against_computer=True, level=int(text) if text else None)


@cache
def _commands(way_back: Message) -> tuple[Command, ...]:
    return (
        *common_commands.MAKING_A_MOVE,
        *common_commands.AFTER_A_GAME,
        common_commands.REVIEW,
        Command(
            keys={"x": act.Leave()},
            words={words.GAME: act.Leave()},
            label=way_back,
            footer=When.IDLE,
            button=When.IDLE,
            menu=way_back,
            help=labels.LEAVE_STUDY_HELP,
        ),
        Command(
            keys={"f": act.Follow()},
            words={words.FOLLOW: _idea_numbered},
            label=labels.FOLLOW,
            footer=When.IDLE,
            menu=labels.FOLLOW_BEST,
            help=labels.FOLLOW_HELP,
        ),
        Command(  # A French keyboard has - under its 6, so 7 does the same.
            keys={"5": act.Follow(1), "6": act.Follow(2), "7": act.Follow(2)},
            help=labels.OTHER_IDEAS_HELP,
        ),
        *common_commands.LOOKING_THROUGH,
        common_commands.HINT,
        common_commands.SIDE_LINE,
        common_commands.ANALYSE,
        Command(
            keys={"j": act.Show(Page.PLAY_ON)},
            words={words.CONTINUE: Continue(), words.COMPUTER: _computer_at_level},
            menu=labels.FROM_HERE,
            help=labels.FROM_HERE_HELP,
        ),
        Command(
            keys={";": act.Show(Page.COMMENT)},
            words={words.COMMENT: act.Comment},
            label=labels.COMMENT,
            footer=When.IDLE,
            menu=labels.COMMENT_ON,
            help=labels.COMMENT_HELP,
        ),
        Command(
            keys={"!": Mark()},
            words={words.MARK: Mark},
            label=labels.MARK,
            footer=When.IDLE,
            menu=labels.CHANGE_MARK,
            help=labels.MARK_HELP,
        ),
        Command(
            keys={"-": act.Confirm(DeleteLine())},
            words={words.DELETE: DeleteLine()},
            menu=labels.DELETE_LINE,
            help=labels.DELETE_LINE_HELP,
        ),
        Command(keys={"z": act.Show(Page.EDITOR)}, menu=labels.SET_UP, help=labels.SET_UP_HELP),
        *common_commands.OTHER_THINGS_TO_DO,
        *common_commands.HELP_AND_QUIT,
    )


def opened(state: State, bookmark: Bookmark, way_back: Message = labels.BACK_TO_GAME) -> State:
    """Open study at a place in the game's own record."""
    fair_play.check_help(state.record, labels.NO_STUDY)
    return state.entering(StudyMode(bookmark, way_back))


def opened_on_a_copy(state: State, record: Record, way_back: Message) -> State:
    """Open study at the end of a record that is not the game's. Nothing of it is saved."""
    study = StudyMode(tree.bookmark_at(record, None), way_back)
    return replace(state.entering(study), loose_position=LoosePosition(record, file=None))


@dataclass(frozen=True)
class DeletedLine:
    """What it takes to bring a side line back."""

    side_lines: tuple[Line, ...]  # All those of the record, as they were.
    bookmark: Bookmark


@dataclass(frozen=True)
class StudyMode:
    bookmark: Bookmark
    way_back: Message  # The label of the command that leaves.
    hand: Hand | None = None
    asked: jobs.Job | None = None  # What the player is waiting for, such as a hint.
    ideas: jobs.Ideas | None = None
    idea_to_follow: int | None = None  # As soon as the ideas have come.
    moves_to_follow: tuple[Move, ...] = ()  # The rest of the line that is being followed.
    deleted: DeletedLine | None = None  # By the last action.
    feedback: Notice | None = None

    about = labels.ABOUT_STUDY

    @property
    def commands(self) -> tuple[Command, ...]:
        return _commands(self.way_back)

    def after(self, state: State, action: Action) -> State:
        record, here = _studied(state), self.bookmark
        match action:
            case act.PutBack() | act.Undo() if self.hand or self.asked:
                return state.with_mode(replace(self, hand=None, asked=None, idea_to_follow=None))
            case act.TurnAction():
                return self._after_turn_action(state, action)

            case act.Undo() if self.deleted:
                restored = replace(record, side_lines=self.deleted.side_lines)
                return self._at(_with_studied(state, restored), self.deleted.bookmark)
            case act.Undo() if here.ply == 0:
                raise RefusedError(labels.AT_START)
            case act.Undo():
                return self._at(state, tree.bookmark_at(record, here.ply - 1, here.route))
            case act.Redo() if here.ply == here.length:
                raise RefusedError(labels.AT_END)
            case act.Redo():
                return self._at(state, tree.bookmark_at(record, here.ply + 1, here.route))
            case act.GoTo(ply, route):
                route = here.route if route is None else route
                return self._at(state, tree.bookmark_at(record, ply, route))
            case act.NextSideLine():
                return self._at(state, tree.next_side_line(record, here.route, here.ply))

            case act.Hint() if self.hand and self.hand.hint:
                return state
            case act.Hint() if not here.game.outcome:
                return self._asking(state, jobs.FindHint(here.game))
            case act.Analyse() if not here.game.outcome:
                return self._asking(state, jobs.QuickAnalysis(here.game))

            case act.Leave():
                return _left(state)
            case act.Rematch() if state.loose_position or not here.game.outcome:
                raise RefusedError
            case act.Rematch() | act.OpenReview() | act.OpenPuzzles() | act.OpenLessons():
                beneath = _left(state)
                return beneath.mode.after(beneath, action)
        if self.hand:
            raise RefusedError
        return self._between_turns(state, action)

    def job(self, state: State) -> jobs.Job | None:
        if state.page:
            return None
        if self.asked:
            return self.asked
        if self.bookmark.game.outcome or (self.ideas and self.ideas.is_settled):
            return None
        return jobs.DeepAnalysis(self.bookmark.game)

    def answered(self, state: State, answer: object) -> State:
        done = replace(self, asked=None, idea_to_follow=None)
        match answer:
            case jobs.Suggestion(idea):
                hand = laid_out(self.bookmark.game, idea.move, idea)
                return state.with_mode(replace(done, hand=hand))
            case jobs.Ideas():
                done = replace(done, ideas=answer)
                if self.idea_to_follow is not None and self.idea_to_follow < len(answer.best):
                    return done._following(state, self.idea_to_follow)
                return state.with_mode(done)
        assert isinstance(answer, jobs.Failure)
        return state.with_mode(replace(done, ideas=jobs.Ideas(), feedback=answer.notice))

    def scene(self, state: State) -> Scene:
        record, game = _studied(state), self.bookmark.game
        scene = Scene(
            record,
            game,
            sentences=(),
            route=self.bookmark.route,
            hand=self.hand,
            last_move="" if self.hand else narration.last_move(game, narration.names_of(record)),
            feedback=commentary.said(self.feedback),
            notices=state.notices,
            badge=labels.STUDY(),
            ideas=self.ideas or jobs.Ideas(is_settled=bool(game.outcome)),
            is_waiting=bool(self.asked),
        )
        sentences = (
            Sentence(self._question(scene), Tone.PROMPT),
            Sentence(self._note(scene), Tone.NOTE),
        )
        return replace(scene, sentences=sentences, spoken=partial(_spoken, scene))

    def _question(self, scene: Scene) -> str:
        if self.asked:
            return narration.THINKING()
        if self.hand:
            return commentary.next_step(self.hand, scene.names)
        return line_mode.status(scene.game, scene.names)

    def _note(self, scene: Scene) -> str:
        if self.hand:
            return scene.feedback or commentary.advice_on_hand(self.hand, scene.game, scene.names)
        advice = narration.STUDYING()
        if self.ideas and self.ideas.best and not scene.comments:
            advice = hints.hint(self.ideas.best[0], scene.game, scene.names)
        return joined(commentary.notices_and_comments(scene), scene.feedback or advice)

    # Moving about

    def _at(self, state: State, bookmark: Bookmark) -> State:
        """Show another position, without anything that belonged to the last one."""
        ideas = self.ideas if bookmark.game == self.bookmark.game else None
        return state.with_mode(StudyMode(bookmark, self.way_back, ideas=ideas))

    def _after_turn_action(self, state: State, action: act.TurnAction) -> State:
        names = narration.names_of(_studied(state))
        result = hand_after(self.hand, action, self.bookmark.game, names)
        if not isinstance(result, Move):
            return state.with_mode(
                replace(self, hand=result, asked=None, idea_to_follow=None, feedback=None)
            )
        record, bookmark = tree.with_moves_tried(_studied(state), self.bookmark, [result])
        return self._at(replace(_with_studied(state, record), notices=()), bookmark)

    def _asking(self, state: State, job: jobs.Job, idea_to_follow: int | None = None) -> State:
        return state.with_mode(
            replace(self, hand=None, asked=job, idea_to_follow=idea_to_follow, feedback=None)
        )

    def _following(self, state: State, number: int) -> State:
        """Write an idea's whole line into the record, and show its first move."""
        assert self.ideas
        idea = self.ideas.best[number]
        moves = (idea.move, *idea.continuation)
        record, _ = tree.with_moves_tried(_studied(state), self.bookmark, moves)
        return self._stepped_along(replace(_with_studied(state, record), notices=()), moves)

    def _stepped_along(self, state: State, moves: Iterable[Move]) -> State:
        first, *rest = moves
        record, bookmark = tree.with_moves_tried(_studied(state), self.bookmark, [first])
        study = StudyMode(bookmark, self.way_back, moves_to_follow=tuple(rest))
        return _with_studied(state, record).with_mode(study)

    # What can be done only while no pot is lifted

    def _between_turns(self, state: State, action: Action) -> State:
        here = self.bookmark
        is_kept = not state.loose_position or bool(state.loose_position.file)
        match action:
            case act.Follow(0) if self.moves_to_follow:
                return self._stepped_along(state, self.moves_to_follow)
            case act.Follow(number) if self.ideas and number < len(self.ideas.best):
                return self._following(state, number)
            case act.Follow(number) if not self.ideas and not here.game.outcome:
                return self._asking(state, jobs.QuickAnalysis(here.game), idea_to_follow=number)

            case act.Show(Page.COMMENT) if is_kept:
                return replace(state, page=Page.COMMENT)
            case act.Comment(text) if is_kept:
                words_typed = harmless_lines(text).strip()
                texts = comments.texts_with_one_comment(self._slots(state), words_typed)
                return self._commented(state, texts)
            case act.EditComments(edited) if is_kept:
                return self._commented(state, edited)
            case Mark(mark) if is_kept and here.ply and mark in (None, *_MARKS_IN_TURN):
                return self._marked(state, mark)
            case act.Confirm(DeleteLine()) if here.route:
                return replace(state, page=_question_before_deleting(self._line(state)))
            case DeleteLine() if here.route:
                return self._without_line(state)

            case act.Show(Page.EDITOR):
                # Study over a puzzle needs no aids, but the game's position could be set up.
                fair_play.check_help(state.record, labels.NO_STUDY)
                return replace(state, page=Page.EDITOR)
            case act.SetUp(position):
                fair_play.check_help(state.record, labels.NO_STUDY)
                loose = LoosePosition(Record(Game(position)), GameFile())
                bookmark = tree.bookmark_at(loose.record, 0)
                return self._at(replace(state, loose_position=loose), bookmark)

            case act.Show(Page.PLAY_ON) if here.route or not here.game.outcome:
                return replace(state, page=Page.PLAY_ON)
            case act.PlayOn():
                return self._played_on(state)
            case Continue():
                return self._continued(state)
            case act.BeginHere(against_computer, level) if not here.game.outcome:
                return self._new_game_from_here(state, against_computer, level)
        raise RefusedError

    def _line(self, state: State) -> Line:
        return tree.line_at(_studied(state), self.bookmark.route)

    def _with_line(self, state: State, line: Line) -> State:
        record = tree.with_line(_studied(state), self.bookmark.route, line)
        return _with_studied(state, record).with_mode(replace(self, deleted=None, feedback=None))

    def _slots(self, state: State) -> list[comments.CommentSlot]:
        here = self.bookmark
        return comments.slots(self._line(state), here.ply, is_side_line=bool(here.route))

    def _commented(self, state: State, texts: Sequence[str]) -> State:
        slots = self._slots(state)
        if len(texts) != len(slots):
            raise RefusedError
        try:
            for text in texts:
                check_comment(text)
        except RecordError as error:
            raise RefusedError(partial(explain, error)) from error
        return self._with_line(state, comments.with_texts(self._line(state), slots, texts))

    def _marked(self, state: State, mark: str | None) -> State:
        line, ply = self._line(state), self.bookmark.ply
        if mark is None:
            number = _MARKS_IN_TURN.index(line.marks.get(ply, ""))
            mark = _MARKS_IN_TURN[(number + 1) % len(_MARKS_IN_TURN)]
        marks = {at: old for at, old in line.marks.items() if at != ply}
        if mark:
            marks[ply] = mark
        return self._with_line(state, replace(line, marks=marks))

    def _without_line(self, state: State) -> State:
        record = _studied(state)
        shorter, bookmark = tree.without_side_line(record, self.bookmark.route)
        deleted = DeletedLine(record.side_lines, self.bookmark)
        study = StudyMode(bookmark, self.way_back, deleted=deleted, feedback=labels.LINE_DELETED)
        return _with_studied(state, shorter).with_mode(study)

    def _played_on(self, state: State) -> State:
        """Make the moves on show the game. The controller refuses that where a result stands."""
        if state.loose_position or self.bookmark.game == state.record.game:
            raise RefusedError
        record = tree.with_line_promoted(state.record, self.bookmark)
        return replace(state, record=record, notices=()).back_in_the_game()

    def _continued(self, state: State) -> State:
        """Play on as this game or, where that cannot be, as a new one."""
        record = state.record
        stands = fair_play.why_result_stands(record, record.game.outcome)
        if self.bookmark.game.outcome or not (stands or state.loose_position):
            return self._played_on(state)
        begun = self._new_game_from_here(state, bool(_studied(state).computer), level=None)
        return replace(begun, notices=(labels.NEW_GAME_FROM_HERE,))

    def _new_game_from_here(self, state: State, against_computer: bool, level: int | None) -> State:
        """Begin a game outside any match, in which a person is to move."""
        old, position = _studied(state), self.bookmark.game.position
        computer = OPPONENT[position.turn] if against_computer else None
        names = {s: name for s, name in old.names.items() if s not in (computer, old.computer)}
        level = (level or level_of(old)) if computer else None
        return state.with_another_game(
            Record(Game(position), names, computer=computer, level=level)
        )


def _studied(state: State) -> Record:
    return state.loose_position.record if state.loose_position else state.record


def _with_studied(state: State, record: Record) -> State:
    if state.loose_position:
        return replace(state, loose_position=state.loose_position._replace(record=record))
    return replace(state, record=record)


def _left(state: State) -> State:
    return replace(state.leaving(), loose_position=None)


def _question_before_deleting(line: Line) -> Question:
    text = partial(labels.DELETE_LINE_QUESTION, move=numbered(line.ply, line.moves[0]))
    return Question(
        labels.SIDE_LINE, text, no=labels.KEEP_IT, yes=labels.DELETE_LINE, action=DeleteLine()
    )


def _spoken(scene: Scene) -> list[str]:
    game, names = scene.game, scene.names
    advice = "" if game.outcome else narration.advice(game, names)
    status = joined(line_mode.status(game, names), advice)
    return [
        scene.last_move,
        *narration.events(game, names),
        narration.STUDYING(),
        scene.feedback,
        status,
    ]
