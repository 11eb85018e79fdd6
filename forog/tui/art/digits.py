"""Digits three rows high, for the clocks."""

# Each font is the characters of `_ORDER`, side by side.
_ORDER = "0123456789:"
_DIGIT_WIDTH = 3
_LINE_FONT = (
    "┏━┓ ┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓ ",
    "┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫:",
    "┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛ ",
)
_ASCII_FONT = (
    " _     _  _     _  _  _  _  _  ",
    "| |  | _| _||_||_ |_   ||_||_|.",
    "|_|  ||_  _|  | _||_|  ||_| _|.",
)


def large(text: str, ascii: bool) -> list[str]:
    """Write digits and colons large, as three rows of text."""
    font = _ASCII_FONT if ascii else _LINE_FONT
    starts = [_DIGIT_WIDTH * _ORDER.index(character) for character in text]
    return ["".join(row[x : x + _DIGIT_WIDTH] for x in starts) for row in font]
