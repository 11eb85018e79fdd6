"""The two boards that a bad move and a good one lead to: their labels, and all of it in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from forog.coach_codes import Theme
from forog.engine.position import COLOURS, POT_NAMES, POTS, SIDES, Move, Position, Side
from forog.text import line_mode
from forog.text.message import Message, joined
from forog.text.narration import Names

if TYPE_CHECKING:
    from forog.computer import GoodMove, Mistake
    from forog.computer.coach.explanation import Explanation

_PLAYED = Message("Played")
_BETTER = Message("Better")
_TEMPTING = Message("Tempting")
SCORED = Message("Scored")
_STRAIGHT_AFTER = Message("Straight after the move")
_LATER = Message(
    "A turn later, if both play to keep marbles",
    "{count} turns later, if both play to keep marbles",
)
_SCORE = Message("score from {pot}")
_ANOTHER_ORDER = Message("another order")
_THEN = Message("{move}, then {moves}")
_IN_WORDS = Message("{title}: {move}.")
_HOLDS = Message("{name} holds {total} ({pots}) and has scored {scored}.")
HOLDS = Message("{name} holds")


class TwoBoards(NamedTuple):
    """A bad move and a good one, with the explanation that has their boards."""

    bad: Move
    good: Move
    explanation: Explanation
    is_praise: bool = False  # It is the good move that was played.

    @property
    def boards(self) -> list[tuple[str, Move, Position]]:
        """The title, the move and the board of each."""
        assert self.explanation.boards
        titles = (_TEMPTING(), _PLAYED()) if self.is_praise else (_PLAYED(), _BETTER())
        return list(zip(titles, (self.bad, self.good), self.explanation.boards, strict=True))

    @property
    def when(self) -> str:
        turns = self.explanation.turns
        return _LATER(count=turns) if turns else _STRAIGHT_AFTER()

    @property
    def marked(self) -> tuple[int, ...]:
        """The pots to mark on the bad move's board. Some turns later, they may show nothing."""
        return () if self.explanation.turns else self.explanation.pots

    @property
    def is_counted(self) -> bool:
        return self.explanation.theme is Theme.COUNT

    @property
    def _is_about_order(self) -> bool:
        return self.explanation.decision == "order" and not self.is_counted

    def ways(self) -> list[str]:
        """Say how each board is reached, by naming the pots that are lifted."""
        bad, good = map(self._way, (self.bad, self.good), self.explanation.lines)
        if self._is_about_order:
            return [_ANOTHER_ORDER(), good] if self.is_praise else [bad, _ANOTHER_ORDER()]
        return [bad, good]

    def _way(self, move: Move, line: Sequence[Move]) -> str:
        """Leave a score unsaid before a line, for room, unless it is all that differs."""
        first = POT_NAMES[move.pot]
        if move.scored and (self.explanation.decision == "score" or not line):
            first = _SCORE(pot=first)
        later = ", ".join(POT_NAMES[each.pot] for each in line)
        return _THEN(move=first, moves=later) if line else first

    def in_words(self, names: Names) -> Iterator[str]:
        """Give a paragraph for each board. Colours are named only if they are all that differs."""
        (_, _, bad), (_, _, good) = self.boards
        for (title, move, board), line in zip(self.boards, self.explanation.lines, strict=True):
            if self._is_about_order:
                facts = list(_differences(board, good if board is bad else bad))
            else:
                facts = [_holding(board, side, names[side]) for side in SIDES]
            way = _THEN(move=move, moves=" ".join(map(str, line))) if line else move
            yield joined(_IN_WORDS(title=title, move=way), *facts)


def of_a_mistake(mistake: Mistake) -> TwoBoards:
    return TwoBoards(mistake.played, mistake.better, mistake.explanation)


def of_a_good_move(good: GoodMove) -> TwoBoards:
    return TwoBoards(good.tempting, good.played, good.explanation, is_praise=True)


def _holding(board: Position, side: Side, name: str) -> str:
    sizes = [len(board.pots[pot]) for pot in POTS[side]]
    scored = sum(marble in COLOURS[side] for marble in board.centre)
    return _HOLDS(name=name, total=sum(sizes), pots=" + ".join(map(str, sizes)), scored=scored)


def _differences(board: Position, other: Position) -> Iterator[str]:
    for name, marbles, others in zip(POT_NAMES, board.pots, other.pots, strict=True):
        if marbles != others:
            yield line_mode.pot(name, marbles)
