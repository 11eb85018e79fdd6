"""A review written into a record, to send to a friend."""

from dataclasses import replace
from functools import reduce

from forog.computer import Idea, Review
from forog.flow.history import History
from forog.records import Record
from forog.text import coach
from forog.text.narration import names_of


def annotated(record: Record, review: Review) -> Record:
    """Each mistake gets a mark, a comment and two side lines. The players' own notes are kept."""
    game, names = record.game, names_of(record)
    record = replace(record, marks=dict(review.marks) | dict(record.marks))
    for mistake in review.mistakes:
        for idea, say in ((mistake.played_idea, coach.harm), (mistake.better_idea, coach.remedy)):
            record = _with_line(record, mistake.ply, idea, say(mistake, game, names))
    return record


def _with_line(record: Record, ply: int, idea: Idea, comment: str) -> Record:
    before = History.of(record).in_study().at(ply - 1)
    history = reduce(History.tried, (idea.move, *idea.continuation), before)
    history = history.at(ply - 1, ()).tried(idea.move)
    line = history.line
    texts = dict.fromkeys((*line.comments.get(ply, ()), comment.replace("}", ")")))
    return history.with_line(replace(line, comments={**line.comments, ply: tuple(texts)})).record
