"""The sentences that any mode may need about the move in progress."""

from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import POT_NAMES
from forog.flow.core.hand import Hand
from forog.flow.core.scene import Scene
from forog.text import hints, narration
from forog.text.message import Notice, joined
from forog.text.narration import Names
from forog.text.storage import Doubt


def said(notice: Notice | None) -> str:
    """Put a notice into words, if there is one."""
    return notice() if notice else ""


def next_step(hand: Hand, names: Names) -> str:
    """Ask the player for the next part of the move in hand."""
    turn = hand.turn
    name = names[turn.position.turn]
    if hand.is_scoring:
        return narration.addressed(narration.WHICH_SCORE, name)
    if hand.hint:
        return narration.PLAY_THE_HINT()
    if turn.decided:
        return narration.addressed(narration.CONFIRM, name, move=turn.finish())
    return narration.addressed(narration.WHICH_MARBLE, name, pot=POT_NAMES[turn.targets[0]])


def advice_on_hand(hand: Hand, game: Game, names: Names) -> str:
    """Say what the player should know about the move in hand. It may be empty."""
    turn = hand.turn
    if hand.hint:
        return hints.hint(hand.hint, game, names)
    if turn.scorable and not hand.is_scoring:
        return narration.MAY_SCORE_FIRST()
    could_have_scored = rules.scorable(turn.position, turn.pot)
    if could_have_scored and turn.sown and not turn.scored:
        may_score_instead = len(turn.sown) == 1 and turn.sown in could_have_scored
        return narration.MAY_SCORE_INSTEAD() if may_score_instead else narration.SCORE_GIVEN_UP()
    if hand.has_placed and 0 < len(turn.targets) < len(turn.hand):
        return narration.STAY(count=len(turn.hand) - len(turn.targets), pot=POT_NAMES[turn.pot])
    return narration.repetition_warning(game)


def notices_and_comments(scene: Scene) -> str:
    """Give a scene's notices, and the comments on its move. Each warning has a line to itself."""
    notices = [f"\n{each()}\n" if isinstance(each, Doubt) else each() for each in scene.notices]
    comments = [narration.COMMENT(text=text) for text in scene.comments]
    return joined(*notices, *comments)
