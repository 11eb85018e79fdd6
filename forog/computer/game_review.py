"""The review of a game: who stood better after each move, and the moves that changed its course."""

from collections.abc import Callable
from typing import NamedTuple

from forog.computer.analysis import Idea
from forog.computer.game_analysis import GameAnalysis, Swing, blame
from forog.computer.search import never
from forog.engine.game import Game
from forog.engine.position import OPPONENT, Move, Side

# Drops in prospects. From a sure win to a sure draw is 1.
_SUSPECT_DROP = 0.15  # A move that drops so much is looked at more closely.
_MISTAKE_DROP = 0.5  # A move that drops so much is a mistake.
_BLAMED_DROP = 0.03  # This is enough for a move that may have lost the game.

_LEAST_BLAME = 0.03  # From this chance up, a move "may have lost the game".
_MOST_OF_THE_BLAME = 0.5  # Above this chance, it is said to have lost the game.
_WINNING = 0.5  # Prospects above this look like a win, and below its negative like a loss.
_MOST_MISTAKES = 6

# The first pass calls `so_far` about so many times, but leaves at least so many moves between.
_FIRST_PASS_UPDATES = 8
_LEAST_MOVES_BETWEEN_UPDATES = 8


class _CloserLook(NamedTuple):
    """A later pass, which searches the most suspect moves again."""

    moves_per_suspect: int  # A longer game has more of its moves looked at,
    most_suspects: int  # but never more than this.
    budget: int  # For each of them.


_CLOSER_LOOKS = (
    _CloserLook(moves_per_suspect=4, most_suspects=16, budget=1_000),
    _CloserLook(moves_per_suspect=8, most_suspects=8, budget=3_000),
)


class Mistake(NamedTuple):
    """Move number `ply`, counted from 1, with its player's prospects before and after it.

    Prospects are estimates, from -1 for a loss to 1 for a win. `wins_in` and `loses_in` are proven,
    or None: in how many moves `better` wins, and in how many the opponent can after `played`.
    The two ideas give the line that follows each move, and the reasons.
    """

    ply: int
    played: Move
    better: Move
    before: float
    after: float
    wins_in: int | None
    loses_in: int | None
    played_idea: Idea
    better_idea: Idea
    lost_the_game: bool


class Review(NamedTuple):
    """The review of a game, as far as it has got. `Review()` is one that has not begun."""

    prospects: tuple[float, ...] = ()  # A's, after each move.
    mistakes: tuple[Mistake, ...] = ()  # The worst few in the order of play, once it is finished.
    marks: tuple[tuple[int, str], ...] = ()  # The ply of each mistake so far, with "?" or "??".
    exact: bool = False  # Whether all of the prospects come from the tables.
    is_finished: bool = False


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
    """Find the worst few mistakes of a game, or only those of one `side`.

    It glances at every move, and then looks more closely at the suspect ones. `progress` is told
    how many moves it has glanced at, and `so_far` is given an unfinished review now and then.
    Once `cancelled()` is true, it finishes with the moves that it has seen.
    """
    reviewer = _Reviewer(game, side, so_far, cancelled)
    reviewer.glance_at_every_move(progress)
    for look in _CLOSER_LOOKS:
        reviewer.look_closer(look)
    return reviewer.finished_review()


