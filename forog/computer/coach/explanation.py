"""The one reason that sets a good move apart from a bad one: a theme, or else the count."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from forog.coach_codes import Theme
from forog.computer.coach.counting import HORIZON, outlook
from forog.computer.coach.punishment import Sequel
from forog.computer.coach.themes import TESTS, Clue, Decision, Pair
from forog.computer.network import network
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.moves import openings, sowings
from forog.engine.position import Move, Position, without

# These tell where to drop a marble, which is no help if the pot or the score was wrong.
_ABOUT_THE_ORDER = (Theme.WOOD, Theme.GIFT, Theme.HOME)
# These only tell what a bad move does, so they are no reason to play a good one.
_ONLY_FAULTS = (Theme.FILL, Theme.PATIENCE, Theme.GIFT)
_MERITS = [theme for theme in TESTS if theme not in _ONLY_FAULTS]
_OFTEN_ENOUGH = 0.5  # A share of the ways to follow a theme.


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
    lines: tuple[tuple[Move, ...], ...] = ()  # For the count: from each move to its board.


def explain(
    position: Position, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Tell why `played` is worse than `better`. With no theme, there are still the two boards.

    The `punishment` is the line after `played`. A theme that it does not bear out is a last resort,
    and so is a vague one.
    """
    pair = Pair(position, played, better, punishment)
    clues = list(_clues(pair))
    borne_out = [(theme, clue) for theme, clue in clues if clue.is_borne_out or not punishment]
    sharp = [(theme, clue) for theme, clue in borne_out if not _is_vague(pair, theme)]
    # `spare` foretells the next turn, which the punishment may belie. The rest tell of the board.
    true_anyway = [(theme, clue) for theme, clue in clues if theme is not Theme.SPARE]
    return (
        _first_that_mends(pair, sharp)
        or _by_count(pair)
        or _first_that_mends(pair, borne_out + true_anyway)
        or _bare(pair)
    )


def explain_in(
    game: Game, played: Move, better: Move, punishment: Sequence[Move] = ()
) -> Explanation:
    """Do as `explain` does for a game's next move, which may be bad only because of its history."""
    explanation = explain(game.position, played, better, punishment)
    if game.play(played).is_drawn_by_repetition and explanation.theme is not Theme.WIN:
        return _bare(Pair(game.position, played, better))._replace(repeats=True)
    return explanation


def merit(position: Position, move: Move, others: Sequence[Move]) -> Explanation | None:
    """Tell what a good move does that all `others` do not, or else the first, the most tempting."""
    if not others:
        return None
    tempting = Pair(position, others[0], move)
    among = [theme for theme in _MERITS if speaks_of(theme, tempting.decision)]
    return (
        theme_of(position, move, others, among)
        or theme_of(position, move, others[:1], among)
        or _by_count(tempting)
    )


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
        if speaks_of(theme, pair.decision):
            for clue in test(pair):
                yield theme, clue


def _is_vague(pair: Pair, theme: Theme) -> bool:
    """Tell whether `spare` leads as well to a third pot or score, which looks no better.

    Often any other move keeps a waiting move in hand, even one that gives much away.
    """
    if theme is not Theme.SPARE:
        return False
    position = pair.position
    for choice in openings(position):
        if choice in ((move.pot, move.scored) for move in (pair.bad, pair.good)):
            continue
        # The order of sowing does not alter who can wait, so one is tried.
        move, board = next(sowings(position, *choice))
        if any(TESTS[theme](Pair(position, pair.bad, move))) and not _looks_mended(pair, board):
            return True
    return False


def _looks_mended(pair: Pair, board: Position) -> bool:
    """Tell whether the network puts a board nearer to the good move's than to the bad move's."""
    evaluate = network().evaluate
    # The boards are valued for the opponent, so less is better.
    return evaluate(board) < (evaluate(pair.after_bad) + evaluate(pair.after_good)) / 2


def _first_that_mends(pair: Pair, clues: Sequence[tuple[Theme, Clue]]) -> Explanation | None:
    for theme, clue in clues:
        if _mends(pair, theme, clue):
            return _by_theme(pair, theme, clue)
    return None


def _mends(pair: Pair, theme: Theme, clue: Clue) -> bool:
    """Tell whether moving the marble that a theme blames is often enough, by the network.

    It is not if several are misplaced, or if any that could take its place is as bad.
    """
    if theme not in _ABOUT_THE_ORDER:
        return True
    position = pair.position
    moves = following(position, pair.bad, theme, clue.pot, clue.marble)
    advised = [rules.play(position, move) for move in moves]
    mended = [board for board in advised if _looks_mended(pair, board)]
    return bool(mended) and len(mended) >= _OFTEN_ENOUGH * len(advised)


def following(
    position: Position, played: Move, theme: Theme, pot: int, marble: str
) -> Iterator[Move]:
    """Give each sowing that does as a theme says of a pot and a marble, by one swap."""
    for move in _swaps(position, played, marble):
        clues = TESTS[theme](Pair(position, played, move))
        if any(clue.pot == pot and clue.marble == marble for clue in clues):
            yield move


def _swaps(position: Position, move: Move, marble: str) -> Iterator[Move]:
    """Give each sowing in which a marble of some colour has changed places with another."""
    order = move.sown + without(position.pots[move.pot], move.scored + move.sown)
    for first, second in combinations(range(len(order)), 2):
        if order[first] != order[second] and marble in (order[first], order[second]):
            swapped = list(order)
            swapped[first], swapped[second] = order[second], order[first]
            yield move._replace(sown="".join(swapped[: len(move.sown)]))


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
    """Give the count, if it favours the good move, as soon as it does so for good.

    A win cuts a line short, so the boards are from before any.
    """
    explanation = None
    for turns in range(HORIZON, -1, -1):
        bad, good = outlook(pair.after_bad, turns), outlook(pair.after_good, turns)
        if good.worth <= bad.worth:
            break
        if not (rules.winner(bad.board) or rules.winner(good.board)):
            explanation = Explanation(
                Theme.COUNT,
                pair.decision,
                boards=(bad.board, good.board),
                turns=turns,
                lines=((pair.bad, *bad.line), (pair.good, *good.line)),
            )
    return explanation
