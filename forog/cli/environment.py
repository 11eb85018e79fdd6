"""Corrections to the environment's variables, made before any library reads them."""

import os
import re
import sys

# Values of TERM that promise true colour. ssh passes TERM on, but not COLORTERM.
_TRUE_COLOUR_TERMINALS = (
    r"(xterm-)?(alacritty|contour|foot|foot-extra|ghostty|kitty|rio|wezterm)"
    r"|.+-(direct\d*|truecolor|24bits?)"
)


def correct() -> None:
    """Make the variables say what the terminal and the player really mean."""
    _drop_empty_no_color()
    _drop_stale_size()
    _distrust_inherited_true_colour()
    _declare_true_colour()


def _drop_empty_no_color() -> None:
    """Unset NO_COLOR if it is empty. By convention it then means nothing, but Textual obeys it."""
    if os.environ.get("NO_COLOR") == "":
        del os.environ["NO_COLOR"]


def _drop_stale_size() -> None:
    """Unset COLUMNS and LINES if the output is a terminal that knows its own size."""
    try:
        size = os.get_terminal_size(sys.stdout.fileno())
    except (OSError, ValueError):
        return
    if size.columns and size.lines:  # A serial line says 0.
        os.environ.pop("COLUMNS", None)
        os.environ.pop("LINES", None)


def _distrust_inherited_true_colour() -> None:
    """Unset COLORTERM inside GNU screen and tmux, where it describes the terminal outside.

    screen 4 garbles true colour. Unless it is set up for it, tmux turns our browns olive.
    """
    is_in_screen = "STY" in os.environ  # Whatever TERM it has been told to give.
    if is_in_screen or os.environ.get("TERM", "").startswith(("screen", "tmux")):
        os.environ.pop("COLORTERM", None)


def _declare_true_colour() -> None:
    """Set a missing COLORTERM for a terminal that is known by its name to have true colour."""
    terminal = os.environ.get("TERM", "")
    if not os.environ.get("COLORTERM") and re.fullmatch(_TRUE_COLOUR_TERMINALS, terminal):
        os.environ["COLORTERM"] = "truecolor"
