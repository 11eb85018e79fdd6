"""The flow of play: one game at a time, a place in its history, and the running score."""

from dataclasses import replace

from forog.engine.game import Game
from forog.engine.position import OPPONENT, SIDES, Move, Side, start, starting_colours
from forog.records.record import Record
from forog.text import play
from forog.text.safety import harmless


class Table:
    """Where a game is played. `record` is the whole game, and `game` the part of it on show."""

    def __init__(self, record: Record) -> None:
        self.begin(record)

    def begin(self, record: Record) -> None:
        self.record = record
        self.game = record.game
        self.earlier_games: list[Game] = []

    @property
    def names(self) -> dict[Side, str]:
        given = self.record.names
        return {side: harmless(given.get(side, "")) or play.PLAYER(side=side) for side in SIDES}

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def length(self) -> int:
        return len(self.record.game.moves)

    def go_to(self, ply: int) -> None:
        """Show the game as it stood after `ply` moves."""
        self.game = self.record.game.at(ply)

    def play(self, move: Move) -> None:
        game = self.game.play(move)
        if self.ply < self.length and game.position == self.record.game.positions[self.ply + 1]:
            self.go_to(self.ply + 1)  # The same move again keeps what followed it.
        else:
            self._continue_with(game)

    def resign(self) -> None:
        self._continue_with(self.game.resign(self.game.position.turn))

    def agree_draw(self) -> None:
        self._continue_with(self.game.agree_draw())

    def _continue_with(self, game: Game) -> None:
        self.record = replace(self.record, game=game)
        self.game = game

    def rematch(self) -> None:
        """Begin again with the same players and variants. The other player starts."""
        games = [*self.earlier_games, self.record.game]
        first = self.record.game.start
        game = Game(start(starting_colours(first), OPPONENT[first.turn], first.variants))
        self.begin(Record(game, self.record.names))
        self.earlier_games = games

    @property
    def points(self) -> str:
        """The running score over rematches, as in "1.5 – 0.5"."""
        outcomes = [g.outcome for g in (*self.earlier_games, self.record.game) if g.outcome]
        draws = sum(not outcome.winner for outcome in outcomes)
        wins = (sum(outcome.winner == side for outcome in outcomes) for side in SIDES)
        return " – ".join(f"{won + draws / 2:g}" for won in wins)
