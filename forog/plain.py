"""Line mode, for screen readers and scripts: it turns lines into actions, and says the view."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import TextIO

from forog.engine.errors import NotationError
from forog.engine.notation import parse_move, parse_pot
from forog.engine.position import POT_NAMES, SIDES, Move
from forog.flow import actions as act
from forog.flow.commentary import comments
from forog.flow.controller import Controller
from forog.records.record import time_left
from forog.text import line_mode, narration, rulebook
from forog.text.message import Notice
from forog.text.refusals import explain
from forog.text.safety import excerpt

_LONGEST_LINE = 1000
_TICK = 0.1
_ACTIONS = {
    "undo": act.Undo(),
    "redo": act.Redo(),
    "hint": act.Hint(),
    "resign": act.Resign(),
    "draw": act.OfferDraw(),
    "rematch": act.Rematch(),
    "handicap": act.Rematch(evened=True),
    "study": act.Study(),
    "game": act.BackToGame(),
    "side": act.NextSideLine(),
    "continue": act.PlayOn(),
}


class LineMode:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self._said: list[Notice] = []
        self._trouble = ""
        self.has_quit = False

    def run(self, typed: TextIO, interactive: bool) -> int:
        """Obey each line. In a script, a refusal ends it, lest later moves be misapplied."""
        _say(line_mode.WELCOME(), *line_mode.players(self.controller.view.record))
        self._say_board()
        self._let_it_think()
        for number, line in enumerate(self._timed(_lines(typed)), 1):
            text = line.lstrip("\ufeff").strip()
            if _command(text) == "quit":
                self.has_quit = True
                break
            too_long = line_mode.TOO_LONG(most=_LONGEST_LINE) if len(line) > _LONGEST_LINE else ""
            if not (cause := too_long or (text and self._obey(text))):
                continue
            if not interactive:
                stopped = line_mode.STOPPED(line=number, text=excerpt(text), cause=cause)
                print(f"forog: {stopped}", file=sys.stderr)
                return 1
            _say(cause, line_mode.status(self.controller.view.game, self.controller.view.names))
        return 0

    def _timed(self, lines: Iterator[str]) -> Iterator[str]:
        """A loss on time is said when it happens, even if no line comes."""
        while True:
            done = Event()
            timer = Thread(target=self._watch_the_clock, args=[done], daemon=True)
            timer.start()
            try:
                line = next(lines, None)
            finally:
                done.set()
                timer.join()
            self._check_the_clock()
            if line is None:
                return
            yield line

    def _watch_the_clock(self, done: Event) -> None:
        with suppress(OSError):  # A closed terminal is for the main thread to find.
            while self.controller.view.record.clock and not done.wait(_TICK):
                self._check_the_clock()

    def _check_the_clock(self) -> None:
        before = self.controller.view.record.game
        self.controller.tick()
        if self.controller.view.record.game is not before:
            self._say_board()

    def _obey(self, text: str) -> str:
        """Why the line is refused, or "" once it is obeyed."""
        command = _command(text)
        if self.controller.view.awaits_key and command != "pause":
            self._do(act.Resume())
        match command:
            case "pause":
                refusal = self._do(act.Resume() if self.controller.view.paused else act.Pause())
                return refusal and line_mode.NO_CLOCK()
            case "help":
                words = line_mode.COMMANDS.values()
                guide = (line_mode.COMMAND(word=word(), meaning=it()) for word, it in words)
                _say(line_mode.HOW_TO_MOVE(), *guide)
            case "rules":
                _say(*(f"{title()}. {text()}" for title, text in rulebook.SECTIONS))
            case "board":
                self._say_board()
            case "ok":
                return self._do(act.EndTurn()) if self.controller.view.hand else line_mode.NO_HINT()
            case _:
                self.controller.do(act.PutBack())  # A hint that was not taken.
                return self._do(_ACTIONS[command]) if command else self._move(text)
        return ""

    def _move(self, text: str) -> str:
        if text in ("1", "2", "3"):  # As on the board.
            text = self.controller.view.game.position.turn + text
        if text.upper() in POT_NAMES:
            refusal = self._do(act.Lift(parse_pot(text))) or self._do(act.EndTurn())
            if turn := refusal and self.controller.view.turn:
                self.controller.do(act.PutBack())
                return f"{refusal} {line_mode.SPELL_IT(move=Move(turn.pot, turn.hand))}"
            return refusal
        try:
            return self._do(act.Play(parse_move(text)))
        except NotationError as error:
            return explain(error) if ":" in text else line_mode.NOT_A_COMMAND(text=excerpt(text))

    def _do(self, action: act.Action) -> str:
        before = self.controller.view.history
        if refusal := self.controller.do(action):
            return refusal() or line_mode.NOT_NOW()
        if isinstance(action, act.Rematch):
            _say("", *line_mode.players(self.controller.view.record))
        if isinstance(action, act.Pause | act.Resume):
            self._say_clocks()
        elif self.controller.view.history is not before:
            self._say_board()
        self._let_it_think()
        return ""

    def _let_it_think(self) -> None:
        while job := self.controller.job:
            try:
                self.controller.answer(job, job.run())
            except OSError as error:
                self.controller.answer(job, error)
            view = self.controller.view
            if view.hand and view.hand.hint:
                _say(f"{view.hand.hint()} {line_mode.ACCEPT_HINT()}")
            elif view.game is job.game:
                _say(view.remark())
            else:
                self._say_board()

    def _say_board(self) -> None:
        if saver := self.controller.saver:
            saver.retry()
            saver.wait()
        self.controller.tell()
        view = self.controller.view
        game, names, trouble = view.game, view.names, view.trouble()
        news = [notice() for notice in view.news if notice not in self._said]
        news += [trouble] if trouble not in ("", self._trouble) else []
        self._said, self._trouble = list(view.news), trouble
        _say(
            "",
            *line_mode.last_move(game, names, view.history.line.marks),
            *comments(view),
            *line_mode.board(game.position, names),
            *news,
        )
        for event in narration.events(game, names):
            _say(event)
        if view.history.studying:
            _say(narration.STUDYING())
        elif any(side.ply == view.history.ply for side in view.record.side_lines):
            _say(line_mode.HAS_SIDE_LINE())
        if view.remark is not str and view.history.browsing:
            _say(view.remark())
        self._say_clocks()
        if view.score and not game.outcome:
            _say(narration.match_result(view.record))
        advice = "" if game.outcome or view.is_computers_turn else narration.advice(game, names)
        _say(f"{line_mode.status(game, names)} {advice}".rstrip())
        if view.score and game.outcome and not view.history.studying:
            _say(narration.match_result(view.record), line_mode.NEXT_GAME())

    def _say_clocks(self) -> None:
        view, history = self.controller.view, self.controller.view.history
        if view.record.clock and not history.studying:
            then = partial(time_left, view.record, ply=history.ply)
            seconds = map(self.controller.seconds_left if history.is_at_end else then, SIDES)
            _say(line_mode.times(seconds, view.names), *[line_mode.PAUSED()] * view.paused)


def _lines(typed: TextIO) -> Iterator[str]:
    """Of a line that is too long, only the beginning is ever held."""
    while line := typed.readline(_LONGEST_LINE + 1):
        yield line.rstrip("\n")
        while line and not line.endswith("\n") and len(line) > _LONGEST_LINE:
            line = typed.readline(_LONGEST_LINE + 1)


def _command(text: str) -> str:
    """The English name of a command, typed in English or in the players' language."""
    word = text.lower()
    return next((name for name, (w, _) in line_mode.COMMANDS.items() if word in (name, w())), "")


def _say(*said: str) -> None:
    print(*said, sep="\n", flush=True)
