"""What each pot shows: its marbles, the last move's traces, and where the hand will fall."""

from dataclasses import dataclass, field

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import RING, heap, without
from forog.engine.turn import Turn
from forog.tui.art.marbles import Slot


@dataclass
class PotView:
    slots: list[Slot] = field(default_factory=list)
    count: int = 0
    trace: str = ""  # What the last move did here.
    can_score: bool = False
    lit: bool = False


def pot_views(game: Game, turn: Turn | None, lifted: bool) -> list[PotView]:
    """The six pots. If `turn` is not `lifted`, it is only previewed and its marbles stay put."""
    position = game.position
    if turn and lifted:
        views = _with_arrivals(turn.board.pots, turn.pot, turn.sown)
        views[turn.pot].trace = "↑" + views[turn.pot].trace
    elif game.moves:
        views = _after_last_move(game)
    else:
        views = _with_arrivals(position.pots, 0, "")
    board = turn.board if turn and lifted else position
    for pot, view in enumerate(views):
        view.can_score = bool(rules.scorable(board, pot)) and not game.outcome
    if turn:
        _add_hollows(views, turn, lifted)
    return views


def _with_arrivals(pots: tuple[str, ...], source: int, sown: str) -> list[PotView]:
    arrivals = [""] * RING
    for marble, pot in rules.drops(source, sown):
        arrivals[pot] += marble
    return [
        PotView(
            [*map(Slot, heap(without(marbles, new))), *(Slot(marble, "fresh") for marble in new)],
            len(marbles),
            f"+{len(new)}" if new else "",
        )
        for marbles, new in zip(pots, arrivals, strict=True)
    ]


def _after_last_move(game: Game) -> list[PotView]:
    move = game.moves[-1]
    views = _with_arrivals(game.position.pots, move.pot, move.sown)
    views[move.pot].trace = "↑" + views[move.pot].trace
    return views


def _add_hollows(views: list[PotView], turn: Turn, lifted: bool) -> None:
    for n, pot in enumerate(turn.targets):
        if turn.decided:
            hollow = Slot(turn.hand[0].lower(), "hollow")
        else:
            hollow = Slot("?", "next") if lifted and n == 0 else Slot("·", "hollow")
        views[pot].slots.append(hollow)
    views[turn.targets[0] if lifted and not turn.decided else turn.pot].lit = True
