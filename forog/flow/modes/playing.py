"""The game itself. Every other mode opens over this one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from forog.engine.game import Game, played_only, refuse_if_over, reopened
from forog.engine.position import OPPONENT, Move
from forog.flow.core import actions as act
from forog.flow.core import jobs
from forog.flow.core.actions import Action, Page, RefusedError
from forog.flow.core.commands import Command, When
from forog.flow.core.hand import Hand, hand_after, laid_out
from forog.flow.core.scene import Scene
from forog.flow.core.state import LONGEST_TAKE_BACK, Question, State
from forog.flow.modes import playing_guide as guide
from forog.flow.modes import playing_scene, study
from forog.flow.referee import clock, fair_play
from forog.flow.shared import common_commands, tree
from forog.flow.shared.page_saving import with_page_saved
from forog.records import Record
from forog.records.format.record import level_of
from forog.records.matches import match
from forog.text import endings, labels, narration, words
from forog.text.message import Notice
from forog.text.narration import names_of


class LetItPlay(Action):
    """Have the computer move, where stepping through the game has left it waiting."""


class SeeTheBoard(Action):
    """Put the picture of the game's end away."""


COMMANDS = (
    *common_commands.MAKING_A_MOVE,
    Command(keys={"enter": LetItPlay()}, label=labels.LET_IT_PLAY, button=When.IDLE),
    *common_commands.AFTER_A_GAME,
    Command(
        keys={"p": act.Pause()},
        words={words.PAUSE: act.Pause()},
        label=labels.PAUSE,
        footer=When.ALWAYS,
        help=labels.PAUSE_HELP,
    ),
    Command(
        keys={"p": act.Resume()},
        words={words.PAUSE: act.Resume()},
        label=labels.RESUME,
        footer=When.ALWAYS,
        button=When.IDLE,
    ),
    common_commands.REVIEW,
    Command(
        keys={"escape": SeeTheBoard()},
        label=endings.BOARD,
        footer=When.OVER,
        help=endings.BOARD_HELP,
    ),
    *common_commands.LOOKING_THROUGH,
    common_commands.HINT,
    common_commands.SIDE_LINE,
    common_commands.STUDY,
    common_commands.ANALYSE,
    Command(
        keys={"r": act.Confirm(act.Resign())},
        words={words.RESIGN: act.Resign()},
        menu=labels.RESIGN,
        only_in_menu=True,
    ),
    Command(
        keys={"d": act.Confirm(act.OfferDraw())},
        words={words.DRAW: act.OfferDraw()},
        menu=labels.AGREE_DRAW,
        only_in_menu=True,
    ),
    Command(keys={"z": act.Show(Page.EDITOR)}, menu=labels.SET_UP, only_in_menu=True),
    Command(keys={"w": act.SaveWebPage()}, menu=labels.SAVE_PAGE, only_in_menu=True),
    *common_commands.OTHER_THINGS_TO_DO,
    *common_commands.HELP_AND_QUIT,
)


