"""The rows of the new-game dialog that set the clocks."""

from functools import partial

from forog.records import TimeControl
from forog.records.format.terms import Clock, parse_clock
from forog.text import labels
from forog.text.safety import harmless
from forog.tui.kit.field import Field
from forog.tui.kit.rows import Choice

# Minutes to start with, and seconds added for each move.
_PRESETS = [
    TimeControl(1, 2),
    TimeControl(3, 2),
    TimeControl(5, 3),
    TimeControl(10, 5),
    TimeControl(15, 10),
]
_LONGEST_TYPED_CLOCK = 30


class ClockRows:
    """Three rows that together set the clocks. They open with those of the `last` game.

    `preset` is for both sides, unless `other_side` gives B a clock of its own. Anything in `typed`
    overrides them both.
    """

    def __init__(self, last: Clock) -> None:
        last_of_a = last.get("A")
        last_of_b = last.get("B")
        options = [None, *sorted({*_PRESETS, *last.values()})]
        self.preset = Choice(labels.CLOCK, options, last_of_a, self._describe_both)
        self.other_side = Choice(
            partial(labels.CLOCK_OF, side="B"),
            options,
            None if last_of_b == last_of_a else last_of_b,
            _describe_other_side,
        )
        self.typed = Field(labels.TYPED_CLOCK(), "", "", _LONGEST_TYPED_CLOCK, clean=harmless)

    def value(self) -> Clock:
        """Give the clock that the rows set. Raise `RecordError` if what is typed is no clock."""
        if self.typed.text.strip():
            return parse_clock(self.typed.text)
        preset = self.preset.value
        if not preset:
            return {}
        return {"A": preset, "B": self.other_side.value or preset}

    def change_sides(self) -> None:
        """Give A the clock of B, and B that of A, where the two differ."""
        if self.preset.value and self.other_side.value:
            self.preset.value, self.other_side.value = self.other_side.value, self.preset.value
        self.typed.text = "/".join(reversed(self.typed.text.split("/")))

    def _describe_both(self, control: TimeControl | None) -> str:
        if not control:
            return labels.NONE()
        if self.other_side.value:
            return f"{control}/{self.other_side.value}"
        return str(control)


def _describe_other_side(control: TimeControl | None) -> str:
    return str(control) if control else labels.SAME_CLOCK()
