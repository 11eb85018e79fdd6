"""The row under the board: what can be done next, and which of it Space would do."""

from functools import cached_property

from forog.engine.position import POTS
from forog.flow import actions as act
from forog.flow.actions import Action
from forog.flow.controller import Controller
from forog.tui import commands


class Cursor:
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
        # A button for Enter is the next thing to do, so it comes before the pots.
        if not self.hand and any(command.key == "enter" for command in self.buttons.values()):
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
