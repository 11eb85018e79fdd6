"""Turning each typed line into an action."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from threading import Event, Thread
from typing import TextIO

from forog.engine.errors import NotationError
from forog.engine.notation import parse_move, parse_pot
from forog.engine.position import POT_NAMES, Move
from forog.flow import actions as act
from forog.flow.boards import Boards
from forog.flow.controller import Controller
from forog.flow.jobs import Task
from forog.flow.studying import from_here
from forog.plain.teller import Teller, say
from forog.records.record import LEVELS, level_of
from forog.text import coach, line_mode, rulebook
from forog.text.refusals import explain
from forog.text.safety import excerpt

_LONGEST_LINE = 1000
_TICK = 0.1
# A word does the first of its actions that means something now.
_ACTIONS: dict[str, list[act.Action]] = {
    "undo": [act.Undo()],
    "redo": [act.Redo()],
    "hint": [act.Hint()],
    "resign": [act.Resign()],
    "draw": [act.OfferDraw()],
    "rematch": [act.Rematch()],
    "handicap": [act.Rematch(evened=True)],
    "study": [act.Study()],
    "game": [act.BackToGame(), act.Leave()],
    "side": [act.NextSideLine()],
    "continue": [act.PlayOn()],
    "analyse": [act.Analyse()],
    "delete": [act.DeleteLine()],
    "review": [act.Show(act.Page.REVIEW)],
    "puzzle": [act.Show(act.Page.PUZZLES)],
    "next": [act.NextSlide(), act.GoOn(), act.Jump(0), act.Jump(1)],
    "skip": [act.GoOn(), act.Jump(1)],
    "previous": [act.Jump(-1)],
    "show": [act.Reveal()],
    "only": [act.NextPlayer()],
}
_TAKE_A_VALUE = ("comment", "mark", "follow", "computer")


class LineMode:
    def __init__(self, controller: Controller) -> None:
        self._game, self._boards = controller, Boards()
        self._teller = Teller()
        self.has_quit = False

    @property
    def controller(self) -> Controller:
        """The game's, or that of a review or a puzzle."""
        return self._boards.covering(self._game) or self._game

    def run(self, typed: TextIO, interactive: bool) -> int:
        """Obey each line. In a script, a refusal ends it, lest later moves be misapplied."""
        say(line_mode.WELCOME(), *line_mode.players(self.controller.view.record))
        self._say_board()
        self._let_it_think()
        for number, line in enumerate(self._timed(_lines(typed)), 1):
            text = line.lstrip("\ufeff").strip()
            if _command(text)[0] == "quit":
                self.has_quit = True
                break
            too_long = line_mode.TOO_LONG(most=_LONGEST_LINE) if len(line) > _LONGEST_LINE else ""
            if not (cause := too_long or self._obey(text)):
                continue
            if not interactive:
                stopped = line_mode.STOPPED(line=number, text=excerpt(text), cause=cause)
                print(f"forog: {stopped}", file=sys.stderr)
                return 1
            say(cause, line_mode.status(self.controller.view.game, self.controller.view.names))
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
        (command, value), view = _command(text), self.controller.view
        if view.awaits_key and command != "pause":
            self._do(act.Resume())
        match command:
            case "" if not text:  # Enter, as on the board.
                self._do(act.NextSlide(), act.GoOn(), act.Jump(0))
            case "pause":
                refusal = self._do(act.Resume(), act.Pause())
                return refusal and line_mode.NO_CLOCK()
            case "help":
                words = line_mode.COMMANDS.values()
                guide = (line_mode.COMMAND(word=word(), meaning=it()) for word, it in words)
                say(line_mode.HOW_TO_MOVE(), *guide)
            case "rules":
                say(*(f"{title()}. {text()}" for title, text in rulebook.SECTIONS))
            case "board":
                self._say_board()
            case "position":
                say(line_mode.POSITION(position=view.game.position))
            case "ok":
                return self._do(act.EndTurn()) if view.hand else line_mode.NO_HINT()
            case _:
                self.controller.do(act.PutBack())  # A hint that was not taken.
                return self._do(*self._actions(command, value)) if command else self._move(text)
        return ""

    def _actions(self, command: str, value: str) -> list[act.Action]:
        view = self.controller.view
        match command, value:
            case "comment", _:
                return [act.Comment(value)]
            case "mark", _:
                return [act.Mark(value)]
            case "follow", "" | "1" | "2" | "3":
                if view.history.studying and not (view.ideas or (view.following and not value)):
                    self._do(act.Analyse())
                return [act.Follow(int(value or 1) - 1)]
            case "computer", _ if view.history.studying and value in ("", *map(str, LEVELS)):
                return [act.Begin(from_here(view, int(value or level_of(view.record))))]
        return _ACTIONS.get(command, [])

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

    def _do(self, *actions: act.Action) -> str:
        controller, before = self.controller, self.controller.view
        action = next((it for it in actions if controller.why_not(it) is not act.IGNORED), None)
        if not action or (refusal := controller.do(action)):
            return refusal() if action and refusal else line_mode.NOT_NOW()
        if isinstance(action, act.Leave):
            self._game.do(act.Show(None))
        elif isinstance(action, act.Rematch | act.Begin):
            say("", *line_mode.players(controller.view.record))
        elif isinstance(action, act.Hint) and not controller.job:
            self._teller.say_hint(controller.view)
        if isinstance(action, act.Pause | act.Resume):
            self._teller.say_clocks(controller)
        elif self.controller is not controller or controller.view.history is not before.history:
            self._say_board()
        elif isinstance(action, act.EndTurn | act.Play):  # In a review, it was tried and put back.
            say(controller.view.remark())
        self._let_it_think()
        return ""

    def _let_it_think(self) -> None:
        while job := self.controller.job:
            try:
                self.controller.answer(job, job.run())
            except OSError as error:
                self.controller.answer(job, error)
            view = self.controller.view
            if job.task is Task.GLANCE and view.ideas and view.ideas.best:
                say(*coach.analysis(view.ideas.best, view.game, view.names))
            elif view.hand:
                self._teller.say_hint(view)
            elif view.game is job.game and job.task is not Task.REVIEW:
                say(view.remark())
            else:
                self._say_board()

    def _say_board(self) -> None:
        if self.controller is self._game:
            self._teller.say_game(self._game)
        elif not self.controller.job:
            self._teller.say_exercise(self.controller)


def _lines(typed: TextIO) -> Iterator[str]:
    """Of a line that is too long, only the beginning is ever held."""
    while line := typed.readline(_LONGEST_LINE + 1):
        yield line.rstrip("\n")
        while line and not line.endswith("\n") and len(line) > _LONGEST_LINE:
            line = typed.readline(_LONGEST_LINE + 1)


def _command(text: str) -> tuple[str, str]:
    """A command's English name, typed in English or in the players' language, and its value."""
    word, _, value = text.partition(" ")
    word = word.lower().replace("analyze", "analyse")
    names = (name for name, (said, _) in line_mode.COMMANDS.items() if word in (name, said()))
    name = next(names, "")
    return (name, value.strip()) if not value or name in _TAKE_A_VALUE else ("", "")
