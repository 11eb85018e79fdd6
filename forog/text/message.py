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
        """Translate the template into the current language, and fill it in with the facts."""
        catalogue = language.current_catalogue()
        count = facts.get("count")
        if self.plural and isinstance(count, int):
            template = catalogue.ngettext(self.text, self.plural, count)
        else:
            template = catalogue.gettext(self.text)
        return _FORMATTER.format(template, **facts)


def joined(*sentences: str) -> str:
    """Run sentences on, leaving out those that are empty. A line break needs no space by it."""
    text = ""
    for sentence in filter(None, sentences):
        if text.endswith("\n"):
            text += sentence.removeprefix("\n")
        elif text and not sentence.startswith("\n"):
            text += f" {sentence}"
        else:
            text += sentence
    return text


COMPUTER = Message("Computer")
THE_COMPUTER = Message("the computer")


class _ArticleFormatter(Formatter):
    """A formatter that can give the computer's name its article, as French needs in a sentence.

    A catalogue asks for that with {name:the} or {name:The}. Any other name is left as it is.
    """

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec not in ("the", "The"):
            return format(value, format_spec)
        if value != COMPUTER():
            return str(value)
        return THE_COMPUTER() if format_spec == "the" else THE_COMPUTER().capitalize()


_FORMATTER = _ArticleFormatter()
