"""What the command line says: its help, and its complaints about a wrong call."""

from forog.text.message import Message

ABOUT = Message("Forog, a French sowing game. With no command, forog plays.")
COMMANDS = Message("commands")
PLAY = Message("play a game")
LEARN = Message("learn the game, in a few short lessons")
RULES = Message("print the rules")
SHOW = Message("check a record, and print its players, moves, board and result")
MOVES = Message("list the legal moves, each with the position that it leads to")
PERFT = Message("count the sequences of legal moves of a given length")

VERSION = Message("show the version and exit")
LANG = Message("the language to speak")
VARIANT = Message('limit, wood, "limit,wood" or none')
POSITION = Message('a position in quotes, like "RRR/TTT/MMM/SSS/EEE/CCC - A"')
NAMES = Message("the names of A and B")
FILE_TO_PLAY = Message("a record to open, or to start, and to save to")
FILE_TO_READ = Message("a record, or - for standard input")
NEW = Message("start a new game")
PLAIN = Message("line mode, for screen readers and scripts")
JSON = Message("print one JSON object")
DEPTH = Message("how many moves to look ahead")

BAD_DEPTH = Message('"{text}" is not a depth: give a whole number from 0 to {most}.')
NEEDS_SCREEN = Message("The tutorial needs a full-screen terminal. For the rules, run forog rules.")

# What stands for a value in the usage line.
FILE_VALUE = Message("FILE")
NAME_VALUE = Message("NAME")
DEPTH_VALUE = Message("DEPTH")
VARIANT_VALUE = Message("VARIANT")

# argparse's own words, which Python does not translate. They must be spelt as it spells them.
USAGE = Message("usage: ")
ARGPARSE = [
    Message("options"),
    Message("positional arguments"),
    Message("show this help message and exit"),
    Message("%(prog)s: error: %(message)s\n"),
    Message("argument %(argument_name)s: %(message)s"),
    Message("the following arguments are required: %s"),
    Message("unrecognized arguments: %s"),
    Message("invalid choice: %(value)r (choose from %(choices)s)"),
    Message("ambiguous option: %(option)s could match %(matches)s"),
    Message("ignored explicit argument %r"),
    Message("expected one argument"),
    Message("expected %s argument", "expected %s arguments"),
]
