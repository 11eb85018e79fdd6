"""The words on a game's web page, and those that all pages share."""

from forog.text.message import Message

EMPTY_BOARD = Message("An empty board: six pots in a ring, round the central pot.")
