"""The review of a game: its progress, and then its graph and its mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from forog.computer import Mistake, Review, review
from forog.engine.game import Game
from forog.flow.table import Table
from forog.text import coach, labels
from forog.tui.kit.dialog import Dialog
from forog.tui.kit.rows import Button, Lines, Paragraph, Row
from forog.tui.kit.theme import Theme
from forog.tui.thinker import Job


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


class ReviewDialog(Dialog):
    def __init__(
        self, table: Table, known: dict[Game, Review], jump: Callable[[int, str], None]
    ) -> None:
        super().__init__()
        self._game, self._names, self._jump = table.record.game, table.names, jump
        self._known, self._review = known, known.get(self._game)
        self._done = 0
        if self._review:  # Start from the mistake after the move on show.
            later = (n for n, each in enumerate(self._review.mistakes) if each.ply > table.ply)
            self.cursor = next(later, 0)
        else:
            progress = partial(self.app.call_later, self._advance)
            self.app.thinker.start(
                Job.REVIEW,
                lambda cancelled: review(self._game, progress=progress, cancelled=cancelled),
                self._finish,
            )

    def _advance(self, done: int) -> None:
        self._done = done
        self.redraw()

    def _finish(self, found: Review) -> None:
        self._review = self._known[self._game] = found
        self.app.catch_up()

    def close(self) -> None:
        self.app.thinker.cancel()
        super().close()

    def heading(self) -> str:
        return labels.REVIEW()

    def rows(self) -> list[Row]:
        if not self._review:
            total = len(self._game.moves)
            text = labels.REVIEWING(done=self._done, total=total)
            return [Paragraph(text), Progress(self._done / total)]
        mistakes = [*map(self._button, self._review.mistakes)] or [Paragraph(coach.NO_MISTAKE())]
        return [Paragraph(coach.GRAPH()), Graph(self._review.prospects), Row(), *mistakes]

    def _button(self, mistake: Mistake) -> Row:
        heading = coach.heading(mistake, self._game, self._names)
        verdict = coach.verdict(mistake, self._game, self._names)
        return Button(heading, partial(self._jump, mistake.ply, verdict), detail=verdict)
