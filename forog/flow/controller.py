"""The one owner of the play. It knows no screen, thread or clock: answers are handed to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from forog.engine.errors import IllegalMoveError
from forog.engine.game import Game, refuse_if_over
from forog.engine.position import OPPONENT, POT_NAMES, POTS, Move, start, starting_colours
from forog.engine.turn import Turn
from forog.flow import actions as act
from forog.flow.actions import Action, Page, RefusedError
from forog.flow.commentary import Sentence, commentary
from forog.flow.hand import Hand
from forog.flow.history import History
from forog.flow.jobs import Advice, Answer, Job, Reviewed, Task
from forog.flow.saver import GameFile, Saver
from forog.flow.view import View
from forog.records import Record, RecordError
from forog.text import labels, narration, storage
from forog.text.message import Notice
from forog.text.refusals import explain


class Controller:
    heading = ""  # What is shown in the place of the list of moves, if anything.

    def __init__(self, record: Record, saver: Saver | None = None, today: Callable[[], str] = str):
        """With no `saver`, nothing is saved."""
        self.saver, self._today = saver, today
        self.view = self._begun(record)

    def do(self, action: Action) -> Notice | None:
        """Obey an action, or else change nothing and say why."""
        found = self._try(action)
        if not isinstance(found, View):
            return found
        self._show(found, is_new=isinstance(action, act.Begin))
        return None

    def why_not(self, action: Action) -> Notice | None:
        found = self._try(action)
        return None if isinstance(found, View) else found

    def sentences(self) -> list[Sentence]:
        return commentary(self.view)

    @property
    def job(self) -> Job | None:
        """What the computer should work on. Under any page but the review, it waits."""
        view = self.view
        if view.page is Page.REVIEW and not (view.reviewed and view.reviewed.review):
            return Job(Task.REVIEW, view.record, view.record.game)
        to_play = view.is_computers_turn and not view.history.browsing
        task = view.asked or (Task.MOVE if to_play else None)
        return Job(task, view.record, view.game) if task and not view.page else None

    def answer(self, job: Job, answer: Answer) -> None:
        """Take the computer's answer, unless the job is no longer the one to do."""
        if job != self.job:
            return
        view = replace(self.view, asked=None)
        match answer:
            case Move():
                self._show(_moved(view, view.history.play(answer), news=view.news))
            case Advice(move, sentence):
                self._show(replace(view, hand=Hand(Turn(view.game.position, *move), hint=sentence)))
            case True:
                self._show(_moved(view, view.history.continued(view.game.agree_draw())))
            case False:
                self._show(replace(view, remark=narration.DECLINED))
            case Reviewed():
                self._show(replace(view, reviewed=answer))
            case BaseException():
                waiting = replace(view.history, browsing=True)
                remark = partial(storage.cannot_think, answer)
                self._show(replace(view, history=waiting, page=None, remark=remark))

    def tell(self, *news: Notice) -> None:
        """Pass some news on to the players, with any that the saver has."""
        if self.saver:
            news, trouble = (*news, *self.saver.take_news()), self.saver.trouble
            self.view = replace(self.view, news=self.view.news + news, trouble=trouble)

    def _show(self, view: View, is_new: bool = False) -> None:
        before, self.view = self.view, view
        if not self.saver or view.record is before.record:
            return
        if view.file is not before.file and not is_new:
            if view.file.path and not view.game.outcome:
                self.saver.remember(view.file.path)
        elif view.game.moves or view.file.path:
            keeping = not is_new and before.history.has_much_to_lose
            self.saver.save(view.file, view.record, before.record if keeping else None)

    def _try(self, action: Action) -> View | Notice:
        try:
            return self._after(replace(self.view, page=None), action)
        except RefusedError as error:
            return error.notice
        except IllegalMoveError as error:
            refused, record = error, self.view.record
            return lambda: explain(refused, narration.names_of(record))

    def _after(self, view: View, action: Action) -> View:
        """The view to which an action leads. It changes nothing, so `why_not` can ask it too."""
        history, game = view.history, view.game
        match action:
            case act.Step():
                return _after_step(view, action)
            case act.TakeBack() if view.hand:
                return replace(view, hand=view.hand.after(action))
            case act.PutBack() | act.Undo() if view.hand or view.asked is Task.HINT:
                return replace(view, hand=None, asked=None)
            case act.Play(move):
                _require_a_persons_turn(view)
                return _moved(view, history.play(move))
            case act.Undo():
                return _stepped(view, history.back(), labels.AT_START)
            case act.Redo():
                return _stepped(view, history.forward(), labels.AT_END)
            case act.GoTo(ply, remark):
                there = history.at(history.length if ply is None else ply)
                return replace(_moved(view, there, view.news), remark=remark)
            case act.LetItPlay() if view.is_computers_turn and history.browsing:
                return replace(view, history=replace(history, browsing=False), remark=str)
            case act.Hint():
                _require_a_persons_turn(view)
                shown = view.hand and view.hand.hint
                return view if shown else replace(view, hand=None, asked=Task.HINT)
            case act.Resign():
                return _moved(view, history.continued(game.resign(view.person)))
            case act.OfferDraw():
                drawn = _moved(view, history.continued(game.agree_draw()))
                return replace(view, asked=Task.DRAW) if view.record.computer else drawn
            case act.Begin(record, path):
                return replace(self._begun(record, path), trouble=view.trouble)
            case act.Open(path) if self.saver:
                return replace(_opened(self.saver, path), trouble=view.trouble)
            case act.Rematch() if game.outcome:
                games = (*view.earlier_games, view.record.game)
                return replace(
                    self._after(view, act.Begin(_rematch(view.record))), earlier_games=games
                )
            case act.Show(Page.RESIGN | Page.DRAW) if game.outcome:
                raise RefusedError
            case act.Show(Page.REVIEW) if not history.length:
                raise RefusedError
            case act.Show(page):
                return replace(view, page=page)
            case act.Quit():
                return view
        raise RefusedError

    def _begun(self, record: Record, path: Path | None = None) -> View:
        return View(History(replace(record, date=self._today()), record.game), GameFile(path))


