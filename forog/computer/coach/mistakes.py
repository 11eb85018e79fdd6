"""A mistake, explained: its punishment, the nearest sound move, and what sets the two apart."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer.coach.analysis import Analysis, Idea, beginning
from forog.computer.coach.explanation import Explanation, explain
from forog.computer.coach.swings import Swing
from forog.computer.coach.valuation import BORDER, LOSS, WIN, without_idle_history
from forog.computer.proofs import win_in_one
from forog.computer.search import Node
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import SIDES, Move, Position, Side, owner

SURE = 0.95  # From this chance up, the coach is sure that a move is a mistake.

_PUNISHMENT_BUDGET = 600
_RIVALS_BUDGET = 600
_CHECK_BUDGET = 300  # For each move that may be the nearest sound one.
_MOST_CHECKED = 3  # Of the moves that are equally near.
_PROVER_EFFORT = 3_000
_BETTER_LINE = 4  # In plies. A longer one strays from the difference between the two moves.
_SAFE_MARGIN = 0.35  # A move is taken as sound if its estimate is so far inside the border.
_TIMES_FOR_A_HABIT = 2
_LEAST_DROP = 0.5  # In prospects. From a sure win to a sure draw is 1.


class Mistake(NamedTuple):
    """Move number `ply`, counted from 1, with its player's prospects before and after it.

    Prospects are estimates, from -1 for a loss to 1 for a win. `wins_in` and `loses_in` are proven,
    or None: in how many moves `better` wins, and in how many the opponent can after `played`.
    The two ideas give the line that follows each move.
    """

    ply: int
    played: Move
    better: Move  # The sound move that is most like it, which need not be the best.
    before: float
    after: float
    wins_in: int | None
    loses_in: int | None
    played_idea: Idea
    better_idea: Idea
    explanation: Explanation
    is_sure: bool  # Proven, or a confident estimate. If not, it is only likely, or a suspect.
    lost_the_game: bool = False  # It most likely did.
    is_loss_proven: bool = False  # It is proven to have done so.
    may_have_lost_the_game: bool = False  # It did, or it is one of the suspects for that.

    @property
    def mark(self) -> str:
        """Its one mark, in the list and on the graph."""
        return mark_for(self.after)

    @property
    def side(self) -> Side:
        """Who made it."""
        return owner(self.played.pot)

    @property
    def punishment(self) -> tuple[Move, ...]:
        """The best play that was found after it."""
        return self.played_idea.continuation

    @property
    def exact(self) -> bool:
        """Whether it is proven to be a mistake."""
        return self.wins_in == 1 or (self.played_idea.exact and self.better_idea.exact)


class Habit(NamedTuple):
    """The theme that most often explains a player's mistakes, and how many `times` it does."""

    side: Side
    theme: Theme
    times: int


def habits(mistakes: Sequence[Mistake]) -> Iterator[Habit]:
    """Find the habit of each player who has one."""
    for side in SIDES:
        themes = (mistake.explanation.theme for mistake in mistakes if mistake.side == side)
        for theme, times in Counter(filter(None, themes)).most_common(1):
            if times >= _TIMES_FOR_A_HABIT:
                yield Habit(side, theme, times)


def mark_for(prospects_after: float) -> str:
    """Give "??" to a mistake that leaves the game looking lost, and "?" to any other."""
    return "??" if round(prospects_after) == LOSS else "?"


def misses_a_win_in_one(position: Position, move: Move) -> bool:
    """Tell whether a move could have won at once, and does not."""
    return rules.can_win(position) and not rules.wins(position, move.scored)


