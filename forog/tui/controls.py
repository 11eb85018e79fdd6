"""Choosing a move: keys and clicks become steps of the engine's `Turn`."""

from typing import Protocol

from forog.engine import rules
from forog.engine.errors import IllegalMoveError
from forog.engine.position import MARBLES, POTS, Move
from forog.engine.turn import Turn
from forog.flow.table import Table
from forog.text import labels
from forog.text.refusals import explain

# The second three are the same keys on a French keyboard.
_POT_KEYS = {"1": 0, "2": 1, "3": 2, "&": 0, "é": 1, '"': 2}


class Host(Protocol):
    """The screen that the controls work for."""

    table: Table

    def play(self, move: Move) -> None: ...

    def why_no_move(self) -> str:
        """Why no pot may be lifted now, or "" if one may."""

    def buttons(self) -> dict[str, str]:
        """What is offered between turns besides the pots: each button's key and label."""


class Controls:
    """The state of the turn in progress.

    Buttons and hotspots send keys too, including two that no keyboard has: "pot 4", "score r".
    """

    def __init__(self, host: Host) -> None:
        self.host, self.table = host, host.table
        self.refusal = ""
        self.put_back()

    def put_back(self) -> None:
        self.hold(None)

    def hold(self, turn: Turn | None) -> None:
        self.turn = turn
        self.scoring = False  # Between + and the colour's letter.
        self.cursor = 0
        self.pointing = False  # The cursor was moved on purpose, so its pot is previewed.

    @property
    def choices(self) -> list[str]:
        """The keys that the cursor moves over, and that Space presses."""
        game, turn = self.table.game, self.turn
        if not turn:
            pots = [] if self.host.why_no_move() else rules.liftable(game.position)
            return [*(f"pot {pot}" for pot in pots), *self.host.buttons()]
        scores = [f"score {colour}" for colour in turn.scorable.lower()]
        if self.scoring:
            return [*scores, "backspace"]
        return [*(["enter"] if turn.decided else turn.droppable.lower()), *scores, "backspace"]

    @property
    def choice(self) -> str:
        choices = self.choices
        return choices[self.cursor % len(choices)]

    @property
    def preview(self) -> Turn | None:
        """The turn in progress, or else the one that the cursor would begin."""
        if self.pointing and self.choice.startswith("pot "):
            return Turn(self.table.game.position, int(self.choice.removeprefix("pot ")))
        return self.turn

    def point_at(self, key: str) -> None:
        """Follow the mouse."""
        self.pointing = key in self.choices
        if self.pointing:
            self.cursor = self.choices.index(key)

    @staticmethod
    def lifts(key: str) -> bool:
        return key in _POT_KEYS or key.startswith("pot ")

    def press(self, key: str) -> None:
        try:
            self._press(key)
        except IllegalMoveError as error:
            self.refusal = explain(error, self.table.names)

    def _press(self, key: str) -> None:
        match key.split():
            case ["left" | "up" | "shift+tab"]:
                self._move_cursor(-1)
            case ["right" | "down" | "tab"]:
                self._move_cursor(+1)
            case ["escape"]:
                self.put_back()
            case ["backspace"]:
                self._take_back()
            case ["pot", number]:
                self._lift(int(number))
            case [digit] if digit in _POT_KEYS:
                self._lift(POTS[self.table.game.position.turn][_POT_KEYS[digit]])
            case ["score", letter] if self.turn:
                self.hold(self.turn.score(letter.upper()))
            case [step] if step in ("enter", "+", "=", *MARBLES.lower()):
                self._step(step)

    def _move_cursor(self, step: int) -> None:
        self.cursor += step
        self.pointing = True

    def _lift(self, pot: int) -> None:
        if reason := self.host.why_no_move():
            self.refusal = reason
        elif self.turn and (self.turn.sown or self.turn.scored):
            self.refusal = labels.FINISH_FIRST()
        else:
            self.hold(Turn(self.table.game.position, pot))

    def _take_back(self) -> None:
        if self.scoring:
            self.hold(self.turn)
        elif self.turn and (self.turn.sown or self.turn.scored):
            self.hold(self.turn.take_back())
        else:
            self.put_back()

    def _step(self, key: str) -> None:
        turn = self.turn
        if not turn:
            self.refusal = "" if self.host.why_no_move() else labels.LIFT_FIRST()
        elif key == "enter":
            if not self.scoring:
                self.host.play(turn.finish())
        elif key in "+=":
            turn.check_scoring()
            self.hold(turn)
            self.scoring = True
        else:
            self.hold(turn.score(key.upper()) if self.scoring else turn.drop(key.upper()))
