"""Messages: English templates that are translated and filled in when they are shown."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Message:
    """A template for `str.format`. One that has a plural form chooses by the fact `count`."""

    text: str
    plural: str = ""

    def __call__(self, **facts: object) -> str:
        template = self.plural if self.plural and facts["count"] != 1 else self.text
        return template.format(**facts)
