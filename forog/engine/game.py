"""A game: its history, and how it ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from forog.engine import rules
from forog.engine.errors import IllegalMoveError, Reason
from forog.engine.moves import sowing_between
from forog.engine.position import OPPONENT, START, Move, Position, Side

REPETITIONS_TO_DRAW = 3
DEAD_CENTRE = 14  # The four marbles left can never meet in one pot again.


class Ending(StrEnum):
    TRIOS = auto()
    RESIGNATION = auto()
    REPETITION = auto()
    DEAD = auto()
    AGREEMENT = auto()
    TIME = auto()


class Outcome(NamedTuple):
    """Who won, or None for a draw, and why."""

    winner: Side | None
    ending: Ending


def outcome_after(move: Move, position: Position, occurrences: int) -> Outcome | None:
    """How the game stands once `move` has led to `position`, for that many times in all."""
    if winner := rules.winner(position):
        return Outcome(winner, Ending.TRIOS)
    if move.scored and len(position.centre) == DEAD_CENTRE and not position.variants.wood:
        return Outcome(None, Ending.DEAD)
    if occurrences >= REPETITIONS_TO_DRAW:
        return Outcome(None, Ending.REPETITION)
    return None


@dataclass(frozen=True, init=False)
class Game:
    """A game from its first position. Playing returns a new game and leaves this one as it was.

    >>> from forog import parse_move
    >>> game = Game().play(parse_move("A1:RRR")).resign("B")
    >>> game.outcome.winner, len(game.moves), game.at(0).outcome
    ('A', 1, None)
    """

    positions: tuple[Position, ...]
    moves: tuple[Move, ...]
    outcome: Outcome | None

    def __init__(self, start: Position = START) -> None:
        winner = rules.winner(start)
        outcome = Outcome(winner, Ending.TRIOS) if winner else None
        vars(self).update(positions=(start,), moves=(), outcome=outcome)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def is_drawn_by_repetition(self) -> bool:
        return self.outcome is not None and self.outcome.ending is Ending.REPETITION

    def play(self, move: Move) -> Game:
        """The game one move on. Raises `IllegalMoveError` if the rules forbid the move."""
        refuse_if_over(self.outcome)
        position = rules.play(self.position, move)
        outcome = outcome_after(move, position, _could_come_next(self).count(position) + 1)
        return checked_game((*self.positions, position), (*self.moves, move), outcome)

    def play_all(self, moves: Iterable[Move]) -> Game:
        """The same as `play` for each move in turn, in a time proportional to their number."""
        positions, played, outcome = list(self.positions), list(self.moves), self.outcome
        seen = Counter(positions)
        for move in moves:
            refuse_if_over(outcome)
            position = rules.play(positions[-1], move)
            seen[position] += 1
            outcome = outcome_after(move, position, seen[position])
            positions.append(position)
            played.append(move)
        return checked_game(tuple(positions), tuple(played), outcome)

    def at(self, ply: int) -> Game:
        """The game as it stood after its first `ply` moves."""
        if ply >= len(self.moves):
            return self
        ply = max(ply, 0)
        return checked_game(self.positions[: ply + 1], self.moves[:ply], None)

    def resign(self, side: Side) -> Game:
        refuse_if_over(self.outcome)
        return checked_game(self.positions, self.moves, Outcome(OPPONENT[side], Ending.RESIGNATION))

    def lose_on_time(self, side: Side) -> Game:
        refuse_if_over(self.outcome)
        return checked_game(self.positions, self.moves, Outcome(OPPONENT[side], Ending.TIME))

    def agree_draw(self) -> Game:
        refuse_if_over(self.outcome)
        return checked_game(self.positions, self.moves, Outcome(None, Ending.AGREEMENT))


def reopened(game: Game) -> Game:
    """The game without a resignation or an agreed draw, which can be withdrawn."""
    declared = game.outcome and game.outcome.ending in (Ending.RESIGNATION, Ending.AGREEMENT)
    return checked_game(game.positions, game.moves, None) if declared else game


def played_only(game: Game) -> Game:
    """The game as its moves alone leave it."""
    on_time = game.outcome and game.outcome.ending is Ending.TIME
    return checked_game(game.positions, game.moves, None) if on_time else reopened(game)


def drawing_repeats(game: Game) -> list[Move]:
    """The moves that would draw the game by repetition. They are worked back from its history."""
    seen = Counter(_could_come_next(game))
    due = [position for position, count in seen.items() if count == REPETITIONS_TO_DRAW - 1]
    return [move for position in due if (move := sowing_between(game.position, position))]


def _could_come_next(game: Game) -> tuple[Position, ...]:
    """The earlier positions that one move might repeat: those with the other side to move."""
    return game.positions[len(game.positions) % 2 :: 2]


def checked_game(
    positions: tuple[Position, ...], moves: tuple[Move, ...], outcome: Outcome | None
) -> Game:
    """Skips `Game.__init__`, for a history that has been checked move by move."""
    game = object.__new__(Game)
    vars(game).update(positions=positions, moves=moves, outcome=outcome)
    return game


def refuse_if_over(outcome: Outcome | None) -> None:
    if outcome:
        raise IllegalMoveError(Reason.GAME_OVER)
