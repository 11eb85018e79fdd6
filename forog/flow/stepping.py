"""The actions that move about in a record, and never change it."""

from dataclasses import replace

from forog.engine.game import played_only
from forog.flow import actions as act
from forog.flow.actions import Action, RefusedError
from forog.flow.fair_play import require_aids, why_result_stands
from forog.flow.history import History
from forog.flow.jobs import Task
from forog.flow.view import View
from forog.text import labels


def after_stepping(view: View, action: Action) -> View | None:
    """None if the action is not one of them."""
    history = view.history
    match action:
        case act.PutBack() | act.Undo() if view.hand or view.asked is Task.HINT:
            return replace(view, hand=None, asked=None)
        case act.Undo():
            stands = why_result_stands(view) if view.game != played_only(view.game) else None
            if not (earlier := history.back(withdraws=not stands)):
                raise RefusedError(stands or labels.AT_START)
            return replace(view.showing(earlier), remark=stands or str)
        case act.Redo():
            if not (later := history.forward()):
                raise RefusedError(labels.AT_END)
            return view.showing(later)
        case act.GoTo(ply, path):
            there = history.at(history.length if ply is None else ply, path)
            if there.studying:
                require_aids(view, labels.NO_STUDY)
            return view.showing(there)
        case act.NextSideLine():
            if not view.record.side_lines:
                raise RefusedError(labels.NO_SIDE_LINE)
            require_aids(view, labels.NO_STUDY)
            return view.showing(history.next_side_line())
        case act.Study() if not history.studying:
            require_aids(view, labels.NO_STUDY)
            return view.showing(history.in_study())
        case act.BackToGame() if history.studying:
            return view.showing(History.of(view.record))
    return None
