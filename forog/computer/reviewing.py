"""Going through a game for the moves that changed its course."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from forog.computer.analysis import Idea
from forog.computer.hindsight import Hindsight, Swing, blame
from forog.computer.search import never
from forog.engine.game import Game
from forog.engine.position import OPPONENT, Move, Side

# For every so many moves, and up to a limit, a suspect one gets that budget.
_CLOSER_LOOKS = ((4, 16, 1_000), (8, 8, 3_000))
_SUSPECT, _MISTAKE = 0.15, 0.5  # Losses of prospects. From a sure win to a sure draw is 1.
_TO_BLAME = 0.03  # With this chance of having lost the game, a move is listed for a smaller loss.
_MOST_MISTAKES = 6
_FIRST_LOOKS_A_REPORT = 8


class Mistake(NamedTuple):
    """Move number `ply`, counted from 1, with its player's prospects before and after it.

    Prospects are estimates, from -1 for a loss to 1 for a win. `wins_in` and `loses_in` are proven,
    or None: in how many moves `better` wins, and in how many the opponent can after `played`.
    """

    ply: int
    played: Move
    better: Move
    before: float
    after: float
    wins_in: int | None
    loses_in: int | None


class Review(NamedTuple):
    """A's prospects after each move, and the worst few mistakes in the order of play."""

    prospects: tuple[float, ...]
    mistakes: tuple[Mistake, ...]


class Finding(NamedTuple):
    """A mistake, with all that the coach has to show."""

    ply: int
    played: Idea
    better: Idea
    lost_the_game: bool


class Report(NamedTuple):
    """A review as far as it has got. It has `findings` only at the end."""

    prospects: tuple[float, ...] = ()
    marks: tuple[tuple[int, str], ...] = ()
    exact: bool = False
    findings: tuple[Finding, ...] | None = None


def review(
    game: Game,
    *,
    progress: Callable[[int], object] = lambda _: None,
    cancelled: Callable[[], bool] = never,
) -> Review:
    """`progress` is told how many moves are done. If `cancelled()`, only those are reviewed."""
    *_, report = reports(game, None, progress, cancelled)
    mistakes = (
        Mistake(
            ply, did.move, could.move, could.prospects, did.prospects, could.wins_in, did.loses_in
        )
        for ply, did, could, _ in report.findings or ()
    )
    return Review(report.prospects, tuple(mistakes))


def reports(
    game: Game,
    only: Side | None = None,
    progress: Callable[[int], object] = lambda _: None,
    cancelled: Callable[[], bool] = never,
) -> Iterator[Report]:
    """Ever better ones: a glance at every move, and then a closer look at the suspect."""
    hindsight, loser = Hindsight(game, cancelled), _loser(game)

    def suspects(swings: list[Swing], least_drop: float) -> list[Swing]:
        """The gravest first."""
        chances = blame(game, swings, loser) if loser and len(swings) == len(game.moves) else {}
        blamed = {ply: chance for ply, chance in chances.items() if chance >= _TO_BLAME}
        own = (it for it in swings if only in (None, game.positions[it.ply - 1].turn))
        return sorted(
            (
                it
                for it in own
                if it.drop >= least_drop or (it.ply in blamed and it.drop >= _TO_BLAME)
            ),
            key=lambda it: (
                blamed.get(it.ply, 0),
                it.is_forced,
                it.before > _MISTAKE,
                it.drop,
                it.ply,
            ),
            reverse=True,
        )

    def report(swings: list[Swing]) -> Report:
        listed = suspects(swings, _MISTAKE)[:_MOST_MISTAKES]
        signs = (1 if position.turn == "A" else -1 for position in game.positions)
        return Report(
            tuple(sign * float(swing.after) for sign, swing in zip(signs, swings, strict=False)),
            tuple(sorted((it.ply, "??" if it.after < -_MISTAKE else "?") for it in listed)),
            all(swing.exact for swing in swings),
        )

    for ply in range(1, len(game.moves) + 1):
        if cancelled():
            break
        hindsight.take_in_a_move()
        progress(ply)
        if ply % max(_FIRST_LOOKS_A_REPORT, len(game.moves) // _FIRST_LOOKS_A_REPORT) == 0:
            yield report(hindsight.swings())
    for moves, most, budget in _CLOSER_LOOKS:
        count = min(len(game.moves) // moves + 1, most)
        done: set[int] = set()
        for _ in range(count):
            yield report(swings := hindsight.swings())
            gravest = suspects(swings, _SUSPECT)[:count]
            if swing := next((it for it in gravest if it.ply not in done), None):
                hindsight.look_closer(swing.ply, budget)
                done.add(swing.ply)
    listed = suspects(swings := hindsight.swings(), _MISTAKE)[:_MOST_MISTAKES]
    chances = blame(game, swings, loser) if loser else {}
    findings = (
        Finding(it.ply, *hindsight.ideas(it), chances.get(it.ply, 0) > 1 / 2)
        for it in sorted(listed)
    )
    yield report(swings)._replace(findings=tuple(findings))


def _loser(game: Game) -> Side | None:
    return OPPONENT[game.outcome.winner] if game.outcome and game.outcome.winner else None
