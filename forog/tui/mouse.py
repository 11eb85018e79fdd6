"""What the mouse does on the pots: a click, and a marble that is dragged."""

from dataclasses import dataclass

from forog.engine.position import CENTRE, owner
from forog.engine.turn import Turn
from forog.flow.core import actions as act
from forog.flow.core.actions import Action
from forog.flow.core.scene import Scene


@dataclass(frozen=True)
class Spot:
    """A pot or the central pot on the canvas, or else a marble or a groove in it."""

    place: int
    marble: str = ""


def action_of_click(spot: Spot, scene: Scene, chosen: Action | None) -> Action:
    """Say what a click on a pot does. `chosen` is the cursor's choice, which may be a marble."""
    hand = scene.hand
    if not hand:
        return act.Score() if spot.place == CENTRE else act.Lift(spot.place)
    turn = hand.turn
    marble = _chosen_marble(turn, chosen)
    if spot.place == CENTRE:
        if spot.marble and spot.marble in turn.scorable:  # A click in that colour's groove.
            return act.Score(spot.marble)
        # Without a marble, it asks which, or scores the one that has just been dropped, as + does.
        return act.Score(marble) if marble in turn.scorable else act.Score()
    if _hands_over(turn, spot.place) and not scene.objection:
        return act.EndTurn()
    if turn.targets[:1] != (spot.place,):
        return act.Lift(spot.place)
    return act.PickUp() if hand.is_scoring else act.Drop(marble)


def _hands_over(turn: Turn, pot: int) -> bool:
    """Say whether a click on a pot can only be the next player's, as this one has done."""
    return turn.decided and owner(pot) != turn.position.turn and pot not in turn.targets


def _chosen_marble(turn: Turn, chosen: Action | None) -> str:
    if isinstance(chosen, act.Drop | act.Score):
        return chosen.marble
    return (turn.hand + turn.sown + turn.scored)[0]


@dataclass(frozen=True)
class Drag:
    """A marble on which the button has gone down. That was a click too, and has been obeyed."""

    marble: str
    lies_in: int | None  # Where the click has put it, or None if it is in the hand.
    source: int  # The pot that is lifted.

    def actions_on_release(self, target: object) -> list[Action]:
        """Say how to bring the marble to where it is let go. If it cannot, it is back in hand."""
        take_it_back: list[Action] = [] if self.lies_in is None else [act.PickUp()]
        if not isinstance(target, Spot):
            return take_it_back
        if target.place == self.lies_in:
            return []
        if target.place == self.source:
            return take_it_back
        if target.place == CENTRE:
            return [*take_it_back, act.Score(self.marble)]
        return [*take_it_back, act.Drop(self.marble, target.place)]


def drag_begun_by(target: object, done: Action | None, turn: Turn | None) -> Drag | None:
    """Say which marble, if any, a click has taken hold of. `turn` is as the click has left it."""
    if not turn:
        return None
    match target, done:
        case Spot(_, marble), act.Lift() if marble:
            return Drag(marble, lies_in=None, source=turn.pot)
        case act.Drop(marble), act.Drop():
            return Drag(marble, lies_in=turn.take_back().targets[0], source=turn.pot)
        case act.Score(marble), act.Score() if marble:
            return Drag(marble, lies_in=CENTRE, source=turn.pot)
    return None
