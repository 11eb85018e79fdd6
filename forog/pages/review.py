"""The page of a review: the game's page, with the graph and what the coach has found."""

from dataclasses import replace
from typing import NamedTuple

from forog.computer import Review
from forog.pages.game import game_page
from forog.records import Record
from forog.records.format.record import move_number
from forog.text import narration, review_labels, verdicts
from forog.text.two_boards import TwoBoards, of_a_good_move, of_a_mistake


class _Finding(NamedTuple):
    """A mistake or a good move."""

    verdict: str
    two_boards: TwoBoards


def review_page(record: Record, review: Review) -> str:
    game, names = record.game, narration.names_of(record)
    findings = {}  # By ply.
    for good in review.good_moves:
        verdict = verdicts.good_move(good, game, names, review.exact)
        findings[good.ply] = _Finding(verdict, of_a_good_move(good))
    for mistake in review.mistakes:
        verdict = verdicts.mistake(mistake, game, names)
        findings[mistake.ply] = _Finding(verdict, of_a_mistake(mistake))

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
