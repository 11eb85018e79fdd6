"""Digits three rows high, for the clocks."""

_ORDER = "0123456789:"
_LINES = (
    "┏━┓ ┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓ ",
    "┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫:",
    "┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛ ",
)
_ASCII = (
    " _     _  _     _  _  _  _  _  ",
    "| |  | _| _||_||_ |_   ||_||_|.",
    "|_|  ||_  _|  | _||_|  ||_| _|.",
)


def large(text: str, ascii: bool) -> list[str]:
    starts = [3 * _ORDER.index(character) for character in text]
    return ["".join(row[x : x + 3] for x in starts) for row in (_ASCII if ascii else _LINES)]
