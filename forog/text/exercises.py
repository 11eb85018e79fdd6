"""What is said in a review and over a puzzle."""

from forog.text.message import Message

REVIEWING = Message("Reviewing move {done} of {total}.")
CHECKING = Message("Looking closer…")
SO_FAR = Message("So far: {moves}")
LEGEND = Message("Bars above the line are A's good stretches, and below it B's.")
NO_MISTAKE_BY = Message("The review finds no mistake by {name}.")
FIND_BETTER = Message("{number} of {total}: {name} played {move} here. Find a better move.")
THE_SAME_MOVE = Message("That is the move that was played. Try another.")
NOR_THAT = Message("Not {move} either. {reason}")
WRONG_ORDER = Message("{move} is the right idea, but the order matters: try another.")
TRY_POT = Message("Look at {pot}.")
HOLDS = Message("★ Yes, {move} is a good move.")
KEEPS_THE_WIN = Message("★ Yes, {move} keeps the win.")
ANSWER = Message("{move} was the move to find.")
SEE_WHY = Message("Next: what was wrong with the move in the game.")
IN_THE_GAME = Message("In the game: {move}.")
PUNISHMENT = Message("What it allows, {number} of {total}: {move}.")
BETTER = Message("Better: {move}.")
YOURS = Message("Your move: {move}.")
BETTER_LINE = Message("The better line, {number} of {total}: {move}.")

PUZZLE = Message("Puzzle {number} of {total}, {grade}")
GRADES = [
    Message("first steps"),
    Message("easy"),
    Message("middling"),
    Message("tricky"),
    Message("hard"),
]
WIN_IN = Message("Win with this move.", "Win within {count} moves.")
SAVE = Message("Find the way to save the game. All else loses.")
WITH_VARIANTS = Message("Variants: {variants}.")
THRESHOLDS = Message("You score from a pot of {own}, and the other side from {other}.")
RIGHT = Message("Right!")
REPLY = Message("The reply is {move}.")
SOLVED = Message("★ Solved! That makes {count} of {total}.")
SOLVED_WITH_HELP = Message("★ Solved, but not at the first try, so it will come back later.")
TOO_SLOW = Message(
    "After {move} and {reply}, there is no win in one.",
    "After {move} and {reply}, there is no win within {count} moves.",
)
NO_WIN = Message("{move} does not win the game.")
REFUTED = Message(
    "After {move}, {reply} wins.", "After {move}, {reply} wins by force in {count} moves."
)
PLAY_THIS = Message("The move is {move}.")
NO_SUCH_PUZZLE = Message("There is no puzzle {number}: they go from 1 to {total}.")
PROGRESS_DAMAGED = Message(
    "Your progress cannot be read. It is left as it is, and none is saved. {problem}"
)
PROGRESS_NOT_SAVED = Message("Your progress is not being saved. {cause}")
