"""The actions that make a move, or end the game, and where each move goes in the record."""

from dataclasses import replace
from functools import partial

from forog.engine.game import Game, refuse_if_over, reopened
from forog.engine.position import POT_NAMES, POTS, Move
from forog.engine.turn import Turn
from forog.flow import actions as act
from forog.flow.actions import Action, RefusedError
from forog.flow.fair_play import require_aids, require_an_open_result, why_result_stands
from forog.flow.hand import Hand
from forog.flow.history import TAKE_BACK, History
from forog.flow.jobs import Task
from forog.flow.view import View
from forog.records import Fault, RecordError
from forog.records.lines import DEEPEST, every_side_line
from forog.records.record import main_line
from forog.text import labels, narration
from forog.text.refusals import explain


def after_playing(view: View, action: Action, overwrites: bool) -> View:
    history, game, hand = view.history, view.game, view.hand
    match action:
        case act.NameSide(side):
            _require_a_persons_turn(view)
            if side != game.position.turn:
                name = view.names[game.position.turn]
                raise RefusedError(partial(labels.OTHER_SIDES, name=name, side=side))
            return replace(view, hand=None, asked=None)
        case act.LiftOwn(number):
            return _lifted(view, POTS[game.position.turn][number])
        case act.Lift(pot):
            return _lifted(view, pot)
        case act.EndTurn() if hand and not hand.scoring:
            return played(view, hand.turn.finish(), overwrites)
        case act.Step() | act.TakeBack() if hand:
            return replace(view, hand=hand.after(action))
        case act.Step() if not (game.outcome or view.is_computers_turn):
            raise RefusedError(labels.LIFT_FIRST)
        case act.Play(move):
            _require_a_persons_turn(view)
            return played(view, move, overwrites)
        case act.LetItPlay() if view.is_computers_turn and history.browsing:
            if not history.is_at_end:
                require_aids(view, labels.NO_TAKE_BACK)
            return replace(view, history=replace(history, browsing=False), remark=str)
        case act.Hint():
            _require_a_persons_turn(view)
            require_aids(view, labels.NO_HINT)
            return view if hand and hand.hint else replace(view, hand=None, asked=Task.HINT)
        case act.Resign():
            return concluded(view, game.resign(view.person), overwrites)
        case act.OfferDraw():
            drawn = concluded(view, game.agree_draw(), overwrites)
            return replace(view, asked=Task.DRAW) if view.record.computer else drawn
        case act.PlayOn() if history.studying and game != view.record.game:
            require_an_open_result(view)
            return changed(view, history.played_on())
    raise RefusedError


def played(view: View, move: Move, overwrites: bool) -> View:
    """The same move again only steps on. A different one in the past is a take-back if it is
    near the end of an unfinished game, and else a side line."""
    history, old = view.history, view.record.game
    if history.repeats(move):
        there = history.forward() if not view.is_computers_turn else history.at(history.ply + 1)
        assert there
        shown = reopened(there.game) if overwrites and not why_result_stands(view) else there.game
        return view.showing(replace(there, game=shown, browsing=False))
    dropped = len(old.moves) - history.ply
    if dropped:
        require_aids(view, labels.NO_TAKE_BACK)
    is_take_back = dropped <= (0 if old.outcome else TAKE_BACK) and not why_result_stands(view)
    if history.studying or not (is_take_back or overwrites):
        return changed(view, history.tried(move))
    require_an_open_result(view)
    return changed(view, history.continued(view.game.play(move)))


def concluded(view: View, game: Game, overwrites: bool) -> View:
    """With a resignation or an agreed draw."""
    if view.history.studying or not (view.history.is_at_end or overwrites):
        raise RefusedError
    if not view.history.is_at_end:
        require_aids(view, labels.NO_TAKE_BACK)
    require_an_open_result(view)
    return changed(view, view.history.continued(game))


def changed(view: View, history: History) -> View:
    if any(depth > DEEPEST for _, depth in every_side_line(main_line(history.record))):
        raise RefusedError(partial(explain, RecordError(Fault.TOO_DEEP, most=DEEPEST)))
    return replace(view.showing(history), news=())


def _lifted(view: View, pot: int) -> View:
    _require_a_persons_turn(view)
    position, hand = view.game.position, view.hand
    if hand and hand.turn.targets and pot not in POTS[position.turn]:
        raise RefusedError(partial(labels.NEXT_POT, pot=POT_NAMES[hand.turn.targets[0]]))
    if hand and hand.has_placed and not hand.hint:
        raise RefusedError(labels.FINISH_FIRST)
    return replace(view, hand=Hand(Turn(position, pot)), asked=None)


def _require_a_persons_turn(view: View) -> None:
    refuse_if_over(view.game.outcome)
    if view.is_computers_turn:
        raise RefusedError(narration.ITS_TURN if view.history.browsing else narration.THINKING)
