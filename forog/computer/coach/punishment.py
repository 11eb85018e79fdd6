"""The line of play after a mistake, and what becomes of the pots and marbles in it."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from forog.computer.coach.board_facts import held, is_waiting
from forog.engine import rules
from forog.engine.position import Move, Position, Side


class Sequel(NamedTuple):
    """A move of the opponent's that makes use of a mistake: a score, or else a waiting move."""

    pot: int
    scored: str
    turn: int  # Which of the opponent's moves it is, from 1 for the reply.


class Punishment:
    """The moves that follow a mistake, beginning with the opponent's reply."""

    def __init__(self, after_mistake: Position, line: Sequence[Move]) -> None:
        self._line = line
        self._positions = [after_mistake]  # Move `n` of the line is played from position `n`.
        for move in line:
            self._positions.append(rules.play(self._positions[-1], move))
        self.own_moves = line[1::2]  # Those of the player who made the mistake.

    def _sequel(self, ply: int) -> Sequel:
        move = self._line[ply]
        return Sequel(move.pot, move.scored, turn=ply // 2 + 1)

    def _first_lifts(self, pots: Collection[int]) -> Iterator[int]:
        """Give the index of each move that is the first to lift one of some pots."""
        untouched = set(pots)
        for ply, move in enumerate(self._line):
            if move.pot in untouched:
                untouched.remove(move.pot)
                yield ply

    def score_from(self, pots: Collection[int]) -> Sequel | None:
        """Find a score from one of some of the opponent's pots, when it is first lifted."""
        for ply in self._first_lifts(pots):
            if self._line[ply].scored:
                return self._sequel(ply)
        return None

    def wait_from(self, pots: Collection[int]) -> Sequel | None:
        """Find a waiting move from one of some of the opponent's pots, when it is first lifted."""
        for ply in self._first_lifts(pots):
            if is_waiting(self._line[ply]):
                return self._sequel(ply)
        return None

    def waiting_reply(self) -> Sequel | None:
        """Give the opponent's reply, if it is a waiting move."""
        return self._sequel(0) if self._line and is_waiting(self._line[0]) else None

    def leaves_with(self, side: Side, marble: str) -> bool:
        """Tell whether a side still has a marble in its pots when the line ends."""
        return marble in held(self._positions[-1], side)

    def score_of(self, marble: str, pot: int) -> Sequel | None:
        """Follow one of the opponent's marbles from a pot, to the move that scores it, if any."""
        for ply, places in enumerate(self._trail(marble, pot)):
            if not places:
                return self._sequel(ply)
        return None

    def _trail(self, marble: str, pot: int) -> Iterator[set[int]]:
        """Follow a marble from a pot, giving where it is after each move: nowhere, once scored.

        Marbles of a colour are alike, so when several leave a pot it may be any of them.
        """
        places = {pot}
        for move, after in zip(self._line, self._positions[1:], strict=True):
            if move.pot in places:
                if move.scored == marble:
                    yield set()
                    return
                drops = rules.drops(move.pot, move.sown)
                reached = places | {to for sown, to in drops if sown == marble}
                places = {place for place in reached if marble in after.pots[place]}
            yield places
