"""The rows of the new-game dialog that set the start and the terms."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import permutations

from forog.engine.game import Game
from forog.engine.position import (
    COLOURS,
    HANDICAPS,
    POT_NAMES,
    POTS,
    RULE_SETS,
    SIDES,
    TRIO,
    Handicap,
    Side,
    Variants,
    setup_of,
    start,
)
from forog.records.format.record import Record
from forog.records.format.terms import AIDS, GUIDED
from forog.text import labels, narration
from forog.tui.dialogs.clock_rows import ClockRows
from forog.tui.kit.rows import Choice, Row

_USUAL_MATCHES = (1, 2, 3, 5, 7, 10)


class TermRows:
    """They open with the terms of the `last` game. `name_of` gives the player of a side."""

    def __init__(self, last: Record, name_of: Callable[[Side], str]) -> None:
        self._name_of = name_of
        setup = setup_of(last.game.start)
        matches = [None, *sorted({*_USUAL_MATCHES, last.match or 1})]
        self._variants = Choice(
            labels.VARIANTS, RULE_SETS, setup.variants, _variants_name, labels.VARIANTS_MEAN
        )
        self._match = Choice(labels.MATCH, matches, last.match, _match_name, labels.MATCH_MEANS)
        self._handicap = Choice(
            labels.HANDICAP, HANDICAPS, setup.handicap, self._handicap_name, labels.HANDICAP_MEANS
        )
        self.clock = ClockRows(last.clock)
        self._aids = Choice(labels.AIDS, AIDS, last.aids, self._who, labels.AIDS_MEANS)
        self._guide = Choice(labels.GUIDE, ("", *GUIDED), last.guide, self._who, labels.GUIDE_MEANS)
        self.first: Choice[Side] = Choice(labels.FIRST_TO_MOVE, SIDES, "A", self._side_name)
        self._colours = [_colour_choice(side, setup.colours) for side in SIDES]

        # The rows are sorted only once, so that none moves as it is changed.
        is_in_force: list[tuple[Row, object]] = [
            (self._variants, any(setup.variants)),
            (self._match, last.match),
            (self._handicap, setup.handicap),
            (self.clock.preset, last.clock),
            (self._aids, last.aids != "both"),
            (self._guide, last.guide),
        ]
        self.in_force = [row for row, is_so in is_in_force if is_so]
        self.others = [row for row, is_so in is_in_force if not is_so]
        self.others += [self.first, *self._colours, self.clock.other_side, self.clock.typed]

    def applied_to(self, record: Record) -> Record:
        """Give a game this start and these terms."""
        colours = "".join(choice.value for choice in self._colours)
        return replace(
            record,
            game=Game(start(colours, self.first.value, self._variants.value, self._handicap.value)),
            clock=self.clock.value,
            match=self._match.value,
            aids=self._aids.value,
            guide=self._guide.value,
        )

    def take_sides_from(self, record: Record) -> None:
        """Copy those of a game's terms that name a side."""
        self._handicap.value = setup_of(record.game.start).handicap
        self.first.value = record.game.start.turn
        self.clock.value = record.clock
        self._aids.value = record.aids
        self._guide.value = record.guide

    def _side_name(self, side: Side) -> str:
        return f"{side}, {self._name_of(side)}"

    def _handicap_name(self, handicap: Handicap | None) -> str:
        if not handicap:
            return labels.NO_HANDICAP()
        return labels.MARBLES_FOR(count=handicap.marbles, name=self._name_of(handicap.side))

    def _who(self, choice: str) -> str:
        """Word the choice of a side, of both, or of nobody."""
        for side in SIDES:
            if choice == side:
                return self._side_name(side)
        return labels.BOTH_PLAYERS() if choice == "both" else labels.NOBODY()


def _variants_name(variants: Variants) -> str:
    return narration.variants(variants) or labels.NONE()


def _match_name(points: int | None) -> str:
    return narration.FIRST_TO(count=points) if points else labels.OPEN_RUN()


def _colour_choice(side: Side, last_colours: str) -> Choice[str]:
    """Make the row that says which of a side's colours starts in which of its pots."""

    def describe(colours: str) -> str:
        pots = zip(POTS[side], colours, strict=True)
        return " ".join(f"{POT_NAMES[pot]}:{colour * TRIO}" for pot, colour in pots)

    orders = ["".join(order) for order in permutations(COLOURS[side])]
    chosen = "".join(last_colours[pot] for pot in POTS[side])
    return Choice(partial(labels.POTS_OF, side=side), orders, chosen, describe)
