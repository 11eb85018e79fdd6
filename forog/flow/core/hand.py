"""The move in progress, and how each action with the marbles changes it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from forog.engine.game import Game, refuse_if_over
from forog.engine.position import POT_NAMES, POTS, Move
from forog.engine.turn import Turn
from forog.flow.core import actions as act
from forog.flow.core.actions import RefusedError
from forog.text import labels
from forog.text.narration import Names

if TYPE_CHECKING:
    from forog.computer import Idea


@dataclass(frozen=True)
class Hand:
    """A lifted pot: the engine's `Turn`, and how the player has come to it."""

    turn: Turn
    is_scoring: bool = False  # Between + and the colour's letter.
    is_laid_out: bool = False  # The player has not placed it, or has finished doing so.
    hint: Idea | None = None  # If the computer suggests it.

    @property
    def has_placed(self) -> bool:
        return bool(self.turn.sown or self.turn.scored)


def laid_out(game: Game, move: Move, hint: Idea | None = None) -> Hand:
    """Lay a whole move out, so that only the end of the turn is left to the player."""
    return Hand(Turn(game.position, move.pot, move.sown, move.scored), is_laid_out=True, hint=hint)


def hand_after(
    hand: Hand | None, action: act.TurnAction, game: Game, names: Names
) -> Hand | Move | None:
    """Obey an action with the marbles of a game's last position.

    It gives the new hand, or None if no pot is lifted any more, or the move once it is complete.
    """
    side = game.position.turn
    if isinstance(action, act.BEGINS_A_MOVE):
        refuse_if_over(game.outcome)
    match action:
        case act.Play(move):
            return move
        case act.NameSide(named) if named != side:
            raise RefusedError(partial(labels.OTHER_SIDES, name=names[side], side=named))
        case act.NameSide():
            return None
        case act.LiftOwn(number):
            return _lifted(hand, POTS[side][number], game)
        case act.Lift(pot):
            return _lifted(hand, pot, game)
    if hand:
        return _with_a_pot_lifted(hand, action)
    if isinstance(action, act.Step) and not game.outcome:
        raise RefusedError(labels.LIFT_FIRST)
    raise RefusedError


def _lifted(hand: Hand | None, pot: int, game: Game) -> Hand:
    """Lift a pot. It takes the place of another only while no marble has been placed."""
    if hand and hand.turn.targets and pot not in POTS[game.position.turn]:
        raise RefusedError(partial(labels.NEXT_POT, pot=POT_NAMES[hand.turn.targets[0]]))
    if hand and hand.has_placed and not hand.is_laid_out:
        raise RefusedError(labels.FINISH_FIRST)
    return Hand(Turn(game.position, pot))


def _with_a_pot_lifted(hand: Hand, action: act.TurnAction) -> Hand | Move | None:
    turn = hand.turn
    match action:
        case act.EndTurn() if not hand.is_scoring:
            return turn.finish()
        case act.Drop(_, int(pot)) if turn.targets and pot != turn.targets[0]:
            raise RefusedError(partial(labels.NEXT_POT, pot=POT_NAMES[turn.targets[0]]))
        case act.Drop(marble) if not hand.is_scoring:
            return Hand(turn.drop(marble))
        case act.Score("") if len(turn.sown) == 1 and not turn.scored:
            # A printed move has its + after the marble, as in T+RTMS.
            return Hand(turn.take_back().score(turn.sown))
        case act.Score("") if not hand.is_scoring:
            turn.check_scoring()
            return Hand(turn, is_scoring=True)
        case act.Score(marble) if marble:
            return Hand(turn.score(marble))
        case act.PickUp() if hand.is_scoring:
            return Hand(turn)
        case act.PickUp() if hand.has_placed:
            return Hand(turn.take_back())
        case act.PickUp() | act.PutBack():
            return None
    raise RefusedError
