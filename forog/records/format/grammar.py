"""The patterns of a record's text, which forgive the ways in which people write.

Every repeat is possessive or bounded, so reading takes a time in step with the text.
"""

import re
from functools import cache

DASHES = "-‐‑–—−"

_GAP = r"[^\S\n]*+"  # Spaces of any kind, within a line.
_DASH = rf"{_GAP}[{DASHES}]{_GAP}"
_BULLETS = "•◦▪‣●·⁃\uf0b7.…|/→"  # A dash is one too.
# A chess player's judgement of a position, such as ±, += or -/+, and the # after a winning move.
_SIGN = rf"""(?:
      [±∓⩲⩱∞≈□⨀⊙○⟳↑⇆⇄∆⌓]
    | (?:\+/?(?:=|[{DASHES}]{{1,2}}) | [{DASHES}]/?\+ | =(?:/?[+∞])?) (?![{DASHES}+=])
    | (?<=[\w+])\#(?!\d)
)"""
# A time, a date or a decimal, such as 4:32. It would pass for a run of move numbers, and be lost.
_TIME = r"\d++:\d++(?:[-:./]\d++)*+"
_DATE_OR_DECIMAL = r"\d++(?:(?:\.\d++)++ | [-/]\d++[-/]\d++)(?![-:./]\d)"
_FIGURES = rf"{_TIME} | {_DATE_OR_DECIMAL}"
_SCORE = rf"\d++(?:{_DASH}|/)\d"  # So would 2-1, which may also be a slip for a result.
_WORD_ENDS = rf"(?=[{DASHES}{_BULLETS}\s,;{{()!?$]|\Z|{_SIGN})"
_RESULT = rf"1{_DASH}0|0{_DASH}1|1/2{_DASH}1/2|½{_DASH}½"
# Any letter will do for a pot or a marble, so that the engine can say what is wrong with it.
_MOVE = rf"\w\d{_GAP}:{_GAP}(?:\w{_GAP}\+(?:{_GAP}[^\W\d]++(?!\d))?|\w++)"
# In "A1:R +-" one marble is sown, and the plus belongs to the sign.
_MOVE_BEFORE_A_SIGN = rf"\w\d{_GAP}:{_GAP}\w(?=[^\S\n]++{_SIGN})"
_WORD_BEFORE_NUMBER = rf"(?i:(?:tour|coup|move|turn|round|n°|no\.?|(?<![\w+])\#){_GAP})"
_TAG_NAME = rf"(?i:(?:player|joueur|camp|side|name|nom){_GAP}[ab](?![\w-]))|[\w\u0300-\u036f-]++"
_QUOTED_VALUE = r"""
    "(?P<straight>(?:[^"\\\n]|\\.)*+)"
    | [“”„"](?P<curly>[^“”"\n]*+)[“”"]
    | ‘(?P<single>[^\]\n]*)’
    | «(?P<french>[^»\n]*+)»
"""

# The name of the outer group that matches is the token's kind.
_TOKEN = rf"""
      (?P<space>(?:[{_BULLETS}\s,;]++ | [{DASHES}](?!/?\+))++  # Bullets too, but not -+.
        | [*+](?={_GAP}[\w\[]) | >(?={_GAP}\w))
    | (?P<comment>\{{[^}}]*+\}})
    | (?P<tag>\[{_GAP}(?P<name>{_TAG_NAME}){_GAP}[:=]?{_GAP}
        (?:(?:{_QUOTED_VALUE}){_GAP}\] | (?P<loose>[^][\n]++)\]))
    | (?P<result>(?:{_RESULT}|\*){_WORD_ENDS})
    | (?P<sign>\$\d++ | {_SIGN} | {_FIGURES} | \((?:{_FIGURES})\))
    | (?P<number>\(\d++\)  # "(1)", "1.", "Tour 1 :", or 1 and a move.
        | {_WORD_BEFORE_NUMBER}?(?!{_SCORE})\d++
        (?:{_GAP}[{DASHES}.)…/:°] | (?=[\s,;|]++[AaBb]\d)))
    | (?P<move>{_MOVE_BEFORE_A_SIGN} | {_MOVE}{_WORD_ENDS})
    | (?P<mark>[!?]++ | \([!?]{{1,2}}\))
    | (?P<open>\()
    | (?P<close>\))
    | (?P<row>\d++(?=(?:[^\S\n]|[,;|])*+(?:\n|\Z)))  # A number with nothing after it on its line.
"""


@cache
def token_pattern() -> re.Pattern[str]:
    """Compile it only when a record is read, as that takes over 5 ms."""
    return re.compile(_TOKEN, re.VERBOSE)


# Format 1 is fixed, and these two decide which of its first lines are titles.
BEGINS_LIKE_A_GAME = re.compile(
    r"""
      [\[{]  # A tag or a comment.
    | \d++\s*+[.)](?!\d)  # A move's number, but not a date.
    | \W*+(?:\d++\W*+)?(?:[ab]\d(?!\d)|[a-z]\d?\s*+:\s*+[rtmsecw+]++(?!\w))  # A pot, or a move.
    """,
    re.IGNORECASE | re.VERBOSE,
)
ONE_TOKEN = re.compile(rf"[\s,;]++|{_RESULT}|\*|\d++{_GAP}(?:\.++|\)|…)|{_MOVE}")

# A move, even with a slip in its pot or its colon.
LIKE_A_MOVE = re.compile(
    r"(?i)\b(?:[ab][1-3]\W{0,3}+[rtmsecw]|\w\w?\s?:\s?[rtmsecw][rtmsecw+])[rtmsecw+]*+(?!\w)"
)
# What is more likely a faulty move, tag or comment than the beginning of a sentence.
LIKE_A_SLIP = re.compile(
    rf"""
      \w\d{_GAP}:{_GAP}[^\W\d]  # A pot and its colon.
    | [abAB]\d\W*+(?:[A-Z]{{2,}}+(?!\w) | \Z)  # A pot and capital letters, or a pot alone.
    | \[{_GAP}\w++\W*?["“«]
    | \{{
    """,
    re.VERBOSE,
)
# The beginning of a tag, or of a move with any number before it.
TAG_OR_MOVE = re.compile(
    rf"\[{_GAP}\w|(?<!\w)(?:{_WORD_BEFORE_NUMBER}?\d{{1,6}}\W{{1,6}})?[abAB][1-3]{_GAP}:"
)
