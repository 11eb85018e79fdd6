"""Keeping the mistakes that a review has found, so that they can be drilled."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from forog.engine.game import Game
from forog.flow.core.state import State
from forog.records import Record
from forog.records.store.kept_mistakes import KeptMistake

if TYPE_CHECKING:
    from forog.computer import Mistake, Review


def with_mistakes_kept(state: State, record: Record, review: Review) -> State:
    """Note the mistakes of a finished review in the state. The controller then has them saved."""
    new = [kept for kept in worth_keeping(record, review) if kept not in state.kept_mistakes]
    return replace(state, kept_mistakes=(*state.kept_mistakes, *new))


def worth_keeping(record: Record, review: Review) -> list[KeptMistake]:
    """List the mistakes that people made, and that need none of the earlier moves."""
    kept = []
    for mistake in review.mistakes:
        before = record.game.at(mistake.ply - 1)
        side = before.position.turn
        if side != record.computer and not _turns_on_repetition(before, mistake):
            kept.append(_as_kept(mistake, before, record.names.get(side, "")))
    return kept


def _turns_on_repetition(before: Game, mistake: Mistake) -> bool:
    """Tell whether a move is bad, or the other good, for a draw by repetition that it brings."""
    for idea in (mistake.played_idea, mistake.better_idea):
        game = before.play(idea.move)
        if idea.continuation and not game.outcome:
            game = game.play(idea.continuation[0])
        if game.outcome and game.position in before.positions:
            return True
    return False


def _as_kept(mistake: Mistake, before: Game, player: str) -> KeptMistake:
    return KeptMistake(
        player=player,
        position=before.position,
        played=mistake.played,
        better=mistake.better,
        punishment=mistake.punishment,
        theme=mistake.explanation.theme,
        is_sure=mistake.is_sure,
    )
