"""The rows of the new-game dialog that set the clocks."""

from forog.records import TimeControl
from forog.records.terms import Clock, parse_clock
from forog.text import labels
from forog.tui.kit.field import Field
from forog.tui.kit.rows import Choice

_PRESETS = [TimeControl(*it) for it in ((1, 2), (3, 2), (5, 3), (10, 5), (15, 10))]
_LONGEST = 30


class ClockRows:
    def __init__(self, last: Clock) -> None:
        a, b = last.get("A"), last.get("B")
        self._options = [None, *sorted({*_PRESETS, *last.values()})]
        self.preset = Choice(labels.CLOCK, self._options, a, self._both)
        self.other_side = Choice(
            lambda: labels.CLOCK_OF(side="B"),
            self._options,
            None if a == b else b,
            lambda control: str(control or labels.SAME_CLOCK()),
        )
        self.typed = Field(labels.TYPED_CLOCK(), "", "", _LONGEST)

    def _both(self, control: TimeControl | None) -> str:
        if not control:
            return labels.NONE()
        return "/".join(str(each) for each in (control, self.other_side.value) if each)

    def value(self) -> Clock:
        """Raises `RecordError` if what has been typed is not a clock."""
        if self.typed.text.strip():
            return parse_clock(self.typed.text)
        a, b = self.preset.value, self.other_side.value
        return {"A": a, "B": b or a} if a else {}
