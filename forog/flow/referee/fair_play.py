"""Who may have help, who may take a move back, and which results stand. It is all decided here.

The controller shows every change of the game to `check_change`, whichever action made it, and
every scene to `must_cover_the_marbles`. Hints, study and the review change no game, so the modes
ask `check_help` or `check_hint` before they give them.
"""

from functools import partial

from forog.engine.game import Ending, Game, Outcome
from forog.engine.position import OPPONENT, SIDES, Side
from forog.flow.core.actions import RefusedError
from forog.flow.core.scene import Scene
from forog.flow.core.state import State
from forog.records import Record
from forog.text import labels
from forog.text.message import Message, Notice
from forog.text.narration import names_of


def is_on_the_clock(record: Record) -> bool:
    """Say whether the player to move is playing against time: from the second move to the end."""
    return bool(record.clock and record.game.moves and not record.game.outcome)


def person_for(record: Record, side: Side) -> Side:
    """Name the person who acts for a side. Against the computer, there is only one."""
    return OPPONENT[record.computer] if record.computer else side


def has_aids(record: Record, side: Side) -> bool:
    return record.aids in ("both", person_for(record, side))


def _refusal(message: Message, record: Record, side: Side) -> Notice:
    return partial(message, name=names_of(record)[person_for(record, side)])


def may_have_help(record: Record) -> bool:
    """Say whether ideas, study and the review are open.

    That depends on the player to move in the game itself, whatever position is on show. Once the
    game is over, they are open to all.
    """
    game = record.game
    return bool(game.outcome) or has_aids(record, game.position.turn)


def why_no_help(record: Record, refusal: Message) -> Notice | None:
    """Give `refusal`, with the player's name in it, unless they may have help."""
    if may_have_help(record):
        return None
    return _refusal(refusal, record, record.game.position.turn)


def check_help(record: Record, refusal: Message) -> None:
    if why := why_no_help(record, refusal):
        raise RefusedError(why)


def check_page(record: Record) -> None:
    """Refuse a web page to a player without aids. It would show marbles and study notes."""
    check_help(record, labels.NO_PAGE)


def may_have_a_hint(record: Record, shown: Game) -> bool:
    """Say whether the player on show may be helped with a move that could become the game's."""
    return may_have_help(record) and has_aids(record, shown.position.turn)


def check_hint(record: Record, shown: Game) -> None:
    check_help(record, labels.NO_HINT)
    if not may_have_a_hint(record, shown):
        raise RefusedError(_refusal(labels.NO_HINT, record, shown.position.turn))


def guided_sides(record: Record) -> list[Side]:
    """List the people whose bad moves the coach is to hold back."""
    return [side for side in SIDES if record.guide in ("both", side) and side != record.computer]


def why_no_guide(record: Record) -> Notice | None:
    """Say why a game cannot be guided as its terms ask: a guided player must have the aids."""
    for side in guided_sides(record):
        if not has_aids(record, side):
            return _refusal(labels.GUIDE_NEEDS_AIDS, record, side)
    return None


def why_no_take_back(record: Record, moves_kept: int) -> Notice | None:
    """Say why the moves after the first `moves_kept` may not be replaced, if they may not.

    That needs the aids of the player who made the earliest of them.
    """
    if moves_kept >= len(record.game.moves):
        return None
    side = record.game.positions[moves_kept].turn
    return None if has_aids(record, side) else _refusal(labels.NO_TAKE_BACK, record, side)


def why_result_stands(record: Record, outcome: Outcome | None) -> Notice | None:
    """Say why the outcome of a record's game may not be changed, if it may not.

    To change it is a take-back by its loser, or by either player after a draw.
    """
    if not outcome:
        return None
    if outcome.ending is Ending.TIME:
        return labels.TIME_STANDS
    if record.followed:
        return labels.RESULT_COUNTED
    if outcome.winner:
        loser = OPPONENT[outcome.winner]
        return None if has_aids(record, loser) else _refusal(labels.NO_TAKE_BACK, record, loser)
    return None if any(has_aids(record, side) for side in SIDES) else labels.DRAW_STANDS


def moves_in_common(one: Game, other: Game) -> int:
    """Count the moves that two games from one start share, however each is spelt."""
    count = min(len(one.moves), len(other.moves))
    if one.positions[: count + 1] == other.positions[: count + 1]:  # One only goes on further.
        return count
    return next(ply for ply in range(count) if one.positions[ply + 1] != other.positions[ply + 1])


def why_no_change(record: Record, new: Game) -> Notice | None:
    """Say why a record's game may not become `new`, if it may not."""
    old = record.game
    if new == old:
        return None
    stands = why_result_stands(record, old.outcome)
    return stands or why_no_take_back(record, moves_in_common(old, new))


def check_change(record: Record, new: Game) -> None:
    """Raise a refusal unless a record's game may become `new`."""
    if why := why_no_change(record, new):
        raise RefusedError(why)


def must_cover_the_marbles(state: State, scene: Scene) -> bool:
    """Say whether a scene would give a player without aids time to think for nothing."""
    record = state.record
    is_stopped = is_on_the_clock(record) and state.is_game_suspended
    shows_the_game = (
        scene.record.identity == record.identity or scene.game.position == record.game.position
    )
    return is_stopped and shows_the_game and not may_have_help(record)
