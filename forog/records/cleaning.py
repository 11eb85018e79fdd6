"""Undoing what mail, chat and spreadsheets do to a record. Every line keeps its number."""

import re
import unicodedata

# Joiners are part of the spelling in some scripts, so they go only where they touch ASCII.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x1a]"
    "|(?<![^\0-\x7f])[\u200c\u200d\ufe0f]|[\u200c\u200d](?![^\0-\x7f])"
)
_COMMENT_OR_QUOTING = re.compile(r"^([^\S\n]*+>)|\{[^}]*+\}?", re.MULTILINE)
_QUOTING = re.compile(r"^(?:[^\S\n]*+>)++[^\S\n]?", re.MULTILINE)
_FENCE = re.compile(r"^[^\S\n]*+```\w*+$", re.MULTILINE)
_QUOTED_CELL = r'"((?:[^"\n]|"")*+)"'
_CELL = rf'(?:{_QUOTED_CELL}|[^"\n,;\t]*+)'
_ROW = re.compile(rf'^(?=[^"\n]*+"){_CELL}(?:[,;\t]{_CELL})*+$', re.MULTILINE)
_WIDE_OUTSIDE_TEXT = re.compile(r'\{[^}]*+\}?|"[^"\n]*+"|(?P<wide>[\uff01-\uff5e]++)')


def clean(text: str) -> str:
    text = _INVISIBLE.sub("", text)
    if any(match[1] for match in _COMMENT_OR_QUOTING.finditer(text)):  # Outside any comment.
        text = _QUOTING.sub("", text)
    text = _FENCE.sub("", text)
    text = _unquote_cells(text)
    return _WIDE_OUTSIDE_TEXT.sub(
        lambda m: unicodedata.normalize("NFKC", m[0]) if m["wide"] else m[0], text
    )


def _unquote_cells(text: str) -> str:
    """Take the quotes off a spreadsheet's cells."""
    rows, in_comment = [], False
    for row in text.split("\n"):
        if not in_comment and _ROW.fullmatch(row):
            row = re.sub(_QUOTED_CELL, lambda cell: cell[1].replace('""', '"'), row)
        opened, closed = row.rfind("{"), row.rfind("}")
        in_comment = opened > closed or (in_comment and closed < 0)
        rows.append(row)
    return "\n".join(rows)
