"""The review of a game: who stood better after each move, and the moves that changed its course."""

from collections.abc import Callable
from typing import NamedTuple

from forog.computer.coach.mistakes import (
    SURE,
    Habit,
    Mistake,
    examined,
    habits,
    mark_for,
    misses_a_win_in_one,
)
from forog.computer.coach.praise import GoodMove, good_moves
from forog.computer.coach.swings import Swing, swings
from forog.computer.coach.valuation import DEPTHS, LOSS, WIN, Valuation, glance, valued
from forog.computer.search import never
from forog.engine.game import Ending, Game, played_only
from forog.engine.position import OPPONENT, SIDES, Side
from forog.solver.tables import Tables

_MOST_MISTAKES = 6

# The chances that a move lost the game, from which it is looked into, listed, and said to have.
_BLAME_TO_SUSPECT = 0.003
_BLAME_TO_LIST = 0.1
_MOST_OF_THE_BLAME = 0.5
_CHANCE_TO_SUSPECT = 0.03  # The same for any other mistake. It is listed once it is `SURE`.
_CHANCE_TO_LIST_A_FALL = 0.5  # A fall to a loss is listed sooner, as the graph shows it anyway.

_MOST_SUSPECTS = 10  # At any one time. As some are cleared, others take their place.
_LEAST_DEPTH = 1  # No move is listed on the network's word alone.
_DEEPEST_UNLESS_BLAMED = 3
_SETTLED = 0.002  # A position is searched no deeper once its doubt is less than this.
# The budget for all of the searches. It has a limit, so that a long game takes no longer.
_LEAST_BUDGET = 10_000
_BUDGET_FOR_A_PLY = 1_000
_MOST_BUDGET = 120_000
_COST_OF_STARTING = 200  # A search values each of the first moves, beyond its budget.


class NeedlessLoss(NamedTuple):
    """A game that `side` resigned, or lost on time, in a position that was not lost."""

    side: Side
    ending: Ending
    exact: bool  # Whether that is proven, or only a confident estimate.


class Review(NamedTuple):
    """The review of a game, as far as it has got. `Review()` is one that has not begun."""

    prospects: tuple[float, ...] = ()  # A's, after each move.
    mistakes: tuple[Mistake, ...] = ()  # The worst few in the order of play, once it is finished.
    marks: tuple[tuple[int, str], ...] = ()  # The ply of each mistake so far, with "?" or "??".
    exact: bool = False  # Whether all of the prospects are proven.
    is_finished: bool = False
    needless_loss: NeedlessLoss | None = None
    habits: tuple[Habit, ...] = ()  # At most one for each player.
    side: Side | None = None  # Whose moves it is about, or None for both players'.
    good_moves: tuple[GoodMove, ...] = ()  # In the order of play, once it is finished.


def _ignore(_: object) -> None:
    """Do nothing, for a caller who does not follow the progress."""


def review(
    game: Game,
    *,
    side: Side | None = None,
    progress: Callable[[int], object] = _ignore,
    so_far: Callable[[Review], object] = _ignore,
    cancelled: Callable[[], bool] = never,
) -> Review:
    """Find the worst few mistakes of a game and its best moves, or only those of one `side`.

    It glances at every move, and then looks more closely at the suspect ones. `progress` is told
    how many moves it has glanced at, and `so_far` is given an unfinished review now and then.
    Once `cancelled()` is true, it finishes with the moves that it has seen.
    """
    reviewer = _Reviewer(game, side, cancelled)
    reviewer.glance_at_every_move(progress)
    reviewer.look_closer(so_far)
    return reviewer.finished_review()


