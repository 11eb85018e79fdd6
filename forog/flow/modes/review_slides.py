"""The explanation of a mistake: two slides with its idea, and two lines for whoever asks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from forog.engine.game import Game
from forog.engine.position import OPPONENT
from forog.flow.core.scene import Sentence, Tone
from forog.flow.shared import tree
from forog.flow.shared.commentary import joined
from forog.flow.shared.tree import Bookmark
from forog.records import Record
from forog.records.record import numbered
from forog.text import coach, exercises, themes
from forog.text.message import Message, Notice
from forog.text.narration import Names, names_of

if TYPE_CHECKING:
    from forog.computer import Idea, Mistake
    from forog.computer.themes import Explanation


class Slide(NamedTuple):
    """A position, and what is said under it."""

    record: Record  # With the line that is being shown, as far as it has got.
    bookmark: Bookmark
    sentences: Callable[[], Sequence[Sentence]]  # Worded late, as the language may change.
    marked: Sequence[int] = ()  # The pots that the sentences are about.


@dataclass(frozen=True)
class Comparison:
    """A mistake, set against a better move."""

    record: Record
    mistake: Mistake
    better: Idea
    explanation: Explanation
    is_found: bool  # The player has found the better move.

    def slides(self) -> tuple[Slide, Slide]:
        """Show the better move and its reason, and then what follows from the mistake."""
        pots = self.explanation.pots
        return (
            Slide(*self._after(self.better), self._reason, pots),
            Slide(*self._after(self.mistake.played_idea), self._what_follows, pots),
        )

    def lines(self) -> tuple[Slide, ...]:
        """Show what the mistake allows, and then the better line, move by move."""
        first_of_better = exercises.YOURS if self.is_found else exercises.BETTER
        return (
            *self._line(self.mistake.played_idea, exercises.IN_THE_GAME, exercises.PUNISHMENT),
            *self._line(self.better, first_of_better, exercises.BETTER_LINE),
        )

    @property
    def _start(self) -> Bookmark:
        return tree.bookmark_at(self.record, self.mistake.ply - 1)

    @property
    def _game(self) -> Game:
        return self._start.game

    @property
    def _names(self) -> Names:
        return names_of(self.record)

    def _after(self, idea: Idea) -> tuple[Record, Bookmark]:
        return tree.with_moves_tried(self.record, self._start, [idea.move])

    def _reason(self) -> list[Sentence]:
        theme, position, move = self.explanation.theme, self._game.position, self.better.move
        if not theme:
            outlook = coach.outlook(self.better, self._names[OPPONENT[self.mistake.side]])
            return [self._answer(), Sentence(outlook, Tone.NOTE)]
        reason = themes.why_right(self.explanation, position, move, self._names)
        lesson = themes.named_advice(theme)
        return [self._answer(), Sentence(reason, Tone.NOTE), Sentence(lesson, Tone.PRAISE)]

    def _answer(self) -> Sentence:
        better = self.better
        if not self.is_found:
            return Sentence(exercises.ANSWER(move=better.move), Tone.PROMPT)
        keeps_a_sure_win = better.verdict == "win" and better.exact
        praise = exercises.KEEPS_THE_WIN if keeps_a_sure_win else exercises.HOLDS
        return Sentence(praise(move=better.move), Tone.PROMPT)

    def _what_follows(self) -> list[Sentence]:
        mistake, game, names = self.mistake, self._game, self._names
        title = exercises.IN_THE_GAME(move=numbered(mistake.ply, mistake.played))
        reason = themes.why_wrong(self.explanation, game.position, mistake.played, names)
        return [Sentence(title, Tone.PROMPT), Sentence(joined(reason, self._cost()), Tone.NOTE)]

    def _cost(self) -> str:
        """Say what comes of the mistake, as far as its reason has not said so already."""
        played, opponent = self.mistake.played_idea, OPPONENT[self.mistake.side]
        if self.explanation.theme == "threat" or self.explanation.repeats:
            return ""
        outlook = coach.outlook(played, self._names[opponent])
        if self.explanation.sequel:
            return outlook
        return joined(coach.about_scores(played, self._names, [opponent]), outlook)

    def _line(self, idea: Idea, first_title: Message, later_title: Message) -> Iterator[Slide]:
        """Make a slide for an idea's move, and one for each move that follows it."""
        record, bookmark = self._after(idea)
        title = partial(first_title, move=numbered(bookmark.ply, idea.move))
        note = partial(coach.explanation, idea, self._game, self._names)
        yield Slide(record, bookmark, partial(_title_and_note, title, note))
        total = len(idea.continuation)
        for number, move in enumerate(idea.continuation, 1):
            record, bookmark = tree.with_moves_tried(record, bookmark, [move])
            title = partial(
                later_title, move=numbered(bookmark.ply, move), number=number, total=total
            )
            note = partial(coach.step, bookmark.game, idea, number, self._names)
            yield Slide(record, bookmark, partial(_title_and_note, title, note))


def _title_and_note(title: Notice, note: Notice) -> list[Sentence]:
    return [Sentence(title(), Tone.PROMPT), Sentence(note(), Tone.NOTE)]
