"""The count as a reason: what can be counted on the two boards, some turns after the moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from forog.engine.position import OPPONENT, Side
from forog.engine.rules import marbles_to_go
from forog.text.message import Message
from forog.text.narration import Names

if TYPE_CHECKING:
    from forog.computer.coach.explanation import Explanation

_AT_ONCE = Message("After it, {fact}.")
_LATER = Message("A turn later, {fact}.", "{count} turns later, {fact}.")
_THEY_HOLD_MORE = Message(
    "{other} has {count} marble to fill pots with, instead of {good}",
    "{other} has {count} marbles to fill pots with, instead of {good}",
)
_THEY_HAVE_SCORED = Message("{other} is nearer to winning")
_A_SCORE_IS_MISSED = Message("a score has been missed")
_FEWER_AT_HOME = Message("fewer marbles are left at home")


def difference(explanation: Explanation, side: Side, names: Names) -> str:
    """Say the first way in which the mistake's board counts for less than the better move's."""
    from forog.computer.coach.board_facts import held

    assert explanation.boards
    bad, good = explanation.boards
    other = OPPONENT[side]
    theirs_bad, theirs_good = len(held(bad, other)), len(held(good, other))
    if theirs_bad > theirs_good:
        fact = _THEY_HOLD_MORE
    elif marbles_to_go(bad.centre, other) < marbles_to_go(good.centre, other):
        fact = _THEY_HAVE_SCORED
    elif marbles_to_go(bad.centre, side) > marbles_to_go(good.centre, side):
        fact = _A_SCORE_IS_MISSED
    else:
        fact = _FEWER_AT_HOME
    say = _LATER if explanation.turns else _AT_ONCE
    return say(
        count=explanation.turns, fact=fact(other=names[other], count=theirs_bad, good=theirs_good)
    )
