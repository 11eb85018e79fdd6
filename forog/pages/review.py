"""The page of a review: the game's page, with the graph and what the coach has found."""

from dataclasses import replace
from typing import NamedTuple

from forog.computer import Review
from forog.pages.game import game_page
from forog.records import Record
from forog.records.format.record import move_number
from forog.text import narration, review_labels, verdicts
from forog.text.two_boards import TwoBoards


class _Finding(NamedTuple):
    """A mistake, which has two boards, or a good move."""

    verdict: str
    pots: tuple[int, ...]  # Those that the verdict speaks of.
    two_boards: TwoBoards | None = None


def review_page(record: Record, review: Review) -> str:
    game, names = record.game, narration.names_of(record)
    findings = {}  # By ply.
    for good in review.good_moves:
        verdict = verdicts.good_move(good, game, names, review.exact)
        findings[good.ply] = _Finding(verdict, good.explanation.pots)
    for mistake in review.mistakes:
        verdict = verdicts.mistake(mistake, game, names)
        boards = TwoBoards(mistake.played, mistake.better, mistake.explanation)
        findings[mistake.ply] = _Finding(verdict, mistake.explanation.pots, boards)

    habits = [verdicts.habit(habit, review, names) for habit in review.habits]
    marks = dict(review.marks) | {good.ply: "!" for good in review.good_moves}
    return game_page(
        replace(record, marks=dict(record.marks) | marks),
        "review.html",
        review=review,
        findings=findings,
        marks=marks,
        advice=verdicts.tips(review) + habits,
        story=verdicts.story(review, game, names),
        review_labels=review_labels,
        move_number=move_number,
    )
