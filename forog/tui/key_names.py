"""The keys' other spellings, and how each is shown."""

from forog.text import labels

# Keys that do what another does. The first three are 1, 2 and 3 on a French keyboard.
_ALIASES = {"&": "1", "é": "2", '"': "3", "=": "+", "f1": "?", "delete": "-"}


def as_in_the_tables(key: str) -> str:
    """Spell a key that has been pressed as the tables of commands spell it."""
    return _ALIASES.get(key.lower(), key.lower())


def shown(key: str) -> str:
    if key in labels.KEY_NAMES:
        return labels.KEY_NAMES[key]()
    return "L" if key == "l" else key  # A small L looks like a 1.
