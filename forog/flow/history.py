"""A record, and the place in its tree that is on show."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from forog.engine import rules
from forog.engine.game import Game, played_only, reopened
from forog.engine.position import Move
from forog.records import Line, Record, lines
from forog.records.lines import Route
from forog.records.record import main_line, result_of, with_main_line

TAKE_BACK = 2  # So many of an unfinished game's last moves can be replaced.


@dataclass(frozen=True)
class History:
    """`whole` is the line that `path` leads to, as a game, and `game` the part of it on show."""

    record: Record
    whole: Game
    game: Game
    path: Route = ()
    browsing: bool = False  # Stepping through a game never sets the computer playing.
    studying: bool = False  # Moves go to side lines, and the computer does not play.

    @staticmethod
    def of(record: Record) -> History:
        return History(record, record.game, record.game)

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def length(self) -> int:
        return len(self.whole.moves)

    @property
    def is_at_end(self) -> bool:
        return self.ply == self.length and self.game.outcome == self.whole.outcome

    @property
    def line(self) -> Line:
        return lines.along(main_line(self.record), self.path)[-1]

    def at(self, ply: int, path: Route | None = None) -> History:
        """Stepping back past the start of a side line comes out of it."""
        path = self.path if path is None else path
        chain = lines.along(main_line(self.record), path)
        path = path[: sum(side.ply <= ply for side in chain[1:])]
        studying, whole = self.studying or bool(path), self.whole
        if path != self.path or not path:
            whole = played_only(self.record.game) if studying else self.record.game
            for side in chain[1 : len(path) + 1]:
                whole = whole.at(side.ply - 1).play_all(side.moves)
        return History(self.record, whole, whole.at(ply), path, browsing=True, studying=studying)

    def in_study(self) -> History:
        return replace(self, studying=True).at(self.ply)

    def back(self, withdraws: bool) -> History | None:
        """To a person's last turn. Withdrawing a resignation or a draw is a step of its own."""
        conceded = withdraws and reopened(self.game) is not self.game
        ply = next(filter(self._is_a_persons, reversed(range(self.ply + conceded))), None)
        return None if ply is None else replace(there := self.at(ply), game=reopened(there.game))

    def forward(self) -> History | None:
        later = filter(self._is_a_persons, range(self.ply + 1, self.length))
        return None if self.is_at_end else self.at(next(later, self.length))

    def _is_a_persons(self, ply: int) -> bool:
        return self.studying or self.whole.positions[ply].turn != self.record.computer

    def next_side_line(self) -> History:
        """The first move of the next side line, in the order of the list, and then round again."""
        places = list(lines.places(main_line(self.record)))
        here = next(
            (n for n, p in enumerate(places) if (p.route, p.ply) == (self.path, self.ply)), -1
        )
        later = places[here + 1 :] + places
        first = next(place for place in later if place.route and place.ply == place.line.ply)
        return self.at(first.ply, first.route)

    def repeats(self, move: Move) -> bool:
        """Whether it is the move that comes next in this line, however it is spelt."""
        return self.whole.positions[self.ply + 1 : self.ply + 2] == (self.game.play(move).position,)

    def continued(self, game: Game) -> History:
        """With `game` as the game. More than a take-back would drop is kept as a side line."""
        old = self.record.game
        keep = self.length - self.ply > TAKE_BACK or bool(old.outcome and self.ply < self.length)
        line = lines.rerouted(self._main_line, Line(self.ply + 1, game.moves[self.ply :]), keep)
        return History.of(with_main_line(self.record, line, game))

    def tried(self, move: Move) -> History:
        """With a move in a side line: one that is there already, or else a new one."""
        after, main = self.game.play(move).position, main_line(self.record)
        ways = list(self._ways_on(self.path, self.line))
        for path, line in ways:
            known = line.moves[self.ply + 1 - line.ply :]
            if known and rules.play(self.game.position, known[0]) == after:
                return self.in_study().at(self.ply + 1, path)
        rest = Line(self.ply + 1, (move,))
        ending = [(path, line) for path, line in ways if path and lines.last_ply(line) == self.ply]
        path, line = next((way for way in ending if not way[1].result), ways[0])
        if (path, line) in ending and not line.result:
            main = lines.replaced(main, path, lines.joined(line, rest))
        else:
            main = lines.replaced(main, path, lines.branched(line, rest))
            path += (sum(side.ply <= self.ply + 1 for side in line.side_lines),)
        return History.of(with_main_line(self.record, main, self.record.game)).at(
            self.ply + 1, path
        )

    def _ways_on(self, path: Route, line: Line) -> Iterator[tuple[Route, Line]]:
        """The lines that pass through the position on show."""
        yield path, line
        for n, side in enumerate(line.side_lines):
            repeats_last = side.ply == self.ply and side.moves[0] == self.game.moves[-1]
            if side.ply == self.ply + 1 or repeats_last:
                yield from self._ways_on((*path, n), side)

    def with_line(self, line: Line) -> History:
        """With new notes on the line on show."""
        main = lines.replaced(main_line(self.record), self.path, line)
        return replace(self, record=with_main_line(self.record, main, self.record.game))

    def without_line(self) -> History:
        """Back where the side line on show began, and without it."""
        outer, n = self.at(self.line.ply - 1), self.path[-1]
        parent = lines.along(main_line(self.record), self.path)[-2]
        parent = replace(parent, side_lines=parent.side_lines[:n] + parent.side_lines[n + 1 :])
        record = replace(self, path=self.path[:-1]).with_line(parent).record
        return History.of(record).in_study().at(outer.ply, outer.path)

    def played_on(self) -> History:
        """The moves on show become the game, and all the others are kept as side lines."""
        line = lines.rerouted(lines.promoted(self._main_line, self.path), Line(self.ply + 1, ()))
        return History.of(with_main_line(self.record, line, self.game))

    @property
    def _main_line(self) -> Line:
        """With its result, if its moves alone would not give that."""
        game = self.record.game
        is_declared = played_only(game) is not game
        return replace(main_line(self.record), result=result_of(game.outcome) * is_declared)
