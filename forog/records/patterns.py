"""Regular expressions that are compiled only when they are first used.

Compiling all those of the records would add a twentieth to the program's start. A new game needs
hardly any of them, and a tidy file only some.
"""

import re
from typing import cast


class _LazyPattern:
    """A stand-in for a compiled pattern."""

    def __init__(self, source: str, flags: int) -> None:
        self._source = source
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        """Fetch a method of the real pattern, and keep it so that later calls are direct."""
        method = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, method)
        return method


def lazy_pattern(source: str, flags: int = re.NOFLAG) -> re.Pattern[str]:
    """Do as `re.compile`, but later. Use the result's own methods, not the functions of `re`."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))
