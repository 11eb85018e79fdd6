"""The two boards that a mistake and a better move lead to: their labels, and all of it in words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from forog.coach_codes import Theme
from forog.engine.position import POT_NAMES, POTS, SIDES, Move, Position, Side
from forog.text import line_mode
from forog.text.message import Message, joined
from forog.text.narration import Names

if TYPE_CHECKING:
    from forog.computer.coach.explanation import Explanation

TITLES = (Message("Played"), Message("Better"))
SCORED = Message("Scored")
_STRAIGHT_AFTER = Message("Straight after the move")
_LATER = Message("A turn later", "{count} turns later")
_IN_WORDS = Message("{title}: {move}.")
_HOLDS = Message("{name} holds {marbles} and has scored {scored}.")
_COUNTS = Message("{name} holds {marbles} and has scored {scored}, for a count of {total}.")


class TwoBoards(NamedTuple):
    """A mistake and a better move, with the explanation that has their boards."""

    played: Move
    better: Move
    explanation: Explanation

    @property
    def boards(self) -> list[tuple[str, Move, Position]]:
        """The title, the move and the board of each."""
        assert self.explanation.boards
        titles = [title() for title in TITLES]
        return list(zip(titles, (self.played, self.better), self.explanation.boards, strict=True))

    @property
    def when(self) -> str:
        turns = self.explanation.turns
        return _LATER(count=turns) if turns else _STRAIGHT_AFTER()

    @property
    def is_counted(self) -> bool:
        return self.explanation.theme is Theme.COUNT

    def in_words(self, names: Names) -> Iterator[str]:
        """Give a paragraph for each board. Colours are named only if they are all that differs."""
        (_, _, bad), (_, _, good) = self.boards
        when = f"{self.when}." if self.explanation.turns else ""
        for title, move, board in self.boards:
            if self.explanation.decision == "order" and not self.is_counted:
                facts = list(_differences(board, good if board is bad else bad))
            else:
                facts = [self._holding(board, side, names[side]) for side in SIDES]
            yield joined(_IN_WORDS(title=title, move=move), when, *facts)

    def _holding(self, board: Position, side: Side, name: str) -> str:
        _, scored, total = tally(board, side)
        marbles = " + ".join(str(len(board.pots[pot])) for pot in POTS[side])
        say = _COUNTS if self.is_counted else _HOLDS
        return say(name=name, marbles=marbles, scored=scored, total=total)


def tally(board: Position, side: Side) -> tuple[int, int, int]:
    """Give the marbles in a side's pots, those scored toward its two trios, and its count."""
    from forog.computer.coach.board_facts import count_of, held

    in_pots, total = len(held(board, side)), count_of(board, side)
    return in_pots, (total - in_pots) // 2, total


def _differences(board: Position, other: Position) -> Iterator[str]:
    for name, marbles, others in zip(POT_NAMES, board.pots, other.pots, strict=True):
        if marbles != others:
            yield line_mode.pot(name, marbles)
