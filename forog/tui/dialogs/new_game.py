"""The dialog that sets up a game. It opens with the players and terms of the one on the board."""

from dataclasses import replace
from itertools import permutations

from forog.engine.game import Game
from forog.engine.position import (
    COLOURS,
    HANDICAPS,
    OPPONENT,
    POT_NAMES,
    POTS,
    RULE_SETS,
    SIDES,
    Handicap,
    Side,
    Variants,
    setup_of,
    start,
)
from forog.flow.actions import Begin, Page
from forog.records import RecordError
from forog.records.match import next_score
from forog.records.record import LEVELS, LONGEST_NAME, Record, level_of
from forog.records.terms import AIDS
from forog.text import labels, narration
from forog.text.message import COMPUTER
from forog.text.refusals import explain
from forog.text.safety import harmless
from forog.tui.dialogs.base import GameDialog
from forog.tui.dialogs.clock_rows import ClockRows
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Button, Choice, Row

_MATCHES = (1, 2, 3, 5, 7, 10)


class NewGameDialog(GameDialog):
    def prepare(self) -> None:
        is_first = self.view.page is Page.FIRST_GAME
        last = self._last = Record(computer="B", level=1) if is_first else self.view.record
        setup = setup_of(last.game.start)
        # The computer has a field of its own, so that it does not take over a person's name.
        self._fields = {
            (side, is_computer): _name_field(side, is_computer, last)
            for side in SIDES
            for is_computer in (False, True)
        }
        self._computer: Choice[Side | None] = Choice(
            COMPUTER, (None, "B", "A"), last.computer, _computers_side
        )
        self._level = Choice(labels.LEVEL, LEVELS, level_of(last), level_name)
        self._variants = Choice(labels.VARIANTS, RULE_SETS, setup.variants, _variants_name)
        matches = [None, *sorted({*_MATCHES, last.match or 1})]
        self._match = Choice(labels.MATCH, matches, last.match, _match_name)
        self._keep = Choice(labels.SCORE_SO_FAR, (True, False), True, self._score_name)
        self._handicap = Choice(labels.HANDICAP, HANDICAPS, setup.handicap, self._handicap_name)
        self._clock = ClockRows(last.clock)
        self._aids = Choice(labels.AIDS, AIDS, last.aids, self._aids_name)
        self._first: Choice[Side] = Choice(labels.FIRST_TO_MOVE, SIDES, "A", self._side_name)
        self._colours = [_colour_choice(side, setup.colours) for side in SIDES]
        self._shows_more, self._fault = False, ""

    @property
    def _names(self) -> dict[Side, Field]:
        return {side: self._fields[side, side == self._computer.value] for side in SIDES}

    @property
    def _players(self) -> Record:
        names = {side: name for side in SIDES if (name := self._names[side].text.strip())}
        computer = self._computer.value
        return Record(names=names, computer=computer, level=self._level.value if computer else None)

    @property
    def _score(self) -> tuple[float, float] | None:
        """The last game's, if these are the same players in the same match."""
        last, new = self._last, self._players
        is_same = (new.names, new.computer, self._match.value) == (
            last.names,
            last.computer,
            last.match,
        )
        return next_score(last) if is_same and new.level in (None, level_of(last)) else None

    @property
    def _due_first(self) -> Side:
        """While a score is kept, the first move alternates."""
        game = self._last.game
        if not (self._score and self._keep.value):
            return "A"
        return OPPONENT[game.start.turn] if game.outcome else game.start.turn

    def _player(self, side: Side) -> str:
        return self._names[side].text.strip() or self._names[side].placeholder

    def _side_name(self, side: Side) -> str:
        return f"{side}, {self._player(side)}"

    def _score_name(self, keeps: bool) -> str:
        points = narration.score(self._score or ())
        return labels.KEEP_SCORE(points=points) if keeps else labels.FRESH_SCORE()

    def _handicap_name(self, it: Handicap | None) -> str:
        return (
            labels.MARBLES_FOR(count=it.marbles, name=self._player(it.side))
            if it
            else labels.NO_HANDICAP()
        )

    def _aids_name(self, aids: str) -> str:
        sides: dict[str, str] = {side: self._side_name(side) for side in SIDES}
        return (sides | {"both": labels.BOTH_PLAYERS(), "none": labels.NOBODY()})[aids]

    def heading(self) -> str:
        return labels.NEW_GAME()

    def rows(self) -> list[Row]:
        rare = [self._first, *self._colours, self._clock.other_side, self._clock.typed]
        return [
            *self._names.values(),
            self._computer,
            *([self._level] if self._computer.value else []),
            self._variants,
            self._match,
            *([self._keep] if self._score else []),
            self._handicap,
            self._clock.preset,
            self._aids,
            *(rare if self._shows_more else [Button(labels.MORE_CHOICES(), self._show_more)]),
            Button(labels.START(), self._start),
        ]

    def footnote(self) -> str:
        """What the row under the cursor means. Its line is kept even when it is blank."""
        meanings = [
            (
                self._variants,
                labels.WOOD_MEANS if self._variants.value.wood else labels.LIMIT_MEANS,
            ),
            (self._match, labels.MATCH_MEANS),
            (self._handicap, labels.HANDICAP_MEANS),
            (self._clock.preset, labels.CLOCK_MEANS),
            (self._clock.typed, labels.TYPED_CLOCK_MEANS),
            (self._aids, labels.AIDS_MEANS),
        ]
        current = self.current
        if current is self._variants and not any(self._variants.value):
            return "\xa0"
        return self._fault or next((say() for row, say in meanings if row is current), "\xa0")

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("← →", labels.CHANGE()),
            KeyHint("↑ ↓", labels.MOVE()),
            KeyHint(labels.ENTER_KEY(), labels.START(), "enter"),
            KeyHint(labels.ESCAPE_KEY(), labels.CANCEL(), "escape"),
        ]

    def press(self, key: str) -> None:
        self._fault = ""
        if key == "enter" and not isinstance(self.current, Button):
            self._start()
        else:
            super().press(key)

    def _show_more(self) -> None:
        self._shows_more, self._first.value = True, self._due_first

    def _start(self) -> None:
        try:
            clock = self._clock.value()
        except RecordError as error:
            self._fault = explain(error)
            self.redraw()
            return
        colours = "".join(choice.value for choice in self._colours)
        first = self._first.value if self._shows_more else self._due_first
        record = replace(
            self._players,
            game=Game(start(colours, first, self._variants.value, self._handicap.value)),
            clock=clock,
            match=self._match.value,
            score=self._score if self._keep.value else None,
            aids=self._aids.value,
        )
        self.give_back(Begin(record))


