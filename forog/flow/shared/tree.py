"""Moving about in a record's tree of moves, and adding to it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from forog.engine import rules
from forog.engine.game import Game, played_only
from forog.engine.position import Move
from forog.flow.core.actions import RefusedError
from forog.flow.core.state import LONGEST_TAKE_BACK
from forog.records import Line, Record
from forog.records.format import lines
from forog.records.format.lines import Route
from forog.records.format.record import main_line, result_of, with_main_line
from forog.text import labels


@dataclass(frozen=True)
class Bookmark:
    """A place in a record's tree. It knows moves only, so no resignation or loss on time."""

    route: Route  # Which side line it is in. The main line's is empty.
    game: Game  # The moves that lead to it.
    length: int  # How many moves the whole of that line has, counted from the game's start.

    @property
    def ply(self) -> int:
        return len(self.game.moves)


def bookmark_at(record: Record, ply: int | None, route: Route = ()) -> Bookmark:
    """Find the place after so many moves of a line, or with None its end.

    A place before the start of a side line is in the line that it branches from.
    """
    side_lines = lines.along(main_line(record), route)[1:]
    if ply is not None:
        side_lines = [line for line in side_lines if line.ply <= ply]
    whole = played_only(record.game)
    for line in side_lines:
        whole = whole.at(line.ply - 1).play_all(line.moves)
    game = whole if ply is None else whole.at(ply)
    return Bookmark(route[: len(side_lines)], game, len(whole.moves))


def line_at(record: Record, route: Route) -> Line:
    return lines.along(main_line(record), route)[-1]


def next_side_line(record: Record, route: Route, ply: int) -> Bookmark:
    """Find the first move of the next side line after a place, as they are written.

    After the last comes the first again.
    """
    if not record.side_lines:
        raise RefusedError(labels.NO_SIDE_LINE)
    places = list(lines.places(main_line(record)))
    for number, place in enumerate(places, 1):
        if (place.route, place.ply) == (route, ply):
            places = places[number:] + places[:number]
            break
    first = next(place for place in places if place.route and place.ply == place.line.ply)
    return bookmark_at(record, first.ply, first.route)


def with_line(record: Record, route: Route, line: Line) -> Record:
    """Put `line` in the place of the one at `route`. The game's own moves must be the same."""
    return with_main_line(record, lines.replaced(main_line(record), route, line), record.game)


def with_moves_tried(
    record: Record, bookmark: Bookmark, moves: Iterable[Move]
) -> tuple[Record, Bookmark]:
    """Play moves from a place, and leave the game as it is.

    They follow the lines that are there already for as long as they can, and then go to a side
    line. The bookmark that is given back is after the last of them.
    """
    for move in moves:
        record, route = _with_move_tried(record, bookmark, move)
        bookmark = bookmark_at(record, bookmark.ply + 1, route)
    return record, bookmark


def _with_move_tried(record: Record, bookmark: Bookmark, move: Move) -> tuple[Record, Route]:
    ply = bookmark.ply
    result = bookmark.game.play(move).position
    ways_on = list(_lines_through(bookmark, bookmark.route, line_at(record, bookmark.route)))

    for route, line in ways_on:
        later_moves = line.moves[ply + 1 - line.ply :]
        if later_moves and rules.play(bookmark.game.position, later_moves[0]) == result:
            return record, route

    addition = Line(ply + 1, (move,))
    for route, line in ways_on:
        is_side_line = bool(route)
        if is_side_line and lines.last_ply(line) == ply and not line.result:
            return with_line(record, route, lines.joined(line, addition)), route

    route, line = ways_on[0]
    earlier_branches = sum(1 for branch in line.side_lines if branch.ply <= ply + 1)
    return with_line(record, route, lines.branched(line, addition)), (*route, earlier_branches)


def _lines_through(bookmark: Bookmark, route: Route, line: Line) -> Iterator[tuple[Route, Line]]:
    """List a line, and those of its side lines that pass through the bookmark's position."""
    yield route, line
    for number, branch in enumerate(line.side_lines):
        begins_here = branch.ply == bookmark.ply + 1
        # One that goes on from the end of a line begins by repeating that line's last move.
        repeats_last = branch.ply == bookmark.ply and branch.moves[0] == bookmark.game.moves[-1]
        if begins_here or repeats_last:
            yield from _lines_through(bookmark, (*route, number), branch)


def without_side_line(record: Record, route: Route) -> tuple[Record, Bookmark]:
    """Delete a side line. The bookmark that is given back is where it began."""
    *parent_route, number = route
    parent = line_at(record, tuple(parent_route))
    others = parent.side_lines[:number] + parent.side_lines[number + 1 :]
    shorter = with_line(record, tuple(parent_route), replace(parent, side_lines=others))
    return shorter, bookmark_at(shorter, parent.side_lines[number].ply - 1, tuple(parent_route))


def with_game_rerouted(record: Record, moves_kept: int, game: Game) -> Record:
    """Make `game` the record's game. It shares its first `moves_kept` moves with the old one.

    A short take-back drops the moves that it replaces. Anything more is kept as a side line.
    """
    dropped = len(record.game.moves) - moves_kept
    is_worth_keeping = dropped > LONGEST_TAKE_BACK or (dropped > 0 and bool(record.game.outcome))
    new_moves = Line(moves_kept + 1, game.moves[moves_kept:])
    line = lines.rerouted(_main_line_with_result(record), new_moves, is_worth_keeping)
    return with_main_line(record, line, game)


def with_line_promoted(record: Record, bookmark: Bookmark) -> Record:
    """Make the moves that lead to a place the game, and keep all the others as side lines."""
    promoted = lines.promoted(_main_line_with_result(record), bookmark.route)
    cut_short = lines.rerouted(promoted, Line(bookmark.ply + 1, ()))
    return with_main_line(record, cut_short, bookmark.game)


def _main_line_with_result(record: Record) -> Line:
    """Give the main line as a side line would be kept: with any result that was declared."""
    if played_only(record.game) is record.game:
        return main_line(record)
    return replace(main_line(record), result=result_of(record.game.outcome))