class _Reviewer:
    """The steps of one review."""

    def __init__(
        self,
        game: Game,
        side: Side | None,
        so_far: Callable[[Review], object],
        cancelled: Callable[[], bool],
    ) -> None:
        self._game = game
        self._side = side
        self._so_far = so_far
        self._cancelled = cancelled
        self._analysis = GameAnalysis(game, cancelled)

    def glance_at_every_move(self, progress: Callable[[int], object]) -> None:
        """Give each position a short search."""
        total = len(self._game.moves)
        between_updates = max(_LEAST_MOVES_BETWEEN_UPDATES, total // _FIRST_PASS_UPDATES)
        for ply in range(1, total + 1):
            if self._cancelled():
                return
            self._analysis.take_in_a_move()
            progress(ply)
            if ply % between_updates == 0:
                self._so_far(self._unfinished_review(self._analysis.swings()))

    def look_closer(self, look: _CloserLook) -> None:
        """Search the gravest suspects, one at a time, as each search can change their order."""
        count = min(len(self._game.moves) // look.moves_per_suspect + 1, look.most_suspects)
        searched: set[int] = set()
        for _ in range(count):
            if self._cancelled():
                return
            swings = self._analysis.swings()
            self._so_far(self._unfinished_review(swings))
            gravest = self._suspects(swings, _SUSPECT_DROP)[:count]
            waiting = [swing.ply for swing in gravest if swing.ply not in searched]
            if waiting:
                self._analysis.look_closer(waiting[0], look.budget)
                searched.add(waiting[0])

    def finished_review(self) -> Review:
        """Explain each mistake, and give the whole review."""
        swings = self._analysis.swings()
        chances = self._blame(swings)
        mistakes = tuple(
            self._explained(swing, chances.get(swing.ply, 0) > _MOST_OF_THE_BLAME)
            for swing in self._worst(swings)
        )
        return self._unfinished_review(swings)._replace(mistakes=mistakes, is_finished=True)

    def _unfinished_review(self, swings: list[Swing]) -> Review:
        return Review(
            prospects=tuple(self._prospects_of_a(swing) for swing in swings),
            marks=tuple((swing.ply, _mark(swing)) for swing in self._worst(swings)),
            exact=all(swing.exact for swing in swings),
        )

    def _explained(self, swing: Swing, lost_the_game: bool) -> Mistake:
        played, better = self._analysis.ideas(swing)
        return Mistake(
            ply=swing.ply,
            played=played.move,
            better=better.move,
            before=better.prospects,
            after=played.prospects,
            wins_in=better.wins_in,
            loses_in=played.loses_in,
            played_idea=played,
            better_idea=better,
            lost_the_game=lost_the_game,
        )

    def _worst(self, swings: list[Swing]) -> list[Swing]:
        """Pick the moves to list as mistakes, in the order of play."""
        worst = self._suspects(swings, _MISTAKE_DROP)[:_MOST_MISTAKES]
        return sorted(worst, key=lambda swing: swing.ply)

    def _suspects(self, swings: list[Swing], least_drop: float) -> list[Swing]:
        """List the moves that drop so much or may have lost the game, the gravest first."""
        chances = self._blame(swings)
        blamed = {ply: chance for ply, chance in chances.items() if chance >= _LEAST_BLAME}

        def is_suspect(swing: Swing) -> bool:
            if self._side is not None and self._mover(swing) != self._side:
                return False
            return swing.drop >= least_drop or (swing.ply in blamed and swing.drop >= _BLAMED_DROP)

        def gravity(swing: Swing) -> tuple[float, bool, bool, float, int]:
            was_winning = swing.before > _WINNING
            return blamed.get(swing.ply, 0), swing.is_forced, was_winning, swing.drop, swing.ply

        return sorted(filter(is_suspect, swings), key=gravity, reverse=True)

    def _blame(self, swings: list[Swing]) -> dict[int, float]:
        """Give the chance that each ply lost the game. Only a whole game with a loser has any."""
        outcome = self._game.outcome
        if not (outcome and outcome.winner) or len(swings) < len(self._game.moves):
            return {}
        return blame(self._game, swings, OPPONENT[outcome.winner])

    def _prospects_of_a(self, swing: Swing) -> float:
        prospects = float(swing.after)
        return prospects if self._mover(swing) == "A" else -prospects

    def _mover(self, swing: Swing) -> Side:
        return self._game.positions[swing.ply - 1].turn


def _mark(swing: Swing) -> str:
    """Give "??" to a mistake that leaves the game looking lost, and "?" to any other."""
    return "??" if swing.after < -_WINNING else "?"
