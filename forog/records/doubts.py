"""What may be a move or a tag, but is not read as one. Each doubt becomes a warning."""

from forog.records import tags
from forog.records.errors import Fault, RecordError
from forog.records.grammar import LIKE_A_MOVE
from forog.records.patterns import lazy_pattern
from forog.records.tokens import Token

_LIKE_A_TAG = lazy_pattern(r"""\[\s*+\w++\W*?["“«']""")
_NAME_BEFORE_A_VALUE = lazy_pattern(r"""(?<![\w-])(\w++(?: [AB]\b)?)\s*+[:="“«]""")


def about_title(title: Token) -> RecordError | None:
    """Give a warning if a title seems to hold a move or a tag."""
    if LIKE_A_MOVE.search(title.text):
        return title.fault(Fault.MOVE_IN_TITLE)
    names = _NAME_BEFORE_A_VALUE.findall(title.text)
    if _LIKE_A_TAG.search(title.text) or any(tags.known_as(name) for name in names):
        return title.fault(Fault.TAG_IN_TITLE)
    return None


def about_comment(comment: Token) -> RecordError | None:
    """Give a warning if a comment seems to have lost its closing brace, and run on to the next."""
    opens_another = "{" in comment.text[1:]
    if opens_another and (LIKE_A_MOVE.search(comment.text) or _LIKE_A_TAG.search(comment.text)):
        return comment.fault(Fault.BRACE_IN_COMMENT)
    return None
