"""A good move: one that kept a win or a draw, where most other choices would not have."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer.coach.analysis import Analysis, beginning
from forog.computer.coach.explanation import Explanation, explain
from forog.computer.coach.swings import Swing
from forog.computer.coach.valuation import without_idle_history
from forog.computer.search import Node
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import Move, Side, owner

_MOST_GOOD_MOVES = 2  # For each player.
_MOST_DOUBT = 0.02  # That the move was a mistake, or that the game was lost anyway.
_MOST_GLANCED_AT = 14  # The last moves of a player's, so that a long game takes no longer.
_MOST_SEARCHED = 3
_MOST_TEMPTING = 3  # So many of the failing moves are tried for a reason.
_BUDGET = 100  # For each way to begin a move.
_CLEARLY_WORSE = 0.6  # In prospects.


class GoodMove(NamedTuple):
    """Move number `ply`, counted from 1, and what it did that another choice did not."""

    ply: int
    played: Move
    tempting: Move  # One of the choices that would have failed.
    explanation: Explanation  # What sets the two apart. It always has a theme.

    @property
    def side(self) -> Side:
        """Who played it."""
        return owner(self.played.pot)


def good_moves(
    game: Game, swings: Sequence[Swing], cancelled: Callable[[], bool]
) -> list[GoodMove]:
    """Find the best few among some moves of one player's. Each has a different reason."""
    sound = [swing for swing in swings if _is_surely_sound(game, swing)][-_MOST_GLANCED_AT:]
    turns = [_Turn(game, swing) for swing in sound if not cancelled()]
    turns.sort(key=_Turn.share_that_fails, reverse=True)
    by_theme: dict[Theme | None, GoodMove] = {}
    for turn in turns[:_MOST_SEARCHED]:
        if len(by_theme) < _MOST_GOOD_MOVES and (good := turn.praised()):
            by_theme.setdefault(good.explanation.theme, good)
    return list(by_theme.values())


def _is_surely_sound(game: Game, swing: Swing) -> bool:
    """Tell whether a move kept a win or a draw. A win in one is too plain to be praised."""
    if rules.can_win(game.positions[swing.ply - 1]):
        return False
    return swing.chance <= _MOST_DOUBT and swing.after >= -_MOST_DOUBT


class _Turn:
    """A sound move, and what else its player could have done."""

    def __init__(self, game: Game, swing: Swing) -> None:
        self._analysis = Analysis(without_idle_history(game.at(swing.ply - 1)), wide=False)
        self._ply = swing.ply
        self._move = game.moves[swing.ply - 1]
        self._played = self._analysis.search.node_of(self._move)
        self._value = round(swing.after)

    def share_that_fails(self) -> float:
        """Give the share of the choices, or of the move's orders, that do not keep the value."""
        return max(len(self._failing(nodes)) / len(nodes) for nodes in self._alternatives())

    def praised(self) -> GoodMove | None:
        """Look closer, and praise the move if most of either kind fail, for a plain reason."""
        for node in self._analysis.choices():
            self._analysis.search.grow(_BUDGET, node)
        for nodes in self._alternatives():
            failing = self._failing(nodes)
            if 2 * len(failing) <= len(nodes):
                continue
            for tempting in failing[:_MOST_TEMPTING]:
                why = explain(self._analysis.game.position, tempting, self._move)
                if why.case or why.theme not in (None, Theme.COUNT):
                    return GoodMove(self._ply, self._move, tempting, why)
        return None

    def _alternatives(self) -> tuple[list[Node], list[Node]]:
        """List the choices of pot and score, and the move's own orders, each best first."""
        own = beginning(self._move)
        others = [node for node in self._analysis.choices() if beginning(node.move) != own]
        orders = [node for node in self._analysis.ranked() if beginning(node.move) == own]
        return [self._played, *others], orders

    def _failing(self, nodes: list[Node]) -> list[Move]:
        prospects = self._analysis.prospects
        bar = min(self._value, prospects(self._played)) - _CLEARLY_WORSE
        return [node.move for node in nodes if prospects(node) < bar]
