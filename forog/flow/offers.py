"""Reading the table of the mode on show: what a key or a word means, and what to offer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from forog.flow.controller import Controller
from forog.flow.core.actions import Action, ignored
from forog.flow.core.commands import Command, When
from forog.text.message import Notice
from forog.text.words import Word

WhyNot = Callable[[Action], Notice | None]  # As the controller's `why_not`.


def action_of_key(controller: Controller, key: str) -> Action | None:
    """Find what a key on the board means now. The action may still be refused, with a reason."""
    return _action_of_key_among(controller.why_not, controller.commands, key)


def _action_of_key_among(why_not: WhyNot, rows: Iterable[Command], key: str) -> Action | None:
    actions = (row.keys[key] for row in rows if key in row.keys and not row.only_in_menu)
    return _first_with_a_meaning(why_not, actions)


def actions_of_key(controller: Controller, key: str) -> list[Action]:
    """List all that a key can mean in the mode on show, on the board or in the menu."""
    return [row.keys[key] for row in controller.commands if key in row.keys]


def key_of(controller: Controller, action: Action) -> str | None:
    """Find the key that the mode on show gives an action, if it gives one."""
    keys = (key for row in controller.commands for key in row.keys if row.keys[key] == action)
    return next(keys, None)


def action_of_word(controller: Controller, word: Word, text: str = "") -> Action | None:
    """Find what a word of line mode means now, with the text that was typed after it."""
    actions = []
    for row in controller.commands:
        meaning = row.words.get(word)
        action = meaning(text) if callable(meaning) else meaning
        if action:
            actions.append(action)
    return _first_with_a_meaning(controller.why_not, actions)


def _first_with_a_meaning(why_not: WhyNot, actions: Iterable[Action]) -> Action | None:
    for action in actions:
        if why_not(action) is not ignored:
            return action
    return None


def _moment(controller: Controller) -> When:
    scene = controller.scene
    if scene.hand:
        return When.IN_TURN
    return When.OVER if scene.game.outcome else When.BETWEEN_TURNS


def footer(controller: Controller) -> Iterator[tuple[Command, list[str]]]:
    """List the footer's commands, each with those of its keys that work now."""
    moment = _moment(controller)
    rows = controller.commands
    why_not = cache(controller.why_not)  # Rows that share a key ask about the same actions.
    for number, row in enumerate(rows):
        if moment in row.footer:
            keys = _working_keys(why_not, row, earlier_rows=rows[:number])
            if keys:
                yield row, keys


def _working_keys(why_not: WhyNot, row: Command, earlier_rows: Sequence[Command]) -> list[str]:
    """Give one key for each of a row's actions that is allowed, unless an earlier row takes it."""
    first_keys: dict[Action, str] = {}
    for key, action in row.keys.items():
        first_keys.setdefault(action, key)
    return [
        key
        for action, key in first_keys.items()
        if _action_of_key_among(why_not, earlier_rows, key) in (None, action)
        and not why_not(action)
    ]


def buttons(controller: Controller) -> list[Command]:
    moment = _moment(controller)
    rows = (row for row in controller.commands if moment in row.button)
    return [row for row in rows if not controller.why_not(row.action)]


def menu(controller: Controller) -> list[Command]:
    rows = (row for row in controller.commands if row.menu)
    return [row for row in rows if not controller.why_not(row.action)]


def words(controller: Controller) -> list[Word]:
    """List every word of the mode on show, whether or not it would be obeyed now."""
    return list(dict.fromkeys(word for row in controller.commands for word in row.words))


def words_to_offer(controller: Controller) -> list[Word]:
    """List line mode's footer: the first word of each command that the board's footer has."""
    first_words = (next(iter(row.words)) for row, _ in footer(controller) if row.words)
    return list(dict.fromkeys(first_words))
