"""A move under construction, one marble at a time."""

from __future__ import annotations

from dataclasses import dataclass, replace

from forog.engine import rules
from forog.engine.errors import Reason
from forog.engine.position import Move, Position, heap, kinds, without


@dataclass(frozen=True)
class Turn:
    """A lifted pot, and what has been done with its marbles so far.

    An illegal step raises `IllegalMoveError`, and every legal one leads on to a legal move.

    >>> from forog import parse_position
    >>> turn = Turn(parse_position("-/RTTMS/MC/SE/TEEC/MSC RR A"), pot=1)
    >>> turn.scorable
    'RTM'
    >>> turn = turn.score("R").drop("S").drop("M")
    >>> turn.hand, turn.targets, turn.decided
    ('TT', (4, 5), True)
    >>> print(turn.finish())
    A2:R+SMTT
    """

    position: Position
    pot: int
    sown: str = ""
    scored: str = ""

    def __post_init__(self) -> None:
        rules.check_steps(self.position, self._so_far)
        if len(self.sown) > self._length:
            raise rules.wrong_count(self.position, self._so_far)

    @property
    def _so_far(self) -> Move:
        return Move(self.pot, self.sown, self.scored)

    @property
    def _length(self) -> int:
        return rules.sowing_length(self.position, self.pot, self.scored)

    @property
    def hand(self) -> str:
        """The marbles that are neither scored nor dropped."""
        return without(self.position.pots[self.pot], self.scored + self.sown)

    @property
    def targets(self) -> tuple[int, ...]:
        """The pots that have still to receive a marble, in order."""
        return tuple(rules.landing(self.pot, n) for n in range(len(self.sown), self._length))

    @property
    def scorable(self) -> str:
        """The colours that may be scored now."""
        return "" if self.scored or self.sown else rules.scorable(self.position, self.pot)

    @property
    def droppable(self) -> str:
        """The kinds of marble that may be dropped now."""
        return kinds(self.hand) if self.targets else ""

    @property
    def decided(self) -> bool:
        """Whether no choice is left, so that `finish` will succeed."""
        # A pot that can score holds four marbles or more, so they are never all alike.
        return len(self.droppable) <= 1

    @property
    def board(self) -> Position:
        """The board as it looks now, with the hand off it. It is for showing, not for playing."""
        pots = tuple("" if n == self.pot else pot for n, pot in enumerate(self.position.pots))
        unsown = "" if self.targets else self.hand
        return self.position._replace(
            pots=rules.sow(pots, self.pot, self.sown, unsown),
            centre=heap(self.position.centre + self.scored),
        )

    def check_scoring(self) -> None:
        """Say why, by raising `IllegalMoveError`, if no colour at all may be scored now."""
        if self.scored or self.sown:
            raise rules.refusal(Reason.SCORE_FIRST, self.position, self.pot)
        if not self.scorable:
            reason = rules.why_no_score(self.position, self.pot) or Reason.NOTHING_TO_SCORE
            raise rules.refusal(reason, self.position, self.pot)

    def score(self, marble: str) -> Turn:
        self.check_scoring()
        return replace(self, scored=marble)

    def drop(self, marble: str) -> Turn:
        return replace(self, sown=self.sown + marble)

    def take_back(self) -> Turn:
        """Pick up the last marble placed, if there is one."""
        return replace(self, sown=self.sown[:-1]) if self.sown else replace(self, scored="")

    def finish(self) -> Move:
        """The whole move, with the marbles that leave no choice filled in."""
        if not self.decided:
            raise rules.refusal(Reason.CHOICE_LEFT, self.position, self.targets[0])
        return Move(self.pot, self.sown + self.hand[: len(self.targets)], self.scored)
