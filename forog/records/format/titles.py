"""Telling a title, which is free text, from the beginning of a game."""

import re

from forog.records.format.grammar import BEGINS_LIKE_A_GAME, ONE_TOKEN, TAG_OR_MOVE, token_pattern

_DATE = re.compile(r"\d++(?:[-./: ]\d++)*+")


def is_title(line: str) -> bool:
    """Tell whether a stripped line can be the title of a file that Forog writes."""
    return not BEGINS_LIKE_A_GAME.match(line) and not ONE_TOKEN.fullmatch(line)


def title_in(line: str, by_hand: bool) -> str:
    """Give the part of a line that is a title: all of it, or none.

    In a record written `by_hand`, it may also be the words before the game's first tag or move.
    """
    if not is_title(line.strip()):
        return ""
    if not by_hand:
        return line
    if _is_all_tokens(line) and not _DATE.fullmatch(line.strip()):
        return ""
    game = TAG_OR_MOVE.search(line)
    if game and _is_all_tokens(line[game.start() :]):
        return line[: game.start()]
    return line


def _is_all_tokens(text: str) -> bool:
    offset = 0
    while match := token_pattern().match(text, offset):
        offset = match.end()
    return offset == len(text) or text[offset] == "{"  # A comment may go on in the next line.
