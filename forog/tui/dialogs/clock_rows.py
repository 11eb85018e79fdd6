"""The rows of the new-game dialog that set the clocks."""

from functools import partial

from forog.records import RecordError, TimeControl
from forog.records.format.terms import Clock, parse_clock, spell_clock
from forog.text import labels
from forog.text.message import Notice
from forog.text.refusals import explain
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
        options = [None, *sorted({*_PRESETS, *last.values()})]
        self.preset = Choice(labels.CLOCK, options, None, self._describe_both, labels.CLOCK_MEANS)
        self.other_side = Choice(
            partial(labels.CLOCK_OF, side="B"), options, None, _describe_other_side
        )
        self.typed = Field(
            labels.TYPED_CLOCK(),
            "",
            "",
            _LONGEST_TYPED_CLOCK,
            clean=harmless,
            meaning=labels.TYPED_CLOCK_MEANS,
        )
        self.value = last

    @property
    def fault(self) -> Notice | None:
        """Why what is typed is no clock, if it is not."""
        try:
            if self.typed.text.strip():
                parse_clock(self.typed.text)
        except RecordError as error:
            return partial(explain, error)
        return None

    @property
    def value(self) -> Clock:
        if self._is_typed:
            return parse_clock(self.typed.text)
        preset = self.preset.value
        return {"A": preset, "B": self.other_side.value or preset} if preset else {}

    @value.setter
    def value(self, clock: Clock) -> None:
        if self._is_typed:
            self.typed.text = spell_clock(clock)
        else:
            self.preset.value = clock.get("A")
            self.other_side.value = None if clock.get("B") == clock.get("A") else clock["B"]

    @property
    def _is_typed(self) -> bool:
        return bool(self.typed.text.strip()) and not self.fault

    def _describe_both(self, control: TimeControl | None) -> str:
        if not control:
            return labels.NONE()
        if self.other_side.value:
            return f"{control}/{self.other_side.value}"
        return str(control)


def _describe_other_side(control: TimeControl | None) -> str:
    return str(control) if control else labels.SAME_CLOCK()
