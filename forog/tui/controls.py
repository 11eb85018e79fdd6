"""From keys and clicks to actions: what the player meant, and the last refusal.

People type faster than they read. So once a step of a move has been refused, the move is *spoilt*:
the keys that follow must neither wipe the refusal nor play some other move.
"""

import math
from functools import partial

from forog.engine.position import MARBLES
from forog.engine.turn import Turn
from forog.flow import offers
from forog.flow.controller import Controller
from forog.flow.core import actions as act
from forog.flow.core.actions import Action
from forog.flow.core.scene import Scene
from forog.text import labels
from forog.text.message import Notice
from forog.text.safety import harmless
from forog.tui import key_names
from forog.tui.cursor import Cursor
from forog.tui.mouse import Spot, action_of_click

_TIME_TO_READ = 0.5  # A key that comes sooner than this after the last was typed without looking.
_KEYS_OF_A_MOVE = ("enter", *MARBLES.lower())
_ARROWS = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}


class Controls:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.refusal: Notice | None = None
        self._cursor: Cursor | None = None
        self._last_key_at = -math.inf
        self._is_printed = False  # The move is being typed as printed, from its side's letter.
        self._is_spoilt = False

    @property
    def scene(self) -> Scene:
        return self.controller.scene

    @property
    def cursor(self) -> Cursor:
        old = self._cursor
        if old and old.state is self.controller.state:
            return old
        self._cursor = Cursor(self.controller)
        if old:
            self._cursor.take_over_from(old)
        return self._cursor

    @property
    def preview(self) -> Turn | None:
        """The turn that the cursor would begin, or else the one in progress."""
        pointed_at = self.cursor.moved
        if isinstance(pointed_at, act.Lift):
            return Turn(self.scene.game.position, pointed_at.pot)
        return self.scene.turn

    # The mouse

    def click(self, action: Action) -> Action | None:
        """Obey a click, or a dialog's answer. Give the action back if it was done."""
        self._forget_the_typing()
        self.refusal = None
        return self._do(action)

    def action_of(self, target: object) -> Action | None:
        """Say what a click on a hotspot would do."""
        if isinstance(target, Spot):
            return action_of_click(target, self.scene, self.cursor.choice)
        return target if isinstance(target, Action) else None

    # The keyboard

    def as_in_the_table(self, key: str) -> str:
        """Spell a key as the table of the mode on show does."""
        table = [each for row in self.controller.commands for each in row.keys]
        return key_names.as_in_the_table(key, table)

    def press(self, key: str, now: float) -> Action | None:
        """Obey a key, and give the action that was done, if any."""
        key = self.as_in_the_table(key)
        self._forget_a_refusal_that_has_been_read(key, now)
        if self.scene.awaits_key and key != offers.key_of(self.controller, act.Resume()):
            self.controller.do(act.Resume())
        if self._is_printed and key in (":", " "):
            return None

        action = self.cursor.choice if key == " " else offers.action_of_key(self.controller, key)
        is_a_stray_character = not action and len(key) == 1
        if self._is_printed and is_a_stray_character and not self._is_spoilt:
            self.refusal = partial(labels.NOT_IN_A_MOVE, key=harmless(key))
            self._is_spoilt = True
        if isinstance(action, act.Step) or (self._is_spoilt and key in _KEYS_OF_A_MOVE):
            return self._type_a_step(action, is_the_last=key == "enter" or action == act.EndTurn())

        if action or key in (*_ARROWS, "enter", "escape"):
            self._forget_the_typing()
        if key in _ARROWS:
            self.cursor.move(_ARROWS[key])
        return self._do(action) if action else None

    def interrupt(self, now: float) -> None:
        """Spoil the move being typed, as time has run out. Its r must not start a rematch."""
        self.refusal = None
        self._is_printed = False
        self._is_spoilt = True
        self._last_key_at = now + _TIME_TO_READ

    def hold_back(self, now: float) -> None:
        """Spoil the move in hand, as the coach objects to it. A hurried Enter must not play it."""
        self._is_printed = False
        self._is_spoilt = True
        self._last_key_at = now

    def _forget_the_typing(self) -> None:
        self._is_printed = False
        self._is_spoilt = False

    def _forget_a_refusal_that_has_been_read(self, key: str, now: float) -> None:
        is_hurried = now - self._last_key_at < _TIME_TO_READ
        self._last_key_at = max(now, self._last_key_at)
        is_refused_whole = self._is_printed and self._is_spoilt  # Up to its Enter, however slowly.
        if key == "escape" or not (is_hurried or is_refused_whole):
            self.refusal = None
            self._is_spoilt = False

    def _type_a_step(self, step: Action | None, is_the_last: bool) -> Action | None:
        """Obey a key of a move, unless the move has been spoilt."""
        was_printed = self._is_printed
        if isinstance(step, act.NameSide):  # A printed move begins, whatever came before it.
            self._is_printed = True
            self._is_spoilt = False
        elif is_the_last:
            self._is_printed = False

        if not self._is_spoilt:
            assert step
            done = self._do(step)
            self._is_spoilt = not done and not is_the_last
            return done
        if is_the_last:
            self._is_spoilt = False
            return self._do(act.PutBack()) if was_printed else None
        if was_printed or not isinstance(step, act.Step):
            return None
        return self._step_under_a_refusal(step)

    def _step_under_a_refusal(self, step: act.Step) -> Action | None:
        """Obey a step, but keep the refusal in sight. Only lifting a pot begins a sound move."""
        refusal = self.refusal
        done = self._do(step)
        self.refusal = refusal
        if done and isinstance(step, act.Lift | act.LiftOwn):
            self._is_spoilt = False
        return done

    def _do(self, action: Action) -> Action | None:
        before = self.scene
        refusal = self.controller.do(action)
        if refusal:
            self.refusal = self.refusal if refusal is act.ignored else refusal
            return None
        self._cursor = self.cursor  # At once, as a burst of keys may come back to the same place.
        has_moved_on = self.scene.game != before.game or self.scene.badge != before.badge
        if has_moved_on and not isinstance(action, act.Step):
            self.refusal = None  # It was about another game, or another place in this one.
        return action
