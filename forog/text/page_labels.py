"""The words on a game's web page, and those that all pages share."""

from forog.text.message import Message

EMPTY_BOARD = Message("An empty board: six pots in a ring, round the central pot.")

TITLE = Message("{a} and {b}: a game of Forog")
START = Message("The start")
DROP = Message("{marble} in {pot}")
DROPS = Message("Dropped: {drops}.")
SIDE_LINE = Message("Side line, not played in the game")
INSTEAD = Message("Side line: {move}")
MOVES = Message("The moves")
FIRST = Message("Beginning")
BACK = Message("Back")
FORWARD = Message("Next")
LAST = Message("End")
HOW_TO_STEP = Message("Step with the buttons or the arrow keys, or tap the board.")
THE_REVIEW = Message("The coach's review")
BEFORE = Message("Before the move")
SEE_IT = Message("See it in the game")

HOW_TO_READ = Message("How to read this")
THE_PICTURES = Message(
    "Each picture shows the board after a move. The pot that was lifted has a dashed rim, and the "
    "marbles that moved have a ring. The number by a pot's name counts its marbles. Scored marbles "
    "lie in the central pot, in the middle."
)
THE_NOTATION = Message(
    "A2:T+RTMS means: lift A2, score T, then drop R, T, M and S in the next four pots. A move "
    "marked ? is a mistake, and one marked ! is a good move."
)

SAVED = Message("The page is saved: {path}")
NOT_SAVED = Message("The page could not be saved. {cause}")
