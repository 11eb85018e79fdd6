"""Messages: English templates that are translated and filled in when they are shown."""

from collections.abc import Callable
from dataclasses import dataclass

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
            return catalogue.ngettext(self.text, self.plural, count).format(**facts)
        return catalogue.gettext(self.text).format(**facts)
