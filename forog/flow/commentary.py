"""What is said under the board."""

from enum import Enum, auto
from typing import NamedTuple

from forog.engine.position import POT_NAMES
from forog.flow.fair_play import has_aids
from forog.flow.view import View
from forog.records.record import move_number, numbered
from forog.text import coach, narration
from forog.text.safety import harmless


class Tone(Enum):
    QUESTION = auto()
    RESULT = auto()
    PRAISE = auto()
    NOTE = auto()  # A refusal takes its place.
    ALARM = auto()


class Sentence(NamedTuple):
    text: str
    tone: Tone


def commentary(view: View) -> list[Sentence]:
    """What is asked for; then any trouble with saving; then news and advice."""
    if view.champion:
        first = Sentence(f"★★★ {narration.match_result(view.record)} ★★★", Tone.RESULT)
    elif outcome := view.game.outcome:
        ending, is_real = narration.ending(outcome, view.names), not view.history.studying
        text = f"★ {ending} ★" if outcome.winner and is_real else ending
        first = Sentence(text, Tone.RESULT if is_real else Tone.QUESTION)
    else:
        first = Sentence(question(view), Tone.QUESTION)
    notes = [] if view.hand else [*(notice() for notice in view.news), *comments(view)]
    notes.append(_advice(view))
    return [first, Sentence(view.trouble(), Tone.ALARM), Sentence(" ".join(notes), Tone.NOTE)]


def comments(view: View) -> list[str]:
    """Those of the move on show."""
    texts = (
        " ".join(harmless(text).split())
        for text in view.history.line.comments.get(view.history.ply, ())
    )
    return [narration.COMMENT(text=text) for text in texts if text]


def question(view: View) -> str:
    """What the player to move is asked for now."""
    hand, name = view.hand, view.names[view.game.position.turn]
    if view.paused:
        return narration.AWAITS_KEY() if view.awaits_key else narration.PAUSED()
    if view.asked or (view.is_computers_turn and not view.history.browsing):
        return narration.THINKING()
    if view.is_computers_turn:
        return narration.ITS_TURN()
    if not hand and view.history.studying:
        return narration.TO_MOVE(name=name)
    if not hand:
        return narration.LIFT(name=name)
    if hand.scoring:
        return narration.WHICH_SCORE(name=name)
    if hand.turn.decided:
        return narration.CONFIRM(name=name, move=hand.turn.finish())
    return narration.WHICH_MARBLE(name=name, pot=POT_NAMES[hand.turn.targets[0]])


def _advice(view: View) -> str:
    hand, history, names = view.hand, view.history, view.names
    if hand:
        turn = hand.turn
        if hand.hint:
            return coach.hint(hand.hint, view.game, names)
        if turn.scorable and not hand.scoring:
            return narration.MAY_SCORE_FIRST()
        if hand.has_placed and 0 < len(turn.targets) < len(turn.hand):
            return narration.STAY(count=len(turn.hand) - len(turn.targets), pot=POT_NAMES[turn.pot])
        return narration.repetition_warning(view.game)
    if remark := view.remark():
        return remark
    if history.studying and view.ideas and view.ideas.best and not comments(view):
        reason = coach.explanation(best := view.ideas.best[0], view.game, names, is_best=True)
        return coach.IDEA(move=best.move, reason=reason)
    if history.studying:
        return narration.STUDYING()
    if any(side.ply == history.ply for side in view.record.side_lines) and not history.is_at_end:
        return narration.HAS_SIDE_LINE()
    if view.game.outcome:
        if view.champion:
            return narration.ending(view.game.outcome, names)
        length = narration.GAME_LENGTH(number=max(move_number(history.ply), 1))
        return f"{length} {narration.match_result(view.record)}"
    if not history.is_at_end and not view.is_computers_turn:
        if not has_aids(view):
            return narration.ONLY_LOOKING()
        if not history.ply:
            return narration.AT_THE_START()
        return narration.LOOKING_BACK(move=numbered(history.ply, view.game.moves[-1]))
    # The computer replies too soon for a person to have read what their own move did.
    events = narration.events(view.game, names, moves=2 if view.record.computer else 1)
    return " ".join([*events, "" if view.is_computers_turn else narration.advice(view.game, names)])
