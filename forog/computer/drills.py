"""Judging a try at a drill, which is a position where one of the player's games went wrong."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from forog.computer import advice, themes
from forog.computer.search import never
from forog.computer.themes import Explanation
from forog.engine import rules
from forog.engine.game import Game
from forog.engine.position import Move
from forog.records.store.kept_mistakes import KeptMistake


class Attempt(NamedTuple):
    """What the coach makes of a try. It "repeats" if it is the move of the game again."""

    verdict: Literal["holds", "fails", "repeats", "unsure"]
    is_exact: bool = False  # Otherwise the verdict is an estimate.
    explanation: Explanation | None = None  # Why the move is good, or why it is bad.


def judge(kept: KeptMistake, move: Move, cancelled: Callable[[], bool] = never) -> Attempt:
    """Judge a move in the position of a kept mistake. It "fails" only if that is sure."""
    position = kept.position
    after = rules.play(position, move)
    if after == rules.play(position, kept.played):
        why = themes.explain(position, move, kept.better, kept.punishment)
        return Attempt("repeats", explanation=why)
    judged = advice.judge_try(Game(position), move, kept, cancelled)
    if judged.verdict == "fails":
        is_proven_loss = judged.idea.exact and judged.idea.verdict == "loss"
        return Attempt("fails", is_proven_loss or rules.can_win(position), judged.explanation)
    # The move that a hint shows must solve the drill, whatever a search now makes of it.
    if judged.verdict == "holds" or after == rules.play(position, kept.better):
        return Attempt("holds", judged.idea.exact, judged.explanation)
    return Attempt("unsure")
