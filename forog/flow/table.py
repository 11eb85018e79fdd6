"""One game at a time: playing it, stepping through it, and seeing that it is saved."""

from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from forog.engine.game import Ending, Game
from forog.engine.position import OPPONENT, SIDES, Move, Side, start, starting_colours
from forog.flow.saver import GameFile, Saver
from forog.records import Record, RecordError, disk, folder, read_record
from forog.text import narration, storage
from forog.text.message import Notice

_MOVES_TO_DROP_FREELY = 2


class Table:
    """Where a game is played. `record` is the whole game, and `game` the part of it on show.

    `notices` are for the players, and `news` puts them into words. Whoever shows them clears them.
    """

    def __init__(self, record: Record | None = None, *, saving: bool = True) -> None:
        self.notices: list[Notice] = []
        self.saver = Saver(self.notices.append)
        self._saving = saving
        self.begin(record or Record())

    def begin(self, record: Record, path: Path | None = None) -> None:
        """Start a game. It gets a file at its first move, unless it is given one now."""
        self._set(replace(record, date=date.today().isoformat()), GameFile(path))
        if path:
            self.saver.save(self.file, self.record)

    def open(self, path: Path) -> None:
        """Raises `OSError` or `RecordError`, and then leaves the game on the table as it was."""
        self.saver.wait()
        content = disk.read(path)
        self._set(read_record(content), GameFile(path, content))
        if not self.game.outcome:
            self.saver.remember(path)

    def resume(self) -> None:
        """Open the last game if it is unfinished, and say so."""
        if not (path := folder.last_game()):
            return
        try:
            content = disk.read(path)
            record = read_record(content)
        except (OSError, RecordError) as error:
            self.notices.append(storage.damaged(storage.LAST_GAME_DAMAGED, path, error))
            return
        if not record.game.outcome:
            self._set(record, GameFile(path, content))
            self.notices.append(partial(storage.RESUMED, count=self.length))

    def _set(self, record: Record, file: GameFile) -> None:
        self.record, self.game, self.file = record, record.game, file
        self.earlier_games: list[Game] = []
        self.browsing = False  # Stepping through a game never sets the computer playing.
        self.notices.clear()

    @property
    def news(self) -> list[str]:
        return [notice() for notice in self.notices]

    @property
    def names(self) -> dict[Side, str]:
        return narration.names_of(self.record)

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def length(self) -> int:
        return len(self.record.game.moves)

    @property
    def trouble(self) -> str:
        """Why the game is not being saved, or "" if it is."""
        return storage.NOT_SAVED(cause=storage.cause(e)) if (e := self.saver.failure) else ""

    @property
    def is_computers_turn(self) -> bool:
        return not self.game.outcome and self.game.position.turn == self.record.computer

    @property
    def awaits_computer(self) -> bool:
        return self.is_computers_turn and not self.browsing

    @property
    def person(self) -> Side:
        """The player to move or, against the computer, its opponent."""
        return OPPONENT[side] if (side := self.record.computer) else self.game.position.turn

    @property
    def _ply_before(self) -> int | None:
        """The last turn of a person's. A resignation or an agreed draw is a step of its own."""
        outcome = self.game.outcome
        conceded = bool(outcome and outcome.ending in (Ending.RESIGNATION, Ending.AGREEMENT))
        return next(filter(self._is_a_persons, reversed(range(self.ply + conceded))), None)

    def _is_a_persons(self, ply: int) -> bool:
        return self.record.game.positions[ply].turn != self.record.computer

    @property
    def can_undo(self) -> bool:
        return self._ply_before is not None

    @property
    def can_redo(self) -> bool:
        return self.ply < self.length or self.game.outcome != self.record.game.outcome

    def undo(self) -> None:
        if (ply := self._ply_before) is not None:
            self.go_to(ply)
            if self.game.outcome:
                self.game = Game(self.game.start).play_all(self.game.moves)

    def redo(self) -> None:
        self.go_to(next(filter(self._is_a_persons, range(self.ply + 1, self.length)), self.length))

    def go_to(self, ply: int) -> None:
        """Show the game as it stood after `ply` moves. The file does not change."""
        self.game, self.browsing = self.record.game.at(ply), True

    def play(self, move: Move) -> None:
        game, self.browsing = self.game.play(move), False
        known = self.record.game.at(self.ply + 1)
        is_same = game.position == known.position and game.outcome == known.outcome
        if is_same and self.ply < self.length:
            self.game = known  # The same move again keeps what followed it.
        else:
            self._continue_with(game)

    def resign(self) -> None:
        self._continue_with(self.game.resign(self.person))

    def agree_draw(self) -> None:
        self._continue_with(self.game.agree_draw())

    def _continue_with(self, game: Game) -> None:
        """Replace whatever followed the position on show."""
        old = self.record
        comments = {ply: texts for ply, texts in old.comments.items() if ply <= self.ply}
        precious = (
            self.length - self.ply > _MOVES_TO_DROP_FREELY
            or (old.game.outcome and old.game.moves)
            or comments != old.comments
        )
        self.record, self.game = replace(old, game=game, comments=comments), game
        if self._saving and (game.moves or old.game.moves or self.file.path):
            self.saver.save(self.file, self.record, keeping=old if precious else None)

    def rematch(self) -> None:
        """Begin again with the same players and variants. The other player starts."""
        old, games = self.record, [*self.earlier_games, self.record.game]
        first = old.game.start
        game = Game(start(starting_colours(first), OPPONENT[first.turn], first.variants))
        self.begin(Record(game, old.names, computer=old.computer, level=old.level))
        self.earlier_games = games

    @property
    def points(self) -> str:
        """The running score over rematches, as in "1½ – ½"."""
        outcomes = [g.outcome for g in (*self.earlier_games, self.record.game) if g.outcome]
        draws = sum(not outcome.winner for outcome in outcomes)
        wins = (sum(outcome.winner == side for outcome in outcomes) for side in SIDES)
        scores = (f"{won + draws // 2}{'½' * (draws % 2)}" for won in wins)
        return " – ".join("½" if score == "0½" else score for score in scores)
