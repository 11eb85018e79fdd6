"""Containers that only place their children.

They are `BLANK`, or else Textual would work out their borders and background for every paint.
"""

from textual import containers


class Horizontal(containers.Horizontal):
    """Its children stand side by side."""

    BLANK = True


class Vertical(containers.Vertical):
    """Its children stand one above another."""

    BLANK = True
