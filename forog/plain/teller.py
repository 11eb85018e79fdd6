"""Saying a view in plain lines."""

from functools import partial

from forog.engine.position import SIDES
from forog.flow.commentary import comments
from forog.flow.controller import Controller
from forog.flow.view import View
from forog.records.record import time_left
from forog.text import coach, exercises, line_mode, narration
from forog.text.message import Notice


def say(*lines: str) -> None:
    print(*lines, sep="\n", flush=True)


class Teller:
    """It says each piece of news only once."""

    def __init__(self) -> None:
        self._said: list[Notice] = []
        self._trouble = ""

    def say_game(self, controller: Controller) -> None:
        if saver := controller.saver:
            saver.retry()
            saver.wait()
        controller.tell()
        view = controller.view
        game, names, trouble = view.game, view.names, view.trouble()
        news = [notice() for notice in view.news if notice not in self._said]
        news += [trouble] if trouble not in ("", self._trouble) else []
        self._said, self._trouble = list(view.news), trouble
        say("", *_position(view), *filter(None, news), *narration.events(game, names))
        if view.history.studying:
            say(narration.STUDYING())
        elif any(side.ply == view.history.ply for side in view.record.side_lines):
            say(line_mode.HAS_SIDE_LINE())
        if view.remark is not str and view.history.browsing:
            say(view.remark())
        self.say_clocks(controller)
        if view.score and not game.outcome:
            say(narration.match_result(view.record))
        advice = "" if game.outcome or view.is_computers_turn else narration.advice(game, names)
        say(f"{line_mode.status(game, names)} {advice}".rstrip())
        if view.score and game.outcome and not view.history.studying:
            say(narration.match_result(view.record), line_mode.NEXT_GAME())

    def say_exercise(self, controller: Controller) -> None:
        view, is_review = controller.view, not controller.heading
        status = line_mode.status(view.game, view.names)
        sentences = [sentence.text for sentence in controller.sentences()]
        words = (
            line_mode.IN_A_SLIDE
            if view.slides
            else line_mode.IN_A_REVIEW
            if is_review
            else line_mode.IN_A_PUZZLE
        )
        say("", *filter(None, [controller.heading, *_position(view), status, *sentences, words()]))

    def say_hint(self, view: View) -> None:
        if view.hand and (idea := view.hand.hint):
            sentence = coach.hint(idea, view.game, view.names)
            say(*coach.described(idea, view.game, sentence), line_mode.ACCEPT_HINT())
        elif view.turn:
            say(f"{exercises.PLAY_THIS(move=view.turn.finish())} {line_mode.ACCEPT_HINT()}")
        else:
            say(view.remark())

    def say_clocks(self, controller: Controller) -> None:
        view, history = controller.view, controller.view.history
        if view.record.clock and not history.studying:
            then = partial(time_left, view.record, ply=history.ply)
            seconds = map(controller.seconds_left if history.is_at_end else then, SIDES)
            say(line_mode.times(seconds, view.names), *[line_mode.PAUSED()] * view.paused)


def _position(view: View) -> list[str]:
    last = line_mode.last_move(view.game, view.names, view.history.line.marks)
    return [*last, *comments(view), *line_mode.board(view.game.position, view.names)]
