"""The review of a game: its progress, and then its graph and its mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from forog.computer import Mistake
from forog.flow.actions import GoTo
from forog.records.record import move_number
from forog.text import coach, labels
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.rows import Lines, Paragraph, Row
from forog.tui.kit.theme import Theme


@dataclass
class Graph(Row):
    prospects: Sequence[float]

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        inks = [theme.gentle, theme.gentle, theme.faint, theme.text, theme.text]
        return [[span] for span in zip(coach.graph(self.prospects, width), inks, strict=True)]


@dataclass
class Progress(Row):
    share: float

    def lines(self, theme: Theme, width: int, chosen: bool) -> Lines:
        done = round(self.share * width)
        return [[("█" * done, theme.gentle), ("·" * (width - done), theme.faint)]]


class ReviewDialog(GameDialog):
    def prepare(self) -> None:
        """Start from the mistake after the move on show."""
        if (reviewed := self.view.reviewed) and reviewed.review:
            plies = [mistake.ply for mistake in reviewed.review.mistakes]
            self.cursor = next((n for n, ply in enumerate(plies) if ply > self.view.history.ply), 0)

    def heading(self) -> str:
        return labels.REVIEW()

    def rows(self) -> list[Row]:
        reviewed, total = self.view.reviewed, len(self.view.record.game.moves)
        if not (reviewed and reviewed.review):
            done = reviewed.moves if reviewed else 0
            return [
                Paragraph(labels.REVIEWING(done=move_number(done), total=move_number(total))),
                Progress(done / (total or 1)),
            ]
        prospects, mistakes = reviewed.review
        buttons = [*map(self._button, mistakes)] or [Paragraph(coach.NO_MISTAKE())]
        return [Paragraph(coach.GRAPH()), Graph(prospects), Row(), *buttons]

    def _button(self, mistake: Mistake) -> Row:
        facts = mistake, self.view.record.game, self.view.names
        verdict = partial(coach.verdict, *facts)
        return self.button(coach.heading(*facts), GoTo(mistake.ply, (), verdict), detail=verdict())
