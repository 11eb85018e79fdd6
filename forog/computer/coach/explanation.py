"""The one reason that sets a good move apart from a bad one: a theme, or else the count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer.coach.board_facts import lead_of
from forog.computer.coach.counting import HORIZON, outlook
from forog.computer.coach.punishment import Sequel
from forog.computer.coach.themes import TESTS, Clue, Decision, Pair
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import Move, Position

# These tell where to drop a marble, which is no help if the pot or the score was wrong.
_ABOUT_THE_ORDER = (Theme.GIFT, Theme.HOME)
# These only tell what a bad move does, so they are no reason to play a good one.
_ONLY_FAULTS = (Theme.FILL, Theme.PATIENCE, Theme.GIFT)
_MERITS = [theme for theme in TESTS if theme not in _ONLY_FAULTS]


class Explanation(NamedTuple):
    """What sets a good move apart from a bad one.

    A good move's has no theme if all that can be said is that it scores `marble` from its pot.
    """

    theme: Theme | None
    decision: Decision  # The first thing in which the two moves differ.
    pots: tuple[int, ...] = ()  # To mark on the board. The sentences speak of the first.
    marble: str = ""
    sequel: Sequel | None = None  # How the opponent makes use of the bad move, in its punishment.
    repeats: bool = False  # The bad move draws the game by repetition, and that is all.
    boards: tuple[Position, Position] | None = None  # Where the bad move leads, and the good one.
    turns: int = 0  # How many moves, of either player, lie between the two moves and the `boards`.


def explain(
    position: Position, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Tell why `played` is worse than `better`. With no theme, there are still the two boards.

    The `punishment` is the line after `played`. If there is one, it must bear the theme out.
    """
    pair = Pair(position, played, better, punishment)
    for theme, clue in _clues(pair):
        if clue.is_borne_out or not punishment:
            return _by_theme(pair, theme, clue)
    return _by_count(pair) or _bare(pair)


def explain_in(
    game: Game, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Do as `explain` does for a game's next move, which may be bad only because of its history."""
    explanation = explain(game.position, played, better, punishment)
    if game.play(played).is_drawn_by_repetition and explanation.theme is not Theme.WIN:
        return _bare(Pair(game.position, played, better))._replace(repeats=True)
    return explanation


def merit(position: Position, move: Move, others: Sequence[Move]) -> Explanation | None:
    """Tell what a good move does that `others` do not. The most tempting of them comes first."""
    if rules.wins(position, move.scored):
        return Explanation(Theme.WIN, "score", (move.pot,), move.scored)
    for rivals in (others, others[:1]):
        if found := theme_of(position, move, rivals, _MERITS):
            return found
    if move.scored:
        return Explanation(None, "score", (move.pot,), move.scored)
    return next(filter(None, (_by_count(Pair(position, other, move)) for other in others)), None)


def theme_of(
    position: Position, move: Move, worse: Sequence[Move], among: Sequence[Theme] = tuple(TESTS)
) -> Explanation | None:
    """Find a theme, `among` some, that tells a good move from every one of the `worse` moves."""
    if not worse:
        return None
    first, *others = [Pair(position, other, move) for other in worse]
    for theme in among:
        clues = list(TESTS[theme](first))
        if clues and all(any(TESTS[theme](pair)) for pair in others):
            return _by_theme(first, theme, clues[0])
    return None


def _clues(pair: Pair) -> Iterator[tuple[Theme, Clue]]:
    """Go through the themes that speak of the decision that was wrong."""
    for theme, test in TESTS.items():
        if pair.decision == "order" or theme not in _ABOUT_THE_ORDER:
            for clue in test(pair):
                yield theme, clue


def _bare(pair: Pair) -> Explanation:
    return Explanation(None, pair.decision, boards=(pair.after_bad, pair.after_good))


def _by_theme(pair: Pair, theme: Theme, clue: Clue) -> Explanation:
    pots = [clue.pot]
    if clue.sequel and clue.sequel.pot != clue.pot:
        pots.append(clue.sequel.pot)
    return _bare(pair)._replace(
        theme=theme, pots=tuple(pots), marble=clue.marble, sequel=clue.sequel
    )


def _by_count(pair: Pair) -> Explanation | None:
    """Give the count, if it favours the good move."""
    bad, good = outlook(pair.after_bad, HORIZON), outlook(pair.after_good, HORIZON)
    if rules.winner(bad.board) or rules.winner(good.board):
        return None
    if lead_of(good.board, pair.mover) <= lead_of(bad.board, pair.mover):
        return None
    return Explanation(Theme.COUNT, pair.decision, boards=(bad.board, good.board), turns=HORIZON)
