"""How moves and words are written where there is little room."""

from forog.engine.position import POT_NAMES, Move, owner
from forog.tui.art.palette import ForogPalette
from forog.tui.kit.canvas import Span, shorten, wrap
from forog.tui.kit.palette import Ink


def move_in_colour(move: Move, mark: str, room: int, palette: ForogPalette) -> list[Span]:
    """Write a move in one row. The pot has its side's colour, and each marble its own."""

    def ink_of(letter: str) -> Ink:
        return Ink(palette.letters.get(letter, palette.text.colour))

    spans = [(POT_NAMES[move.pot], ink_of(owner(move.pot))), (":", palette.faint)]
    if move.scored:
        plate = palette.marbles[move.scored] if palette.coloured else palette.chosen
        spans.append((f"{move.scored}+", plate))
    room_for_marbles = room - sum(len(text) for text, _ in spans) - len(mark)
    if move.sown:
        spans += [(letter, ink_of(letter)) for letter in shorten(move.sown, room_for_marbles)]
    return [*spans, (mark, palette.strong)]


def wrap_words(text: str, width: int) -> list[str]:
    """Break text into lines, only at its spaces. A word too long for a line ends in an ellipsis."""
    return wrap(" ".join(shorten(word, width) for word in text.split(" ")), width)
