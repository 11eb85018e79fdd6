"""The row under the board: what can be done next, and which of it Space would do."""

from functools import cached_property

from forog.engine.position import POTS
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.core.actions import Action


class Cursor:
    """The choices of one state. Another state needs another cursor."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self.state = controller.state
        self._scene = controller.scene
        self.buttons = {row.action: row for row in offers.buttons(controller)}
        self.moved: Action | None = None  # Where an arrow or the mouse has put it.

    def take_over_from(self, old: "Cursor") -> None:
        """Stay where the last cursor was, unless the position or the hand has changed."""
        is_same_place = (old._scene.game, old._scene.hand) == (self._scene.game, self._scene.hand)
        if old.moved and is_same_place:
            self.point_at(old.moved)

    @cached_property
    def choices(self) -> list[Action]:
        """The steps of a move that are allowed now, and then the buttons."""
        steps = [step for step in self._steps() if not self._controller.why_not(step)]
        return [*steps, *self.buttons]

    def _steps(self) -> list[Action]:
        scene = self._scene
        if scene.turn:
            droppable = "" if scene.turn.decided else scene.turn.droppable
            return [*map(act.Drop, droppable), *map(act.Score, scene.turn.scorable)]
        # A button for Enter is the next thing to do, so the pots give way to it.
        has_enter_button = any(row.key == "enter" for row in self.buttons.values())
        if has_enter_button or scene.is_covered:
            return []
        return [act.Lift(pot) for pot in POTS[scene.game.position.turn]]

    @property
    def choice(self) -> Action | None:
        """What Space would do. Left alone, that is only the natural next step."""
        if self.moved or not self.choices:
            return self.moved
        first = self.choices[0]
        is_natural = first not in self.buttons or self.buttons[first].key == "enter"
        return first if is_natural else None

    def move(self, step: int) -> None:
        """Go to the next choice for +1, or the one before for -1."""
        if self.choice:
            number = self.choices.index(self.choice) + step
            self.moved = self.choices[number % len(self.choices)]
        elif self.choices:
            self.moved = self.choices[0] if step > 0 else self.choices[-1]

    def point_at(self, target: object) -> None:
        self.moved = target if isinstance(target, Action) and target in self.choices else None