def examined(
    game: Game, move: Move, swing: Swing, best: Move | None, cancelled: Callable[[], bool]
) -> Mistake | None:
    """Explain why a game's next move is a mistake, or give None if it proves to be none.

    `best` is the best move that an earlier search found there, if there was one.
    """
    position = game.position
    analysis = Analysis(without_idle_history(game), cancelled)
    node = analysis.search.node_of(move)
    analysis.search.grow(_PUNISHMENT_BUDGET, node)
    analysis.shorten_win_after(node, _PROVER_EFFORT)

    winning_move = win_in_one(position)
    if winning_move:
        played = analysis.idea(node, swing.after)
        better = analysis.idea(analysis.search.node_of(winning_move))
    elif len(analysis.search.nodes) > 1:
        played = analysis.idea(node, swing.fell_to)
        rival = _Rivals(analysis, node, round(swing.fell_from)).nearest_sound(played, best)
        analysis.shorten_win_after(rival, _PROVER_EFFORT)
        better = analysis.idea(rival, swing.fell_from, _BETTER_LINE)
        if better.prospects - played.prospects < _LEAST_DROP:
            return None
    else:
        return None

    played = played.beside(better.move, game)
    assert played.flaw
    better = _short_of_the_fault(better, move, played.flaw)
    is_proven = bool(winning_move) or (played.exact and better.exact)
    return Mistake(
        ply=len(game.moves) + 1,
        played=played.move,
        better=better.move,
        before=better.prospects,
        after=played.prospects,
        wins_in=better.wins_in,
        loses_in=played.loses_in,
        played_idea=played,
        better_idea=better,
        explanation=played.flaw,
        is_sure=is_proven or swing.chance >= SURE,
    )


def _short_of_the_fault(better: Idea, played: Move, flaw: Explanation) -> Idea:
    """Trim a better move's line, so that it ends neither in the mistake nor with the pot blamed.

    Either may do no harm later on, but the line is there to show the difference. A proof is kept.
    """
    line = list(better.continuation)
    while line and not better.wins_in and line[-1].pot in (played.pot, *flaw.pots):
        line.pop()
    return better._replace(continuation=tuple(line))


class _Rivals:
    """The moves that could have been played instead of a mistake, to keep the position's value."""

    def __init__(self, analysis: Analysis, played: Node, value: int) -> None:
        self._analysis = analysis
        self._position = analysis.game.position
        self._played = played
        self._value = value
        # An estimate above this keeps the value.
        self._border = BORDER if value == WIN else -BORDER

    def nearest_sound(self, played: Idea, best: Move | None) -> Node:
        """Choose the sound move that is most like the mistake, or else the best one.

        Of several that are as near, it prefers one for which there is a reason.
        """
        self._search()
        for group in self._groups():
            sound = []
            for node in islice(filter(self._looks_sound, group), _MOST_CHECKED):
                if self._stays_sound(node):
                    if explain(self._position, played.move, node.move).theme:
                        return node
                    sound.append(node)
            if sound:
                return sound[0]
        if best:
            node = self._analysis.search.node_of(best)
            if node is not self._played:
                return node
        return self._ranked()[0]

    def _search(self) -> None:
        search = self._analysis.search
        search.nodes.remove(self._played)
        search.grow(_RIVALS_BUDGET)
        search.nodes.append(self._played)

    def _ranked(self) -> list[Node]:
        return [node for node in self._analysis.ranked() if node is not self._played]

    def _groups(self) -> Iterator[list[Node]]:
        """Give the other orders of the same marbles, then the pot's other scores, then other pots.

        The orders that move the fewest marbles come first. Each other way to begin a move is
        stood for by its best sowing.
        """
        played = self._played.move
        orders = []
        by_beginning: dict[tuple[int, str], Node] = {}
        for node in self._ranked():
            if beginning(node.move) == beginning(played):
                orders.append(node)
            else:
                by_beginning.setdefault(beginning(node.move), node)
        yield sorted(orders, key=self._pots_changed)
        yield [node for node in by_beginning.values() if node.move.pot == played.pot]
        yield [node for node in by_beginning.values() if node.move.pot != played.pot]

    def _pots_changed(self, node: Node) -> int:
        """Count the pots that a move leaves otherwise than the mistake does."""
        after_played = rules.play(self._position, self._played.move)
        after_rival = rules.play(self._position, node.move)
        pairs = zip(after_played.pots, after_rival.pots, strict=True)
        return sum(one != other for one, other in pairs)

    def _looks_sound(self, node: Node) -> bool:
        exact = self._analysis.oracle.value_of(node.move)
        if exact is not None:
            return exact >= self._value
        return node.value > self._border + _SAFE_MARGIN

    def _stays_sound(self, node: Node) -> bool:
        self._analysis.search.grow(_CHECK_BUDGET, node)
        return self._looks_sound(node)
