"""How long a short win takes, exactly. The search stops at any proof, which may be a long one."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from forog.engine import rules
from forog.engine.game import REPETITIONS_TO_DRAW, Game
from forog.engine.moves import successors
from forog.engine.position import COLOURS, OPPONENT, TRIO, Move, Position, Side
from forog.solver.tables import Tables


class TooHardError(Exception):
    """The prover has used up its `effort`."""


class Prover:
    """It tries every move, to a depth. The tables, if they are there, rule most of them out."""

    def __init__(self, game: Game) -> None:
        self.effort = 0  # How many more moves it may look at.
        self._tables, counts = Tables(game.position.variants), Counter(game.positions)
        self._drawn = {it for it, count in counts.items() if count == REPETITIONS_TO_DRAW - 1}
        self.win, self.loses = cache(self._win), cache(self._loses)

    def moves(self, position: Position) -> Iterator[tuple[Move, Position]]:
        for option in successors(position):
            self.effort -= 1
            if self.effort < 0:
                raise TooHardError
            yield option

    def _win(self, position: Position, moves: int) -> Move | None:
        """A move by which the side to move wins within so many of its own."""
        if moves < _still_to_score(position.centre, position.turn) or position in self._drawn:
            return None
        for pot, colour in rules.scores(position) if rules.can_win(position) else ():
            if rules.wins(position, colour):
                return Move(pot, "", colour)
        options = self.moves(position) if moves > 1 else ()
        return next((move for move, after in options if self.loses(after, moves - 1)), None)

    def _loses(self, position: Position, moves: int) -> bool:
        """Whether the other side then wins within so many moves."""
        if rules.winner(position):
            return True
        needed = _still_to_score(position.centre, OPPONENT[position.turn])
        if needed > moves or position in self._drawn or rules.can_win(position):
            return False
        if moves > 1 and self._tables.loses(position) is False:
            return False
        if moves > 1 and (self._tables.distance(position) or 1) + needed - 2 > moves:
            return False
        return all(self.win(after, moves) for _, after in self.moves(position))

    def length(self, position: Position, most: int) -> int | None:
        return next((moves for moves in range(1, most + 1) if self.win(position, moves)), None)

    def line(self, position: Position, moves: int) -> list[Move]:
        """From a position that is won in exactly so many moves, against the longest defence."""
        move = self.win(position, moves)
        assert move
        if rules.winner(after := rules.play(position, move)):
            return [move]
        return [move, *self.defence(after, moves - 1)]

    def defence(self, position: Position, moves: int) -> list[Move]:
        """The same, from a position that is lost."""
        reply, then = next(it for it in self.moves(position) if not self.win(it[1], moves - 1))
        return [reply, *self.line(then, moves)]


@cache
def _still_to_score(centre: str, side: Side) -> int:
    fullest = sorted(map(centre.count, COLOURS[side]))[-rules.TRIOS_TO_WIN :]
    return sum(TRIO - count for count in fullest)
