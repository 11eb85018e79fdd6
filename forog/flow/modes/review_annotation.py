"""A review written into a record, to send to a friend."""

from dataclasses import replace

from forog.computer import Idea, Mistake, Review
from forog.flow.shared import tree
from forog.records import Record
from forog.records.format import lines
from forog.text import hints, review_labels, verdicts
from forog.text.message import joined
from forog.text.narration import names_of

# A player's name may have braces. In a comment, "}" would end it, and "{" would look as if an
# earlier comment had been left open.
_BRACES_TO_BRACKETS = str.maketrans("{}", "()")


def annotated(record: Record, review: Review) -> Record:
    """Give each mistake a mark, a comment and two side lines. The players' own notes are kept."""
    game = record.game
    names = names_of(record)
    mistakes = [mistake for mistake in review.mistakes if not _is_annotated(record, mistake)]
    record = replace(record, marks=dict(review.marks) | dict(record.marks))
    for mistake in mistakes:
        harm = verdicts.mistake(mistake, game, names)
        better = mistake.better_idea._replace(explanation=mistake.explanation)
        remedy = joined(
            review_labels.BETTER(move=mistake.better),
            hints.judged(better, game.at(mistake.ply - 1), names),
        )
        record = _with_idea(record, mistake.ply, mistake.played_idea, harm)
        record = _with_idea(record, mistake.ply, mistake.better_idea, remedy)
    return record


def _is_annotated(record: Record, mistake: Mistake) -> bool:
    """Tell whether a mistake has a mark and its better line. Its words may be in any language."""
    before = tree.bookmark_at(record, mistake.ply - 1)
    better_line = (mistake.better, *mistake.better_idea.continuation)
    with_the_line, _ = tree.with_moves_tried(record, before, better_line)
    return mistake.ply in record.marks and with_the_line == record


def _with_idea(record: Record, ply: int, idea: Idea, comment: str) -> Record:
    """Add an idea's line at a ply, with a comment on its move. Nothing is added twice."""
    before = tree.bookmark_at(record, ply - 1)
    record, _ = tree.with_moves_tried(record, before, (idea.move, *idea.continuation))

    # The idea's own move may be in the game itself, or in a side line.
    record, bookmark = tree.with_moves_tried(record, before, [idea.move])
    line = tree.line_at(record, bookmark.route)
    comment = comment.translate(_BRACES_TO_BRACKETS)
    if comment in line.comments.get(ply, ()):
        return record
    return tree.with_line(record, bookmark.route, lines.with_comments_added(line, ply, (comment,)))
