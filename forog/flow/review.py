"""The review: a controller over a copy of the game, in which each mistake is tried again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from forog.computer import Idea, Mistake
from forog.computer import Review as Report
from forog.engine import rules
from forog.engine.position import POT_NAMES, SIDES
from forog.flow import actions as act
from forog.flow.actions import Action, Page, RefusedError
from forog.flow.commentary import Sentence, Tone, question
from forog.flow.controller import Controller
from forog.flow.history import History
from forog.flow.jobs import Answer, Ideas, Job, Reviewed, Task
from forog.flow.view import Slide, View
from forog.records import Record
from forog.records.record import move_number, numbered
from forog.text import coach, labels, narration
from forog.text import exercises as say
from forog.text.message import Message, Notice

_HOLDS = 0.3  # A move holds if its prospects are within this of the best one's.


class Review(Controller):
    badge = labels.REVIEW

    def __init__(self, view: View) -> None:
        old, self.game = view.record, view.record.game
        super().__init__(Record(self.game, old.names, computer=old.computer, level=old.level))
        only = view.person if old.computer else None
        self.view = replace(self.view.showing(self.view.history.in_study()), only=only)

    @property
    def job(self) -> Job | None:
        view = self.view
        if not _report(view).is_finished and not (view.ideas or view.page):
            return Job(Task.REVIEW, _NO_RECORD, self.game, view.only)
        return Job(view.asked, view.record, view.game) if view.asked else None

    def sentences(self) -> list[Sentence]:
        view, findings = self.view, _report(self.view).mistakes
        if view.slides:
            _, _, title, note = view.slides[view.slide]
            return [Sentence(title(), Tone.QUESTION), Sentence(note(), Tone.NOTE)]
        if view.asked:
            return [Sentence(narration.THINKING(), Tone.QUESTION)]
        if finding := _due(view):
            facts = {"name": view.names[view.game.position.turn], "total": len(findings or ())}
            number = (findings or ()).index(finding) + 1
            task = say.FIND_BETTER(
                move=numbered(finding.ply, finding.played_idea.move), number=number, **facts
            )
            said = question(view) if view.hand else view.remark() or coach.gravity(finding)
            return [Sentence(task, Tone.QUESTION), Sentence(said, Tone.NOTE)]
        return [
            Sentence(self._summary(), Tone.QUESTION),
            Sentence(view.remark() or say.LEGEND(), Tone.NOTE),
        ]

    def _summary(self) -> str:
        view, report = self.view, _report(self.view)
        marked = [numbered(ply, f"{self.game.moves[ply - 1]}{mark}") for ply, mark in report.marks]
        if not report.is_finished:
            done, total = map(move_number, (len(report.prospects), len(self.game.moves)))
            so_far = say.SO_FAR(moves=", ".join(marked)) if marked else ""
            doing = say.REVIEWING(done=done, total=total) if done < total else say.CHECKING()
            return f"{doing} {so_far}"
        if not marked and view.only:
            return say.NO_MISTAKE_BY(name=view.names[view.only])
        if not marked:
            return coach.EXACTLY_NO_MISTAKE() if report.exact else coach.NO_MISTAKE()
        return coach.story(report.mistakes, self.game, view.names)

    def _answered(self, view: View, task: Task, answer: Answer) -> View:
        match answer:
            case Reviewed(report):
                record = replace(view.record, marks=dict(report.marks))
                view = replace(view, reviewed=answer, history=replace(view.history, record=record))
                return _at(view, report.mistakes[0].ply - 1) if report.mistakes else view
            case Ideas((tried,)):
                before = _at(view, view.history.ply - 1)
                finding = _due(before)
                assert finding
                if finding.better_idea.prospects - tried.prospects < _HOLDS:
                    return _explained(before, finding, tried)
                why = partial(coach.explanation, tried, before.game, view.names)
                if tried.move._replace(sown="") == finding.better_idea.move._replace(sown=""):
                    return replace(before, remark=partial(say.WRONG_ORDER, move=tried.move))
                return replace(before, remark=lambda: say.NOR_THAT(move=tried.move, reason=why()))
        return super()._answered(view, task, answer)

    def _after(self, view: View, action: Action) -> View:
        finding, slides = _due(view), view.slides
        match action:
            case act.Leave(None):
                return replace(view, hand=None)
            case act.Show(Page.HELP | None) | act.Quit():
                return super()._after(view, action)
            case act.NextPlayer():
                only = (*SIDES, None)[(None, *SIDES).index(view.only)]
                fresh = replace(view, reviewed=None, only=only)
                return replace(_at(fresh, len(self.game.moves)), ideas=None)
            case act.NextSlide() if view.slide + 1 < len(slides):
                return _on_slide(view, slides, view.slide + 1)
            case act.NextSlide() if slides:
                return _jumped(view, +1) or _at(view, len(self.game.moves))
            case act.NextKeySlide() if number := _next_key_slide(view):
                return _on_slide(view, slides, number)
            case act.Undo() if slides:
                return (
                    _on_slide(view, slides, view.slide - 1)
                    if view.slide
                    else _at(view, slides[0].ply - 1)
                )
            case act.Jump(step) if step and (there := _jumped(view, step)):
                return there
            case act.Reveal() if finding:
                return _explained(view, finding, None)
            case act.Hint() if finding:
                pot = POT_NAMES[finding.better_idea.move.pot]
                return replace(view, hand=None, remark=partial(say.TRY_POT, pot=pot))
            case act.Step() | act.Play() | act.TakeBack() if finding:
                return _tried(view, super()._after(view, action), finding)
            case act.PutBack() | act.Undo() if view.hand or view.asked:
                return _at(view, view.history.ply - bool(view.asked))
            case act.Undo() if view.history.ply:
                return _at(view, view.history.ply - 1)
            case act.Redo() if not slides and view.history.ply < len(self.game.moves):
                return _at(view, view.history.ply + 1)
            case act.GoTo(ply, None | ()):
                return _at(view, len(self.game.moves) if ply is None else ply)
            case act.GoTo(int(ply), tuple(path)):
                shown = [(slide.history.ply, slide.history.path) for slide in slides]
                if (ply, path) in shown:
                    return _on_slide(view, slides, shown.index((ply, path)))
        raise RefusedError


_NO_RECORD = Record()  # The marks change the record as they come, but not the job.


def _report(view: View) -> Report:
    return view.reviewed.report if view.reviewed else Report()


def _at(view: View, ply: int) -> View:
    """A place in the game itself, without any line that has been shown."""
    record = replace(view.record, side_lines=(), marks=dict(_report(view).marks))
    return view.showing(History.of(record).in_study().at(ply))


def _due(view: View) -> Mistake | None:
    """The mistake that comes next from the position on show, and is there to be tried."""
    findings = () if view.slides or view.history.path else _report(view).mistakes
    return next((finding for finding in findings if finding.ply == view.history.ply + 1), None)


def _jumped(view: View, step: int) -> View | None:
    here = view.slides[0].ply if view.slides else view.history.ply + 1
    plies = [finding.ply for finding in _report(view).mistakes][::step]
    return next((_at(view, ply - 1) for ply in plies if (ply - here) * step > 0), None)


def _tried(before: View, view: View, finding: Mistake) -> View:
    if view.history.ply == before.history.ply:  # The move is still in hand.
        return view
    if not view.history.path:
        return replace(before, hand=None, remark=say.THE_SAME_MOVE)
    if view.game.position == rules.play(before.game.position, finding.better_idea.move):
        return _explained(before, finding, finding.better_idea)
    return replace(view, asked=Task.JUDGE)


def _explained(view: View, finding: Mistake, found: Idea | None) -> View:
    """What the mistake led to, and then the better line: the player's own, if they found one."""
    played, better, game, names = (
        finding.played_idea,
        found or finding.better_idea,
        view.game,
        view.names,
    )
    harm, gain = (partial(coach.explanation, idea, game, names) for idea in (played, better))
    apart = partial(coach.difference, played, better, game, names)
    slides = [
        *_slides(view, played, say.IN_THE_GAME, say.PUNISHMENT, harm),
        *_slides(view, better, say.YOURS if found else say.BETTER, say.BETTER_LINE, gain),
    ]
    praise = partial(say.KEEPS_THE_WIN if better.verdict == "win" else say.HOLDS, move=better.move)
    there = view.history.tried(better.move) if found else view.history.at(view.history.ply)
    title = praise if found else partial(say.ANSWER, move=better.move)
    opening = Slide(finding.ply, there, title, lambda: apart() or say.SEE_WHY())
    return _on_slide(view, (opening, *slides), 0)


def _slides(view: View, idea: Idea, first: Message, then: Message, why: Notice) -> Iterator[Slide]:
    history, ply, total = view.history, view.history.ply + 1, len(idea.continuation)
    for n, move in enumerate((idea.move, *idea.continuation)):
        history = history.tried(move)
        title = partial(then if n else first, move=numbered(ply + n, move), number=n, total=total)
        yield Slide(
            ply,
            history,
            title,
            partial(coach.step, history.game, idea, n, view.names) if n else why,
        )


def _next_key_slide(view: View) -> int | None:
    """The start of a line, or a score."""
    later = list(enumerate(view.slides))[view.slide + 1 :]
    return next(
        (n for n, it in later if it.history.ply == it.ply or it.history.game.moves[-1].scored), None
    )


def _on_slide(view: View, slides: tuple[Slide, ...], number: int) -> View:
    return replace(view.showing(slides[number].history), slides=slides, slide=number)