def _computers_side(side: Side | None) -> str:
    return labels.PLAYS(side=side) if side else labels.TWO_PLAYERS()


def level_name(level: int) -> str:
    return f"{level}, {labels.LEVEL_NAMES[level - 1]()}"


def _variants_name(variants: Variants) -> str:
    return narration.variants(variants) or labels.NONE()


def _match_name(points: int | None) -> str:
    return narration.FIRST_TO(count=points) if points else labels.OPEN_RUN()


def _name_field(side: Side, is_computer: bool, last: Record) -> Field:
    name = last.names.get(side, "") if is_computer == (side == last.computer) else ""
    placeholder = COMPUTER() if is_computer else narration.PLAYER(side=side)
    return Field(labels.NAME_OF(side=side), name, placeholder, LONGEST_NAME, clean=harmless)


def _colour_choice(side: Side, last: str) -> Choice[str]:
    def describe(colours: str) -> str:
        pots = zip(POTS[side], colours, strict=True)
        return " ".join(f"{POT_NAMES[pot]}:{colour * 3}" for pot, colour in pots)

    orders = ["".join(order) for order in permutations(COLOURS[side])]
    chosen = "".join(last[pot] for pot in POTS[side])
    return Choice(lambda: labels.POTS_OF(side=side), orders, chosen, describe)
