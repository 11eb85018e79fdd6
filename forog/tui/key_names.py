"""The keys' other spellings, and how each is shown."""

from collections.abc import Container

from forog.text import labels

# A French keyboard needs Shift for its digits. These are the same keys without it.
_FRENCH_DIGITS = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))
# A French Mac has § under its 6.
_ALIASES = {**_FRENCH_DIGITS, "§": "6", "=": "+", "f1": "?", "delete": "-"}


def as_in_the_table(key: str, table: Container[str]) -> str:
    """Spell a key as a table of keys does. One that the table lacks may stand for another."""
    key = key.lower()
    alias = _ALIASES.get(key, key)
    return alias if alias in table and key not in table else key


def shown(key: str) -> str:
    if key in labels.KEY_NAMES:
        return labels.KEY_NAMES[key]()
    return "L" if key == "l" else key  # A small L looks like a 1.
