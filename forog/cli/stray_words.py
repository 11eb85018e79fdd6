"""A word too many after `--variant` or `--names`, which argparse would take for a file to play in.

Without this, `forog --variant limit wood` would save a game in a new file named "wood".
"""

import os
from argparse import ArgumentParser
from pathlib import Path

from forog.engine.position import Variants
from forog.text import usage
from forog.text.safety import excerpt


def gather_variants(words: list[str]) -> list[str]:
    """Rewrite `--variant limit wood` as two options, unless there is a file named "wood"."""
    gathered: list[str] = []
    for word in words:
        is_variant = word.lower().strip(",") in Variants._fields
        if is_variant and _ends_with_variant(gathered) and not _looks_like_file(word):
            gathered.append("--variant")
        gathered.append(word)
    return gathered


def refuse_as_file(parser: ArgumentParser, words: list[str], file: Path | None) -> None:
    """Exit with advice if what was taken for the file looks like one more variant or name."""
    for index, word in enumerate(words):
        if Path(word) != file or _looks_like_file(word):
            continue
        if _ends_with_variant(words[:index]):
            parser.error(usage.EXTRA_VARIANT(text=excerpt(word)))
        if _ends_with_names(words[:index]):
            parser.error(usage.EXTRA_NAME(text=excerpt(word)))


def _ends_with_variant(words: list[str]) -> bool:
    """Tell whether the words end with `--variant VALUE` or `--variant=VALUE`."""
    if words and words[-1].startswith("--variant="):
        return True
    return len(words) >= 2 and words[-2] == "--variant"


def _ends_with_names(words: list[str]) -> bool:
    """Tell whether the words end with `--names NAME NAME`."""
    return len(words) >= 3 and words[-3] == "--names"


def _looks_like_file(word: str) -> bool:
    """Tell whether a word has a suffix or a folder, or is the name of something that exists."""
    return bool(Path(word).suffix) or "/" in word or "\\" in word or os.path.lexists(word)
