"""What is said on the sheets to print: the rules, the strategy and the worksheet of puzzles."""

from forog.engine import rules
from forog.engine.position import POT_NAMES, Move
from forog.text import narration
from forog.text.message import Message, joined

# The rules
RULES = Message("The rules of Forog")
YOU_NEED = Message(
    "A sowing game for two. You need a board and 18 marbles: three each of six colours."
)
THE_START = Message(
    "The start. Each marble shows the letter of its colour, and each pot its name and how many it "
    "holds. The central pot is empty: its pale letters are places for the marbles that you score."
)
BEFORE = Message("Before: A lifts {pot}.")
AFTER = Message("After: the ringed marbles came from {pot}. It is B's turn.")
OPTIONAL = Message(
    "Leave the variants out of your first games. Use them only if you both agree before you start."
)
BOARD = Message("A board to play on")
BEANS = Message(
    "Take three each of six kinds of bean, bead or button, and write each kind by its letter. "
    "Or write the letters on 18 white beans."
)
STARTS_IN = Message("{colour}: three in {pot}")

# The strategy
STRATEGY = Message("How to play Forog well")
HOW_TO_READ = Message(
    "Marbles are sown clockwise, and each shows the letter of its colour. A's are R, T and M, "
    "and B's are S, E and C. Those in the central pot have been scored."
)
FOR_EXAMPLE = Message("For example: {example}")

# The worksheet
WORKSHEET = Message("Forog puzzles")
HTML_AND_LIST = Message("A worksheet is not a list. Leave out --list, or else --html.")
NUMBERED = Message("Puzzle {number}, {grade}")
FROM_A_GAME = Message("From your games")
YOU_ARE = Message("You are {side}.")
YOUR_ANSWER = Message("Your move:")
ANSWERS = Message("Answers")
ALSO_RIGHT = Message("Also right:")
WHY = Message("Why: {reason}.")
GOES_ON = Message("Play may go on: {moves}.")
PLAYED = Message("The game went {move}.")
NOTATION = Message(
    "A move is written as its pot, then any marble scored and +, then the marbles as they fall."
)
_LIFT = Message("Lift {pot}.")
_LIFT_AND_SCORE = Message("Lift {pot}, and score {marble}.")
_DROP = Message("Drop {drops}.")
_IN_POT = Message("{marble} in {pot}")


def how_to_play(move: Move) -> str:
    """Tell how to make a move by hand.

    >>> how_to_play(Move(1, "RM", "T"))
    'Lift A2, and score a topaz. Drop R in A3 and M in B1.'
    """
    lifted = POT_NAMES[move.pot]
    if move.scored:
        lift = _LIFT_AND_SCORE(pot=lifted, marble=narration.A_MARBLE[move.scored]())
    else:
        lift = _LIFT(pot=lifted)
    drops = [
        _IN_POT(marble=marble, pot=POT_NAMES[pot])
        for marble, pot in rules.drops(move.pot, move.sown)
    ]
    return joined(lift, _DROP(drops=narration.listing(drops)) if drops else "")