@dataclass(frozen=True)
class PlayingMode:
    # An earlier position, or the game without a resignation or draw that is being withdrawn.
    looking_at: Game | None = None
    holds_computer: bool = False  # Stepping through the game never sets the computer playing.
    has_seen_the_finale: bool = False
    hand: Hand | None = None
    asked: jobs.Job | None = None  # What the player is waiting for, such as a hint.
    ideas: jobs.Ideas | None = None
    feedback: Notice | None = None
    objection: guide.Objection | None = None  # To the move in hand.
    has_been_stopped: bool = False  # The coach holds back one move a turn at most.

    about = labels.ABOUT_THE_GAME
    commands = COMMANDS

    def after(self, state: State, action: Action) -> State:
        record, game = state.record, self._on_show(state)
        has_begun_a_move = self.hand or isinstance(self.asked, jobs.FindHint)
        match action:
            case act.PutBack() | act.Undo() if has_begun_a_move:
                return state.with_mode(replace(self, hand=None, asked=None, objection=None))
            case act.TurnAction():
                return self._after_turn_action(state, action)
            case LetItPlay() if _is_computers_turn(record, game) and self.holds_computer:
                self._check_a_move_may_be_made(state)
                return state.with_mode(replace(self, holds_computer=False, feedback=None))

            case SeeTheBoard() if self._shows_the_finale(state):
                return _looking_at(state, game)
            case act.Undo():
                return self._stepped_back(state)
            case act.Redo() if not self.looking_at:
                raise RefusedError(labels.AT_END)
            case act.Redo():
                return _looking_at(state, _next_persons_turn(record, game))
            case act.GoTo(ply, None | ()):
                return _looking_at(state, record.game if ply is None else record.game.at(ply))

            case act.Hint():
                return self._asking_for_a_hint(state)
            case act.Analyse() if not game.outcome:
                fair_play.check_help(record, labels.NO_STUDY)
                return state.with_mode(replace(self, hand=None, asked=jobs.QuickAnalysis(game)))

            case act.Pause() if not fair_play.is_on_the_clock(record):
                raise RefusedError(labels.NO_CLOCK)
            case act.Pause() if not clock.is_paused(state):
                return clock.paused(state)
            case act.Resume() if clock.is_paused(state):
                return clock.unpaused(state)

            case act.Confirm(act.Resign() | act.OfferDraw() as ending) if not record.game.outcome:
                return replace(state.with_mode(PlayingMode()), page=_question(record, ending))
            case act.Resign():
                side = fair_play.person_for(record, game.position.turn)
                return self._concluded(state, game.resign(side))
            case act.OfferDraw():
                return self._draw_offered(state)
            case act.Rematch(evened) if record.game.outcome and game.outcome:
                return _rematch(state, evened)
            case act.SaveWebPage() if self._shows_the_finale(state):  # It would hide the notice.
                return with_page_saved(_looking_at(state, game))
            case act.SaveWebPage():
                return with_page_saved(state)
        return self._entering_a_mode(state, action)

    def job(self, state: State) -> jobs.Job | None:
        if state.page:
            return None
        if self.asked:
            return self.asked
        game = self._on_show(state)
        is_waiting = self.holds_computer or clock.is_paused(state)
        if _is_computers_turn(state.record, game) and not is_waiting:
            return jobs.ChooseMove(game, level_of(state.record))
        return None

    def answered(self, state: State, answer: object) -> State:
        if isinstance(self.asked, guide.CheckMove):
            return self._checked(state, self.asked.move, answer)
        game, done = self._on_show(state), replace(self, asked=None)
        match answer:
            case Move():
                # The computer replies too soon for any notice to have been read.
                return replace(self._played(state, answer), notices=state.notices)
            case jobs.Suggestion(idea):
                return state.with_mode(replace(done, hand=laid_out(game, idea.move, idea)))
            case jobs.Ideas():
                return state.with_mode(replace(done, ideas=answer))
            case jobs.DrawReply(accepts=True, is_exact=is_exact):
                notices = (narration.ACCEPTED_EXACTLY,) if is_exact else ()
                return replace(self._concluded(state, game.agree_draw()), notices=notices)
            case jobs.DrawReply(is_exact=is_exact):
                feedback = narration.DECLINED_EXACTLY if is_exact else narration.DECLINED
                return state.with_mode(replace(done, feedback=feedback))
        assert isinstance(answer, jobs.Failure)
        return state.with_mode(replace(done, holds_computer=True, feedback=answer.notice))

    def scene(self, state: State) -> Scene:
        game = self._on_show(state)
        situation = playing_scene.Situation(
            game=game,
            hand=self.hand,
            feedback=self.feedback,
            ideas=self.ideas,
            is_waiting=bool(self.asked),
            is_being_checked=isinstance(self.asked, guide.CheckMove),
            objection=self.objection,
            is_computers_turn=_is_computers_turn(state.record, game),
            holds_computer=self.holds_computer,
            shows_the_finale=self._shows_the_finale(state),
            may_move=not self._why_no_move(state),
        )
        return playing_scene.scene_of(state, situation)

    def stops_the_clock(self, state: State) -> bool:
        if isinstance(self.asked, guide.CheckMove):  # The coach's thinking costs nothing.
            return True
        if self.looking_at:  # It would win a player without aids some time to think.
            return fair_play.may_have_help(state.record)
        return self.holds_computer and _is_computers_turn(state.record, state.record.game)

    def _on_show(self, state: State) -> Game:
        return self.looking_at or state.record.game

    def _shows_the_finale(self, state: State) -> bool:
        return bool(state.record.game.outcome) and not self.has_seen_the_finale

    # Making a move

    def _after_turn_action(self, state: State, action: act.TurnAction) -> State:
        game = self._on_show(state)
        if _is_computers_turn(state.record, game):
            begins_a_move = isinstance(action, act.BEGINS_A_MOVE)
            raise RefusedError(self._it_is_the_computers_turn if begins_a_move else act.ignored)
        result = hand_after(self.hand, action, game, names_of(state.record))
        if isinstance(result, Move):
            return self._turn_ended(state, result)
        if isinstance(action, act.Step):  # Beginning a move restarts the clock.
            self._check_a_move_may_be_made(state)
            state = clock.unpaused(state)
        return state.with_mode(
            replace(self, hand=result, asked=None, feedback=None, objection=None)
        )

    @property
    def _it_is_the_computers_turn(self) -> Notice:
        return narration.ITS_TURN if self.holds_computer else narration.THINKING

    def _turn_ended(self, state: State, move: Move) -> State:
        """Play a person's move or, in a guided game, first show it to the coach."""
        game = self._on_show(state)
        played = self._played(state, move)
        is_a_hint = self.hand and self.hand.hint
        is_new = played.record.game != state.record.game
        is_guided = guide.is_guided(state.record, game.position.turn) and not self.has_been_stopped
        if not (is_guided and is_new) or is_a_hint:
            return played
        fair_play.check_change(state.record, played.record.game)  # Before the coach is troubled.
        checking = replace(
            self, hand=laid_out(game, move), asked=guide.CheckMove(game, move), feedback=None
        )
        return clock.unpaused(state).with_mode(checking)

    def _checked(self, state: State, move: Move, answer: object) -> State:
        """Hold a move back if the coach objects. Otherwise play it, even if the coach failed."""
        if isinstance(answer, guide.Checked) and answer.mistake:
            objection = guide.objection_to(
                answer.mistake, self._on_show(state), names_of(state.record)
            )
            return state.with_mode(
                replace(self, asked=None, objection=objection, has_been_stopped=True)
            )
        played = self._played(state, move)
        return (
            replace(played, notices=(answer.notice,))
            if isinstance(answer, jobs.Failure)
            else played
        )

    def _played(self, state: State, move: Move) -> State:
        """Play a move from the position on show, which may be in the past."""
        record, shown = state.record, self._on_show(state)
        ply, new_game = len(shown.moves), shown.play(move)
        if record.game.positions[ply + 1 : ply + 2] == (new_game.position,):
            return self._same_move_again(state)
        self._check_a_move_may_be_made(state)
        state = replace(clock.unpaused(state), notices=()).with_mode(PlayingMode())
        if self._would_become_the_game(state):
            return replace(state, record=tree.with_game_rerouted(record, ply, new_game))
        record, bookmark = tree.with_moves_tried(record, tree.bookmark_at(record, ply), [move])
        return study.opened(replace(state, record=record), bookmark)

    def _same_move_again(self, state: State) -> State:
        """Step forward, and change nothing."""
        record = state.record
        there = _next_persons_turn(record, self._on_show(state))
        if state.takes_back_any_move and not fair_play.why_result_stands(record, there.outcome):
            there = reopened(there)  # A script that replays a game may go on beyond a resignation.
        return _looking_at(clock.unpaused(state), there, holds_computer=False)

    def _would_become_the_game(self, state: State) -> bool:
        """Say whether a new move here changes the game. If not, it begins a side line."""
        game = state.record.game
        replaced = len(game.moves) - len(self._on_show(state).moves)
        longest = 0 if game.outcome else LONGEST_TAKE_BACK
        return state.takes_back_any_move or replaced <= longest

    def _why_no_move(self, state: State) -> Notice | None:
        """Say why the player in the position on show may not make a new move, if they may not."""
        record = state.record
        if record.game.outcome:
            return None  # Side lines are open to all. The controller guards the result.
        if why := fair_play.why_no_take_back(record, len(self._on_show(state).moves)):
            return why
        if self._would_become_the_game(state):
            return None
        return fair_play.why_no_help(record, labels.NO_STUDY)

    def _check_a_move_may_be_made(self, state: State) -> None:
        if why := self._why_no_move(state):
            raise RefusedError(why)

    def _asking_for_a_hint(self, state: State) -> State:
        game = self._on_show(state)
        refuse_if_over(game.outcome)
        if _is_computers_turn(state.record, game):
            raise RefusedError(self._it_is_the_computers_turn)
        fair_play.check_hint(state.record, game)
        self._check_a_move_may_be_made(state)  # A hint is a move that is laid out.
        if self.hand and self.hand.hint:
            return state
        return state.with_mode(
            replace(self, hand=None, asked=jobs.FindHint(game), feedback=None, objection=None)
        )

    # Looking back

    def _stepped_back(self, state: State) -> State:
        """Go to a person's last turn. Withdrawing a resignation or a draw is a step of its own."""
        record, game = state.record, self._on_show(state)
        is_declared = played_only(game) is not game
        stands = fair_play.why_result_stands(record, game.outcome) if is_declared else None
        latest = len(game.moves) if is_declared and not stands else len(game.moves) - 1
        for ply in range(latest, -1, -1):
            if game.positions[ply].turn != record.computer:
                return _looking_at(state, reopened(game.at(ply)), feedback=stands)
        raise RefusedError(stands or labels.AT_START)

    # Ending the game

    def _concluded(self, state: State, game: Game) -> State:
        """End the game at the position on show, by a resignation or an agreed draw."""
        is_in_the_past = len(game.moves) < len(state.record.game.moves)
        if is_in_the_past and not state.takes_back_any_move:
            raise RefusedError
        record = tree.with_game_rerouted(state.record, len(game.moves), game)
        return replace(state.with_mode(PlayingMode()), record=record, notices=())

    def _draw_offered(self, state: State) -> State:
        record, game = state.record, self._on_show(state)
        drawn = self._concluded(state, game.agree_draw())
        if not record.computer:
            return drawn
        fair_play.check_change(record, drawn.record.game)  # Before the computer is troubled.
        return state.with_mode(replace(self, asked=jobs.ConsiderDraw(game, record.computer)))

    # The other modes. Those that would slow the start are imported as they are entered.

    def _entering_a_mode(self, state: State, action: Action) -> State:
        record, ply = state.record, len(self._on_show(state).moves)
        # Study ends at the game as it stands. The others come back to the same position and hand.
        state_under_study = state.with_mode(PlayingMode())
        state_under_others = state.with_mode(replace(self, feedback=None))
        match action:
            case act.OpenStudy():
                return study.opened(state_under_study, tree.bookmark_at(record, ply))
            case act.GoTo(there, route) if route:  # A click on a move in a side line.
                return study.opened(state_under_study, tree.bookmark_at(record, there, route))
            case act.NextSideLine():
                return study.opened(state_under_study, tree.next_side_line(record, (), ply))
            case act.Show(Page.EDITOR):
                fair_play.check_help(record, labels.NO_STUDY)
                return replace(state, page=Page.EDITOR)
            case act.SetUp():
                studying = study.opened(state_under_study, tree.bookmark_at(record, ply))
                return studying.mode.after(studying, action)
            case act.OpenReview() if record.game.moves:
                from forog.flow.modes import review

                return review.opened(state_under_others)
            case act.OpenPuzzles():
                from forog.flow.modes import puzzle_loading

                return puzzle_loading.opened(state_under_others, action)
            case act.OpenLessons():
                from forog.flow.modes import lesson

                return lesson.opened(state_under_others, action)
        raise RefusedError


