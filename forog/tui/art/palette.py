"""Forog's colours, for each kind of terminal."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from forog.engine.position import Side
from forog.text import encoding
from forog.tui.kit.canvas import Canvas
from forog.tui.kit.palette import Ink, Palette


@dataclass(frozen=True, kw_only=True)
class ForogPalette(Palette):
    """The kit's palette, with the colours of the board and its marbles.

    The defaults are for a terminal with no colour at all.
    """

    marbles: Mapping[str, Ink]  # By the marble's letter.
    sides: Mapping[Side, Ink]  # The plate that bears a side's name.
    # In a written move, by a side's letter or a marble's. Any other is plain text.
    letters: Mapping[str, str] = field(default_factory=dict)
    # Wood is painted only where we choose the exact colours. Where it is "", pots are outlined.
    wood: str = ""
    slate: str = ""  # The board in study.
    bowl: str = ""
    lit_bowl: str = ""
    hollow: Ink = Ink()  # Where a marble in hand will fall.
    next_hollow: Ink = Ink(bold=True)  # Where the next one will.
    threatening_bowl: str = ""
    threat: Ink = Ink(bold=True, reverse=True)  # The sign on that pot.
    grooves: Mapping[str, str] = field(default_factory=dict)  # In the central pot, by the colour.
    on_gold: Ink = Ink()  # A whole trio's groove.
    on_wood: Ink = Ink()
    on_bowl: Ink = Ink()
    star: Ink = Ink(bold=True)
    coloured: bool = False
    shaded: bool = False  # Whether there are enough colours to light a ball from one side.
    ascii: bool = False

    def floor(self, is_lit: bool, is_threat: bool = False) -> str:
        """Give the colour of a pot that is hollowed in the wood."""
        if is_threat:
            return self.threatening_bowl
        return self.lit_bowl if is_lit else self.bowl

    def socket_of(self, colour: str) -> Ink:
        """Give the ink of an empty place in the central pot, which is that of its marble."""
        if self.wood:
            return Ink(self.on_bowl.colour, bold=True)
        return Ink(self.marbles[colour].paper or self.text.colour, bold=True)


ForogCanvas = Canvas[ForogPalette]

_BLACK = "#000000"
_WHITE = "#ffffff"

MONO = ForogPalette(
    marbles={letter: Ink(bold=True, reverse=letter in "RTM") for letter in "RTMSECW"},
    sides={"A": Ink(bold=True, reverse=True), "B": Ink(bold=True, reverse=True)},
)

# Sixteen colours are the terminal's own, on its own background, dark or light. Dark letters are
# not bold, which many terminals would turn grey.
ANSI = replace(
    MONO,
    marbles={
        "R": Ink("bright_white", "red", bold=True),
        "T": Ink("black", "bright_yellow"),
        "M": Ink("black", "bright_magenta"),
        "S": Ink("bright_white", "blue", bold=True),
        "E": Ink("black", "green"),
        "C": Ink("black", "bright_cyan"),
        "W": Ink("black", "white"),
    },
    letters={
        "R": "bright_red",
        "T": "yellow",
        "M": "magenta",
        "S": "bright_blue",
        "E": "green",
        "C": "cyan",
    },
    threat=Ink("bright_white", "red", bold=True),
    coloured=True,
)

# These marbles are exact entries of the 256-colour palette, so they are the same at both depths.
# They differ in lightness as well as hue, for colour-blind players.
DARK = ForogPalette(
    marbles={
        "R": Ink(_WHITE, "#d70000", bold=True),
        "T": Ink(_BLACK, "#ffd700", bold=True),
        "M": Ink(_BLACK, "#ff5fd7", bold=True),
        "S": Ink(_WHITE, "#005fff", bold=True),
        "E": Ink(_BLACK, "#00af5f", bold=True),
        "C": Ink(_BLACK, "#87ffff", bold=True),
        "W": Ink(_BLACK, "#af875f", bold=True),
    },
    sides={"A": Ink(_BLACK, "#ffaf87", bold=True), "B": Ink(_BLACK, "#87d7ff", bold=True)},
    letters={
        "A": "#ffaf87",
        "B": "#87d7ff",
        "R": "#ff5f5f",
        "T": "#ffd700",
        "M": "#ff87ff",
        "S": "#5f87ff",
        "E": "#00d75f",
        "C": "#87ffff",
        "W": "#af875f",
    },
    page="#17140f",
    panel="#262119",
    text=Ink("#eee6d8"),
    faint=Ink("#a89f90"),
    accent=Ink("#ffd787", bold=True),
    alarm=Ink("#ff8787", bold=True),
    button=Ink("#eee6d8", "#3a3329"),
    chosen=Ink(_BLACK, "#ffd787", bold=True),
    wood="#6b4526",
    slate="#3c4b5c",
    bowl="#24170d",
    lit_bowl="#402b16",
    hollow=Ink("#eee6d8", "#574532"),
    next_hollow=Ink(_BLACK, "#d7cbb4", bold=True),
    threatening_bowl="#5f0000",
    threat=Ink(_WHITE, "#d70000", bold=True),
    grooves={
        "R": "#4d1612",
        "T": "#4d4010",
        "M": "#4d2340",
        "S": "#14285c",
        "E": "#0f3d24",
        "C": "#254a4d",
    },
    on_gold=Ink(_BLACK, "#d78700", bold=True),
    on_wood=Ink("#ffd7af", bold=True),
    on_bowl=Ink("#eee6d8"),
    star=Ink("#ffd700", bold=True),
    coloured=True,
    shaded=True,
)

LIGHT = replace(
    DARK,
    letters={
        "A": "#5f0000",
        "B": "#005f87",
        "R": "#af0000",
        "T": "#875f00",
        "M": "#af00af",
        "S": "#0000ff",
        "E": "#005f00",
        "C": "#005f5f",
        "W": "#5f5f00",
    },
    page="#faf6ee",
    panel="#efe7d8",
    text=Ink("#26211a"),
    faint=Ink("#625a4e"),
    accent=Ink("#875f00", bold=True),
    alarm=Ink("#af0000", bold=True),
    button=Ink("#26211a", "#ded3bf"),
    chosen=Ink(_WHITE, "#875f00", bold=True),
    wood="#d7af87",
    slate="#afc3d7",
    bowl="#3a2817",
    lit_bowl="#573d21",
    hollow=Ink("#eee6d8", "#6e5940"),
    on_wood=Ink("#5f0000", bold=True),
)

# The 256-colour palette has no dark browns: left to itself, it would turn ours red or olive.
DARK_256 = replace(
    DARK,
    bowl="#1c1c1c",
    lit_bowl="#3a3a3a",
    hollow=Ink("#eeeeee", "#585858"),
    next_hollow=Ink(_BLACK, "#d0d0d0", bold=True),
    grooves={
        "R": "#5f0000",
        "T": "#5f5f00",
        "M": "#5f005f",
        "S": "#00005f",
        "E": "#005f00",
        "C": "#005f5f",
    },
    shaded=False,
    page="#121212",
    panel="#262626",
    text=Ink("#eeeeee"),
    faint=Ink("#a8a8a8"),
    button=Ink("#eeeeee", "#3a3a3a"),
    wood="#875f00",
    slate="#5f5f87",
    on_wood=Ink(_WHITE, bold=True),
    on_bowl=Ink("#eeeeee"),
)
LIGHT_256 = replace(
    DARK_256,
    letters=LIGHT.letters,
    page=_WHITE,
    panel="#eeeeee",
    text=Ink("#1c1c1c"),
    faint=Ink("#585858"),
    accent=LIGHT.accent,
    alarm=LIGHT.alarm,
    button=Ink("#1c1c1c", "#d0d0d0"),
    chosen=LIGHT.chosen,
    wood=LIGHT.wood,
    slate="#afafd7",
    on_wood=LIGHT.on_wood,
)


def choose_palette(colour_system: str | None, light: bool, ascii: bool) -> ForogPalette:
    """Choose the palette for one of Rich's colour systems, or for None, which is no colour."""
    if colour_system is None:
        palette = MONO
    elif colour_system == "truecolor":
        palette = LIGHT if light else DARK
    elif colour_system == "256":
        palette = LIGHT_256 if light else DARK_256
    else:
        palette = ANSI
    return _in_ascii(palette) if ascii else palette


def _in_ascii(palette: ForogPalette) -> ForogPalette:
    """Adapt a palette to a terminal that lacks symbols. Wood needs block glyphs for its curves."""
    return replace(
        palette,
        ascii=True,
        text_filter=partial(_printable, codec=encoding.of_the_terminal()),
        wood="",
        on_wood=palette.text,
        on_bowl=palette.text,
        star=palette.accent,
        hollow=palette.text,
        next_hollow=palette.accent,
    )


def _printable(text: str, codec: str) -> str:
    """Replace symbols, and letters that the codec lacks, by the nearest that it has."""
    return encoding.without_symbols(text).encode(codec, encoding.NEAREST).decode(codec)
