"""What the players have settled beforehand: who may have help, and which results stand."""

from functools import partial

from forog.engine.game import Ending, reopened
from forog.engine.position import OPPONENT
from forog.flow.actions import RefusedError
from forog.flow.view import View
from forog.records.match import is_followed
from forog.text import labels
from forog.text.message import Message, Notice


def has_aids(view: View) -> bool:
    """For the player to move in the position on show. In study, one has been let in already."""
    is_open = view.record.game.outcome or view.history.studying
    return bool(is_open) or view.record.aids in ("both", view.person)


def require_aids(view: View, refusal: Message) -> None:
    if not has_aids(view):
        raise RefusedError(partial(refusal, name=view.names[view.person]))


def why_result_stands(view: View) -> Notice | None:
    game = view.record.game
    if not game.outcome:
        return None
    if game.outcome.ending is Ending.TIME:
        return labels.TIME_STANDS
    if is_followed(view.record):
        return labels.RESULT_COUNTED
    other = view.record.computer or game.outcome.winner
    conceder = OPPONENT[other] if other else game.position.turn
    if reopened(game) is game or view.record.aids in ("both", conceder):
        return None
    return partial(labels.NO_TAKE_BACK, name=view.names[conceder])


def require_an_open_result(view: View) -> None:
    if why := why_result_stands(view):
        raise RefusedError(why)
