"""What each pot shows: its marbles, the last move's traces, and where the hand will fall."""

from dataclasses import dataclass

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import RING, WOOD, heap, without
from forog.engine.turn import Turn
from forog.tui.art.marbles import Slot


@dataclass
class PotView:
    """All that is shown of one pot in the ring."""

    slots: list[Slot]
    count: int  # Of its marbles. Hollows do not count.
    is_blocked: bool = False  # By the wooden marble.
    can_score: bool = False
    lit: bool = False


def pot_views(game: Game, turn: Turn | None, lifted: bool) -> list[PotView]:
    """Describe the six pots. A `turn` that is not `lifted` is a preview, and moves no marble."""
    position = game.position
    if turn and lifted:
        position = turn.board
        views = _after_sowing(position.pots, turn.pot, turn.sown)
    elif game.moves:
        last = game.moves[-1]
        views = _after_sowing(position.pots, last.pot, last.sown)
    else:
        views = [_pot_view(marbles, arrivals="") for marbles in position.pots]
    for pot, view in enumerate(views):
        view.can_score = bool(rules.scorable(position, pot)) and not game.outcome
    if turn:
        _add_hollows(views, turn, lifted)
        awaits_drop = lifted and not turn.decided
        lit_pot = turn.targets[0] if awaits_drop else turn.pot
        views[lit_pot].lit = True
    return views


def _after_sowing(pots: tuple[str, ...], source: int, sown: str) -> list[PotView]:
    """Describe pots with the traces of a sowing that has already been made in them."""
    arrivals = [""] * RING
    for marble, pot in rules.drops(source, sown):
        arrivals[pot] += marble
    return [_pot_view(marbles, new) for marbles, new in zip(pots, arrivals, strict=True)]


def _pot_view(marbles: str, arrivals: str) -> PotView:
    """Describe a pot. Those of its marbles that have just arrived come last, and are fresh."""
    resting = [Slot(marble) for marble in heap(without(marbles, arrivals))]
    fresh = [Slot(marble, "fresh") for marble in arrivals]
    return PotView(resting + fresh, len(marbles), is_blocked=WOOD in marbles)


def _add_hollows(views: list[PotView], turn: Turn, lifted: bool) -> None:
    """Add a hollow wherever a marble in hand will fall. It has a letter once there is no choice."""
    for index, pot in enumerate(turn.targets):
        if turn.decided:
            hollow = Slot(turn.hand[0].lower(), "hollow")
        elif lifted and index == 0:
            hollow = Slot("?", "next")
        else:
            hollow = Slot("·", "hollow")
        views[pot].slots.append(hollow)
