"""The explanation of a mistake: two slides with its idea, and two lines for whoever asks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from forog.computer import Idea, Mistake
from forog.computer.coach.explanation import Explanation
from forog.engine.game import Game
from forog.engine.position import OPPONENT
from forog.flow.core.scene import Sentence, Tone
from forog.flow.shared import tree
from forog.flow.shared.tree import Bookmark
from forog.records import Record
from forog.records.format.record import numbered
from forog.text import coach, exercises, themes
from forog.text.message import Message, Notice
from forog.text.narration import Names, names_of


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
    is_theme_known: bool  # Its advice has been given, for another mistake.

    @cached_property
    def slides(self) -> tuple[Slide, Slide]:
        """The better move and its reason, and then what follows from the mistake."""
        pots = self.explanation.pots
        return (
            Slide(*self._after(self.better), self._reason, pots),
            Slide(*self._after(self.mistake.played_idea), self._what_follows, pots),
        )

    @cached_property
    def lines(self) -> tuple[Slide, ...]:
        """What the mistake allows, and then the better line, move by move."""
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
        if self.is_theme_known:
            lesson = exercises.SAME_IDEA(theme=themes.name(theme))
        else:
            lesson = exercises.TIP(advice=themes.advice(theme))
        return [self._answer(), Sentence(reason, Tone.NOTE), Sentence(lesson, Tone.PRAISE)]

    def _answer(self) -> Sentence:
        better = self.better
        if not self.is_found:
            return Sentence(exercises.ANSWER(move=better.move), Tone.PROMPT)
        keeps_a_sure_win = better.verdict == "win" and better.exact
        praise = exercises.KEEPS_THE_WIN if keeps_a_sure_win else exercises.HOLDS
        return Sentence(praise(move=better.move), Tone.PROMPT)

    def _what_follows(self) -> list[Sentence]:
        mistake = self.mistake
        title = exercises.IN_THE_GAME(move=numbered(mistake.ply, mistake.played))
        note = coach.consequence(mistake, self.explanation, self._game, self._names)
        return [Sentence(title, Tone.PROMPT), Sentence(note, Tone.NOTE)]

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
