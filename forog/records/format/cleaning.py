"""Undoing what mail, chat and spreadsheets do to a record. Every line keeps its number."""

import re
import unicodedata

from forog.records.format.grammar import LIKE_A_MOVE

_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\x1a]"
    # Joiners are part of the spelling in some scripts, so they go only where they touch ASCII.
    "|(?<![^\0-\x7f])[\u200c\u200d\ufe0f]|[\u200c\u200d](?![^\0-\x7f])"
)
_COMMENT = r"\{[^}]*+\}?"
_QUOTING_OR_COMMENT = re.compile(rf"^(?P<quoting>[^\S\n]*+>)|{_COMMENT}", re.MULTILINE)
_QUOTING = re.compile(r"^(?:[^\S\n]*+>)++[^\S\n]?", re.MULTILINE)
_FENCE_OR_COMMENT = re.compile(rf"^[^\S\n]*+```\w*+$|(?P<comment>{_COMMENT})", re.MULTILINE)
_QUOTED_CELL = r'"((?:[^"\n]|"")*+)"'
_CELL = rf'(?:{_QUOTED_CELL}|[^"\n,;\t]*+)'
_ROW_WITH_QUOTES = re.compile(rf'^(?=[^"\n]*+"){_CELL}(?:[,;\t]{_CELL})*+$', re.MULTILINE)
_FREE_TEXT_OR_WIDE = re.compile(rf'{_COMMENT}|"[^"\n]*+"|(?P<wide>[\uff01-\uff5e]++)')
# A spreadsheet's row may begin with a semicolon too, but then it ends with one.
_COMMENTED_TAG = re.compile(r"[^\S\n]*+[%;][^\n{[]*+\[.*[]}][^\S\n]*+$", re.MULTILINE)
_COMMENTED_TAG_OR_COMMENT = re.compile(rf"^{_COMMENTED_TAG.pattern}|{_COMMENT}", re.MULTILINE)


def clean(text: str) -> str:
    """Remove what other programs add to text that is sent, pasted or exported."""
    text = _INVISIBLE.sub("", text)
    text = _remove_mail_quoting(text)
    if "```" in text:
        text = _FENCE_OR_COMMENT.sub(lambda match: match["comment"] or "", text)
    text = _unquote_cells(text)
    return _FREE_TEXT_OR_WIDE.sub(_narrow, text)


def is_commented_tag(line: str) -> bool:
    """Tell whether a line holds a tag, and no move, behind a % or a semicolon."""
    return bool(_COMMENTED_TAG.fullmatch(line)) and not LIKE_A_MOVE.search(line)


def commented_tags_in_braces(text: str) -> str:
    """Make a comment of each line in which a tag is commented out."""

    def in_braces(match: re.Match[str]) -> str:
        if not is_commented_tag(match[0]):
            return match[0]
        return "{" + fit_for_a_comment(match[0].strip().lstrip("%; \t")) + "}"

    return _COMMENTED_TAG_OR_COMMENT.sub(in_braces, text)


def fit_for_a_comment(words: str) -> str:
    """Turn braces into round brackets, if one of them would close the comment."""
    return words.replace("{", "(").replace("}", ")") if "}" in words else words


def _remove_mail_quoting(text: str) -> str:
    """Remove the "> " before each line, unless only lines within comments have it."""
    if any(match["quoting"] for match in _QUOTING_OR_COMMENT.finditer(text)):
        return _QUOTING.sub("", text)
    return text


def _unquote_cells(text: str) -> str:
    """Take the quotes off a spreadsheet's cells, but leave the lines within a comment alone."""
    rows = []
    is_in_comment = False
    for row in text.split("\n"):
        if not is_in_comment and _ROW_WITH_QUOTES.fullmatch(row):
            row = re.sub(_QUOTED_CELL, lambda cell: cell[1].replace('""', '"'), row)
        if "{" in row or "}" in row:
            is_in_comment = row.rfind("{") > row.rfind("}")
        rows.append(row)
    return "\n".join(rows)


def _narrow(match: re.Match[str]) -> str:
    """Turn an East Asian keyboard's full-width signs into ASCII, outside comments and quotes."""
    if match["wide"]:
        return unicodedata.normalize("NFKC", match["wide"])
    return match[0]