def _after_step(view: View, step: act.Step) -> View:
    position, hand = view.game.position, view.hand
    match step:
        case act.NameSide(side):
            _require_a_persons_turn(view)
            if side != position.turn:
                raise RefusedError(
                    lambda: labels.OTHER_SIDES(name=view.names[position.turn], side=side)
                )
            return replace(view, hand=None, asked=None)
        case act.LiftOwn(number):
            return _after_step(view, act.Lift(POTS[position.turn][number]))
        case act.Lift(pot):
            _require_a_persons_turn(view)
            if hand and hand.turn.targets and pot not in POTS[position.turn]:
                raise RefusedError(partial(labels.NEXT_POT, pot=POT_NAMES[hand.turn.targets[0]]))
            if hand and hand.has_placed and not hand.hint:
                raise RefusedError(labels.FINISH_FIRST)
            return replace(view, hand=Hand(Turn(position, pot)), asked=None)
        case act.EndTurn() if hand and not hand.scoring:
            return _moved(view, view.history.play(hand.turn.finish()))
        case _ if hand:
            return replace(view, hand=hand.after(step))
    can_lift = not (view.game.outcome or view.is_computers_turn)
    raise RefusedError(labels.LIFT_FIRST if can_lift else act.IGNORED)


def _require_a_persons_turn(view: View) -> None:
    refuse_if_over(view.game.outcome)
    if view.is_computers_turn:
        raise RefusedError(narration.ITS_TURN if view.history.browsing else narration.THINKING)


def _moved(view: View, history: History, news: tuple[Notice, ...] = ()) -> View:
    """Another position is on show, so all that belonged to the old one goes."""
    reviewed = view.reviewed if history.record is view.record else None
    return replace(
        view, history=history, hand=None, asked=None, reviewed=reviewed, remark=str, news=news
    )


def _stepped(view: View, history: History | None, otherwise: Notice) -> View:
    if not history:
        raise RefusedError(otherwise)
    return _moved(view, history, view.news)


def _opened(saver: Saver, path: Path) -> View:
    try:
        file, record = saver.open(path)
    except (OSError, RecordError) as error:
        raise RefusedError(partial(storage.problem, path, error)) from error
    return View(History(record, record.game), file)


def _rematch(last: Record) -> Record:
    """The same players and variants. The other player starts."""
    first = last.game.start
    game = Game(start(starting_colours(first), OPPONENT[first.turn], first.variants))
    return Record(game, last.names, computer=last.computer, level=last.level)
