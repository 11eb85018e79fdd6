"""What the command line says: its help, and its complaints about a wrong call."""

from forog.text.message import Message

ABOUT = Message("Forog, a French sowing game. With no command, forog plays.")
COMMANDS = Message("commands")
PLAY = Message("play a game")
MOVES = Message("list the legal moves, each with the position that it leads to")
PERFT = Message("count the sequences of legal moves of a given length")

VERSION = Message("show the version and exit")
VARIANT = Message('limit, wood, "limit,wood" or none')
POSITION = Message('a position in quotes, like "RRR/TTT/MMM/SSS/EEE/CCC - A"')
NAMES = Message("the names of A and B")
DEPTH = Message("how many moves to look ahead")

BAD_DEPTH = Message('"{text}" is not a depth: give a whole number from 0 to {most}.')
NEEDS_TERMINAL = Message("The board needs a terminal.")
