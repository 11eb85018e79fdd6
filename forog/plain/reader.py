"""Line mode's loop: it turns each typed line into an action, and has the result said."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Lock, Thread
from typing import TextIO

from forog.engine.errors import IllegalMoveError, NotationError
from forog.engine.notation import parse_move, parse_pot
from forog.engine.position import POT_NAMES, Move
from forog.engine.turn import Turn
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.core.jobs import Job
from forog.plain.signals import leave_signals_to_the_main_thread, looking_for_signals
from forog.plain.teller import Teller, say
from forog.records.format.record import LARGEST_FILE
from forog.text import line_mode, narration, rulebook, words
from forog.text.refusals import explain
from forog.text.safety import excerpt
from forog.text.words import Word

_LONGEST_LINE = 1000
_LONGEST_COMMENT = LARGEST_FILE
_TERMINALS_LINE = 4095  # In bytes. Linux drops whatever is typed beyond that, with no sign.
_TICK = 0.1  # Seconds between two looks at the clock.
_OWN_WORDS = (
    words.OK,
    words.BOARD,
    words.MOVES,
    words.TIME,
    words.POSITION,
    words.RULES,
    words.HELP,
    words.QUIT,
)


class LineRefusedError(Exception):
    """A line cannot be obeyed. Its message is the sentence for the player."""


class LineMode:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._teller = Teller(controller)
        self._busy = Lock()  # Held by the thread that may use the controller and speak.
        self.has_quit = False

    def run(self, typed: TextIO, interactive: bool) -> int:
        """Obey each line, and give the exit status.

        In a script, a refusal ends it, lest later moves be misapplied.
        """
        say(line_mode.WELCOME())
        self._teller.say_players()
        self._think_and_say()
        with self._watching_the_clock():
            return self._obey_each(self._awaited(_lines(typed)), typed.encoding, interactive)

    def _obey_each(self, lines: Iterator[str], codec: str, interactive: bool) -> int:
        for number, line in enumerate(lines, 1):
            try:
                if interactive and len(line.encode(codec, "replace")) >= _TERMINALS_LINE:
                    raise LineRefusedError(line_mode.CUT_BY_THE_TERMINAL())
                self._obey(line)
            except LineRefusedError as refusal:
                if not interactive:
                    text = excerpt(_trimmed(line))
                    stopped = line_mode.STOPPED(line=number, text=text, cause=refusal)
                    print(f"forog: {stopped}", file=sys.stderr)
                    return 1
                say(str(refusal), self._status())
            if self.has_quit:
                break
        return 0

    def _status(self) -> str:
        """Say who is to move in the game, unless that is not who is being asked."""
        scene = self._controller.scene
        if self._controller.running_clock not in (None, scene.game.position.turn):
            return ""
        return line_mode.status(scene.game, scene.names)

    # The clock

    @contextmanager
    def _watching_the_clock(self) -> Iterator[None]:
        """Have a thread say when time is short or up, whenever a line is awaited.

        One thread serves for all lines. Python drops a signal's exit if it comes just as an old
        thread is being cleared away.
        """
        has_ended = Event()
        watcher = Thread(target=self._watch_the_clock, args=[has_ended], daemon=True)
        self._busy.acquire()
        watcher.start()
        try:
            yield
        finally:
            has_ended.set()
            watcher.join()

    def _awaited(self, lines: Iterator[str]) -> Iterator[str]:
        """Pass the lines on, and leave the clock to its watcher until each has come."""
        while True:
            self._busy.release()
            with looking_for_signals():
                line = next(lines, None)
            self._busy.acquire()
            self._check_the_clock()
            if line is None:
                return
            yield line

    def _watch_the_clock(self, until: Event) -> None:
        leave_signals_to_the_main_thread()
        while not until.wait(_TICK):
            if self._busy.acquire(blocking=False):
                try:
                    with suppress(OSError):  # A closed terminal is for the main thread to find.
                        self._check_the_clock()
                finally:
                    self._busy.release()

    def _check_the_clock(self) -> None:
        if self._controller.tick():
            self._teller.say_everything()
        self._teller.warn_if_time_is_short()

    # One line

    def _obey(self, line: str) -> None:
        text = _trimmed(line)
        word, rest = _word_and_rest(text)
        most = _LONGEST_COMMENT if word is words.COMMENT else _LONGEST_LINE
        if len(line) > most:
            raise LineRefusedError(line_mode.TOO_LONG(most=most))
        if self._controller.scene.awaits_key and word not in (words.PAUSE, words.QUIT):
            self._do(act.Resume())
        if word in _OWN_WORDS:
            self._obey_own_word(word)
        elif not text:
            self._press_enter()
        else:
            self._controller.do(act.PutBack())  # A hint that was not taken.
            if word:
                self._do(offers.action_of_word(self._controller, word, rest))
            else:
                self._do(act.Play(self._move(text)))

    def _obey_own_word(self, word: Word | None) -> None:
        scene = self._controller.scene
        match word:
            case words.QUIT:
                self.has_quit = True
            case words.OK if not scene.hand:
                raise LineRefusedError(line_mode.NOTHING_SUGGESTED())
            case words.OK:
                self._do(act.EndTurn())
            case words.BOARD:
                self._teller.say_everything()
            case words.TIME if not scene.shows_clocks:
                say(line_mode.NO_CLOCK())
            case words.TIME:
                self._teller.say_clocks()
            case words.POSITION | words.MOVES if scene.is_covered:
                say(narration.COVERED())
            case words.MOVES:
                self._teller.say_moves()
            case words.POSITION:
                say(line_mode.POSITION(position=scene.game.position))
            case words.RULES:
                say(*(f"{title()}. {text()}" for title, text in rulebook.SECTIONS))
            case words.HELP:
                say(self._controller.state.mode.about(), line_mode.HOW_TO_MOVE())
                for each in (*offers.words(self._controller), *_OWN_WORDS):
                    say(line_mode.COMMAND(word=each.name(), meaning=each.meaning()))

    def _press_enter(self) -> None:
        """Press the button that has the Enter key, if there is one. Otherwise do nothing."""
        for row in offers.buttons(self._controller):
            if "enter" in row.keys and not isinstance(row.action, act.TurnAction):
                self._do(row.action)
                return

    def _move(self, text: str) -> Move:
        position = self._controller.scene.game.position
        if text in ("1", "2", "3"):  # As on the board.
            text = position.turn + text
        if text.upper() in POT_NAMES:
            return self._only_move_from(parse_pot(text))
        try:
            return parse_move(text)
        except NotationError as error:
            if ":" in text:
                raise LineRefusedError(explain(error)) from error
            raise LineRefusedError(line_mode.NOT_A_COMMAND(text=excerpt(text))) from error

    def _only_move_from(self, pot: int) -> Move:
        """Find the move that a pot's name stands for, if that pot leaves no choice."""
        scene = self._controller.scene
        try:
            turn = Turn(scene.game.position, pot)
        except IllegalMoveError:
            return Move(pot, "")  # The controller refuses it, and says why.
        try:
            return turn.finish()
        except IllegalMoveError as error:
            example = Move(pot, turn.hand)
            if scene.is_covered or self._controller.why_not(act.Lift(pot)):
                return Move(pot, "")  # The example would show the marbles, or be of no use.
            advice = line_mode.SPELL_IT(move=example)
            raise LineRefusedError(f"{explain(error, scene.names)} {advice}") from error

    def _do(self, action: act.Action | None) -> None:
        before = self._controller.state
        refusal = self._controller.do(action) if action else act.ignored
        if refusal and not self._controller.state.has_same_game(before):
            self._teller.say_everything()
        if refusal:
            raise LineRefusedError(refusal() or line_mode.NOT_NOW())
        if self._controller.state.page:  # Line mode has no dialogs, so it goes back to the board.
            self._controller.do(act.Close())
        if not self._controller.state.has_same_game(before):
            print()
            self._teller.say_players()
        self._think_and_say()

    def _think_and_say(self) -> None:
        """Let the computer do what is asked of it, and then say how things stand."""
        controller = self._controller
        while (job := controller.job) and not job.is_background:
            if job.makes_a_move and not controller.scene.is_waiting:
                self._teller.say_what_has_changed()  # The player's move comes before the reply.
            controller.answer(job, self._answer_of(job))
        self._teller.say_what_has_changed()

    def _answer_of(self, job: Job) -> object:
        """Run a job. It is cut short if a clock runs out meanwhile, and its answer is then late."""
        try:
            return job.run(cancelled=self._controller.is_out_of_time, so_far=lambda _: None)
        except OSError as error:
            return error


def _lines(typed: TextIO) -> Iterator[str]:
    """Read lines. Of one that is too long, only the beginning is ever held."""
    while part := typed.readline(_LONGEST_COMMENT + 1):
        yield part.rstrip("\n")
        while len(part) > _LONGEST_COMMENT and not part.endswith("\n"):
            part = typed.readline(_LONGEST_COMMENT + 1)


def _trimmed(line: str) -> str:
    return line.lstrip("\ufeff").strip()


def _word_and_rest(text: str) -> tuple[Word | None, str]:
    first, _, rest = text.partition(" ")
    word = words.find(first)
    if word and (word.takes_text or not rest):
        return word, rest.strip()
    return None, ""