class _Reviewer:
    """The steps of one review. Position number `ply` is the one after that move."""

    def __init__(self, game: Game, side: Side | None, cancelled: Callable[[], bool]) -> None:
        self._game = played_only(game)
        self._outcome = game.outcome
        self._side = side
        self._cancelled = cancelled
        self._valuations = [valued(self._game.at(0), 0, cancelled)]
        self._swings: list[Swing] = []
        self._missed_wins: set[int] = set()  # The plies that could have won at once.

    # Valuing the positions

    def glance_at_every_move(self, progress: Callable[[int], object]) -> None:
        """Value each position with no search."""
        game = self._game
        tables = Tables(game.start.variants)
        for ply, move in enumerate(game.moves, 1):
            if self._cancelled():
                break
            if ply == len(game.moves):
                self._valuations.append(valued(game, 0, self._cancelled))
            else:
                self._valuations.append(glance(game.positions[ply], tables))
            if misses_a_win_in_one(game.positions[ply - 1], move):
                self._missed_wins.add(ply)
            progress(ply)
        self._weigh_the_moves()

    def look_closer(self, so_far: Callable[[Review], object]) -> None:
        """Search the doubtful positions one at a time, as each search can change the suspects."""
        budget = min(_LEAST_BUDGET + _BUDGET_FOR_A_PLY * len(self._swings), _MOST_BUDGET)
        shown = None
        while not self._cancelled():
            unfinished = self._unfinished_review()
            if unfinished.marks != shown:
                so_far(unfinished)
                shown = unfinished.marks
            ply = min(self._doubtful_positions(), key=self._turn_to_be_searched, default=None)
            if ply is None:
                return
            depth = self._valuations[ply].depth + 1
            budget -= DEPTHS[depth].budget + _COST_OF_STARTING
            if budget < 0:
                return
            self._valuations[ply] = valued(self._game.at(ply), depth, self._cancelled)
            self._weigh_the_moves()

    def _weigh_the_moves(self) -> None:
        is_repetition = self._game.is_drawn_by_repetition
        self._swings = swings(self._valuations, is_repetition and self._has_seen_every_move)

    @property
    def _has_seen_every_move(self) -> bool:
        return len(self._valuations) == len(self._game.positions)

    def _doubtful_positions(self) -> list[int]:
        """List the positions that are worth a deeper search, those of the gravest suspect first."""
        deepest: dict[int, int] = {}
        for swing in self._suspects():
            is_blamed = self._blame(swing) >= _BLAME_TO_SUSPECT
            for ply in (swing.ply - 1, swing.ply):
                deepest.setdefault(ply, len(DEPTHS) - 1 if is_blamed else _DEEPEST_UNLESS_BLAMED)
        if self._gave_up():
            deepest.setdefault(len(self._swings), _DEEPEST_UNLESS_BLAMED)
        return [ply for ply, depth in deepest.items() if _is_open(self._valuations[ply], depth)]

    def _turn_to_be_searched(self, ply: int) -> tuple[int, float]:
        """Put the cheapest searches first, and among those the most doubtful position."""
        valuation = self._valuations[ply]
        return valuation.depth, -valuation.doubt

    # Choosing the mistakes

    def _suspects(self) -> list[Swing]:
        """List the few moves that may be among the worst mistakes, the gravest first."""
        return self._gravest(_CHANCE_TO_SUSPECT, _BLAME_TO_SUSPECT)[:_MOST_SUSPECTS]

    def _worst(self) -> list[Swing]:
        """Pick the moves to list as mistakes, in the order of play."""
        worst = self._gravest(SURE, _BLAME_TO_LIST)[:_MOST_MISTAKES]
        return sorted(worst, key=lambda swing: swing.ply)

    def _gravest(self, least_chance: float, least_blame: float) -> list[Swing]:
        """List the moves with such a chance of being a mistake, or of having lost the game."""

        def is_in_question(swing: Swing) -> bool:
            if self._side not in (None, self._mover(swing)):
                return False
            return (
                swing.chance >= least_chance
                or (swing.chance >= _CHANCE_TO_LIST_A_FALL and round(swing.fell_to) == LOSS)
                or self._blame(swing) >= least_blame
                or swing.ply in self._missed_wins
            )

        def gravity(swing: Swing) -> tuple[bool, bool, bool, bool, float, int]:
            blame = self._blame(swing)
            return (
                blame > _MOST_OF_THE_BLAME,
                swing.ply in self._missed_wins,
                blame >= least_blame,
                swing.chance >= least_chance,
                # Rounded, so that of two mistakes that are alike the later comes first.
                round(swing.chance * (swing.fell_from - swing.fell_to), 1),
                swing.ply,
            )

        return sorted(filter(is_in_question, self._swings), key=gravity, reverse=True)

    def _blame(self, swing: Swing) -> float:
        """Give the chance that a move lost the game. Only a whole game with a loser has any."""
        if self._has_seen_every_move and self._mover(swing) == self._loser:
            return swing.blame
        return 0

    @property
    def _loser(self) -> Side | None:
        if self._outcome and self._outcome.winner:
            return OPPONENT[self._outcome.winner]
        return None

    def _mover(self, swing: Swing) -> Side:
        return self._game.positions[swing.ply - 1].turn

    # Giving the review

    def finished_review(self) -> Review:
        """Explain each mistake, and give the whole review."""
        mistakes = tuple(filter(None, map(self._explained, self._worst())))
        return self._unfinished_review()._replace(
            mistakes=mistakes,
            marks=tuple((mistake.ply, mistake.mark) for mistake in mistakes),
            is_finished=True,
            needless_loss=self._needless_loss(),
            habits=tuple(habits(mistakes)),
            good_moves=tuple(sorted(good for side in SIDES for good in self._good_moves(side))),
        )

    def _good_moves(self, side: Side) -> list[GoodMove]:
        if self._side not in (None, side):
            return []
        own = [swing for swing in self._swings if self._mover(swing) == side]
        return good_moves(self._game, own, self._cancelled)

    def _unfinished_review(self) -> Review:
        return Review(
            prospects=tuple(self._prospects_of_a(swing) for swing in self._swings),
            marks=tuple((swing.ply, mark_for(swing.fell_to)) for swing in self._worst()),
            exact=self._is_proven_from(0),
            side=self._side,
        )

    def _prospects_of_a(self, swing: Swing) -> float:
        return swing.after if self._mover(swing) == "A" else -swing.after

    def _is_proven_from(self, ply: int) -> bool:
        return all(valuation.proven is not None for valuation in self._valuations[ply:])

    def _explained(self, swing: Swing) -> Mistake | None:
        before = self._game.at(swing.ply - 1)
        move = self._game.moves[swing.ply - 1]
        best = self._valuations[swing.ply - 1].best
        mistake = examined(before, move, swing, best, self._cancelled)
        if mistake is None:
            return None
        lost_the_game = self._blame(swing) > _MOST_OF_THE_BLAME
        return mistake._replace(
            lost_the_game=lost_the_game,
            is_loss_proven=lost_the_game and mistake.exact and self._is_proven_from(swing.ply),
            may_have_lost_the_game=self._blame(swing) >= _BLAME_TO_LIST,
        )

    def _gave_up(self) -> bool:
        """Tell whether a player under review lost by resigning or on time."""
        if self._loser is None or self._game.outcome or not self._has_seen_every_move:
            return False
        return self._side in (None, self._loser)

    def _needless_loss(self) -> NeedlessLoss | None:
        if not (self._outcome and self._loser and self._gave_up()):
            return None
        last = self._valuations[-1]
        lost = LOSS if self._game.position.turn == self._loser else WIN
        if 1 - last.chances()[lost] < SURE:
            return None
        return NeedlessLoss(self._loser, self._outcome.ending, exact=last.proven is not None)


def _is_open(valuation: Valuation, deepest: int) -> bool:
    """Tell whether a position should be searched again, if it may be searched so deep."""
    if valuation.proven is not None or valuation.depth >= deepest:
        return False
    return valuation.depth < _LEAST_DEPTH or valuation.doubt >= _SETTLED
