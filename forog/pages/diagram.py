"""A position as a picture, in SVG. This file places things, and the templates draw them."""

from collections.abc import Collection, Iterator
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from forog.engine import rules
from forog.engine.position import COLOURS, POT_NAMES, SIDES, TRIO, Move, Position, owner
from forog.pages.environment import TEMPLATES
from forog.records import Record
from forog.text import line_mode, page_labels
from forog.text.narration import Names, names_of

# The board is 540 wide and 400 high. These are the middles of its pots, from A1 to B3.
_POTS = ((178, 336), (84, 204), (178, 72), (362, 72), (456, 204), (362, 336))
_PITCH = 33  # From one marble's middle to the next.
# The most marbles that each way of packing a pot holds, its columns, and the marbles' size.
_PACKINGS = ((3, 3, 1), (8, 4, 1), (15, 5, 0.76), (19, 7, 0.58))
# The middle of each colour's groove in the central pot.
_GROOVES = {
    colour: (x, y)
    for side, x in zip(SIDES, (217, 323), strict=True)
    for colour, y in zip(COLOURS[side], (172, 208, 244), strict=True)
}
_LONGEST_NAME = 11  # That fits above its grooves.


class _Marble(NamedTuple):
    letter: str
    x: int
    y: int
    is_marked: bool


class _Pot(NamedTuple):
    x: int
    y: int
    scale: float
    marbles: list[_Marble]  # Placed from the pot's middle.


def diagram(
    position: Position,
    names: Names | None = None,
    move: Move | None = None,
    lit: Collection[int] = (),
) -> Markup:
    """Draw a position, for a page that holds the `shapes`.

    `move` is the one that has led to it: its pot and its marbles are marked. The `lit` pots are
    given a bright rim.
    """
    names = names or names_of(Record())
    drops = rules.drops(move.pot, move.sown) if move else []
    pots = [
        _pot(pot, marbles, [marble for marble, landing in drops if landing == pot])
        for pot, marbles in enumerate(position.pots)
    ]
    return _draw(
        "diagram.svg",
        description=" ".join(line_mode.board(position, names)),
        names=[_shortened(names[side]) for side in SIDES],
        pots=pots,
        scored=list(_scored(position.centre, move.scored if move else "")),
        lifted=pots[move.pot] if move else None,
        lit=[pots[pot] for pot in lit],
    )


def empty_board() -> Markup:
    """Draw a board with no marbles and no counts, to play on."""
    return _draw(
        "diagram.svg",
        description=page_labels.EMPTY_BOARD(),
        names=SIDES,
        pots=[],
        scored=[],
        lifted=None,
        lit=[],
    )


def shapes() -> Markup:
    """Draw what all diagrams share: the wood, and a marble of each colour. A page has it once."""
    pots = [(name, owner(pot), *_POTS[pot]) for pot, name in enumerate(POT_NAMES)]
    return _draw("shapes.svg", pots=pots, grooves=_GROOVES, pitch=_PITCH)


def _draw(template: str, **facts: object) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(facts))


def _pot(pot: int, marbles: str, dropped: list[str]) -> _Pot:
    """Lay a pot's marbles out in even rows, and mark those that were just dropped in it."""
    columns, scale = next(packing for most, *packing in _PACKINGS if len(marbles) <= most)
    rows = ceil(len(marbles) / columns)
    placed = []
    for row in range(rows):
        first, end = (ceil(len(marbles) * edge / rows) for edge in (row, row + 1))
        for index in range(first, end):
            letter = marbles[index]
            x, y = _offset(index - first, end - first), _offset(row, rows)
            placed.append(
                _Marble(letter, x, y, marbles[index:].count(letter) <= dropped.count(letter))
            )
    return _Pot(*_POTS[pot], scale, placed)


def _scored(centre: str, just_scored: str) -> Iterator[_Marble]:
    for colour, (x, y) in _GROOVES.items():
        count = centre.count(colour)
        for index in range(count):
            is_marked = colour == just_scored and index == count - 1
            yield _Marble(colour, x + _offset(index, TRIO), y, is_marked)


def _offset(index: int, count: int) -> int:
    """Give the distance of one of a row's marbles from the middle of the row."""
    return round((index - (count - 1) / 2) * _PITCH)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
