"""The actions of study: following the computer's ideas, and making notes."""

from dataclasses import replace
from functools import partial, reduce

from forog.engine.game import Game
from forog.engine.position import OPPONENT, Move
from forog.flow import actions as act
from forog.flow.actions import Action, Page, RefusedError
from forog.flow.fair_play import require_aids
from forog.flow.history import History
from forog.flow.jobs import Task
from forog.flow.playing import changed
from forog.flow.view import View
from forog.records import Fault, Record, RecordError
from forog.records.lines import MARKS
from forog.text import labels
from forog.text.refusals import explain
from forog.text.safety import harmless

PAGES = (Page.COMMENT, Page.DELETE_LINE, Page.PLAY_ON, Page.EDITOR)


def after_studying(view: View, action: Action) -> View | None:
    """None if the action is not one of them, or the players are not in study."""
    history, line = view.history, view.history.line
    if isinstance(action, act.Analyse) and not view.game.outcome:
        require_aids(view, labels.NO_STUDY)
        return replace(view, asked=Task.GLANCE)
    if not history.studying or view.hand:
        return None
    match action:
        case act.Follow(0) if view.following:
            return _stepped(view, history, view.following)
        case act.Follow(n) if view.ideas and n < len(view.ideas.best):
            moves = (view.ideas.best[n].move, *view.ideas.best[n].continuation)
            end = changed(view, reduce(History.tried, moves, history)).history
            return _stepped(view, end.at(history.ply), moves)
        case act.Comment(text):
            if "}" in text:
                raise RefusedError(partial(explain, RecordError(Fault.BAD_COMMENT)))
            comments = {**line.comments, history.ply: (harmless(text).strip(),)}
            line = replace(line, comments={n: it for n, it in comments.items() if it != ("",)})
            return replace(view, history=history.with_line(line))
        case act.Mark(mark) if history.ply and mark in (None, "", *MARKS):
            if mark is None:
                mark = (*MARKS, "")[("", *MARKS).index(line.marks.get(history.ply, ""))]
            marks = {n: it for n, it in {**line.marks, history.ply: mark}.items() if it}
            return replace(view, history=history.with_line(replace(line, marks=marks)))
        case act.DeleteLine() if history.path:
            return view.showing(history.without_line())
        case act.Show(Page.DELETE_LINE as page) if history.path:
            return replace(view, page=page)
        case act.Show(Page.PLAY_ON as page) if not view.game.outcome or history.path:
            return replace(view, page=page)
        case act.Show(Page.COMMENT | Page.EDITOR as page):
            return replace(view, page=page)
    return None


def _stepped(view: View, history: History, moves: tuple[Move, ...]) -> View:
    return replace(view.showing(history.tried(moves[0])), following=moves[1:])


def from_here(view: View, level: int | None = None) -> Record:
    """A new game from the position on show. With a `level`, the computer has the other side."""
    position, old = view.game.position, view.record
    computer = OPPONENT[position.turn] if level else None
    names = {side: name for side, name in old.names.items() if side not in (computer, old.computer)}
    return Record(Game(position), names, computer=computer, level=level)
