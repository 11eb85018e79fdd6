"""The board and the position editor, and the thread on which the computer thinks."""
