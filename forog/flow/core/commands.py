"""A row of a mode's table of commands.

The keys, the footer, the buttons, the menu, the help and line mode's words all come from the table
of the mode on show. A row is offered only while the controller would obey its action.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Flag, auto

from forog.flow.core.actions import Action
from forog.text.message import Message
from forog.text.words import Word

# Makes the action of a word from what is typed after it. It gives None if that makes no sense.
ActionFromText = Callable[[str], Action | None]


class When(Flag):
    """The moments at which a command is put in the footer, or on a button."""

    NEVER = 0
    BETWEEN_TURNS = auto()
    IN_TURN = auto()  # A pot is lifted.
    OVER = auto()  # The position on show ends the game.
    IDLE = BETWEEN_TURNS | OVER
    ALWAYS = IDLE | IN_TURN


@dataclass(frozen=True)
class Command:
    """A key or a word in several rows goes to the first whose action means something now."""

    keys: Mapping[str, Action] = field(default_factory=dict)
    words: Mapping[Word, Action | ActionFromText] = field(default_factory=dict)  # For line mode.
    label: Message | None = None  # In the footer, and on the button.
    footer: When = When.NEVER
    button: When = When.NEVER
    menu: Message | None = None  # Its line in the menu, if it has one.
    only_in_menu: bool = False  # Its key does nothing on the board itself.
    help: Message | None = None

    @property
    def key(self) -> str:
        """The first of its keys, which stands for the row on a button and in the menu."""
        return next(iter(self.keys))

    @property
    def action(self) -> Action:
        return self.keys[self.key]
