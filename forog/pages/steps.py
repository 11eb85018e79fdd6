"""A record as a list of steps, each a position with what is said of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from forog.engine import rules
from forog.engine.game import Ending, Outcome, checked_game, outcome_after
from forog.engine.position import POT_NAMES, Move, Position
from forog.records import Record
from forog.records.format.lines import Line, Place, Route, last_ply, places
from forog.records.format.record import RESULTS, main_line, numbered
from forog.text import line_mode, narration, page_labels
from forog.text.message import joined
from forog.text.narration import Names
from forog.text.safety import harmless_lines


@dataclass
class Step:
    """The start, or a move of any line. Steps refer to each other by their places in the list."""

    number: int
    ply: int
    title: str
    position: Position
    sentence: str
    comments: list[str]
    move: Move | None = None
    is_aside: bool = False  # It is in a side line.
    ending: str = ""
    back: int | None = None
    forward: int | None = None
    side_lines: list[int] = field(default_factory=list)  # The first step of each.


def steps_of(record: Record) -> list[Step]:
    """List the start and every move, in the order in which the record writes them."""
    game, names, tree = record.game, narration.names_of(record), main_line(record)
    start = Step(0, 0, page_labels.START(), game.start, narration.GOAL(), _comments(tree, 0))
    steps: dict[tuple[Route, int], Step] = {((), 0): start}
    for place in places(tree):
        route, ply, line = place
        # The move before is in this line or, for a side line's first, in one that it leaves.
        outer_routes = (route[:depth] for depth in range(len(route), -1, -1))
        before = next(steps[outer, ply - 1] for outer in outer_routes if (outer, ply - 1) in steps)
        step = steps[route, ply] = _step(len(steps), place, before, names)
        if route and ply == line.ply:
            steps.get((route[:-1], ply), start).side_lines.append(step.number)
            step.comments[:0] = _comments(line, ply - 1)
        else:
            before.forward = step.number
    steps[(), len(game.moves)].ending = line_mode.status(game, names)
    return list(steps.values())


def _step(number: int, place: Place, before: Step, names: Names) -> Step:
    route, ply, line = place
    move = line.moves[ply - line.ply]
    position = rules.play(before.position, move)
    outcome = _outcome(line, position) if route and ply == last_ply(line) else None
    return Step(
        number,
        ply,
        title=numbered(ply, f"{move}{line.marks.get(ply, '')}"),
        position=position,
        sentence=joined(*_sentences(before.position, move, position, names)),
        comments=_comments(line, ply),
        move=move,
        is_aside=bool(route),
        ending=narration.ending(outcome, names) if outcome else "",
        back=before.number,
    )


def _sentences(before: Position, move: Move, after: Position, names: Names) -> Iterator[str]:
    # A game of this move alone, as copying the whole history for each move would be slow.
    game = checked_game((before, after), (move,), None)
    yield narration.last_move(game, names)
    drops = [
        page_labels.DROP(marble=marble, pot=POT_NAMES[pot])
        for marble, pot in rules.drops(move.pot, move.sown)
    ]
    if drops:
        yield page_labels.DROPS(drops=", ".join(drops))
    yield from narration.events(game, names)


def _outcome(side_line: Line, position: Position) -> Outcome | None:
    """Say how a side line ends, as far as its result and its last position tell."""
    if outcome := outcome_after(side_line.moves[-1], position, occurrences=1):
        return outcome
    for winner, result in RESULTS.items():
        if side_line.result == result:
            return Outcome(winner, Ending.RESIGNATION if winner else Ending.AGREEMENT)
    return None


def _comments(line: Line, ply: int) -> list[str]:
    return [harmless_lines(text) for text in line.comments.get(ply, ())]
