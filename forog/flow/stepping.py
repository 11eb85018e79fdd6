"""The actions that move about in a record, and never change it."""

from dataclasses import replace

from forog.flow import actions as act
from forog.flow.actions import Action, RefusedError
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
            if not (earlier := history.back()):
                raise RefusedError(labels.AT_START)
            return view.showing(earlier)
        case act.Redo():
            if not (later := history.forward()):
                raise RefusedError(labels.AT_END)
            return view.showing(later)
        case act.GoTo(ply, path, remark):
            there = history.at(history.length if ply is None else ply, path)
            return replace(view.showing(there), remark=remark)
        case act.NextSideLine():
            if not view.record.side_lines:
                raise RefusedError(labels.NO_SIDE_LINE)
            return view.showing(history.next_side_line())
        case act.Study() if not history.studying:
            return view.showing(history.in_study())
        case act.BackToGame() if history.studying:
            return view.showing(History.of(view.record))
    return None
