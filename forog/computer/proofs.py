"""The prover, which finds exactly how long a short win takes.

The search cannot tell: it stops at its first proof, which may be a long one.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from forog.engine import rules
from forog.engine.game import REPETITIONS_TO_DRAW, Game
from forog.engine.moves import successors
from forog.engine.position import OPPONENT, Move, Position
from forog.solver.tables import Tables


class TooHardError(Exception):
    """The prover has used up its `effort`."""


def win_in_one(position: Position) -> Move | None:
    """Find a move that wins at once, if there is one."""
    for pot, colour in rules.scores(position):
        if rules.wins(position, colour):
            return Move(pot, "", colour)
    return None


class Prover:
    """A search that tries every move, to a depth. Any exact tables rule most of them out.

    A number of `moves` always counts the winner's alone.
    """

    def __init__(self, game: Game) -> None:
        self.effort = 0  # How many more moves it may look at.
        self._tables = Tables(game.position.variants)
        self._drawn_if_repeated = {
            position
            for position, times_seen in Counter(game.positions).items()
            if times_seen == REPETITIONS_TO_DRAW - 1
        }
        self.winning_move = cache(self._winning_move)
        self.loses_within = cache(self._loses_within)

    def options(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Go through a position's moves and their results, spending effort on each."""
        for option in successors(position):
            self.effort -= 1
            if self.effort < 0:
                raise TooHardError
            yield option

    def _winning_move(self, position: Position, moves: int) -> Move | None:
        """Find a move by which the side to move wins within so many moves."""
        if moves < rules.marbles_to_go(position.centre, position.turn):
            return None
        if position in self._drawn_if_repeated:
            return None
        if rules.can_win(position):
            return win_in_one(position)
        if moves > 1:
            for move, after in self.options(position):
                if self.loses_within(after, moves - 1):
                    return move
        return None

    def _loses_within(self, position: Position, moves: int) -> bool:
        """Tell whether, whatever the side to move does, the other wins within so many moves."""
        if rules.winner(position):
            return True
        needed = rules.marbles_to_go(position.centre, OPPONENT[position.turn])
        if needed > moves or position in self._drawn_if_repeated or rules.can_win(position):
            return False
        if moves > 1 and self._tables_rule_out_a_loss(position, moves, needed):
            return False
        return all(self.winning_move(after, moves) for _, after in self.options(position))

    def _tables_rule_out_a_loss(self, position: Position, moves: int, needed: int) -> bool:
        """Tell whether the tables show that the side to move does not lose, or not so soon."""
        if self._tables.loses(position) is False:
            return True
        # The winner needs the moves until the next score, less one as a margin, and then a move
        # for each of its other marbles.
        until_a_score = (self._tables.distance(position) or 1) - 1
        return until_a_score + (needed - 1) > moves

    def shortest_win(self, position: Position, most: int) -> int | None:
        """Find in how few moves the side to move can win, if it is no more than `most`."""
        for moves in range(1, most + 1):
            if self.winning_move(position, moves):
                return moves
        return None

    def winning_line(self, position: Position, moves: int) -> list[Move]:
        """Play out a position that is won in exactly so many moves, against the longest defence."""
        move = self.winning_move(position, moves)
        assert move
        after = rules.play(position, move)
        if rules.winner(after):
            return [move]
        return [move, *self.longest_defence(after, moves - 1)]

    def longest_defence(self, position: Position, moves: int) -> list[Move]:
        """Play out a position that is lost in exactly so many moves."""
        for reply, after in self.options(position):
            if not self.winning_move(after, moves - 1):
                return [reply, *self.winning_line(after, moves)]
        raise AssertionError("The position is lost in fewer moves")
