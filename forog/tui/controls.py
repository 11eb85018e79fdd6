"""From keys and clicks to actions: the cursor under the board, and the last refusal."""

from functools import cached_property

from forog.engine.position import POTS
from forog.engine.turn import Turn
from forog.flow import actions as act
from forog.flow.actions import Action
from forog.flow.controller import Controller
from forog.flow.view import View
from forog.text.message import Notice
from forog.tui import commands

_ARROWS = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}


class Controls:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.refusal: Notice = str
        self._cursor: Cursor | None = None

    @property
    def view(self) -> View:
        return self.controller.view

    @property
    def cursor(self) -> "Cursor":
        """It starts afresh whenever the position or the hand changes."""
        view, old = self.view, self._cursor
        if not old or old.history is not view.history or old.hand is not view.hand:
            old = self._cursor = Cursor(self.controller)
        return old

    @property
    def preview(self) -> Turn | None:
        """The turn in progress, or else the one that the cursor would begin."""
        if self.cursor.moved and isinstance(choice := self.cursor.choice, act.Lift):
            return Turn(self.view.game.position, choice.pot)
        return self.view.turn

    def action_of(self, key: str) -> Action | None:
        """What a key asks for. An arrow only moves the cursor."""
        self.refusal = str
        if key in _ARROWS:
            self.cursor.move(_ARROWS[key])
        if key == " ":
            return self.cursor.choice
        return commands.action_of(commands.ALIASES.get(key.lower(), key.lower()), self.controller)

    def do(self, action: Action) -> bool:
        refusal = self.controller.do(action)
        self.refusal = refusal or str
        return not refusal


class Cursor:
    """The row under the board: what can be done next, and which of it Space would do."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.history, self.hand = controller.view.history, controller.view.hand
        self.buttons = commands.buttons(controller)
        self.moved: Action | None = None  # Where an arrow or the mouse has put it.

    @cached_property
    def choices(self) -> list[Action]:
        steps: list[Action] = [*map(act.Lift, POTS[self.history.game.position.turn])]
        if self.hand:
            turn = self.hand.turn
            steps = [*map(act.Drop, "" if turn.decided else turn.droppable)]
            steps += map(act.Score, turn.scorable)
        elif self._controller.heading and self.history.ply:
            steps = []
        return [step for step in steps if not self._controller.why_not(step)] + [*self.buttons]

    @property
    def choice(self) -> Action | None:
        """Left alone, it rests only on the natural next step, so a stray Space does no harm."""
        first = self.choices[0]
        is_natural = first not in self.buttons or self.buttons[first].key == "enter"
        return self.moved or (first if is_natural else None)

    def move(self, step: int) -> None:
        at = self.choices.index(self.choice) + step if self.choice else min(step, 0)
        self.moved = self.choices[at % len(self.choices)]

    def point_at(self, target: object) -> None:
        self.moved = target if isinstance(target, Action) and target in self.choices else None
