"""What a review says of a mistake, of a good move and of the whole game, for any front end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from forog.coach_codes import Theme
from forog.engine.game import Ending, Game
from forog.engine.position import OPPONENT, POT_NAMES, SIDES
from forog.records.format.record import move_number
from forog.text import counts, narration, reasons, strategy
from forog.text.message import Message, joined
from forog.text.narration import EITHER, Names, listing

if TYPE_CHECKING:
    from forog.computer import GoodMove, Mistake, Review
    from forog.computer.coach.mistakes import Habit

_NOT_SURE = Message("{claim}, though the coach is not sure.")
_TURNED = Message("The game turned here, or close by.")
_LOST_THE_GAME = Message("It lost the game.")
_LETS_THEM_WIN = Message("It lets {other} win at once.", "It lets {other} win in {count} moves.")
_WIN_TO_DRAW = Message("It turns a win into a draw.")
_WIN_TO_LOSS = Message("It turns a win into a loss.")
_DRAW_TO_LOSS = Message("The game was level, and perfect play now wins it for {other}.")

_GOOD = Message("{pot} was a good move: {reason}.")
_GOOD_ORDER = Message("{pot} was sown in a good order: {reason}.")
_ESTIMATED_PRAISE = Message("By the coach's estimate, {praise}")

_WENT_WRONG = Message(
    "{name} went wrong at move {numbers}.", "{name} went wrong at moves {numbers}."
)
_LOST_AT = Message("{name} lost the game at move {numbers}.")
_RESIGNED = Message("{name} resigned a game that was not lost.")
_OUT_OF_TIME = Message("{name} ran out of time in a game that was not lost.")
_NO_MISTAKE = Message("Nobody made a mistake.")
_NO_MISTAKE_BY = Message("{name} made no mistake.")
_WON_BY_A_MOVE = Message("{name} kept the win by finding {pot}, at move {number}: {reason}.")
_WON_BY_A_MISTAKE = Message("{name} made use of that, and no later move could save the game.")
_HABIT = Message("{name} missed the same idea at moves {numbers}: {theme}.")


def mistake(found: Mistake, game: Game, names: Names) -> str:
    """Word a mistake of a game: the decision that was wrong, one reason, and what it cost."""
    return joined(decision(found), reason(found, game, names), cost(found, names))


def good_move(good: GoodMove, game: Game, names: Names, is_proven: bool = False) -> str:
    """Word a good move of a game, and why it was good. It `is_proven` if its review is exact."""
    say = _GOOD_ORDER if good.explanation.decision == "order" else _GOOD
    praise = say(pot=POT_NAMES[good.played.pot], reason=_merit(good, game, names))
    return praise if is_proven else _ESTIMATED_PRAISE(praise=praise)


def _merit(good: GoodMove, game: Game, names: Names) -> str:
    return reasons.merit(good.explanation, game.positions[good.ply - 1], good.played, names)


def decision(found: Mistake) -> str:
    """Say which decision was wrong. Only this part of a verdict says whether it is an estimate."""
    said = reasons.decision(found.explanation, found.played, found.better)
    if not found.is_sure:
        return _NOT_SURE(claim=said.removesuffix("."))
    return reasons.claim(said, _is_proven(found))


def _is_proven(found: Mistake) -> bool:
    return found.is_loss_proven if found.lost_the_game else found.exact


def reason(found: Mistake, game: Game, names: Names) -> str:
    """Give a mistake's one reason, and what to count if its boards are from later. Or nothing."""
    why = found.explanation
    said = reasons.why_wrong(why, game.positions[found.ply - 1], found.played, names)
    return joined(said, counts.difference(why, found.side, names) if why.case and why.turns else "")


def cost(found: Mistake, names: Names) -> str:
    """Say what a mistake cost. It is empty if its reason says it all."""
    if not found.is_sure:
        return _TURNED()
    if found.lost_the_game:
        return _LOST_THE_GAME()
    if found.explanation.theme in (Theme.WIN, Theme.THREAT):
        return ""
    other = names[OPPONENT[found.side]]
    if found.loses_in:
        return _LETS_THEM_WIN(other=other, count=found.loses_in)
    if found.better_idea.verdict != "win":
        return _DRAW_TO_LOSS(other=other)
    return _WIN_TO_LOSS() if found.played_idea.verdict == "loss" else _WIN_TO_DRAW()


def story(review: Review, game: Game, names: Names) -> str:
    """Tell a reviewed game in a few sentences. If it was won, the last says what won it."""
    first, *rest = _turning_points(review, names)
    is_proven = review.exact and all(each.is_sure and _is_proven(each) for each in review.mistakes)
    return joined(reasons.claim(first, is_proven), *rest, _what_won(review, game, names))


def _turning_points(review: Review, names: Names) -> Iterator[str]:
    blamed = _blamed(review)
    for side in SIDES:
        own = [found for found in review.mistakes if found.side == side]
        if own and not any(found.side == side for found in blamed):
            yield _WENT_WRONG(name=names[side], numbers=listing(_numbers(own)), count=len(own))
    if blamed:
        yield _LOST_AT(name=names[blamed[0].side], numbers=listing(_numbers(blamed), EITHER))
    if loss := review.needless_loss:
        say = _OUT_OF_TIME if loss.ending is Ending.TIME else _RESIGNED
        yield say(name=names[loss.side])
    elif not review.mistakes:
        yield _NO_MISTAKE_BY(name=names[review.side]) if review.side else _NO_MISTAKE()


def _blamed(review: Review) -> list[Mistake]:
    """List the move that lost the game, with any of its player's that may have done so instead."""
    losers = {found.side for found in review.mistakes if found.lost_the_game}
    own = (found for found in review.mistakes if found.side in losers)
    return [found for found in own if found.lost_the_game or found.may_have_lost_the_game]


def _numbers(mistakes: Sequence[Mistake]) -> list[str]:
    return [str(move_number(found.ply)) for found in mistakes]


def _what_won(review: Review, game: Game, names: Names) -> str:
    """Name the winner's last good move since the game was decided, or else the loser's mistake."""
    outcome = game.outcome
    if not (outcome and outcome.winner) or review.needless_loss:
        return ""
    name, blamed = names[outcome.winner], _blamed(review)
    sign = 1 if outcome.winner == "A" else -1
    still_open = (ply for ply, lean in enumerate(review.prospects, 1) if round(sign * lean) < 1)
    since = max(still_open, default=0)
    for good in reversed(review.good_moves):
        if good.side == outcome.winner and good.ply > since:
            pot, number = POT_NAMES[good.played.pot], move_number(good.ply)
            merit = _merit(good, game, names)
            return _WON_BY_A_MOVE(name=name, pot=pot, number=number, reason=merit)
    return _WON_BY_A_MISTAKE(name=name) if blamed else narration.ending(outcome, names)


def tips(review: Review) -> list[str]:
    """List the lessons of a review's mistakes, each once."""
    lessons = (reasons.tip(found.explanation) for found in review.mistakes)
    return list(dict.fromkeys(filter(None, lessons)))


def habit(found: Habit, review: Review, names: Names) -> str:
    """Name the theme that some of a player's mistakes have in common."""
    own = (each for each in review.mistakes if each.side == found.side)
    alike = [each for each in own if each.explanation.theme is found.theme]
    numbers = listing(_numbers(alike))
    return _HABIT(name=names[found.side], numbers=numbers, theme=strategy.name(found.theme))
