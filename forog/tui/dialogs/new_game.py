"""The dialog that sets up a game."""

from itertools import permutations

from forog.engine.game import Game
from forog.engine.position import COLOURS, POT_NAMES, POTS, SIDES, Side, Variants, start
from forog.flow.actions import Begin, Page
from forog.records.record import LEVELS, LONGEST_NAME, Record, level_of
from forog.text import labels, narration
from forog.text.message import COMPUTER
from forog.tui.dialogs.base import GameDialog
from forog.tui.kit.field import Field
from forog.tui.kit.key_bar import KeyHint
from forog.tui.kit.rows import Button, Choice, Row, switch


class NewGameDialog(GameDialog):
    """It opens with the players and variants of the game on the board."""

    def prepare(self) -> None:
        is_first = self.view.page is Page.FIRST_GAME
        last = Record(computer="B", level=1) if is_first else self.view.record
        # The computer has a field of its own, so that it does not take over a person's name.
        self._fields = {
            (side, is_computer): _name_field(side, is_computer, last)
            for side in SIDES
            for is_computer in (False, True)
        }
        self._computer: Choice[Side | None] = Choice(
            COMPUTER, (None, "B", "A"), last.computer, _computers_side
        )
        self._level = Choice(labels.LEVEL, LEVELS, level_of(last), _level_name)
        self._colours = [_colour_choice(side) for side in SIDES]
        self._first: Choice[Side] = Choice(labels.FIRST_TO_MOVE, SIDES, "A", self._describe)
        self._limit = switch(labels.LIMIT, last.game.start.variants.limit, labels.LIMIT_MEANS)
        self._wood = switch(labels.WOOD, last.game.start.variants.wood, labels.WOOD_MEANS)

    @property
    def _names(self) -> dict[Side, Field]:
        return {side: self._fields[side, side == self._computer.value] for side in SIDES}

    def _describe(self, side: Side) -> str:
        field = self._names[side]
        return f"{side}, {field.text.strip() or field.placeholder}"

    def heading(self) -> str:
        return labels.NEW_GAME()

    def rows(self) -> list[Row]:
        players = [*self._names.values(), self._computer, self._level, self._first]
        setup = [*players, *self._colours, self._limit, self._wood]
        return [*setup, Row(), Button(labels.START(), self._start)]

    def key_hints(self) -> list[KeyHint]:
        return [
            KeyHint("← →", labels.CHANGE()),
            KeyHint("↑ ↓", labels.MOVE()),
            KeyHint(labels.ENTER_KEY(), labels.START(), "enter"),
            KeyHint(labels.ESCAPE_KEY(), labels.CANCEL(), "escape"),
        ]

    def press(self, key: str) -> None:
        if key == "enter":
            self._start()
        else:
            super().press(key)

    def _start(self) -> None:
        colours = "".join(choice.value for choice in self._colours)
        position = start(colours, self._first.value, Variants(self._limit.value, self._wood.value))
        names = {side: name for side in SIDES if (name := self._names[side].text.strip())}
        computer = self._computer.value
        level = self._level.value if computer else None
        self.give_back(Begin(Record(Game(position), names, computer=computer, level=level)))


def _computers_side(side: Side | None) -> str:
    return labels.PLAYS(side=side) if side else labels.TWO_PLAYERS()


def _level_name(level: int) -> str:
    return f"{level}, {labels.LEVEL_NAMES[level - 1]()}"


def _name_field(side: Side, is_computer: bool, last: Record) -> Field:
    name = last.names.get(side, "") if is_computer == (side == last.computer) else ""
    placeholder = COMPUTER() if is_computer else narration.PLAYER(side=side)
    return Field(labels.NAME_OF(side=side), name, placeholder, LONGEST_NAME)


def _colour_choice(side: Side) -> Choice[str]:
    def describe(colours: str) -> str:
        pots = zip(POTS[side], colours, strict=True)
        return " ".join(f"{POT_NAMES[pot]}:{colour * 3}" for pot, colour in pots)

    orders = ["".join(order) for order in permutations(COLOURS[side])]
    return Choice(lambda: labels.POTS_OF(side=side), orders, COLOURS[side], describe)
