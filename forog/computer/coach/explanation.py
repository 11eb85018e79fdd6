"""The one reason that sets a good move apart from a bad one: a theme, or else the count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forog.coach_codes import Case, Theme
from forog.computer.coach.counting import HORIZON, cause_of, outlook
from forog.computer.coach.following import share_mended
from forog.computer.coach.themes import TESTS, Clue, Decision, Pair
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import Move, Position

# These tell where to drop a marble, which is no help if the pot or the score was wrong.
_ABOUT_THE_ORDER = (Theme.WOOD, Theme.GIFT, Theme.HOME)
# These only tell what a bad move does, so they are no reason to play a good one.
_ONLY_FAULTS = (Theme.FILL, Theme.PATIENCE, Theme.GIFT)
_MERITS = [theme for theme in TESTS if theme not in _ONLY_FAULTS]
_SEVERAL = {Theme.GIFT: Case.SEVERAL_GIFTS, Theme.HOME: Case.SEVERAL_SENT_AWAY}
_PROVEN = (Theme.WIN, Theme.THREAT)  # A win in one is the reason, whatever else is wrong.
_MOSTLY = 0.5  # A share of the ways to follow a theme.


class Explanation(NamedTuple):
    """What sets a good move apart from a bad one.

    A good move's has no theme if all that can be said is that it scores `marble` from its pot.
    """

    theme: Theme | None
    decision: Decision  # The first thing in which the two moves differ.
    pots: tuple[int, ...] = ()  # Those that the sentences speak of, to mark on the board.
    marble: str = ""  # The one that it is about, or the first of several.
    repeats: bool = False  # The bad move draws the game by repetition, and that is all.
    boards: tuple[Position, Position] | None = None  # Where the bad move leads, and the good one.
    turns: int = 0  # How many moves, of either player, lie between the two moves and the `boards`.
    lines: tuple[tuple[Move, ...], tuple[Move, ...]] = ((), ())  # Those moves, for each board.
    case: Case | None = None  # It chooses the words, in place of the theme.


def explain(position: Position, played: Move, better: Move) -> Explanation:
    """Tell why `played` is worse than `better`. With no theme, there are still the two boards.

    It gives the first theme whose advice mostly mends the mistake, or else the count, or else the
    theme that comes nearest to doing so.
    """
    pair = Pair(position, played, better)
    nearest, its_share = _bare(pair), 0.0
    for theme, clues in _candidates(pair):
        share = 1 if theme in _PROVEN else share_mended(pair, theme, clues)
        if share > _MOSTLY:
            return _by_theme(pair, theme, clues)
        if share > its_share:
            nearest, its_share = _by_theme(pair, theme, clues), share
    return _by_count(pair) or nearest


def explain_in(game: Game, played: Move, better: Move) -> Explanation:
    """Do as `explain` does for a game's next move, which may be bad only because of its history."""
    explanation = explain(game.position, played, better)
    if game.play(played).is_drawn_by_repetition and explanation.theme is not Theme.WIN:
        return _bare(Pair(game.position, played, better))._replace(repeats=True)
    return explanation


def merit(position: Position, move: Move, others: Sequence[Move]) -> Explanation | None:
    """Tell what a good move does that the first of the `others`, the most tempting, does not.

    Of several themes, it gives the one that sets the move apart from the most others.
    """
    if not others:
        return None
    pairs = [Pair(position, other, move) for other in others]
    tempting = pairs[0]
    reach = {
        theme: sum(any(TESTS[theme](pair)) for pair in pairs)
        for theme in _MERITS
        if speaks_of(theme, tempting.decision) and any(TESTS[theme](tempting))
    }
    if not reach:
        return _by_count(tempting)
    return theme_of(position, move, others[:1], max(reach, key=reach.__getitem__))


def deed(position: Position, move: Move) -> Explanation | None:
    """Tell what a move shows with no other beside it: that it wins, or that it scores."""
    if not move.scored:
        return None
    theme = Theme.WIN if rules.wins(position, move.scored) else None
    return Explanation(theme, "score", (move.pot,), move.scored)


def speaks_of(theme: Theme, decision: Decision) -> bool:
    """Tell whether a theme's advice can mend a wrong decision of some kind."""
    return decision == "order" or theme not in _ABOUT_THE_ORDER


def theme_of(
    position: Position, move: Move, worse: Sequence[Move], theme: Theme
) -> Explanation | None:
    """Explain a good move by a theme, if that tells it from every one of the `worse` moves."""
    pairs = [Pair(position, other, move) for other in worse]
    if pairs and all(any(TESTS[theme](pair)) for pair in pairs):
        return _by_theme(pairs[0], theme, [next(TESTS[theme](pairs[0]))])
    return None


def _candidates(pair: Pair) -> Iterator[tuple[Theme, list[Clue]]]:
    """Go through the themes that speak of the decision that was wrong, with each of their clues.

    Pots that are filled are taken together. Marbles are, only if moving one is not enough.
    """
    for theme, test in TESTS.items():
        clues = list(test(pair)) if speaks_of(theme, pair.decision) else []
        if len(clues) > 1 and theme is Theme.FILL:
            yield theme, clues
        for clue in clues:
            yield theme, [clue]
        if len(clues) > 1 and theme in _SEVERAL:
            yield theme, clues


def _bare(pair: Pair) -> Explanation:
    return Explanation(None, pair.decision, boards=(pair.after_bad, pair.after_good))


def _by_theme(pair: Pair, theme: Theme, clues: Sequence[Clue]) -> Explanation:
    pots = tuple(clue.pot for clue in clues)
    case = _SEVERAL.get(theme) if len(clues) > 1 else clues[0].case
    return _bare(pair)._replace(theme=theme, pots=pots, marble=clues[0].marble, case=case)


def _by_count(pair: Pair) -> Explanation | None:
    """Give the count, if it favours the good move, as soon as it does so for good.

    A win cuts a line short, so the boards are from before any.
    """
    explanation = None
    case, pots = cause_of(pair)
    for turns in range(HORIZON, -1, -1):
        bad, good = outlook(pair.after_bad, turns), outlook(pair.after_good, turns)
        if good.worth <= bad.worth:
            break
        if not (rules.winner(bad.board) or rules.winner(good.board)):
            explanation = Explanation(
                Theme.COUNT,
                pair.decision,
                pots,
                boards=(bad.board, good.board),
                turns=turns,
                lines=(bad.line, good.line),
                case=case,
            )
    return explanation
