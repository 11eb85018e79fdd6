"""Messages: English templates that are translated and filled in when they are shown."""

from collections.abc import Callable
from dataclasses import dataclass
from string import Formatter

from forog.text import language

# Something to say. It is put into words only when shown, so it follows a change of language.
Notice = Callable[[], str]


@dataclass(frozen=True)
class Message:
    """A template for `str.format`. One that has a plural form chooses by the fact `count`."""

    text: str
    plural: str = ""

    def __call__(self, **facts: object) -> str:
        catalogue, count = language.current_catalogue(), facts.get("count")
        if self.plural and isinstance(count, int):
            return _FORMATTER.format(catalogue.ngettext(self.text, self.plural, count), **facts)
        return _FORMATTER.format(catalogue.gettext(self.text), **facts)


COMPUTER, THE_COMPUTER = Message("Computer"), Message("the computer")


class _Formatter(Formatter):
    """A catalogue writes {name:the} or {name:The} where the computer's name needs its article."""

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec not in ("the", "The"):
            return format(value, format_spec)
        if value != COMPUTER():
            return str(value)
        return THE_COMPUTER() if format_spec == "the" else THE_COMPUTER().capitalize()


_FORMATTER = _Formatter()