def _is_computers_turn(record: Record, game: Game) -> bool:
    return not game.outcome and game.position.turn == record.computer


def _looking_at(
    state: State, game: Game, feedback: Notice | None = None, holds_computer: bool = True
) -> State:
    """Show another position, without anything that belonged to the last one."""
    looking_at = None if game == state.record.game else game
    return state.with_mode(
        PlayingMode(looking_at, holds_computer, has_seen_the_finale=True, feedback=feedback)
    )


def _next_persons_turn(record: Record, shown: Game) -> Game:
    """Step forward, past any move of the computer's, or else to the end."""
    game = record.game
    for ply in range(len(shown.moves) + 1, len(game.moves)):
        if game.positions[ply].turn != record.computer:
            return game.at(ply)
    return game


def _question(record: Record, ending: Action) -> Question:
    """Ask whether a resignation or a draw is meant."""
    if ending == act.Resign():
        text, yes = labels.RESIGN_QUESTION, labels.RESIGN
    elif record.computer:
        text, yes = labels.OFFER_QUESTION, labels.OFFER_DRAW
    else:
        text, yes = labels.DRAW_QUESTION, labels.ACCEPT_DRAW
    side, names = fair_play.person_for(record, record.game.position.turn), names_of(record)
    asked = partial(text, name=names[side], other=names[OPPONENT[side]])
    return Question(labels.GAME_MENU, asked, no=labels.PLAY_ON, yes=yes, action=ending)


def _rematch(state: State, evened: bool) -> State:
    record = match.rematch(state.record, evened)
    notices = (partial(narration.handicap, record),) if evened else ()
    return replace(state.with_another_game(record), notices=notices)
