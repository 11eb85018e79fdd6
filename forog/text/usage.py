"""What the command line says: its help, and its complaints about a wrong call."""

from forog.text.message import Message

# The help of `forog` itself, and a line for each command.
ABOUT = Message("Forog, a French sowing game. With no command, forog plays.")
MORE_HELP = Message("Each command has its own --help. For screen readers, use forog --plain.")
FOR_PLAYERS = Message("commands for players")
FOR_PROGRAMMERS = Message("commands for programmers")
PLAY = Message("play a game")
LEARN = Message("learn the game, in a few short lessons")
RULES = Message("print the rules")
STRATEGY = Message("print advice on how to play well, with examples")
SHOW = Message("check a record, and print its players, moves, board and result")
GAMES = Message(
    "print the saved games, newest first, then each pair of players' wins, draws and losses"
)
REVIEW = Message("print the moves that changed a game's course, each with a better one")
STUDY = Message("study a record, a position or the last game")
ANALYSE = Message("print the best few moves, each with its verdict, reason and line")
PUZZLE = Message("solve puzzles")
BEST = Message("print the computer's move")
MOVES = Message("list the legal moves, each with the position that it leads to")
PERFT = Message("count the sequences of legal moves of a given length")
SOLVE = Message("work out exact values, for level 5 and the coach")

# The help of each argument.
VERSION = Message("show the version and exit")
LANG = Message("the language to speak")
VARIANT = Message('limit, wood, "limit,wood" or none')
POSITION = Message('a position in quotes, like "RRR/TTT/MMM/SSS/EEE/CCC - A"')
NAMES = Message("the names of A and B")
FILE_TO_PLAY = Message("a record to open, or to start, and to save to")
FILE_TO_READ = Message("a record, or - for standard input")
FILE_TO_STUDY = Message("a record")
SIDE = Message("review only this side's moves")
ANNOTATE = Message("print the record, with marks, comments and better lines")
LESSON = Message("a lesson's number; without one, your next")
NUMBER = Message("a puzzle's number; without one, your next")
LIST = Message("print every puzzle, with its solutions")
THEME = Message("only the puzzles of this theme, such as wait")
GRADE = Message("only the puzzles of this grade, from 1, the easiest, to 5")
MINE = Message("drill the positions where your reviewed games went wrong, or that player's")
NEW = Message("start a new game")
COMPUTER = Message("the side that the computer takes")
LEVEL = Message("the computer's strength")
MATCH = Message("play until a player has so many points, and leads")
HANDICAP = Message("a side, and how many marbles it starts with scored, from 1 to 5")
CLOCK = Message("minutes each, plus seconds a move; 5+3/2+0 gives A's, then B's")
AIDS = Message("who may take back a move and ask for help")
GUIDE = Message("whose bad moves the coach stops, with a reason and another try")
TIME = Message("how long it may think")
PLAIN = Message("line mode, for screen readers and scripts")
SCORED = Message("only where so many marbles, or more, are in the central pot")
JSON = Message("print one JSON object")
HTML = Message("print one web page, to send or to print on paper")
DEPTH = Message("how many moves to look ahead")

# Complaints about a wrong call.
EXTRA_NAME = Message(
    '"{text}" is one name too many. Put quotes round a name with a space, as in '
    '--names "Jean Paul" Sam. For a file, write {text}.forog.'
)
EXTRA_VARIANT = Message(
    '"{text}" is not a variant: write --variant limit,wood. For a file, write {text}.forog.'
)
BAD_HANDICAP = Message('"{text}" is not a handicap: give a side and 1 to 5 marbles, like B2.')
HANDICAP_AND_POSITION = Message(
    "A handicap needs a starting position. Leave out --handicap, or else --position."
)
BAD_SCORED = Message('"{text}" is not a number of marbles from 0 to {most}.')
FILE_AND_POSITION = Message("A record has its own position and variants. Give one or the other.")
BAD_NUMBER = Message('"{text}" is not the number of a puzzle.')
BAD_LESSON = Message('"{text}" is not a lesson: give a whole number from 1 to {most}.')
BAD_THEME = Message('"{text}" is not a theme. The themes are: {themes}.')
BAD_GRADE = Message('"{text}" is not a grade: give a whole number from 1 to {most}.')
JSON_NEEDS_LIST = Message("Only the list of puzzles is printed as JSON. Add --list.")
NUMBER_AND_FILTER = Message(
    "A number opens one puzzle. Leave it out, or else leave out --theme, --grade and --mine."
)
MINE_AND_GRADE = Message("Your own mistakes have no grade. Leave out --grade, or else --mine.")
MINE_AND_LIST = Message("Your own mistakes cannot be listed. Leave out --list, or else --mine.")
BAD_DEPTH = Message('"{text}" is not a depth: give a whole number from 0 to {most}.')
BAD_LEVEL = Message('"{text}" is not a level: give a whole number from 1 to 5.')
BAD_TIME = Message('"{text}" is not a time: give a number of seconds above 0.')

# What commands say as they run.
PROGRESS = Message("Reviewing move {done} of {total}. Ctrl+C cancels.")


# What stands for a value in the usage line.
COMMAND_VALUE = Message("COMMAND")
FILE_VALUE = Message("FILE")
NAME_VALUE = Message("NAME")
POINTS_VALUE = Message("POINTS")
THEME_VALUE = Message("THEME")
DEPTH_VALUE = Message("DEPTH")
SECONDS_VALUE = Message("SECONDS")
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
    Message("invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"),
    Message("ambiguous option: %(option)s could match %(matches)s"),
    Message("ignored explicit argument %r"),
    Message("not allowed with argument %s"),
    Message("expected one argument"),
    Message("expected %s argument", "expected %s arguments"),
]
