"""The rows of the new-game dialog that say who plays."""

from dataclasses import replace

from forog.engine.position import OPPONENT, Side
from forog.records.format.record import LEVELS, LONGEST_NAME, Record, level_of
from forog.text import labels, narration
from forog.text.message import COMPUTER, THE_COMPUTER
from forog.text.safety import harmless
from forog.tui.kit.field import Field
from forog.tui.kit.rows import Choice, Either, Row


class PlayerRows:
    """They open with the players of the `last` game.

    A name belongs to a person, not to a side. The first person plays A, unless the computer does.
    The second plays B, or else sits out.
    """

    def __init__(self, last: Record) -> None:
        self.opponent = Either(
            labels.OPPONENT,
            (False, True),
            bool(last.computer),
            _opponent_name,
            meaning=labels.OPPONENT_MEANS,
        )
        self.computers_side: Choice[Side] = Choice(
            COMPUTER, ("B", "A"), last.computer or "B", lambda side: labels.PLAYS(side=side)
        )
        self.first_name = _name_field(last, OPPONENT[self.computers_side.value])
        self._second_name = _name_field(last, self.computers_side.value)
        level = level_of(last) if last.computer else LEVELS[0]
        self._level = Choice(labels.LEVEL, LEVELS, level, level_name)

    @property
    def computer(self) -> Side | None:
        return self.computers_side.value if self.opponent.value else None

    @property
    def lacks_the_second_name(self) -> bool:
        is_a_friend = not self.computer
        return is_a_friend and bool(self.first_name.text) and not self._second_name.text

    @property
    def _people(self) -> dict[Side, Field]:
        if self.computer:
            return {OPPONENT[self.computer]: self.first_name}
        return {"A": self.first_name, "B": self._second_name}

    def rows(self) -> list[Row]:
        """Give three rows, whoever the opponent is, so that nothing moves when that changes."""
        for side, field in self._people.items():
            field.label = labels.YOUR_NAME() if self.computer else labels.NAME_OF(side=side)
            field.placeholder = narration.PLAYER(side=side)
        return [self.opponent, self.first_name, self._level if self.computer else self._second_name]

    def seated_in(self, record: Record) -> Record:
        """Give a game these players."""
        typed = {side: field.text.strip() for side, field in self._people.items()}
        return replace(
            record,
            names={side: name for side, name in typed.items() if name},
            computer=self.computer,
            level=self._level.value if self.computer else None,
        )

    def name_of(self, side: Side) -> str:
        return narration.names_of(self.seated_in(Record()))[side]


def level_name(level: int) -> str:
    return f"{level}, {labels.LEVEL_NAMES[level - 1]()}"


def _opponent_name(is_the_computer: bool) -> str:
    return THE_COMPUTER() if is_the_computer else labels.A_FRIEND()


def _name_field(last: Record, side: Side) -> Field:
    return Field("", last.names.get(side, ""), "", LONGEST_NAME, clean=harmless)
