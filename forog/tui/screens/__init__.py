"""The board, and the thread on which the computer thinks for it."""
