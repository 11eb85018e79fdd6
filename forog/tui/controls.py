"""From keys and clicks to actions: what the player meant, and the last refusal."""

import math
from functools import partial

from forog.engine.position import MARBLES
from forog.engine.turn import Turn
from forog.flow import actions as act
from forog.flow.actions import Action
from forog.flow.controller import Controller
from forog.flow.view import View
from forog.text import labels
from forog.text.message import Notice
from forog.text.safety import harmless
from forog.tui import commands
from forog.tui.cursor import Cursor

_TIME_TO_READ = 0.5  # A key that comes sooner than this after the last was typed without looking.
_MOVE_KEYS = ("enter", *MARBLES.lower())
_ARROWS = {"left": -1, "up": -1, "shift+tab": -1, "right": 1, "down": 1, "tab": 1}


class Controls:
    def __init__(self, controller: Controller) -> None:
        self.controller = controller
        self.refusal: Notice = str
        self._cursor: Cursor | None = None
        self._last_key_at = -math.inf
        self._is_printed = False  # The move being typed began with its side's letter.
        self._is_spoilt = False  # One of its steps has been refused.

    @property
    def view(self) -> View:
        return self.controller.view

    @property
    def cursor(self) -> Cursor:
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

    def target_of(self, pot: int) -> Action:
        """What a click on a pot does. In mid-turn, the next one takes the chosen marble."""
        hand = self.view.hand
        if not hand or hand.turn.targets[:1] != (pot,):
            return act.Lift(pot)
        return act.TakeBack() if hand.scoring else act.Drop(self._chosen_marble)

    @property
    def target_of_centre(self) -> Action:
        """It scores the chosen marble or, if that one is the other side's, asks which."""
        hand, marble = self.view.hand, self._chosen_marble
        asks = not hand or not (hand.has_placed or marble in list(hand.turn.scorable))
        return act.Score("" if asks else marble)

    @property
    def _chosen_marble(self) -> str:
        choice, turn = self.cursor.choice, self.view.turn
        if isinstance(choice, act.Drop | act.Score):
            return choice.marble
        return (turn.hand + turn.sown + turn.scored)[0] if turn else ""

    def press(self, key: str, now: float) -> Action | None:
        """Obey a key, and give the action that was done, if any."""
        key = commands.ALIASES.get(key.lower(), key.lower())
        is_hurried = now - self._last_key_at < _TIME_TO_READ
        self._last_key_at = max(now, self._last_key_at)
        if key == "escape" or not (is_hurried or (self._is_printed and self._is_spoilt)):
            self.refusal, self._is_spoilt = str, False
        if self.view.awaits_key and key != "p":
            self.controller.do(act.Resume())
        action = self.cursor.choice if key == " " else commands.action_of(key, self.controller)
        if self._is_printed and key in (":", " "):
            return None
        if self._is_printed and not action and len(key) == 1 and not self._is_spoilt:
            self.refusal, self._is_spoilt = partial(labels.NOT_IN_A_MOVE, key=harmless(key)), True
        if isinstance(action, act.Step) or (self._is_spoilt and key in _MOVE_KEYS):
            return self._step(action, ends=key == "enter" or action == act.EndTurn())
        if action or key in _ARROWS or key in ("enter", "escape"):
            self._is_printed = self._is_spoilt = False
        if key in _ARROWS:
            self.cursor.move(_ARROWS[key])
        return self._do(action) if action else None

    def interrupt(self, now: float) -> None:
        """Time has run out, so the r of a move that is being typed must not start a rematch."""
        self.refusal, self._is_printed, self._is_spoilt = str, False, True
        self._last_key_at = now + _TIME_TO_READ

    def click(self, action: Action) -> Action | None:
        self.refusal, self._is_printed, self._is_spoilt = str, False, False
        return self._do(action)

    def _step(self, step: Action | None, ends: bool) -> Action | None:
        """After a refusal, the rest of what was typed is not the move that was meant."""
        was_printed, was_spoilt, refusal = self._is_printed, self._is_spoilt, self.refusal
        self._is_printed = isinstance(step, act.NameSide) or (was_printed and not ends)
        if isinstance(step, act.NameSide):
            was_spoilt = False
        elif was_spoilt and (was_printed or ends or not isinstance(step, act.Step)):
            self._is_spoilt = not ends
            return self._do(act.PutBack()) if was_printed and ends else None
        assert step
        done = self._do(step)
        begins = done and isinstance(step, act.Lift | act.LiftOwn)
        self._is_spoilt = not (begins or ends) and (was_spoilt or not done)
        self.refusal = refusal if was_spoilt else self.refusal
        return done

    def _do(self, action: Action) -> Action | None:
        before, refusal = self.view.history, self.controller.do(action)
        if refusal and refusal():
            self.refusal = refusal
        elif self.view.history is not before and not isinstance(action, act.Step):
            self.refusal = str  # It was about another game, or another place in this one.
        return None if refusal else action
