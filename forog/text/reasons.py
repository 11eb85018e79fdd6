"""Why a move is wrong or right, in words that need no notation. All of the coach uses these."""

from __future__ import annotations

from typing import TYPE_CHECKING

from forog.engine import rules
from forog.engine.position import OPPONENT, POT_NAMES, Move, Position
from forog.text import counts, strategy
from forog.text.message import Message
from forog.text.narration import A_MARBLE, Names, listing
from forog.text.theme_words import SCORES, WORDS

if TYPE_CHECKING:
    from forog.computer.coach.explanation import Explanation

_ESTIMATE = Message("{claim}, by the coach's estimate.")

_WRONG_POT = Message("{pot} was the wrong pot.")
_TOO_SOON = Message("It was too soon to score from {pot}.")
_MISSED_SCORE = Message("A score from {pot} was missed.")
_WRONG_COLOUR = Message("It was the wrong colour to score.")
_WRONG_ORDER = Message("{pot} was sown in the wrong order.")

_REPEATS = Message("It repeats a position for the third time, which draws the game.")
_HOLDS_UP = Message("it stands up well to the best replies")
_TIP = Message("Tip: {advice}")

_PLAY = Message("Play {pot}")
_SCORE = Message("Score {marble} from {pot}")
_WITHOUT_SCORING = Message("Play {pot} without scoring")
_IN_THIS_ORDER = Message("Sow {pot} in this order")
_BECAUSE = Message("{move}: {reason}.")


def claim(sentence: str, is_proven: bool) -> str:
    """State something flatly, or as an estimate. What follows it needs no more hedging."""
    return sentence if is_proven else _ESTIMATE(claim=sentence.removesuffix("."))


def decision(explanation: Explanation, played: Move, better: Move) -> str:
    """Say which decision was wrong: the pot, the score or the order."""
    if explanation.decision == "pot":
        say = _WRONG_POT
    elif explanation.decision == "order":
        say = _WRONG_ORDER
    elif played.scored:
        say = _WRONG_COLOUR if better.scored else _TOO_SOON
    else:
        say = _MISSED_SCORE
    return say(pot=POT_NAMES[played.pot])


def why_wrong(explanation: Explanation, position: Position, played: Move, names: Names) -> str:
    """Say what is wrong with a move, without naming a better one. With no theme, it is empty."""
    if explanation.repeats:
        return _REPEATS()
    if not explanation.theme:
        return ""
    fault = WORDS[explanation.case or explanation.theme].fault
    if not fault:
        return counts.difference(explanation, position.turn, names)
    return fault(**_facts(explanation, position, played, names))


def merit(explanation: Explanation | None, position: Position, move: Move, names: Names) -> str:
    """Say what a good move does, as a clause."""
    if not (explanation and explanation.theme):
        return SCORES() if move.scored else _HOLDS_UP()
    say = WORDS[explanation.case or explanation.theme].merit
    return say(**_facts(explanation, position, move, names))


def tip(explanation: Explanation) -> str:
    """Give the lesson to take to the next game. With no theme, it is empty."""
    if not explanation.theme:
        return ""
    own = WORDS[explanation.case or explanation.theme].tip
    return _TIP(advice=own() if own else strategy.advice(explanation.theme))


def why_right(explanation: Explanation | None, position: Position, move: Move, names: Names) -> str:
    """Name a good move and say what it does, in one sentence."""
    reason = merit(explanation, position, move, names)
    if explanation and explanation.decision == "order":
        return _BECAUSE(move=_IN_THIS_ORDER(pot=POT_NAMES[move.pot]), reason=reason)
    if not move.scored and rules.scorable(position, move.pot):
        return _BECAUSE(move=_WITHOUT_SCORING(pot=POT_NAMES[move.pot]), reason=reason)
    return because(move, reason)


def because(move: Move, reason: str) -> str:
    """Name a move by its pot and its score, and add a clause."""
    say = _SCORE if move.scored else _PLAY
    in_words = say(pot=POT_NAMES[move.pot], marble=_a_marble(move.scored))
    return _BECAUSE(move=in_words, reason=reason)


def _facts(
    explanation: Explanation, position: Position, move: Move, names: Names
) -> dict[str, object]:
    """Gather all that a sentence about a move may mention."""
    pot = explanation.pots[0] if explanation.pots else move.pot
    return {
        "other": names[OPPONENT[position.turn]],
        "pot": POT_NAMES[pot],
        "pots": listing([POT_NAMES[each] for each in sorted(set(explanation.pots))]),
        "size": len(rules.play(position, move).pots[pot]),
        "marble": _a_marble(explanation.marble),
        "scored": _a_marble(move.scored),
        "count": rules.marbles_sent(move),
    }


def _a_marble(marble: str) -> str:
    """Name a marble of a colour. The wooden one is named by its own sentences."""
    return A_MARBLE[marble]() if marble in A_MARBLE else ""
