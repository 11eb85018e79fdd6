"""Quick advice: a hint, the verdict on a try, an objection, and the answer to a draw offer."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol

from forog.computer.coach.analysis import Analysis, Idea
from forog.computer.coach.explanation import Explanation, explain_in
from forog.computer.coach.mistakes import SURE, Mistake, examined, misses_a_win_in_one
from forog.computer.coach.swings import swings
from forog.computer.coach.valuation import VALUES, Valuation, valued, without_idle_history
from forog.computer.search import never
from forog.engine.game import Game
from forog.engine.position import Move, Side

_HINT_BUDGET = 25_000
_OFFER_BUDGET = 10_000
_STANDS_BETTER = 0.1  # With these prospects or better, the computer declines a draw.

_TRY_BUDGET = 2_000  # For the line that follows a try.
_TRY_DEPTHS = (2, 3, 4)
_FAILS = 0.98  # From this chance that a try is worse than the better move, it is refused.
_HOLDS = 0.1  # Up to this chance, it is accepted.
_OBJECTION_DEPTHS = (0, 1, 2)  # No deeper, as a player is waiting.
_HARMLESS = 0.03  # A move with no more chance than this of being a mistake is let by at once.
_SETTLED = 0.005  # A position with less doubt than this is searched no deeper.

TryVerdict = Literal["holds", "fails", "repeats", "unsure"]


class KnownMistake(Protocol):
    """What is needed of a mistake to judge a try: a `Mistake` has it, and so has a stored one."""

    @property
    def played(self) -> Move: ...
    @property
    def better(self) -> Move: ...
    @property
    def is_sure(self) -> bool: ...


class Judged(NamedTuple):
    """The verdict on a move tried in place of a mistake. It "repeats" if it is that mistake."""

    verdict: TryVerdict
    # If it is bad, why it is worse than the better move. If not, why the mistake is worse than it.
    explanation: Explanation
    idea: Idea | None = None  # The move and its line, unless it repeats.
    is_exact: bool = False  # Otherwise the verdict is an estimate.


class DrawAnswer(NamedTuple):
    """Whether the computer accepts a draw, and whether it went by the exact tables."""

    accepts: bool
    exact: bool


def hint(game: Game, cancelled: Callable[[], bool] = never) -> Idea:
    """Find the best next move. The search has a budget and no clock, so a hint is repeatable."""
    analysis = Analysis(game, cancelled)
    analysis.search.grow(_HINT_BUDGET)
    analysis.shorten_wins(_HINT_BUDGET)
    return analysis.idea(analysis.best)


def verdict_at_sight(game: Game, move: Move, mistake: KnownMistake) -> TryVerdict:
    """Judge a try with no search, which can only tell the mistake itself and the better move."""
    after = game.play(move).position
    if after == game.play(mistake.played).position:
        return "repeats"
    return "holds" if after == game.play(mistake.better).position else "unsure"


def judge_try(
    game: Game, move: Move, mistake: KnownMistake, cancelled: Callable[[], bool] = never
) -> Judged:
    """Judge a move tried in place of a mistake. The `game` stands just before that mistake."""
    at_sight = verdict_at_sight(game, move, mistake)
    if at_sight == "repeats":
        return Judged("repeats", explain_in(game, move, mistake.better))

    tried, chance_it_is_worse = _compared(game, move, mistake.better, cancelled)
    analysis = Analysis(without_idle_history(game), cancelled)
    node = analysis.search.node_of(move)
    analysis.search.grow(_TRY_BUDGET, node)
    analysis.shorten_win_after(node, _HINT_BUDGET)
    prospects = -sum(value * chance for value, chance in tried.chances().items())
    idea = analysis.idea(node, prospects)

    misses_a_win = misses_a_win_in_one(game.position, move)
    is_surely_worse = chance_it_is_worse >= _FAILS and mistake.is_sure and not idea.wins_in
    if is_surely_worse or misses_a_win:
        idea = idea.beside(mistake.better, game)
        assert idea.flaw
        is_proven_loss = idea.exact and idea.verdict == "loss"
        return Judged("fails", idea.flaw, idea, misses_a_win or is_proven_loss)
    explanation = explain_in(game, mistake.played, move)
    # The move that a hint shows must hold, whatever a search now makes of it.
    if at_sight == "holds" or idea.wins_in or chance_it_is_worse <= _HOLDS:
        return Judged("holds", explanation, idea, idea.exact)
    return Judged("unsure", explanation, idea)


def _compared(
    game: Game, move: Move, better: Move, cancelled: Callable[[], bool]
) -> tuple[Valuation, float]:
    """Value the position after a move, and give the chance that another move is truly better."""
    after_move, after_better = game.play(move), game.play(better)
    tried = rival = None
    for depth in _TRY_DEPTHS:
        tried = _deepened(tried, after_move, depth, cancelled)
        rival = _deepened(rival, after_better, depth, cancelled)
        # Both are valued for the opponent, for whom more is better.
        chance = sum(
            tried.chances()[high] * rival.chances()[low]
            for high in VALUES
            for low in VALUES
            if low < high
        )
        # A refusal waits for the deepest search that could still change it.
        if chance <= _HOLDS:
            break
    assert tried
    return tried, chance


def _deepened(
    known: Valuation | None, game: Game, depth: int, cancelled: Callable[[], bool]
) -> Valuation:
    """Value a game's last position at a depth, unless a shallower search has left no doubt."""
    if known and known.depth > 0 and known.doubt < _SETTLED:
        return known
    return valued(game, depth, cancelled)


def objection(game: Game, move: Move, cancelled: Callable[[], bool] = never) -> Mistake | None:
    """Object to a game's next move, if it is surely a mistake and there is a plain reason.

    A missed win in one counts, as it does in the review.
    """
    played = game.play(move)
    misses_a_win = misses_a_win_in_one(game.position, move)
    before = after = None
    for depth in _OBJECTION_DEPTHS:
        before = _deepened(before, game, depth, cancelled)
        after = _deepened(after, played, depth, cancelled)
        (swing,) = swings([before, after], played.is_drawn_by_repetition)
        if swing.chance <= _HARMLESS:
            break
    assert before
    if cancelled() or not (misses_a_win or swing.chance >= SURE):
        return None
    mistake = examined(game, move, swing, before.best, cancelled)
    can_say_why = mistake and (mistake.explanation.theme or mistake.explanation.repeats)
    return mistake if can_say_why else None


def answer_to_draw(game: Game, side: Side, cancelled: Callable[[], bool] = never) -> DrawAnswer:
    """Decide whether `side` accepts a draw. It does, unless it stands better."""
    analysis = Analysis(game, cancelled)
    exact = analysis.oracle.value is not None
    if not exact:
        analysis.search.grow(_OFFER_BUDGET)
    prospects = analysis.prospects(analysis.best)
    if side != game.position.turn:
        prospects = -prospects
    return DrawAnswer(accepts=prospects < _STANDS_BETTER, exact=exact)
